"""The Guild's options in words. A new option needs one entry here: the custom game, the table's line about
the twist and the rule book all follow from it."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import NamedTuple

from game.engine.market import guild
from game.engine.market.rules import GUILD, RIVAL_OPTIONS
from game.engine.options import ALLOWED, Options
from game.i18n import N_, _, ngettext

PUBLISHED = guild.today(GUILD.read_options({}))


class Wording(NamedTuple):
    """`twist` is said when the option is not as published: its blanks are options, and it is a function
    where the value needs a plural. Numbers need no `values`."""

    label: str
    twist: str | Callable[[int], str]
    values: Mapping[object, str] = {}


WORDINGS = {
    "target": Wording(N_("Your goal"), ""),
    "ban": Wording(
        N_("A flip closes"),
        N_("Its flip closes only the tier 1 cards of one gem."),
        {"all": N_("All of tier 1"), "kind": N_("One gem")},
    ),
    "no_gold": Wording(
        N_("With no gold left, it takes"),
        N_("Holding every gem with no gold left, it takes nothing."),
        {"gems": N_("Gems"), "nothing": N_("Nothing")},
    ),
    "picks": Wording(
        N_("It buys"),
        N_("It buys the card with most points that it can afford."),
        {"first": N_("The first card"), "points": N_("Most points")},
    ),
    "buys": Wording(N_("Cards that it buys in a turn"), N_("It buys up to {buys} cards in a turn.")),
    "burns": Wording(
        N_("It burns cards"),
        N_("When it cannot buy, it burns the card with most points."),
        {False: N_("No"), True: N_("Yes")},
    ),
    "head_start": Wording(
        N_("Its head start, in turns"),
        lambda turns: ngettext(
            "It takes {head_start} turn before you start.",
            "It takes {head_start} turns before you start.",
            turns,
        ),
    ),
    "hand": Wording(N_("Your chip limit"), N_("Each House may hold only {hand} chips.")),
}


def value_text(name: str, value: object) -> str:
    labels = WORDINGS[name].values
    return _(labels[value]) if labels else str(value)


def twists(options: Options) -> list[str]:
    """A sentence for each way in which the rules differ from the published ones."""
    values = asdict(options)
    changed = [name for name in RIVAL_OPTIONS if values[name] != getattr(PUBLISHED, name)]
    said = [(WORDINGS[name].twist, values[name]) for name in changed if WORDINGS[name].twist]
    return [(twist(value) if callable(twist) else _(twist)).format(**values) for twist, value in said]


def twist_line(options: Options, own_words: str = "") -> str:
    """One sentence for the table. A rival with several twists has `own_words` for them."""
    if own_words:
        return _(own_words).format(**asdict(options))
    said = twists(options)
    if len(said) > 1:
        words = ngettext("It plays with {count} twist.", "It plays with {count} twists.", len(said))
        return words.format(count=len(said))
    return said[0] if said else _("It buys the first card that it can afford, or else takes chips.")


def every_twist() -> list[str]:
    """For the rule book: each option as far from the published value as it goes."""
    farthest = {
        name: ALLOWED[name][0 if getattr(PUBLISHED, name) == ALLOWED[name][-1] else -1]
        for name in RIVAL_OPTIONS
    }
    return twists(Options(**farthest))


def rule_facts() -> dict[str, object]:
    """The blanks of a text that teaches the published game."""
    facts = {
        "goal": guild.TARGET,
        "classic_target": Options().target,
        "twists": "\n".join(f"• {twist}" for twist in every_twist()),
    }
    return asdict(PUBLISHED) | facts


def goal_line(options: Options) -> str:
    words = ngettext(
        "Together, reach {target} point before the Guild has {goal}.",
        "Together, reach {target} points before the Guild has {goal}.",
        options.target,
    )
    return words.format(target=options.target, goal=guild.TARGET)
