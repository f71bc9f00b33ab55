"""Reading JSON as people really save it, within limits."""

import json
from pathlib import Path
from typing import Any

from game.errors import NewerFormat, RecordError, quoted
from game.i18n import _

MAX_BYTES = 5 * 1024 * 1024
MAX_DEPTH = 32


def read_limited(path: Path) -> bytes:
    """The file's bytes, or just enough of them to tell that it is too large. Raises OSError."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def parse_object(data: bytes) -> dict[str, Any]:
    """The JSON object in UTF-8, UTF-16 or UTF-32, with keys in lower case. Raises RecordError."""
    if len(data) > MAX_BYTES:
        raise RecordError(_("the file is over the limit of 5 MB"))
    try:
        # Old editors end a file with Ctrl+Z.
        value = json.loads(data.rstrip(b"\x1a"), object_pairs_hook=_lower_keys)
    except RecursionError:
        raise _too_deep() from None
    except UnicodeDecodeError as error:
        if error.reason in ("unexpected end of data", "truncated data"):
            raise RecordError(_("the file is cut short")) from None
        raise RecordError(_("the file is not Unicode text: save it as UTF-8")) from None
    except json.JSONDecodeError as error:
        text = error.doc
        if not text.strip():
            raise RecordError(_("the file is empty")) from None
        cut_short = text.lstrip().startswith("{") and text.count("{") > text.count("}")
        problem = _("the file is cut short") if cut_short else _("the file is not valid JSON")
        place = _("line {line}, column {column}").format(line=error.lineno, column=error.colno)
        raise RecordError(f"{problem} ({place}: {error.msg})") from None
    except RecordError:
        raise
    except ValueError:
        raise RecordError(_("the file holds a number that is far too long")) from None
    _check_depth(value)
    if not isinstance(value, dict):
        raise RecordError(_("the file does not hold a JSON object"))
    return value


def dumped(value: object) -> str:
    """JSON with letters as they are, since an escape takes up to three times the room."""
    return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace").decode()


def check_format(document: dict[str, Any], newest: int) -> int:
    version = whole_number(document.get("format"))
    if version is None or version < 1:
        raise RecordError(_('"format" is missing, or is not a whole number from 1'))
    if version > newest:
        message = _(
            "its format is {found}, newer than format {newest} that this version reads: update the game"
        )
        raise NewerFormat(message.format(found=str(version)[:20], newest=newest))
    return version


def whole_number(value: object) -> int | None:
    """The whole number that a JSON value stands for, such as 20, 20.0 or "20"; otherwise None."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and len(value) < 20 and value.isascii() and value.strip().isdigit():
        return int(value)
    return value if type(value) is int else None


def _lower_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for written, value in pairs:
        key = written.strip().lower()
        if key in found and found[key] != value:
            raise RecordError(
                _("the key {key} is given twice, with different values").format(key=quoted(key))
            )
        found[key] = value
    return found


def _too_deep() -> RecordError:
    return RecordError(_("the file is nested more than {limit} levels deep").format(limit=MAX_DEPTH))


def _check_depth(value: object) -> None:
    level = [value]
    for _depth in range(MAX_DEPTH + 1):
        boxes = [
            item.values() if isinstance(item, dict) else item
            for item in level
            if isinstance(item, dict | list)
        ]
        if not boxes:
            return
        level = [inner for box in boxes for inner in box]
    raise _too_deep()
