"""The art keeps its promises: exact sizes, pieces that can be told apart, and readable text."""

import itertools
import subprocess
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import pygame
import pytest

from game.art import cards, chips, fonts, frames, palette, pictures
from game.engine.box import CARDS, GEMS, NOBLES, TIERS
from game.paths import SPRITES

Draw = Callable[[tuple[int, int]], pygame.Surface]
ROOT = Path(__file__).parent.parent

DRAWINGS: dict[str, Draw] = {
    "card_face": partial(cards.card_face, 71),
    "battle_face": partial(cards.battle_face, 74),
    "reserved_face": partial(cards.reserved_face, 71, True),
    "bought_face": partial(cards.bought_face, 71, False),
    "card_back": partial(cards.card_back, 2),
    "bonus_tile": partial(cards.bonus_tile, 4),
    "noble_tile": partial(cards.noble_tile, 7),
    "gem": partial(chips.gem, 5),
    "chip": partial(chips.chip, 0),
    "chip_side": partial(chips.chip_side, 1),
    "chip_stack": partial(chips.chip_stack, 2, 7),
    "empty_stack": partial(chips.chip_stack, 2, 0),
    "logo": partial(pictures.picture, "logo"),
    "mode": partial(pictures.picture, "modes/guild"),
    "avatar": partial(pictures.picture, "avatars/fox"),
    "glow": partial(frames.glow, palette.GOLD, False, 1.07),
    "round_glow": partial(frames.glow, palette.GOLD, True, 1.07),
    "shadow": partial(frames.shadow, 1.07),
    **{style: partial(frames.panel, style, 1.07) for style in frames.STYLES},
}


def all_differ(surfaces: Iterable[pygame.Surface]) -> bool:
    images = [pygame.image.tobytes(surface, "RGBA") for surface in surfaces]
    return len(set(images)) == len(images)


