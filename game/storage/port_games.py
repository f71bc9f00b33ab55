"""How a record tells that a game was played for a port, and whether it took it."""

from game.notes import RIVAL, Note, text, texts
from game.rivals.rules import rival_played
from game.session import Session
from game.voyage.contracts import CONTRACTS
from game.voyage.logbook import Logbook, logbooks
from game.voyage.open_sea import weather_of
from game.voyage.ports import MOST_CONTRACTS, PORTS, Port

PORT = Note("port", text)
PORT_NAME = Note("port_name", text)
"""Of a port on the open sea."""
PORT_CONTRACTS = Note("contracts", texts)


def port_notes(port: Port, houses: int) -> dict[str, object]:
    named = {} if port.key in PORTS else {PORT_NAME.key: port.name}
    contracts = list(port.contracts_for(houses))
    return {RIVAL.key: port.rival.key, PORT.key: port.key, PORT_CONTRACTS.key: contracts, **named}


def port_of(session: Session) -> Port | None:
    """None unless the game has the port's rival, with its rules, and the port's contracts."""
    notes = session.notes
    setup = session.game.setup
    key, keys = notes[PORT], notes[PORT_CONTRACTS]
    rival = rival_played(notes[RIVAL], setup) if key else None
    if rival is None:
        return None
    if port := PORTS.get(key):
        return port if port.rival == rival and keys == port.contracts_for(setup.players) else None
    known = 0 < len(set(keys)) == len(keys) <= MOST_CONTRACTS and set(keys) <= CONTRACTS.keys()
    return Port(key, notes[PORT_NAME][:20], rival, keys, "") if known and weather_of(key) else None


def logbook_of(session: Session, moves: int | None = None) -> Logbook | None:
    """After so many moves, or all. None for a game without contracts."""
    if port_of(session) is None:
        return None
    return logbooks(session.notes[PORT_CONTRACTS], session.game)[-1 if moves is None else moves]


def took_port(session: Session) -> bool:
    """A win by bots alone takes nothing."""
    if 0 not in session.state.winners or all(player.bot for player in session.recorded_players):
        return False
    log = logbook_of(session)
    return log is not None and log.fulfilled
