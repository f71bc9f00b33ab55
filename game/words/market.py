"""Classic and Guilds vs Houses in words."""

from game.engine import events as ev
from game.engine.box import CARDS, GOLD, NOBLES
from game.engine.market.forecast import Forecast
from game.engine.moves import Buy, ChooseNoble, Move, Reserve, ReserveTop, Return, Take
from game.engine.options import Options
from game.i18n import _
from game.words.chronicle import Chronicler, Words
from game.words.corrections import correction_text
from game.words.modules import module_move_text, module_words
from game.words.pieces import card_text, chips_text, gem_name, listed, points_text


def move_text(move: Move) -> str:
    """A market move as advice."""
    match move:
        case Take(chips):
            return _("Take {chips}.").format(chips=chips_text(chips))
        case Return(chips):
            return _("Return {chips}.").format(chips=chips_text(chips))
        case Buy(card):
            return _("Buy {card}.").format(card=card_text(card))
        case Reserve(card):
            return _("Reserve {card}.").format(card=card_text(card))
        case ReserveTop(tier):
            return _("Reserve from the tier {tier} deck.").format(tier=tier)
        case ChooseNoble(noble):
            return _("Choose the noble who needs {needs}.").format(needs=chips_text(NOBLES[noble].needs))
    return module_move_text(move) or _("Pass.")


class MarketChronicler(Chronicler):
    def words(self, event: ev.Event) -> Words:
        if isinstance(event, ev.Corrected):
            return _("Corrected: {what}"), {"what": correction_text(event.correction, self.names)}
        if isinstance(event, ev.Resigned):
            return (_("The Houses resign.") if self.setup.has_guild else _("{name} resigns.")), {}
        of_guild = getattr(event, "seat", None) == self.setup.players
        return _guild_words(event, self.setup.options) if of_guild else _house_words(event)


def _house_words(event: ev.Event) -> Words:
    match event:
        case ev.Took():
            return _("{name} takes {chips}."), {}
        case ev.Returned():
            return _("{name} returns {chips}, to keep to the chip limit."), {}
        case ev.Reserved(gold=True):
            return _("{name} reserves {card}, and takes a gold."), {}
        case ev.Reserved():
            return _("{name} reserves {card}; no gold is left."), {}
        case ev.Bought(paid=paid) if not any(paid):
            return _("{name} buys {card} with bonuses alone."), {}
        case ev.Bought(paid=paid):
            return _("{name} buys {card}, paying {chips}."), {"chips": chips_text(paid)}
        case ev.NobleVisited(_seat, noble):
            return _("{name} has the bonuses for a noble: {points}."), {
                "points": points_text(NOBLES[noble].points)
            }
        case ev.Passed():
            return _("{name} has no legal move, and passes."), {}
        case ev.LastRound():
            return _("{name} has reached the goal: this is the last round."), {}
        case ev.Revealed(slot=None):
            return _("The card that {name} reserved is {card}."), {}
        case ev.Revealed():
            return _("Slot {slot} shows {card}."), {}
    return module_words(event)


def _guild_words(event: ev.Event, options: Options) -> Words:
    match event:
        case ev.GuildLooked(again=True):
            return _("{name} has enough left for another card."), {}
        case ev.Bought() if options.picks == "points":
            return _("{name} buys {card} in slot {slot}, the most points within reach."), {}
        case ev.Bought():
            return _("{name} buys {card} in slot {slot}, the first within reach."), {}
        case ev.GuildBurned():
            return _("{name} burns {card} in slot {slot}, as no card has more points."), {}
        case ev.GuildSweptGold(_seat, 0):
            return _("{name} can buy nothing and holds every gem, but no gold is left to take."), {}
        case ev.GuildSweptGold():
            return _("{name} can buy nothing and holds every gem, and so takes all {gold} gold."), {}
        case ev.GuildTookEach(_seat, chips, _empty) if not any(chips):
            return _("{name} can buy nothing, and the bank is empty."), {}
        case ev.GuildTookEach(_seat, _chips, ()):
            return _("{name} can buy nothing, and so takes one of each gem."), {}
        case ev.GuildTookEach(_seat, chips, empty):
            text = (
                _("{name} can buy nothing, and so takes one of each, with {gold} gold as {gems} ran out.")
                if chips[GOLD]
                else _("{name} can buy nothing, and so takes one of each gem that is left.")
            )
            return text, {"gold": chips[GOLD], "gems": listed(map(gem_name, empty))}
        case ev.GuildFlipped(points_lost=lost, closes_all=closes_all):
            text = (
                _("Three {gem} cards: {name} flips one, and buys no more from tier 1.")
                if closes_all
                else _("Three {gem} cards: {name} flips one, and buys no more tier 1 {gem} cards.")
            )
            cost = " " + _("That costs {points}.") if lost else ""
            return text + cost, {"points": points_text(lost)}
    return _house_words(event)


def forecast_text(forecast: Forecast) -> str:
    """Short sentences, for the Guild's panel and for each turn of its outlook."""
    said = [_first_deed(forecast)]
    if forecast.second is not None and forecast.second.slot is not None:
        said.append(_("Then it would buy slot {slot}.").format(slot=forecast.second.slot + 1))
    if forecast.burn is not None:
        said.append(_("It would burn slot {slot}.").format(slot=forecast.burn.slot + 1))
    for flip in forecast.flips:
        text = _("It would flip, and lose {points}.") if flip.points_lost else _("It would flip a card.")
        said.append(text.format(points=points_text(flip.points_lost)))
    if forecast.noble is not None:
        said.append(_("A noble would join it."))
    if forecast.wins:
        said.append(_("It would win!"))
    if forecast.unsure_slots:
        said.append(_("An unseen refill may change it."))
    return " ".join(said)


def _first_deed(forecast: Forecast) -> str:
    if forecast.slot is not None and forecast.card is not None:
        points = CARDS[forecast.card].points
        text = _("It would buy slot {slot}, for {points}.") if points else _("It would buy slot {slot}.")
        return text.format(slot=forecast.slot + 1, points=points_text(points))
    if not any(forecast.chips):
        return _("It would get no chips.")
    if forecast.sweeps:
        return _("It would take all the gold.")
    if all(forecast.chips[:GOLD]):
        return _("It would take one of each gem.")
    return _("It would take {chips}.").format(chips=chips_text(forecast.chips))
