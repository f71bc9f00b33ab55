"""The pictures of docs/challenges.md, taken from the real game: `python -m build.measure.voyage_pictures`."""

import tempfile
from contextlib import closing
from dataclasses import replace
from itertools import count
from pathlib import Path

from build.measure.family_pictures import keep
from game.autoplay.hand import Hand
from game.bots.play import choose_move
from game.engine.deals import new_setup
from game.engine.market import position, turns
from game.engine.records import Player, Record
from game.storage.company import Company
from game.storage.family import Family
from game.storage.people import with_people
from game.storage.port_games import port_notes
from game.voyage.logbook import blank_logbook
from game.voyage.ports import WATERS, Port


def taking(port: Port) -> Record:
    """The first deal on which two bots take the port."""
    for seed in count():
        setup = new_setup("guild", 2, seed, **port.rival.options(2).changed())
        state, moves = position.lay(setup), list[str]()
        log = blank_logbook(port.contracts, state)
        while not state.over:
            move = choose_move("normal", position.view(state, state.turn), len(moves), log=log)
            state, events = turns.apply(state, move)
            log = log.after(events, state)
            moves.append(str(move))
        if log.fulfilled:
            break
    return Record(setup, (Player("Mum"), Player("Dad")), tuple(moves), port_notes(port, 2))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, closing(Hand(Path(folder), paint=True)) as hand:
        family = hand.stage.store(Family)
        people = [family.add("Mum", "noble-6").id, family.add("Dad", "noble-9").id]
        hand.stage.store(Company).set_present(people)
        for port in WATERS[0].ports[:4]:
            hand.stage.games.begin(with_people(taking(port), people)).save()
        hand.tap("voyage")
        keep(hand, "voyage-map")
        shown = max(WATERS[0].ports, key=lambda port: len(port.contracts))
        hand.tap(f"port:{shown.key}")
        keep(hand, "voyage-port")
        record = with_people(taking(shown), people)
        hand.sit(replace(record, moves=record.moves[:28]))
        keep(hand, "voyage-table")


if __name__ == "__main__":
    main()
