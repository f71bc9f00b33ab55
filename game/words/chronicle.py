"""A game's events in words, for the table's message line, the log and `replay`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields
from typing import Any

from game.engine import events as ev
from game.engine.history import Game
from game.engine.records import Player
from game.engine.setup import Setup
from game.i18n import _, ngettext
from game.words.pieces import card_text, chips_text, gem_name, listed

Words = tuple[str, dict[str, object]]
"""A sentence, and what fills its blanks other than the mover's `{name}` and the event's own fields."""


class Chronicler(ABC):
    """Each game gives `words` for its own events. A player beyond the seats is whoever leads the Guild."""

    def __init__(self, setup: Setup, players: Sequence[Player]) -> None:
        self.setup = setup
        unled = setup.has_guild and len(players) == setup.players
        self.names = [player.name for player in players] + [_("The Guild")] * unled

    @abstractmethod
    def words(self, event: ev.Event) -> Words: ...

    def story(self, game: Game) -> Iterator[str]:
        """The whole game, hidden cards included: a line for each move, and one for each turn of the Guild."""
        yield from (f"      {line}" for _seat, line in self.turns(game.opening))
        for number, events in enumerate(game.events, 1):
            for index, (_seat, line) in enumerate(self.turns(events)):
                yield f"{number:>4}. {line}" if index == 0 else f"      {line}"
        state = game.state
        points = ", ".join(f"{name}: {score}" for name, score in zip(self.names, state.scores, strict=True))
        closing = _("Final points. {scores}") if state.over else _("Not over yet. {scores}")
        yield closing.format(scores=points)

    def turns(self, events: Sequence[ev.Event]) -> list[tuple[int, str]]:
        """One move's events as (seat, sentences). The Guild's answer is an entry of its own."""
        groups: list[tuple[int, list[str]]] = []
        for event in events:
            if not groups or (
                isinstance(event, ev.GuildLooked) and not (event.again and groups[-1][0] == event.seat)
            ):
                groups.append((getattr(event, "seat", 0), []))
            if line := self.line(event):
                groups[-1][1].append(line)
        return [(seat, " ".join(lines)) for seat, lines in groups]

    def line(self, event: ev.Event) -> str:
        """What happened and why; empty for an event that needs no words."""
        if isinstance(event, ev.GameOver):
            return self.ending(event)
        text, facts = self.words(event)
        return text and text.format(name=self.names[getattr(event, "seat", 0)], **_own_facts(event) | facts)

    def headline(self, winners: Sequence[int]) -> str:
        if self.setup.has_guild:
            return _("The Guild wins") if self.setup.players in winners else _("The Houses win!")
        return (
            _("A shared win") if len(winners) > 1 else _("{name} wins!").format(name=self.names[winners[0]])
        )

    def ending(self, event: ev.GameOver) -> str:
        names = listed(self.names[seat] for seat in event.winners)
        if event.reason == "stalemate":
            return _("Nobody can move, so the Guild wins.")
        if event.reason == "resigned":
            return ngettext("{names} wins.", "{names} share the win.", len(event.winners)).format(names=names)
        if event.reason == "arrived":
            text = ngettext(
                "{names} reaches the end of the trail, and wins.",
                "{names} reach the end of the trail, and share the win.",
                len(event.winners),
            )
            return text.format(names=names)
        if event.reason == "target":
            guild_won = self.setup.players in event.winners
            return (
                _("The Guild reaches its goal first.")
                if guild_won
                else _("The Houses reach their goal first.")
            )
        text = {
            "most-points": _("{names} wins with the most points."),
            "fewest-cards": _("{names} wins: level on points, with fewer cards."),
            "city": _("{names} wins, with the most points of those who hold a city."),
            "shared": _("{names} share the win: level on points and on cards."),
            "tie-break": _("{names} wins the tie on points."),
        }[event.reason].format(names=names)
        return _("Every seat passed. {result}").format(result=text) if event.all_passed else text


def _own_facts(event: ev.Event) -> dict[str, object]:
    worded: dict[str, Callable[[Any], object]] = {"card": card_text, "chips": chips_text, "gem": gem_name}
    worded["slot"] = lambda slot: None if slot is None else slot + 1
    return {field.name: worded.get(field.name, str)(getattr(event, field.name)) for field in fields(event)}
