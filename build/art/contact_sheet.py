"""All 100 pieces on one sheet, as seen with normal vision and with each kind of dichromacy."""

from pathlib import Path

import numpy as np
import pygame
from PIL import Image

from build.art.bitmaps import to_image
from game.art.cards import bonus_tile, card_back, card_face, noble_tile
from game.art.chips import chip, chip_stack
from game.art.palette import CLOTH
from game.engine.box import CARDS, COLOURS, GEMS, NOBLES, TIERS

# Machado, Oliveira and Fernandes (2009) at full severity, for linear RGB.
DICHROMACIES = {
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
_CARD = (108, 152)
_GAP = 6


def _sheet() -> Image.Image:
    """A row for each gem, then the rest of the box, all at their size on a 1280 by 720 screen."""
    rows = [[card_face(card.id, _CARD) for card in CARDS.values() if card.bonus == gem] for gem in GEMS]
    rest = [noble_tile(noble_id, (84, 84)) for noble_id in NOBLES]
    rest += [card_back(tier, _CARD) for tier in TIERS]
    rest += [chip_stack(colour, 7 - colour, (76, 76)) for colour in range(len(COLOURS))]
    small = [chip(colour, (30, 30)) for colour in range(len(COLOURS))]
    small += [bonus_tile(gem, (38, 44)) for gem in GEMS]
    sheet = pygame.Surface((len(rows[0]) * (_CARD[0] + _GAP) + _GAP, 6 * (_CARD[1] + _GAP) + _GAP))
    sheet.fill(CLOTH)

    def lay(pieces: list[pygame.Surface], x: int, y: int) -> None:
        for piece in pieces:
            sheet.blit(piece, (x, y))
            x += piece.width + _GAP

    for index, row in enumerate([*rows, rest]):
        lay(row, _GAP, _GAP + index * (_CARD[1] + _GAP))
    lay(small, _GAP, sheet.height - 56)
    return to_image(sheet).convert("RGB")


def simulated(image: Image.Image, dichromacy: str) -> Image.Image:
    light = (np.asarray(image) / 255) ** 2.2
    seen = (light @ np.array(DICHROMACIES[dichromacy]).T).clip(0, 1)
    return Image.fromarray((seen ** (1 / 2.2) * 255).round().astype(np.uint8))


def write_sheets(folder: Path) -> None:
    sheet = _sheet()
    sheets = {"": sheet} | {f"-{name}": simulated(sheet, name) for name in DICHROMACIES}
    for suffix, image in sheets.items():
        image.save(folder / f"contact-sheet{suffix}.jpg", quality=68, subsampling=0, optimize=True)
