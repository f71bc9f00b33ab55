"""A frozen dataclass kept in a JSON file, such as the settings. msgspec checks it against its annotations."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from typing import Annotated, Any, Generic, Literal, TypeVar, cast, get_origin

import msgspec

from game import jsonfile
from game.errors import RecordError
from game.storage.folder import UNCOUNTED, Folder

T = TypeVar("T")

Count = Annotated[int, msgspec.Meta(ge=0, lt=10**9)]
Upgrade = Callable[[dict[str, Any]], dict[str, Any]]
"""From the JSON of one format to that of the next."""

_GAMES_REMEMBERED = 20


@dataclass(frozen=True)
class _Content(Generic[T]):
    value: T
    counted: tuple[str, ...] = ()
    unknown: dict[str, Any] = field(default_factory=dict)


class Document(Generic[T]):
    """Every field has a default. Keys are read in lower case, and those that are not known stay in the file.

    The file's format is one more than its `upgrades`. `first` may give the value of a file that is not there
    yet, from older files. It is asked again later if it raises OSError.
    """

    def __init__(
        self,
        folder: Folder,
        name: str,
        kind: type[T],
        upgrades: Sequence[Upgrade] = (),
        first: Callable[[], T | None] = lambda: None,
    ) -> None:
        self._folder = folder
        self._name = name
        self._kind = kind
        self._upgrades = upgrades
        self._first: Callable[[], T | None] | None = first
        self._unwritten: list[Callable[[_Content[T]], _Content[T]]] = []
        self._content = self._stored = _Content(kind())
        self._load()

    @property
    def value(self) -> T:
        """With the changes that are waiting. A file that could not be read is tried again each second."""
        if self._in_doubt and self._attempt != self._folder.attempts:
            self._load()
        return self._content.value

    def change(self, changed: Callable[[T], T]) -> T:
        """Save and return `changed(value)`.

        If the file could not be read, `changed` is called again once it can. So it must work from its
        argument alone. If it raises, or its result is out of bounds, nothing changes.
        """
        return self._change(lambda old: replace(old, value=changed(old.value)))

    def update(self, **changes: Any) -> None:
        """Set fields and save. A field whose new value depends on the old one needs `change`."""
        self.change(lambda value: replace(cast("Any", value), **changes))

    def count_once(self, game: str, changed: Callable[[T], T]) -> None:
        """Make the change that a finished game brings, unless the file says that it has been made."""

        def counted(old: _Content[T]) -> _Content[T]:
            if game in old.counted:
                return old
            older, latest = old.counted[:-_GAMES_REMEMBERED], old.counted[-_GAMES_REMEMBERED:]
            may_return = [other for other in older if self._folder.stamp(f"{UNCOUNTED}/{other}")]
            return replace(old, value=changed(old.value), counted=(*may_return, *latest, game))

        self._change(counted)

    def _change(self, changed: Callable[[_Content[T]], _Content[T]]) -> T:
        if self._in_doubt:
            self._load()
        content = changed(self._content)
        _typed(msgspec.to_builtins(content.value), self._kind)  # Never write what would not be read.
        self._content = content
        self._unwritten.append(changed)
        self._write()
        return content.value

    def _load(self) -> None:
        folder = self._folder
        self._attempt = folder.attempts
        found = folder.read(self._name, self._parse)
        self._in_doubt = folder.is_untouchable(self._name)
        begun = found is None and not self._in_doubt and self._begin()
        if found is not None:
            self._stored = found
            self._first = None
        self._content = self._stored
        for changed in self._unwritten:
            with suppress(RecordError):  # What the file turned out to hold has made it impossible.
                self._content = changed(self._content)
        if begun:
            self._write()

    def _begin(self) -> bool:
        try:
            value = self._first() if self._first else None
        except OSError:
            self._in_doubt = True
            return False
        self._first = None
        if value is not None:
            self._stored = _Content(value)
        return value is not None

    def _write(self) -> None:
        content = self._content
        document = {
            "format": len(self._upgrades) + 1,
            **msgspec.to_builtins(content.value),
            **content.unknown,
        }
        document |= {"counted": content.counted} if content.counted else {}
        data = json.dumps(document, indent=2).encode() + b"\n"
        if not self._in_doubt and self._folder.write(self._name, data):
            self._stored = content
            self._unwritten.clear()
            self._folder.waiting.pop(self, None)
        else:
            self._folder.waiting[self] = self._write_again

    def _write_again(self) -> None:
        if self._in_doubt:
            self._load()
        self._write()

    def _parse(self, data: bytes) -> _Content[T]:
        document = _upgraded(data, self._upgrades)
        known = {"format", "counted", *(spec.name for spec in fields(cast("Any", self._kind)))}
        return _Content(
            _record(document, self._kind),
            _typed(document.get("counted", ()), tuple[str, ...]),
            {key: kept for key, kept in document.items() if key not in known},
        )


def read_old(folder: Folder, name: str, kind: type[T]) -> T:
    """For a document's `first`: a file of format 1, or the defaults. Raises OSError if it must wait."""
    found = folder.read(name, lambda data: _record(_upgraded(data, ()), kind))
    if folder.is_busy(name):
        raise BlockingIOError(name)
    return kind() if found is None else found


def _upgraded(data: bytes, upgrades: Sequence[Upgrade]) -> dict[str, Any]:
    document = jsonfile.parse_object(data)
    for upgrade in upgrades[jsonfile.check_format(document, len(upgrades) + 1) - 1 :]:
        try:
            document = upgrade(document)
        except (LookupError, TypeError, ValueError) as error:
            raise RecordError(str(error)) from None
    return document


def _record(document: dict[str, Any], kind: type[T]) -> T:
    choices = {spec.name for spec in fields(cast("Any", kind)) if get_origin(spec.type) is Literal}
    folded = {key: v.strip().lower() for key, v in document.items() if key in choices and isinstance(v, str)}
    return _typed(document | folded, kind)


def _typed(plain: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(plain, kind, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise RecordError(str(error)) from None
