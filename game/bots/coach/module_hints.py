"""What is to be said for a move in Cities, Trading Posts or Strongholds. Each fact is true."""

from collections.abc import Iterator

from game.bots.coach.reasons import Reason
from game.bots.plans import cards_in_reach, city_distance, owning, rivals
from game.engine.box import CARDS
from game.engine.market import position, turns
from game.engine.market.modules import cities
from game.engine.market.modules.strongholds import STRONGHOLDS
from game.engine.market.position import MarketState
from game.engine.moves import Buy, ChooseCity, Done, Fortify, Move, Raze
from game.i18n import _, ngettext
from game.words.pieces import gem_name

_CITY_NEAR = 4  # Cards short.


def facts(view: MarketState, move: Move) -> Iterator[Reason]:
    """The weightiest first. A module's own decision always has one, but for the extra gem."""
    match move:
        case Buy(card):
            yield from _purchase(view, card)
        case Fortify() | Raze():
            yield from _tower(view, move)
        case ChooseCity():
            yield Reason("any-city", _("No city scores, and any one puts you in the running."))
        case Done():
            yield Reason("declines", _("Your strongholds keep the card, and you keep your chips."))


def _purchase(view: MarketState, card: int) -> Iterator[Reason]:
    had = view.seats[view.turn]
    has = owning(view, card)
    if view.pending == "conquest":
        yield Reason("conquers", _("Your three strongholds let you buy this card as well."), card)
    if view.options.module == "posts" and has.tokens != had.tokens:
        yield Reason("opens-post", _("This card opens a trading post for you."), card)
    if view.cities and not has.tokens:
        city = min(view.cities, key=lambda city: city_distance(has, city))
        left = cities.cards_short(has, city)
        gem = gem_name(CARDS[card].bonus)
        if left < cities.cards_short(had, city) and not left:
            text = _("With this {gem} bonus, you lack only points for a city.")
            yield Reason("city-bonuses", text.format(gem=gem), card)
        if left < cities.cards_short(had, city) and left <= _CITY_NEAR:
            text = ngettext(
                "With this {gem} bonus, you lack {count} more bonus for a city.",
                "With this {gem} bonus, you lack {count} more bonuses for a city.",
                left,
            )
            yield Reason("nears-city", text.format(gem=gem, count=left), card, left)


def _tower(view: MarketState, move: Fortify | Raze) -> Iterator[Reason]:
    card = move.card
    after = turns.perform(view, move, [])
    seat = after.seats[after.turn]
    if isinstance(move, Raze):
        if any(rival.tokens.count(card) == STRONGHOLDS for rival in rivals(view)):
            text = _("A rival has three strongholds here, and could conquer this card.")
            yield Reason("stops-conquest", text, card)
        if card in cards_in_reach(after):
            yield Reason("frees-card", _("With this stronghold gone, you may buy or reserve the card."), card)
        yield Reason("delays-conquest", _("This sets back a rival's conquest of this card."), card)
        return
    if seat.tokens.count(card) == STRONGHOLDS:
        text = _("With three strongholds here, you may buy this card on top of your action.")
        yield Reason("readies-conquest", text, card)
    if seat.tokens.count(card) > 1:
        yield Reason("second-tower", _("One more stronghold here, and you can conquer this card."), card)
    if any(position.can_afford(rival, card) for rival in rivals(view)):
        yield Reason("bars-rival", _("A rival can afford this card, and your stronghold bars the way."), card)
    yield Reason("guards-card", _("While your stronghold stands here, nobody else may take this card."), card)
