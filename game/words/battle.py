"""Gem Battle in words, for the grown-ups who read its replay."""

from game.engine import events as ev
from game.engine.box import CARDS
from game.i18n import N_, _
from game.words.chronicle import Chronicler, Words
from game.words.pieces import gem_name, listed

_DECK_NAMES = {1: N_("green"), 2: N_("yellow"), 3: N_("blue")}
SIGN_NAMES = {"rock": N_("rock"), "paper": N_("paper"), "scissors": N_("scissors")}
_COUNT_REASONS = {
    "stopped": N_("The players stop, and count up."),
    "bank-empty": N_("The bank is empty, so the count begins."),
    "decks-played": N_("Every deck is played, so the count begins."),
}


class BattleChronicler(Chronicler):
    def words(self, event: ev.Event) -> Words:
        match event:
            case ev.Dealt(tier):
                return _("The {deck} deck is dealt: {each} cards each."), {"deck": _(_DECK_NAMES[tier])}
            case ev.CardFlipped(_seat, card):
                facts = CARDS[card]
                return _("{name} flips a {number} ({gem})."), {
                    "number": facts.points,
                    "gem": gem_name(facts.bonus),
                }
            case ev.Tied(seats, _contest):
                return _("{names} are tied."), {"names": listed(self.names[seat] for seat in seats)}
            case ev.Thrown(seats, signs, _left, _winning):
                pairs = zip(seats, signs, strict=True)
                throws = ", ".join(f"{self.names[seat]}: {_(SIGN_NAMES[sign])}" for seat, sign in pairs)
                return "{throws}.", {"throws": throws}
            case ev.RoundWon(stack_empty=True):
                return _("{name} wins the round, but the {gem} stack is empty."), {}
            case ev.RoundWon():
                return _("{name} wins the round."), {}
            case ev.ChipWon():
                return _("{name} takes one {gem}."), {}
            case ev.CountBegan(reason):
                return _(_COUNT_REASONS[reason]), {}
            case ev.StacksCompared(heights=heights):
                return _("The {gem} stacks: {heights}."), {"heights": listed(map(str, heights))}
            case ev.GemSkipped():
                return _("Nobody holds any {gem}."), {}
            case ev.StarWon():
                return _("{name} earns the point for {gem}."), {}
        return "", {}
