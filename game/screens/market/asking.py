"""The keys that ask about the table. An answer also puts the focus on what it speaks of."""

from typing import cast

from game.engine.box import CARDS, hidden, is_hidden, tier_of
from game.engine.market import position
from game.engine.market.forecast import forecast
from game.engine.market.modules import MODULES
from game.engine.market.position import SLOT_TIERS, MarketState
from game.engine.rules import view_event
from game.i18n import _
from game.screens.market.pieces.tabletop import Tabletop
from game.storage.port_games import logbook_of, port_of
from game.voyage.wording import standings_text
from game.words import by_ear
from game.words.market import forecast_text

_ROW_KEYS = {"q": 3, "w": 2, "e": 1}
_OTHER_SEAT_KEYS = ("7", "8", "9", "0")


class TableQuestions:
    def __init__(self, scene: Tabletop) -> None:
        self._scene = scene
        self._times_asked = 0
        self._last_key = ""

    @property
    def _names(self) -> list[str]:
        return self._scene.session.chronicler.names

    @property
    def seen(self) -> MarketState:
        """No more than lies face up on the screen."""
        state = self._scene.state
        seats = []
        for index, seat in enumerate(state.seats):
            secret = self._scene.face_down(index) if index < state.players else ()
            held = tuple(hidden(tier_of(card)) if card in secret else card for card in seat.reserved)
            seats.append(seat._replace(reserved=held, blind=()))
        return position.view(state, None)._replace(seats=tuple(seats))

    @property
    def _others(self) -> list[int]:
        count = len(self._names)
        return [(self._scene.reader + step) % count for step in range(1, count)]

    def help(self) -> list[str]:
        others = (
            f"{key}: {self._names[seat]}" for key, seat in zip(_OTHER_SEAT_KEYS, self._others, strict=False)
        )
        return [
            _("A: what you can afford, and again for each next card."),
            _("Q, W and E: the rows of tiers 3, 2 and 1. The left and right arrows then move along it."),
            _("K: the bank. V: the nobles, cities and posts. S: the score. J: what just happened."),
            _("O: your own holdings. With Shift, a seat's key lists all its cards."),
            *others,
            *([_("G: what the Guild gets next.")] if self._scene.has_guild else []),
            *([_("D: how the contracts stand.")] if port_of(self._scene.session) else []),
        ]

    def answer(self, key: str, shifted: bool) -> list[str] | None:
        """None for a key that asks nothing."""
        self._times_asked = self._times_asked + 1 if key == self._last_key else 0
        self._last_key = key
        seen = self.seen
        listener = self._scene.reader
        seats = {"o": listener} | dict(zip(_OTHER_SEAT_KEYS, self._others, strict=False))
        if key in _ROW_KEYS:
            tier = _ROW_KEYS[key]
            laid = [slot for slot, each in enumerate(SLOT_TIERS) if each == tier and seen.slots[slot]]
            self._focus([f"slot:{slot + 1}" for slot in laid])
            return by_ear.row(seen, listener, tier, self._names)
        if key in seats:
            seat = seats[key]
            if shifted:
                held = seen.seats[seat]
                return by_ear.possessions(held.cards, held.flipped, held.nobles)
            return by_ear.holdings(seen, seat, self._names[seat])
        match key:
            case "a":
                return self._affordable(seen, listener)
            case "k":
                return [by_ear.bank(seen)]
            case "v":
                self._focus([*(f"noble:{n}" for n in seen.nobles), *(f"city:{n}" for n in seen.cities)])
                return by_ear.goals(seen, listener)
            case "s":
                return by_ear.score(seen, self._names)
            case "g" if seen.has_guild and not seen.over:
                return [forecast_text(forecast(position.view(self._scene.state, seen.turn)))]
            case "d" if log := logbook_of(self._scene.session, self._scene.moves_shown):
                return standings_text(log)
            case "j":
                return self._latest_round() or [_("Nothing has happened yet.")]
        return None

    def everything(self) -> list[str]:
        seen = self.seen
        listener = self._scene.reader
        said = [*by_ear.score(seen, self._names), by_ear.bank(seen), *by_ear.goals(seen, listener)]
        for tier in _ROW_KEYS.values():
            said += by_ear.row(seen, listener, tier, self._names)
        for seat in (listener, *self._others):
            said += by_ear.holdings(seen, seat, self._names[seat])
        return said

    def card_at(self, target: str) -> str | None:
        """For the name of a card's target."""
        seen = self.seen
        match target.split(":"):
            case ["slot", number]:
                return by_ear.slot_for(seen, self._scene.reader, int(number) - 1, self._names)
            case ["reserved", owner, index]:
                seat = seen.seats[int(owner)]
                card = by_ear.card_for(seat, seat.reserved[int(index)])
                return _("Reserved by {name}: {card}").format(name=self._names[int(owner)], card=card)
        return None

    def told(self, first: int, last: int, brief: bool) -> list[str]:
        """The events of the moves from `first` up to `last`. The Guild's head start is move -1."""
        scene = self._scene
        tell = by_ear.in_brief if brief else by_ear.in_full
        game, chronicler = scene.session.game, scene.session.chronicler
        moves = [game.opening if index < 0 else game.events[index] for index in range(first, last)]
        events = (event for move in moves for event in move)
        known = (event if scene.session.on_cardboard else view_event(event, scene.viewer) for event in events)
        return [line for event in known if (line := tell(event, chronicler))]

    def _latest_round(self) -> list[str]:
        """Since the listener's turn before this one began."""
        scene = self._scene
        before = cast("list[MarketState]", scene.session.game.states[: scene.moves_shown])
        own = [
            index
            for index, state in enumerate(before)
            if (state.turn, state.pending) == (scene.reader, "act")
        ]
        return self.told(own[-1] if own else -1, scene.moves_shown, scene.stage.speech.brief)

    def _affordable(self, seen: MarketState, listener: int) -> list[str]:
        """The most points first. Asked again, it goes on to the next."""
        seat = seen.seats[listener]
        barred = MODULES[seen.options.module].barred(seen._replace(turn=listener))
        cards = {f"slot:{slot + 1}": card for slot, card in enumerate(seen.slots) if card not in barred}
        cards |= {f"reserved:{listener}:{index}": card for index, card in enumerate(seat.reserved)}
        points = {
            name: CARDS[card].points
            for name, card in cards.items()
            if card is not None and not is_hidden(card) and position.can_afford(seat, card)
        }
        names = sorted(points, key=lambda name: -points[name])
        if not names:
            return [_("You can afford nothing that is face up.")]
        start = self._times_asked % len(names)
        self._focus(names[start:])
        heading = [] if self._times_asked else [_("You can afford {count}.").format(count=len(names))]
        return heading + [self.card_at(name) or "" for name in names[start:]]

    def _focus(self, names: list[str]) -> None:
        if names:
            self._scene.focus.put_on(names[0])
