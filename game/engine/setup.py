"""What a game must provide (`Rules`), and all that is fixed before its first move (`Setup`)."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Protocol

from game.engine.box import CARDS, CITIES, NOBLES, TIER_CARDS, TIERS
from game.engine.events import Event
from game.engine.moves import Move
from game.engine.options import Options, read_option
from game.errors import RecordError, quoted
from game.i18n import _

CITIES_LAID = 3


class State(Protocol):
    """What every game's position tells. `turn` is a seat that may move; `scores` include a Guild's."""

    @property
    def over(self) -> bool: ...
    @property
    def winners(self) -> tuple[int, ...]: ...
    @property
    def turn(self) -> int: ...
    @property
    def scores(self) -> tuple[int, ...]: ...


@dataclass(frozen=True, repr=False)
class Rules:
    """One game. `lay` sets out its table, and `open` plays whatever comes before the first decision.

    `check` raises IllegalMove, and so does `apply`. `ignored` are options that the first release accepted
    here to no effect. `target` gives the goal where none is set. `format` is the first to have the game.
    """

    name: str
    state: type
    players: range
    options: tuple[str, ...]
    lay: Callable[["Setup"], Any]
    legal_moves: Callable[[Any], list[Move]]
    check: Callable[[Any, Move], None]
    apply: Callable[[Any, Move], tuple[Any, list[Event]]]
    view: Callable[[Any, int | None], Any]
    summary: Callable[[Any], dict[str, Any]]
    open: Callable[[Any], tuple[Any, list[Event]]] | None = None
    target: Callable[[Options], int] | None = None
    nobles: Callable[[int], int] | None = None
    guild: Callable[[Options], bool] | None = None
    check_setup: Callable[["Setup"], None] | None = None
    ignored: tuple[str, ...] = ()
    format: int = 1

    def __repr__(self) -> str:
        return f"Rules({self.name!r})"

    def noble_count(self, players: int, options: Options) -> int:
        return self.nobles(players) if self.nobles and not options.has_cities else 0

    def check_players(self, players: int) -> None:
        if players not in self.players:
            message = _("a {mode} game has {least} to {most} players, not {count}")
            least, most = self.players[0], self.players[-1]
            raise RecordError(message.format(mode=self.name, least=least, most=most, count=players))

    def read_options(self, written: Mapping[str, object]) -> Options:
        """Options as people write them; None is one left out. Raises RecordError, naming a bad one."""
        for name in written:
            if name not in self.options + self.ignored:
                message = _("a {mode} game has no option {name}; it has: {known}")
                known = ", ".join(self.options)
                raise RecordError(message.format(mode=self.name, name=quoted(name), known=known))
        given: Any = {name: read_option(name, value) for name, value in written.items() if value is not None}
        options = Options(**given)
        if options.has_cities and "target" in given:
            raise RecordError(_("the module cities has no option target: taking a city ends the game"))
        return (
            options if "target" in given or not self.target else replace(options, target=self.target(options))
        )


@dataclass(frozen=True, slots=True)
class Setup:
    """Raises RecordError unless the box allows it.

    `decks` holds tiers 1, 2 and 3, top card first. A game on cardboard has none.
    """

    rules: Rules
    players: int
    decks: tuple[tuple[int, ...], ...]
    nobles: tuple[int, ...]
    options: Options
    cities: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        self.rules.check_players(self.players)
        given = self.options.changed()
        if "target" not in self.rules.options and self.options.target == Options().target:
            given.pop("target", None)
        self.rules.read_options(given)  # It refuses another game's option.
        for tier, deck in zip(() if self.options.cardboard else TIERS, self.decks, strict=True):
            _check_deck(tier, deck)
        _check_nobles(self.nobles, self.rules.noble_count(self.players, self.options))
        _check_cities(self.cities, CITIES_LAID if self.options.has_cities else 0)
        if self.rules.check_setup:
            self.rules.check_setup(self)

    @property
    def mode(self) -> str:
        return self.rules.name

    @property
    def has_guild(self) -> bool:
        """Whether the players are one side, against a Guild in the seat after theirs."""
        return self.rules.guild is not None and self.rules.guild(self.options)

    @property
    def target(self) -> int:
        return self.options.target


def _check_deck(tier: int, deck: tuple[int, ...]) -> None:
    for card, times in Counter(deck).items():
        if card not in CARDS:
            problem = _("deck {tier} lists card {card}, which does not exist")
        elif CARDS[card].tier != tier:
            problem = _("deck {tier} lists card {card}, which belongs to another tier")
        elif times > 1:
            problem = _("deck {tier} repeats card {card}")
        else:
            continue
        raise RecordError(problem.format(tier=tier, card=str(card)[:20]))
    if missing := [str(card) for card in TIER_CARDS[tier] if card not in deck]:
        raise RecordError(_("deck {tier} is missing card {card}").format(tier=tier, card=", ".join(missing)))


def _check_nobles(nobles: tuple[int, ...], needed: int) -> None:
    for noble, times in Counter(nobles).items():
        if noble not in NOBLES:
            raise RecordError(_("noble {noble} does not exist").format(noble=str(noble)[:20]))
        if times > 1:
            raise RecordError(_("noble {noble} is repeated").format(noble=noble))
    if len(nobles) != needed:
        raise RecordError(
            _("this game has {needed} nobles, not {count}").format(needed=needed, count=len(nobles))
        )


def _check_cities(cities: tuple[int, ...], needed: int) -> None:
    faces: dict[int, int] = {}
    for city in cities:
        if city not in CITIES:
            raise RecordError(_("city {city} does not exist").format(city=str(city)[:20]))
        if (tile := CITIES[city].tile) in faces:
            problem = (
                _("city {city} is repeated")
                if faces[tile] == city
                else _("cities {other} and {city} are the two faces of one tile")
            )
            raise RecordError(problem.format(other=faces[tile], city=city))
        faces[tile] = city
    if len(cities) != needed:
        message = _("this game has {needed} cities, not {count}")
        raise RecordError(message.format(needed=needed, count=len(cities)))
