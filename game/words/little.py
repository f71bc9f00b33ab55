"""Little Market in words, for the grown-up who reads a replay."""

from collections.abc import Sequence

from game.engine import events as ev
from game.engine.box import CARDS
from game.engine.little.steps import STEPS
from game.engine.records import Player
from game.engine.setup import Setup
from game.i18n import _
from game.words.chronicle import Words
from game.words.market import MarketChronicler
from game.words.pieces import chips_text, gem_name, listed


class LittleChronicler(MarketChronicler):
    def __init__(self, setup: Setup, players: Sequence[Player]) -> None:
        super().__init__(setup, players)
        self.names[setup.players :] = [_("The little Guild")] * setup.has_guild

    def words(self, event: ev.Event) -> Words:
        match event:
            case ev.Bought(_seat, card, _slot, paid) if not STEPS[self.setup.options.step].points:
                text = (
                    _("{name} buys a card ({gem}), paying {chips}.")
                    if any(paid)
                    else _("{name} buys a card ({gem}) with bonuses alone.")
                )
                return text, {"gem": gem_name(CARDS[card].bonus), "chips": chips_text(paid)}
            case ev.Bought(seat) if seat == self.setup.players:
                return _("The little Guild buys {card} in slot {slot}, the first that it can afford."), {}
            case ev.GuildTookEach(_seat, chips) if any(chips):
                return _("The little Guild can buy nothing, so it takes one of each gem that is left."), {}
            case ev.GuildTookEach():
                return _("The little Guild can buy nothing, and the bank is empty."), {}
        return super().words(event)

    def headline(self, winners: Sequence[int]) -> str:
        if not self.setup.has_guild:
            return super().headline(winners)
        return (
            _("The little Guild wins") if self.setup.players in winners else _("The little Guild is beaten!")
        )

    def ending(self, event: ev.GameOver) -> str:
        if event.reason == "stalemate":
            return _("Nobody can move, so the little Guild wins.")
        if self.setup.players in event.winners:
            return _("The little Guild reaches its goal first.")
        if self.setup.has_guild:
            return _("The players reach their goal first.")
        text = (
            _("{names} share the win, with the same score.")
            if len(event.winners) > 1
            else _("{names} wins with the highest score.")
        ).format(names=listed(self.names[seat] for seat in event.winners))
        return _("Every seat passed. {result}").format(result=text) if event.all_passed else text
