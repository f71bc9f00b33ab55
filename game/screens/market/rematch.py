"""New games: from a deal code, or from a game just played."""

from collections.abc import Mapping
from dataclasses import replace
from pkgutil import resolve_name
from typing import cast

from game.engine.deals import deal_code, new_setup, read_deal_code
from game.engine.history import replay
from game.engine.market import guild
from game.engine.market.position import MarketState
from game.engine.options import Options
from game.engine.records import Player, Record
from game.errors import RecordError
from game.i18n import _
from game.notes import DEAL, DEAL_SEEN_BEFORE, RIVAL
from game.screens.common.routes import begin
from game.screens.market.rival import CHART_SCENE, CUSTOM_GAME
from game.session import Session, fresh_seed
from game.storage.family import Family
from game.storage.people import with_people
from game.storage.port_games import port_notes, port_of
from game.ui.stage import Stage
from game.voyage.ports import Port


def fresh_code(nobles: str) -> str:
    return deal_code(fresh_seed(), nobles)


def coded_record(
    mode: str, players: tuple[Player, ...], code: str, options: Options, notes: Mapping[str, object] = {}
) -> Record:
    seed, nobles = read_deal_code(code)
    setup = new_setup(mode, len(players), seed, nobles=nobles, **options.changed())
    return Record(setup, players, notes={**notes, DEAL.key: deal_code(seed, nobles)})


def port_record(port: Port, players: tuple[Player, ...]) -> Record:
    """Every try at a port has a fresh deal."""
    houses = len(players)
    return coded_record(
        "guild", players, fresh_code("random"), port.rival.options(houses), port_notes(port, houses)
    )


def another_try(stage: Stage, session: Session) -> Record:
    """At the port of this game, by the same crew."""
    port = port_of(session)
    assert port is not None
    return with_people(port_record(port, session.players), stage.store(Family).seated_in(session))


def open_chart(stage: Stage, just_taken: str = "") -> None:
    stage.home(then=resolve_name(CHART_SCENE)(stage, just_taken))


def next_game(stage: Stage, session: Session) -> Record:
    """A new deal. Among rivals in Classic, the next seat goes first."""
    deal = _deal_of(session)
    setup = session.game.setup
    options = _todays_options(session)
    notes = _opponent(session)
    first = 0 if setup.has_guild else 1
    people = stage.store(Family).seated_in(session)
    players = session.players[first:] + session.players[:first]
    record = coded_record(
        setup.mode, players, fresh_code("random" if deal is None else deal[1]), options, notes
    )
    return with_people(record, people[first:] + people[:first])


def play_on_from(stage: Stage, session: Session, index: int) -> None:
    """A new game with the same deal and the first `index` moves. The old one stays as it is."""
    deal = _deal_of(session)
    old = session.from_move(index)
    notes = _opponent(session) | {DEAL_SEEN_BEFORE.key: True}
    notes |= {} if deal is None else {DEAL.key: deal_code(*deal)}
    new = replace(old, setup=replace(old.setup, options=_todays_options(session)))
    record = new if not index or _reaches(new, cast("MarketState", session.game.states[index])) else old
    begin(stage, with_people(replace(record, notes=notes), stage.store(Family).seated_in(session)))


def deal_line(session: Session) -> str:
    deal = _deal_of(session)
    return "" if deal is None else _("Deal code: {code}").format(code=deal_code(*deal))


def _deal_of(session: Session) -> tuple[int, str] | None:
    try:
        return read_deal_code(session.notes[DEAL])
    except RecordError:
        return None


def _todays_options(session: Session) -> Options:
    setup = session.game.setup
    return guild.today(setup.options) if setup.has_guild and not session.notes[CUSTOM_GAME] else setup.options


def _reaches(record: Record, state: MarketState) -> bool:
    """False where a ruling of the old game has already made a difference."""
    try:
        return cast("MarketState", replay(record).state)._replace(options=state.options) == state
    except RecordError:
        return False


def _opponent(session: Session) -> dict[str, object]:
    return {key: value for key, value in session.notes.stored.items() if key in (RIVAL.key, CUSTOM_GAME.key)}
