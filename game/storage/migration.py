"""Finding the family in what format 1 stored. Its files are read and copied, and never changed."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from game import jsonfile
from game.engine.records import clean_name, default_name
from game.errors import RecordError
from game.notes import CHILDREN_SEATED, text
from game.storage.folder import Folder
from game.storage.people import FIRST_CHILDREN, GUEST, LAST_ID, Person, name_key, new_id, seated

_PROGRESS, _SETTINGS = "battle-progress.json", "settings.json"
_OLD_FILES = (_PROGRESS, _SETTINGS, "battle.json")
_CHILD_FACES = dict(zip(FIRST_CHILDREN, ("fox", "rabbit", "cat", "frog"), strict=True))


def kept_name(name: str) -> str:
    """Where a file stays as the first release left it."""
    return f"format-1/{name}"


def keep_old_files(folder: Folder) -> bool:
    """Copy the files that later writes will change. False if the disk refuses."""
    return all(
        folder.write(kept_name(name), data, spare=False)
        for name in _OLD_FILES
        if not folder.stamp(kept_name(name)) and (data := folder.raw(name))
    )


def forget_child(folder: Folder, child: int) -> None:
    """A child who is erased leaves the kept copy too."""
    with suppress(OSError):
        progress = _read(folder, kept_name(_PROGRESS))
        left = {key: [row for row in _rows(progress, key) if row[0] != child] for key in ("names", "answers")}
        if any(rows != _rows(progress, key) for key, rows in left.items()):
            folder.write(kept_name(_PROGRESS), json.dumps(progress | left, indent=2).encode(), spare=False)


def old_people(folder: Folder) -> list[Person]:
    """The children by their numbers; then all who were given a name, the latest first."""
    progress, settings = (_read(folder, kept_name(name), name) for name in (_PROGRESS, _SETTINGS))
    children = {row[0]: "" for row in _rows(progress, "answers") if type(row[0]) is int}
    children |= {row[0]: clean_name(text(row[1])) for row in _rows(progress, "names") if type(row[0]) is int}
    named = [row[:2] for key in ("guild_seats", "classic_seats") for row in _rows(settings, key)]
    people: dict[int, Person] = {}
    for id_, name, face, is_child in _seats(folder):
        if id_ is None:
            named.append([name, face])
        elif id_ in FIRST_CHILDREN:
            name = children.get(id_, "")
            people.setdefault(id_, Person(id_, name, face, True, name))
        elif GUEST < id_ < LAST_ID:
            # The list itself has been lost, and its ids must not go to others.
            name = "" if is_child else clean_name(name)
            people.setdefault(id_, Person(id_, name, face, is_child, name))
    for child in children.keys() & _CHILD_FACES.keys():
        people.setdefault(child, Person(child, children[child], _CHILD_FACES[child], True, children[child]))
    known = {name_key(person.name) for person in people.values()}
    for written, face in named:
        name = clean_name(text(written))
        if name and name_key(name) not in known and not _is_default(name):
            known.add(name_key(name))
            id_ = new_id()
            people[id_] = Person(id_, name, text(face).strip().lower(), False, name)
    return sorted(
        people.values(), key=lambda person: (not person.is_child, person.id if person.is_child else 0)
    )


def _seats(folder: Folder) -> Iterator[tuple[int | None, str, str, bool]]:
    """Each person in each game, the latest first.

    They have an id (None in a game without them), a name and a face, and may be a child in a children's game.
    """
    for file in folder.listing("games"):
        try:
            record = _read(folder, file)
        except OSError:
            record = _read(folder, f"spare/{file}")
        players = record.get("players")
        ids = seated(record)
        for seat, player in enumerate(players[:4] if isinstance(players, list) else ()):
            if isinstance(player, dict) and not player.get("bot"):
                id_ = None if ids is None else dict(enumerate(ids)).get(seat, GUEST)
                face = text(player.get("avatar")).strip().lower()
                yield id_, text(player.get("name")), face, CHILDREN_SEATED.key in record


def _is_default(name: str) -> bool:
    return bool(re.fullmatch(r"Player [1-4]", name)) or name in map(default_name, range(4))


def _read(folder: Folder, *names: str) -> dict[str, Any]:
    """The first of these files that can be read, or a spare. Raises OSError. Owners report damage."""
    for name in (*names, f"spare/{names[-1]}"):
        with suppress(RecordError):
            return jsonfile.parse_object(folder.raw(name) or b"")
    return {}


def _rows(document: dict[str, Any], key: str) -> list[list[Any]]:
    rows = document.get(key)
    return [row for row in rows if isinstance(row, list) and len(row) > 1] if isinstance(rows, list) else []
