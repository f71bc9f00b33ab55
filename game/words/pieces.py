"""The one set of words for gems, chips, cards and points."""

from collections.abc import Iterable

from game.engine.box import CARDS, Chips, is_hidden, tier_of
from game.i18n import N_, _, ngettext

_GEM_NAMES = (N_("diamond"), N_("sapphire"), N_("emerald"), N_("ruby"), N_("onyx"), N_("gold"))


def gem_name(colour: int) -> str:
    return _(_GEM_NAMES[colour])


def listed(items: Iterable[str]) -> str:
    *others, last = [*items] or [""]
    return _("{others} and {last}").format(others=", ".join(others), last=last) if others else last


def _counted_gems(colour: int, count: int) -> str:
    return (
        ngettext("{count} diamond", "{count} diamonds", count),
        ngettext("{count} sapphire", "{count} sapphires", count),
        ngettext("{count} emerald", "{count} emeralds", count),
        ngettext("{count} ruby", "{count} rubies", count),
        ngettext("{count} onyx", "{count} onyx", count),
        ngettext("{count} gold", "{count} gold", count),
    )[colour].format(count=count)


def chips_text(chips: Chips) -> str:
    plain = max(chips) == 1 and sum(chips) > 1
    words = (gem_name(colour) if plain else _counted_gems(colour, n) for colour, n in enumerate(chips) if n)
    return listed(words) or _("nothing")


def points_text(points: int) -> str:
    return ngettext("{count} point", "{count} points", points).format(count=points)


def card_text(card: int) -> str:
    if is_hidden(card):
        return _("a tier {tier} card").format(tier=tier_of(card))
    facts = CARDS[card]
    text = (
        ngettext("the {points}-point {gem} card", "the {points}-point {gem} card", facts.points)
        if facts.points
        else _("the tier {tier} {gem} card")
    )
    return text.format(points=facts.points, gem=gem_name(facts.bonus), tier=facts.tier)


def cost_text(card: int) -> str:
    return _("It costs {chips}.").format(chips=chips_text(CARDS[card].cost))
