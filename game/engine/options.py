"""The rule options of every game, as one frozen value. Each default is what a record without it means."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from numbers import Integral
from typing import Any, TypeVar, cast

from game.errors import RecordError, quoted
from game.i18n import _
from game.jsonfile import whole_number

V = TypeVar("V")

HIGHEST_TARGET = 999
FORMAT_1_OPTIONS = ("ban", "target")
FORMAT_3_OPTIONS = ("module", "cardboard")


def _option(default: V, allowed: Sequence[V]) -> V:
    return field(default=default, metadata={"allowed": allowed})


@dataclass(frozen=True, slots=True)
class Options:
    """Raises RecordError, naming the option, for a value that it cannot have. docs/rules.md explains each."""

    target: int = _option(15, range(1, HIGHEST_TARGET + 1))
    ban: str = _option("all", ("all", "kind"))
    no_gold: str = _option("nothing", ("nothing", "gems"))
    picks: str = _option("first", ("first", "points"))
    buys: int = _option(1, range(1, 3))
    burns: bool = _option(False, (False, True))
    head_start: int = _option(0, range(6))
    hand: int = _option(10, range(7, 11))
    empty: str = _option("tie", ("tie", "skip"))
    length: int = _option(10, (10, 20))
    step: int = _option(1, range(1, 4))
    together: bool = _option(False, (False, True))
    module: str = _option("none", ("none", "cities", "posts", "strongholds"))
    cardboard: bool = _option(False, (False, True))

    def __post_init__(self) -> None:
        for name, allowed in ALLOWED.items():
            value = getattr(self, name)
            if type(value) is not type(allowed[0]) or value not in allowed:
                raise _bad_value(name, value)

    @property
    def has_cities(self) -> bool:
        """Cities lie where the nobles would, and end the game in place of a target."""
        return self.module == "cities"

    def changed(self) -> dict[str, Any]:
        """The options that are not at their default. The target has none: each game sets its own."""
        values = {spec.name: (getattr(self, spec.name), spec.default) for spec in fields(self)}
        always = () if self.has_cities else ("target",)
        return {name: now for name, (now, default) in values.items() if now != default or name in always}


ALLOWED: Mapping[str, Sequence[Any]] = {spec.name: spec.metadata["allowed"] for spec in fields(Options)}


def read_option(name: str, written: object) -> object:
    """An option's value from JSON or a command line, in any letter case. `Options` then checks it."""
    kind = type(ALLOWED[name][0])
    if kind is int:
        exact = isinstance(written, Integral) and not isinstance(written, bool)
        number = whole_number(int(cast("int", written)) if exact else written)
        return written if number is None else number
    if not isinstance(written, str):
        return written
    text = written.strip().lower()
    return {"true": True, "false": False}.get(text, text) if kind is bool else text


def _bad_value(name: str, value: object) -> RecordError:
    allowed = ALLOWED[name]
    if not isinstance(allowed, range):
        message = _("the option {name} is {first} or {last}, not {value}")
    elif type(value) is int:
        message = _("the option {name} is from {first} to {last}, not {value}")
    else:
        message = _("the option {name} is a whole number, not {value}")
    firsts = allowed[:1] if isinstance(allowed, range) else allowed[:-1]
    first, last = ", ".join(map(str, firsts)).lower(), str(allowed[-1]).lower()
    return RecordError(message.format(name=name, first=first, last=last, value=quoted(value)))