def contrast(first: Iterable[int], second: Iterable[int]) -> float:
    """The ratio of WCAG 2."""

    def luminance(colour: Iterable[int]) -> float:
        levels = (level / 255 for level in colour)
        light = (level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4 for level in levels)
        return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), light, strict=False))

    dark, bright = sorted((luminance(first), luminance(second)))
    return (bright + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("name", DRAWINGS)
@pytest.mark.parametrize("size", [(1, 1), (33, 47), (115, 162), (301, 97), (649, 457)])
def test_a_drawing_has_exactly_the_size_asked_for(name: str, size: tuple[int, int]) -> None:
    surface = DRAWINGS[name](size)
    assert surface.size == size
    assert surface.get_flags() & pygame.SRCALPHA
    assert size == (1, 1) or surface.get_bounding_rect().width > 0


@pytest.mark.parametrize("draw", [*DRAWINGS.values(), pictures.backdrop], ids=[*DRAWINGS, "backdrop"])
def test_painting_on_a_result_does_not_change_the_next(draw: Draw) -> None:
    first = draw((60, 60))
    before = first.copy()
    first.fill("magenta")
    assert not all_differ([before, draw((60, 60))])


def test_every_card_has_its_own_illustration() -> None:
    beside_the_costs = (52, 44, 52, 104)
    assert all_differ(cards.card_face(card, (108, 152)).subsurface(beside_the_costs) for card in CARDS)


def test_the_table_shows_through_no_card() -> None:
    for card in CARDS:
        inside = cards.card_face(card, (108, 152)).subsurface(4, 4, 100, 144)
        assert pygame.mask.from_surface(inside, 230).count() == 100 * 144, card


def test_every_card_has_its_own_small_face() -> None:
    assert all_differ(cards.reserved_face(card, False, (58, 82)) for card in CARDS)


def test_every_noble_has_their_own_portrait() -> None:
    assert all_differ(cards.noble_tile(noble, (84, 84)).subsurface(40, 20, 30, 36) for noble in NOBLES)


@pytest.mark.parametrize("size", [(108, 152), (56, 79), (30, 42)])
def test_backs_differ_and_have_round_corners(size: tuple[int, int]) -> None:
    backs = [cards.card_back(tier, size) for tier in TIERS]
    assert all_differ(backs)
    assert all(back.get_at((0, 0)).a < 40 and back.get_at(back.get_rect().center).a == 255 for back in backs)


@pytest.mark.parametrize("points", range(6))
def test_a_battle_card_shows_its_number_as_separate_dots(points: int) -> None:
    card = next(card for card in CARDS.values() if card.points == points)
    plate = cards.battle_face(card.id, (216, 304)).subsurface(14, 238, 188, 12)
    dots = pygame.mask.from_threshold(plate, (38, 56, 110), (90, 90, 90))
    assert len(dots.connected_components(40)) == points


def test_gems_differ_in_silhouette() -> None:
    masks = [pygame.mask.from_surface(chips.gem(colour, (48, 48))) for colour in GEMS]
    for first, second in itertools.combinations(masks, 2):
        shared = first.overlap_area(second, (0, 0))
        assert shared / (first.count() + second.count() - shared) < 0.8


def test_a_stack_grows_from_the_bottom_with_each_chip() -> None:
    bounds = [chips.chip_stack(3, count, (76, 76)).get_bounding_rect() for count in range(1, 8)]
    assert len({box.bottom for box in bounds}) == 1
    assert all(lower.top - higher.top >= 4 for lower, higher in itertools.pairwise(bounds))


ON_DARK = (palette.CREAM, palette.MUTED, palette.GOLD, palette.GOOD, palette.WARN, palette.GUILD)
TEXT_ON = {
    "dark": ON_DARK,
    "active": ON_DARK,
    "guild": ON_DARK,
    "well": ON_DARK,
    "parchment": (palette.INK, palette.INK_SOFT),
    "button": (palette.CREAM,),
    "primary": (palette.INK,),
    "chosen": (palette.INK, palette.INK_SOFT),
    "disabled": (palette.MUTED,),
    "danger": (palette.CREAM,),
}


@pytest.mark.parametrize("style", frames.STYLES)
def test_text_is_readable_on_its_panel(style: str) -> None:
    table = pygame.Surface((120, 48))
    table.fill(palette.CLOTH)
    table.blit(frames.panel(style, 1, table.size))
    for colour, y in itertools.product(TEXT_ON[style], range(6, 41)):
        assert contrast(colour, table.get_at((60, y))) >= 4.5


@pytest.mark.parametrize("column", range(4))
def test_text_is_readable_on_the_lamplit_cloth(column: int) -> None:
    tile = pygame.image.load(SPRITES / "tiles" / "table.png").subsurface(column * 160, 480, 160, 160)
    table = pygame.Surface((1280, 720))
    cloth = table.subsurface(table.blit(pygame.transform.smoothscale(tile, (40, 40)), (620, 304)))
    frames.light_the_lamp(table)
    for colour in ON_DARK[:3] if column < 2 else (palette.CREAM,):
        assert min(contrast(colour, cloth.get_at((x, x))) for x in range(40)) >= 4.5


@pytest.mark.parametrize("gem", GEMS)
def test_a_count_is_readable_on_a_bonus_tile(gem: int) -> None:
    tile = cards.bonus_tile(gem, (38, 44))
    assert min(contrast(palette.CREAM, tile.get_at((19, y))) for y in range(21, 42)) >= 4.5


@pytest.mark.parametrize("round", [False, True])
def test_a_glow_is_hollow_and_bright_at_the_margin(round: bool) -> None:
    glow = frames.glow(palette.GOLD, round, 2, (200, 200))
    assert glow.get_at((100, 100)).a == 0
    assert glow.get_at((22, 100)).a == 255


@pytest.mark.parametrize("size", [(1, 1), (301, 97), (1280, 720), (1366, 768), (1920, 1080), (1200, 800)])
def test_the_backdrop_is_opaque_and_of_the_size_asked_for(size: tuple[int, int]) -> None:
    surface = pictures.backdrop(size)
    assert surface.size == size and pygame.mask.from_surface(surface, 254).count() == size[0] * size[1]


def test_every_picture_draws_something() -> None:
    names = pictures.picture_names()
    poses = ("idle", "dance1", "dance2", "clap1", "clap2", "sad")
    assert {f"animals/{animal}-{pose}" for animal in pictures.ANIMALS for pose in poses} <= set(names)
    assert [name for name in names if not pictures.picture(name, (24, 24)).get_bounding_rect()] == []


def test_an_unknown_picture_raises() -> None:
    with pytest.raises(FileNotFoundError):
        pictures.picture("icons/no-such-icon", (24, 24))


@pytest.mark.parametrize("face", ["body", "bold"])
def test_text_faces_cover_european_names(face: str) -> None:
    assert None not in fonts.font(face, 20).metrics("ÅéñßŁőčşțĞЖяїў–×’")


def test_shipped_drawings_match_their_scripts() -> None:
    check = subprocess.run(
        [sys.executable, "-m", "build.art.make", "--check"], cwd=ROOT, capture_output=True, text=True
    )
    assert check.returncode == 0, check.stderr
