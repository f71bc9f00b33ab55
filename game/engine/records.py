"""The record format: a deal and its moves as JSON. docs/records.md describes it."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game import jsonfile
from game.engine.box import TIERS
from game.engine.options import FORMAT_1_OPTIONS, FORMAT_3_OPTIONS
from game.engine.rules import rules_of
from game.engine.setup import Rules, Setup
from game.errors import RecordError, quoted
from game.i18n import _

FORMAT = 4
MAX_MOVES = 20_000
MAX_NAME = 40
_KEYS = ("format", "mode", "players", "options", "decks", "nobles", "moves")
_JOINERS = "\u200c\u200d"  # They print nothing, but Persian and Sinhala names need them.
_FORMAT_4_VERBS = ("set", "resign")


@dataclass(frozen=True)
class Player:
    """`bot` is a level, or None for a person."""

    name: str
    avatar: str | None = None
    bot: str | None = None


@dataclass(frozen=True)
class Record:
    """`moves` are in notation. `notes` are the record's other keys, which the rules ignore."""

    setup: Setup
    players: tuple[Player, ...]
    moves: tuple[str, ...] = ()
    notes: Mapping[str, Any] = field(default_factory=dict)


def default_name(seat: int) -> str:
    return _("Player {number}").format(number=seat + 1)


def clean_name(name: str) -> str:
    """A name on one line, without control characters, at most MAX_NAME long."""
    letters = (
        letter if letter.isprintable() or letter in _JOINERS else " " for letter in name[: 10 * MAX_NAME]
    )
    return " ".join("".join(letters).split())[:MAX_NAME]


def read_record(path: str | os.PathLike[str]) -> Record:
    """Raises RecordError. The moves are checked when a Game replays them."""
    try:
        data = jsonfile.read_limited(Path(path))
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise RecordError(_("the file cannot be read: {cause}").format(cause=cause)) from None
    return parse_record(data)


def parse_record(data: bytes) -> Record:
    document = jsonfile.parse_object(data)
    version = jsonfile.check_format(document, FORMAT)
    moves = _field(document, "moves", list)
    if len(moves) > MAX_MOVES:
        raise RecordError(_("the record is over the limit of 20,000 moves"))
    for number, move in enumerate(moves, 1):
        if not isinstance(move, str):
            raise RecordError(
                _("move {number} is not a text: {move}").format(number=number, move=quoted(move))
            )
    rules = rules_of(_field(document, "mode", str).strip().lower())
    listed = _field(document, "players", list)
    rules.check_players(len(listed))
    players = tuple(_player(entry, seat) for seat, entry in enumerate(listed))
    setup = _setup(document, rules, len(players), version)
    return Record(setup, players, tuple(moves), _notes(document, setup))


def _notes(document: Mapping[str, Any], setup: Setup) -> dict[str, Any]:
    own = (*_KEYS, "cities") if setup.cities else _KEYS
    return {key: value for key, value in document.items() if key not in own}


def dump_record(record: Record) -> str:
    """JSON with one key on each line, in the oldest format that can hold the game."""
    setup = record.setup
    newer = {name: value for name, value in setup.options.changed().items() if name not in FORMAT_1_OPTIONS}
    first = [name for name in _first_options(setup.rules) if name != "target" or not setup.cities]
    document: dict[str, Any] = {
        "format": _oldest_format(record, newer),
        "mode": setup.mode,
        "players": [{k: v for k, v in vars(player).items() if v is not None} for player in record.players],
        "options": {name: getattr(setup.options, name) for name in first} | newer,
        **_notes(record.notes, setup),
        "decks": {str(tier): deck for tier, deck in zip(TIERS, setup.decks, strict=False)},
        "nobles": setup.nobles,
        **({"cities": setup.cities} if setup.cities else {}),
        "moves": record.moves,
    }
    for key in ("options", "decks", "nobles"):
        if not document[key]:
            del document[key]
    lines = (f"  {jsonfile.dumped(key)}: {jsonfile.dumped(value)}" for key, value in document.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _oldest_format(record: Record, newer_options: Mapping[str, Any]) -> int:
    if any(move.lstrip().lower().startswith(_FORMAT_4_VERBS) for move in record.moves):
        return 4
    needed = [3 if name in FORMAT_3_OPTIONS else 2 for name in newer_options]
    return max([record.setup.rules.format, *needed])


def _field(document: dict[str, Any], key: str, kind: type, default: Any = None) -> Any:
    value = default if document.get(key) is None else document[key]
    if value is None:
        raise RecordError(_('"{key}" is missing').format(key=key))
    if not isinstance(value, kind):
        wanted = _("a list") if kind is list else _("an object") if kind is dict else _("a text")
        raise RecordError(_('"{key}" must be {kind}').format(key=key, kind=wanted))
    return value


def _player(entry: object, seat: int) -> Player:
    if not isinstance(entry, dict):
        raise RecordError(_('each of "players" must be an object with a "name"'))
    name = clean_name(_field(entry, "name", str, "")) or default_name(seat)
    avatar, bot = (entry.get(key) for key in ("avatar", "bot"))
    return Player(name, *(v.strip().lower() if isinstance(v, str) else None for v in (avatar, bot)))


def _ids(values: object, where: str) -> tuple[int, ...]:
    if not isinstance(values, list):
        raise RecordError(_("{where} is missing, or is not a list of ids").format(where=where))
    ids = []
    for value in values:
        if (number := jsonfile.whole_number(value)) is None:
            raise RecordError(
                _("{where} lists {value}, which is no id").format(where=where, value=quoted(value))
            )
        ids.append(number)
    return tuple(ids)


def _setup(document: dict[str, Any], rules: Rules, players: int, version: int) -> Setup:
    written = _field(document, "options", dict, {})
    if max(version, rules.format) == 1:
        # As the first release read it: any other option means nothing.
        written = {name: written[name] for name in _first_options(rules) if name in written}
    options = rules.read_options(written)
    decks = _decks(document, options.cardboard)
    if options.has_cities:
        nobles = _field(document, "nobles", list, [])
        cities = _ids(document.get("cities"), '"cities"')
    else:
        nobles = document.get("nobles") if rules.nobles else []
        cities = ()
    return Setup(rules, players, decks, _ids(nobles, '"nobles"'), options, cities)


def _decks(document: dict[str, Any], on_cardboard: bool) -> tuple[tuple[int, ...], ...]:
    if not on_cardboard:
        listed = _field(document, "decks", dict)
        return tuple(_ids(listed.get(str(tier)), _("deck {tier}").format(tier=tier)) for tier in TIERS)
    if document.get("decks"):
        raise RecordError(_('a game on cardboard has no "decks": its moves name the cards'))
    return ()


def _first_options(rules: Rules) -> list[str]:
    """The options that format 1 has for this game. Gem Battle had none."""
    return [n for n in FORMAT_1_OPTIONS if "target" in rules.options and n in rules.options + rules.ignored]
