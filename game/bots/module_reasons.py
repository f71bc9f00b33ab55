"""What is to be said for a move in Cities, Trading Posts or Strongholds. Each fact is true."""

from collections.abc import Iterator

from game.bots.plans import cards_in_reach, city_distance, finishes, owning, rivals
from game.engine.box import CARDS
from game.engine.market import position, turns
from game.engine.market.modules import cities, posts
from game.engine.market.modules.strongholds import STRONGHOLDS
from game.engine.market.position import MarketState
from game.engine.moves import Buy, ChooseCity, Done, Fortify, Move, Raze
from game.i18n import _, ngettext
from game.words.pieces import gem_name

_CITY_NEAR = 4  # Cards short.

Fact = tuple[str, str, int | None, int]
"""As a `Reason`: its kind, its text, the card that it is about and the number that it states."""


def facts(view: MarketState, move: Move) -> Iterator[Fact]:
    """The weightiest first. A module's own decision always has one, but for the extra gem."""
    match move:
        case Buy(card):
            yield from _purchase(view, card)
        case Fortify() | Raze():
            yield from _tower(view, move)
        case ChooseCity():
            yield "any-city", _("No city scores, and any one puts you in the running."), None, 0
        case Done():
            yield "declines", _("Your strongholds keep the card, and you keep your chips."), None, 0


def _purchase(view: MarketState, card: int) -> Iterator[Fact]:
    had, has = view.seats[view.turn], owning(view, card)
    if view.cities and finishes(view, Buy(card)):
        yield "takes-city", _("This card brings you a city, so this round is the last."), card, 0
    if view.pending == "conquest":
        yield "conquers", _("Your three strongholds let you buy this card as well."), card, 0
    if view.options.module == "posts" and has.tokens != had.tokens and not finishes(view, Buy(card)):
        if points := posts.points_of(has.tokens) - posts.points_of(had.tokens):
            text = ngettext(
                "This card opens a trading post, which brings you {count} point.",
                "This card opens a trading post, which brings you {count} points.",
                points,
            )
            yield "post-scores", text.format(count=points), card, points
        yield "opens-post", _("This card opens a trading post for you."), card, 0
    if view.cities:
        city = min(view.cities, key=lambda city: city_distance(has, city))
        left, gem = cities.cards_short(has, city), gem_name(CARDS[card].bonus)
        if left < cities.cards_short(had, city) and not left:
            text = _("With this {gem} bonus, you lack only points for a city.")
            yield "city-bonuses", text.format(gem=gem), card, 0
        if left < cities.cards_short(had, city) and left <= _CITY_NEAR:
            text = ngettext(
                "With this {gem} bonus, you lack {count} more bonus for a city.",
                "With this {gem} bonus, you lack {count} more bonuses for a city.",
                left,
            )
            yield "nears-city", text.format(gem=gem, count=left), card, left


def _tower(view: MarketState, move: Fortify | Raze) -> Iterator[Fact]:
    card, after = move.card, turns.perform(view, move, [])
    seat = after.seats[after.turn]
    if isinstance(move, Raze):
        if any(rival.tokens.count(card) == STRONGHOLDS for rival in rivals(view)):
            yield (
                "stops-conquest",
                _("A rival has three strongholds here, and could conquer this card."),
                card,
                0,
            )
        if card in cards_in_reach(after):
            yield "frees-card", _("With this stronghold gone, you may buy or reserve the card."), card, 0
        yield "delays-conquest", _("This sets back a rival's conquest of this card."), card, 0
        return
    if seat.tokens.count(card) == STRONGHOLDS:
        text = _("With three strongholds here, you may buy this card on top of your action.")
        yield "readies-conquest", text, card, 0
    if seat.tokens.count(card) > 1:
        yield "second-tower", _("One more stronghold here, and you can conquer this card."), card, 0
    if any(position.can_afford(rival, card) for rival in rivals(view)):
        yield "bars-rival", _("A rival can afford this card, and your stronghold bars the way."), card, 0
    yield "guards-card", _("While your stronghold stands here, nobody else may take this card."), card, 0
