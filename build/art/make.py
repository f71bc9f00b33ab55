"""Draw the game's pictures and table tiles, the app's icons and the contact sheets."""

import argparse
import sys
from importlib import import_module
from pathlib import Path

from build import ROOT
from build.art import bitmaps, contact_sheet, harbour, table, title, voyage
from game.art.pictures import BAKED, BAKED_SIZE, PAINTED
from game.art.raster import ART
from game.paths import SPRITES


def drawings() -> dict[Path, str]:
    """Every module in build/art that has `pictures` gives some."""
    found = (import_module(f"build.art.{file.stem}") for file in sorted(ROOT.glob("build/art/[a-z]*.py")))
    modules = [module for module in found if hasattr(module, "pictures")]
    return {
        ART / f"{name}.svg": picture.document() for module in modules for name, picture in module.pictures()
    }


def outdated() -> list[Path]:
    shipped = {file: file.read_text(encoding="utf-8") for file in ART.rglob("*.svg")}
    return sorted({file for file, _ in shipped.items() ^ drawings().items()})


def write_drawings() -> None:
    wanted = drawings()
    for file, document in wanted.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(document, encoding="utf-8", newline="\n")
    for file in set(ART.rglob("*.svg")) - wanted.keys():
        file.unlink()


def write_bitmaps() -> None:
    table.write_tileset(SPRITES / "tiles" / "table.png")
    voyage.write_sea(SPRITES / "tiles" / "sea.png")
    harbour.write_backdrops(PAINTED)
    for name, picture in title.pictures():
        if name in BAKED:
            image = bitmaps.render(picture, BAKED_SIZE).convert("RGB")
            image.save(PAINTED / f"{name.replace('/', '-')}.jpg", quality=92, subsampling=0, optimize=True)
    icon = bitmaps.render(title.icon(), (1024, 1024))
    icon.save(ROOT / "build" / "packaging" / "icon.icns")
    icon.save(
        ROOT / "build" / "packaging" / "icon.ico",
        sizes=[(side, side) for side in (16, 24, 32, 48, 64, 128, 256)],
    )
    bitmaps.render(title.icon(), (512, 512)).save(ROOT / "build" / "packaging" / "icon.png", optimize=True)
    contact_sheet.write_sheets(ROOT / "docs" / "images")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if an SVG is out of date")
    parser.add_argument("--drawings", action="store_true", help="write the SVGs alone, which is quick")
    args = parser.parse_args()
    if not args.check:
        write_drawings()
        if not args.drawings:
            write_bitmaps()
    elif files := outdated():
        sys.exit("Run python -m build.art.make to update:\n" + "\n".join(map(str, files)))


if __name__ == "__main__":
    main()
