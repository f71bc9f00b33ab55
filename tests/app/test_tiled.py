"""Maps as Tiled can save them."""

import base64
import gzip
import re
import shutil
import struct
import zlib

import pygame
import pytest

from game.paths import SPRITES
from game.ui import layout as maps
from game.ui.tiled_files import MapError
from tests.positions import record

SOURCE = (SPRITES / "maps" / "market.tmx").read_text(encoding="utf-8")
SIZE = (640, 360)


@pytest.fixture
def saved(launch, tmp_path, monkeypatch):
    """Puts an edited market map in place, and gives the hand on the app."""
    driver = launch()
    shutil.copytree(SPRITES / "tiles", tmp_path / "tiles")
    (tmp_path / "maps").mkdir()
    monkeypatch.setattr(maps, "MAPS", tmp_path / "maps")

    def save(text):
        (tmp_path / "maps" / "market.tmx").write_text(text, encoding="utf-8")
        maps.layout.cache_clear()
        return driver

    yield save
    maps.layout.cache_clear()


def painted():
    return pygame.image.tobytes(maps.table_top("market", SIZE), "RGB")


def with_data(write):
    pattern = r'<data encoding="csv">(.*?)</data>'
    return re.sub(pattern, lambda found: write([int(n) for n in found[1].split(",")]), SOURCE, flags=re.S)


def packed(name, compress):
    def write(gids):
        text = base64.b64encode(compress(struct.pack(f"<{len(gids)}I", *gids))).decode()
        return f'<data encoding="base64" {name}>{text}</data>'

    return write


def as_xml(gids):
    return "<data>" + "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in gids) + "</data>"


FORMATS = [
    as_xml,
    packed("", bytes),
    packed('compression="gzip"', gzip.compress),
    packed('compression="zlib"', zlib.compress),
]


@pytest.mark.parametrize("write", FORMATS)
def test_each_layer_format_paints_the_same_table(saved, write):
    saved(SOURCE)
    plain = painted()
    saved("\ufeff" + with_data(write).replace("\n", "\r\n"))
    assert painted() == plain


def test_the_offsets_of_a_layer_and_its_group_move_its_places(saved):
    saved(SOURCE)
    before = maps.layout("market").box("slots", 1)
    grouped = r'<group id="90" name="all" offsetx="40" offsety="-8">\1 offsetx="2.5"\2</group>'
    saved(re.sub(r'(<objectgroup [^>]*name="slots")(.*?</objectgroup>)', grouped, SOURCE, flags=re.S))
    assert maps.layout("market").box("slots", 1) == before.move(42.5 / 4, -2)


def test_an_object_takes_from_its_template_what_it_does_not_say_itself(saved, tmp_path):
    saved(SOURCE)
    before = maps.layout("market").box("slots", 1)
    (tmp_path / "maps" / "slot.tx").write_text(
        '<template><object name="1" width="400" height="9"/></template>', encoding="utf-8"
    )
    made = f'<object id="900" template="slot.tx" x="{before.x * 4}" y="{before.y * 4}" height="600"/>'
    saved(re.sub(r'(<objectgroup [^>]*name="slots".*?)<object [^>]*/>', rf"\1{made}", SOURCE, flags=re.S))
    assert maps.layout("market").box("slots", 1) == (*before.topleft, 100, 150)


def test_a_tile_layer_is_painted_with_its_offset_and_opacity(saved):
    def border(attributes):
        first, rest = SOURCE.split("</layer>", 1)
        saved(f"{first}</layer>{rest.replace('<layer ', f'<layer {attributes} ')}")
        return painted()

    whole, hidden, half = border(""), border('visible="0"'), border('opacity="0.5"')
    assert border('opacity="0"') == border('offsetx="9000"') == hidden != whole
    assert all(abs(a + b - 2 * c) <= 12 for a, b, c in zip(whole[:3000], hidden, half, strict=False))


@pytest.mark.parametrize(
    ("text", "setting"),
    [
        (with_data(packed('compression="zstd"', bytes)), "Tile Layer Format"),
        (SOURCE.replace('infinite="0"', 'infinite="1"'), "Infinite"),
        (SOURCE.replace("orthogonal", "isometric"), "Orientation"),
        (SOURCE.replace("<layer ", '<layer tintcolor="#ff0000" '), "Tint Color"),
        (SOURCE.replace("<object ", '<object rotation="30" ', 1), "Rotation"),
        (SOURCE.replace("</map>", '<imagelayer id="91" name="a"/></map>'), "Image Layer"),
        (SOURCE.replace("<object ", '<object gid="1" ', 1), "tile object"),
        (re.sub(r'(<object [^>]*) width="[^"]*"', r"\1", SOURCE), "must be a rectangle"),
        (SOURCE[:500], "cannot be read"),
    ],
    ids=range(9),
)
def test_what_cannot_be_honoured_names_its_setting(saved, text, setting):
    driver = saved(text)
    with pytest.raises(MapError, match=f"market.tmx.*{setting}"):
        driver.sit(record())
