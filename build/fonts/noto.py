"""Cut Noto's bold faces down to what names need, and list the letters of every typeface that ships.

It needs fonttools, and the fonts of Debian's packages fonts-noto-core and fonts-noto-cjk.
"""

import argparse
import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from fontTools import subset, ttLib

from game.art.typefaces import FILES, FONTS, LETTERS_FILE

_JOINERS = "\u200c\u200d"
_NATIONAL_LISTS = ("shift_jis_2004", "big5hkscs")


class Script(NamedTuple):
    """`code` is from ISO 15924, and `blocks` are the first and last code points to keep."""

    family: str
    code: str
    blocks: tuple[tuple[int, int], ...]
    right_to_left: bool = False


SCRIPTS = (
    Script("Sans", "", ((0x20, 0x52F), (0x1E00, 0x2027), (0xA720, 0xA7FF), (0xFFFD, 0xFFFD))),
    Script("SansArabic", "Arab", ((0x600, 0x6FF), (0x750, 0x77F), (0x8A0, 0x8FF), (0xFDF2, 0xFDF2)), True),
    Script("SansHebrew", "Hebr", ((0x590, 0x5FF), (0xFB1D, 0xFB4F)), True),
    Script("SansThaana", "Thaa", ((0x780, 0x7BF),), True),
    Script("SansArmenian", "Armn", ((0x530, 0x58F),)),
    Script("SansGeorgian", "Geor", ((0x10A0, 0x10FF), (0x1C90, 0x1CBF))),
    Script("SansEthiopic", "Ethi", ((0x1200, 0x139F),)),
    Script("SansDevanagari", "Deva", ((0x900, 0x97F),)),
    Script("SansBengali", "Beng", ((0x980, 0x9FF),)),
    Script("SansGurmukhi", "Guru", ((0xA00, 0xA7F),)),
    Script("SansGujarati", "Gujr", ((0xA80, 0xAFF),)),
    Script("SansOriya", "Orya", ((0xB00, 0xB7F),)),
    Script("SansTamil", "Taml", ((0xB80, 0xBFF),)),
    Script("SansTelugu", "Telu", ((0xC00, 0xC7F),)),
    Script("SansKannada", "Knda", ((0xC80, 0xCFF),)),
    Script("SansMalayalam", "Mlym", ((0xD00, 0xD7F),)),
    Script("SansSinhala", "Sinh", ((0xD80, 0xDFF),)),
    Script("SansThai", "Thai", ((0xE00, 0xE7F),)),
    Script("SansLao", "Laoo", ((0xE80, 0xEFF),)),
    Script("SansMyanmar", "Mymr", ((0x1000, 0x109F),)),
    Script("SansKhmer", "Khmr", ((0x1780, 0x17FF),)),
    Script(
        "SansCJK",
        "",
        ((0x3001, 0x30FF), (0x3131, 0x318E), (0x4E00, 0x9FFF), (0xAC00, 0xD7A3), (0xFF01, 0xFF9F)),
    ),
)
_RARE_IDEOGRAPHS = ((0x3400, 0x4DBF), (0xF900, 0xFAFF), (0x20000, 0x2FA1F))
_SIMPLIFIED_CHINESE = 2  # The face's place in Noto's collection.


def _letters(blocks: Iterable[tuple[int, int]]) -> str:
    return "".join(chr(code) for first, last in blocks for code in range(first, last + 1))


def _wanted(script: Script) -> str:
    """Of the rare ideographs, those in the Japanese and Hong Kong standards, which were listed for names."""
    letters = _letters(script.blocks)
    if script.family != "SansCJK":
        return letters + _JOINERS
    rare = _letters(_RARE_IDEOGRAPHS)
    return (
        letters + "𠮷" + "".join(c for c in rare if any(c.encode(name, "ignore") for name in _NATIONAL_LISTS))
    )


def _cut(script: Script, source: Path) -> dict[str, object]:
    is_cjk = script.family == "SansCJK"
    original = next(source.rglob(f"Noto{script.family}-Bold.tt?"))
    font = ttLib.TTFont(original, fontNumber=_SIMPLIFIED_CHINESE if is_cjk else -1, recalcTimestamp=False)
    options = subset.Options(hinting=False, name_IDs=["*"], layout_features=[] if is_cjk else ["*"])
    cutter = subset.Subsetter(options)
    cutter.populate(text=_wanted(script) + (" -" if script.right_to_left else " "))
    cutter.subset(font)
    file = f"noto/Noto{script.family}-Bold.{'otf' if is_cjk else 'ttf'}"
    font.save(FONTS / file)
    return {"file": file, "script": script.code, "right_to_left": script.right_to_left}


def _letters_in(file: object) -> str:
    return "".join(
        chr(code) for code in sorted(ttLib.TTFont(FONTS / str(file)).getBestCmap()) if code >= 0x20
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "source", type=Path, nargs="?", default=Path("/usr/share/fonts"), help="where Noto is"
    )
    source = parser.parse_args().source
    (FONTS / "noto").mkdir(exist_ok=True)
    own: list[dict[str, object]] = [{"file": file} for file in FILES.values()]
    faces = own + [_cut(script, source) for script in SCRIPTS]
    lines = (json.dumps(face | {"letters": _letters_in(face["file"])}, ensure_ascii=False) for face in faces)
    LETTERS_FILE.write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
