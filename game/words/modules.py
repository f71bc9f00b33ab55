"""Classic's modules in words."""

from game.engine import events as ev
from game.engine.box import CITIES, GOLD, count_chips
from game.engine.moves import ChooseCity, Done, Extra, Fortify, Move, Raze
from game.i18n import N_, _
from game.words.chronicle import Words
from game.words.pieces import card_text, chips_text, points_text

MODULE_NAMES = {"cities": N_("Cities"), "posts": N_("Trading Posts"), "strongholds": N_("Strongholds")}
POST_POWERS = {
    1: N_("After each purchase, take one gem."),
    2: N_("After taking two of one gem, take one of another."),
    3: N_("Each gold pays for two of one gem."),
    4: N_("It is worth 5 points."),
    5: N_("Each post is worth 1 point."),
}


def module_move_text(move: Move) -> str:
    """As advice; empty for a move of no module."""
    match move:
        case ChooseCity(city):
            return _("Choose the city that asks for {points}.").format(
                points=points_text(CITIES[city].points)
            )
        case Extra(gem):
            return _("Take {chips}.").format(chips=chips_text(count_chips([gem])))
        case Fortify(card):
            return _("Put a stronghold on {card}.").format(card=card_text(card))
        case Raze(card):
            return _("Send back the stronghold that guards {card}.").format(card=card_text(card))
        case Done():
            return _("Leave the conquest for later.")
    return ""


def module_words(event: ev.Event) -> Words:
    match event:
        case ev.CityTaken():
            return _("{name} takes a city."), {}
        case ev.PostGained(_seat, post):
            return _("{name} gains a trading post. {power}"), {"power": _(POST_POWERS[post])}
        case ev.PostActed(gem=gem) if gem == GOLD:
            return _("The gold counts double."), {}
        case ev.PostActed(gem=gem):
            return _("{name} takes {chips} from a trading post."), {"chips": chips_text(count_chips([gem]))}
        case ev.Fortified():
            return _("{name} puts a stronghold on {card}."), {}
        case ev.Razed():
            return _("{name} sends back the stronghold that guards {card}."), {}
        case ev.ConquestDeclined():
            return _("{name} does not conquer."), {}
    return "", {}
