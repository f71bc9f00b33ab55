"""Gem Trail in words, for the grown-ups who read its replay."""

from game.engine import events as ev
from game.engine.box import CARDS
from game.i18n import _
from game.words.chronicle import Chronicler, Words
from game.words.pieces import gem_name


class TrailChronicler(Chronicler):
    def words(self, event: ev.Event) -> Words:
        match event:
            case ev.CardFlipped(_seat, card):
                facts = {"number": CARDS[card].points, "gem": gem_name(CARDS[card].bonus)}
                return _("{name} flips a {number} ({gem})."), facts
            case ev.Walked():
                return _("{name} walks to square {end}."), {}
            case ev.LastRound():
                return _("{name} has arrived, and the round is finished."), {}
        return "", {}
