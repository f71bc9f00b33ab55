"""Classic and Guilds vs Houses, as the engine's table of games lists them."""

from dataclasses import replace
from typing import Any

from game.engine.box import by_colour
from game.engine.market import guild, legality, position, turns
from game.engine.market.position import MarketState
from game.engine.options import Options
from game.engine.setup import Rules

RIVAL_OPTIONS = ("target", "ban", "no_gold", "picks", "buys", "burns", "head_start", "hand")
"""Those that make one Guild differ from another."""
_MOST_NOBLES = 5
_SEAT_LISTS = ("cards", "reserved", "nobles", "flipped")


def _summary(state: MarketState) -> dict[str, Any]:
    """A card that has no name yet, on cardboard, is left out."""
    module = state.options.module
    unnamed = range(-3, 0) if state.options.cardboard else ()
    seats = [
        {"points": seat.points, "chips": by_colour(seat.chips)}
        | {key: [n for n in getattr(seat, key) if n not in unnamed] for key in _SEAT_LISTS}
        | ({} if module == "none" else {module: list(seat.tokens)})
        for seat in state.seats
    ]
    slots = [None if card in unnamed else card for card in state.slots]
    table = {"bank": by_colour(state.bank), "slots": slots, "nobles": list(state.nobles), "seats": seats}
    return table | ({"cities": list(state.cities)} if state.options.has_cities else {})


def _classic_nobles(seats: int) -> int:
    return min(seats + 1, _MOST_NOBLES)


def _guild_nobles(houses: int) -> int:
    return _classic_nobles(houses + 1)


def _always(_options: Options) -> bool:
    return True


def _guild_target(_options: Options) -> int:
    return guild.TARGET


CLASSIC = Rules(
    "classic",
    MarketState,
    players=range(2, 5),
    options=("target", "module"),
    ignored=("ban",),
    lay=position.lay,
    legal_moves=legality.legal_moves,
    check=legality.check,
    apply=turns.apply,
    view=position.view,
    summary=_summary,
    nobles=_classic_nobles,
)
GUILD = replace(
    CLASSIC,
    name="guild",
    players=range(1, 5),
    options=(*RIVAL_OPTIONS, "cardboard"),
    ignored=(),
    guild=_always,
    open=turns.open_guild_game,
    target=_guild_target,
    nobles=_guild_nobles,
)
