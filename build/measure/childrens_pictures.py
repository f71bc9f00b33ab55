"""The pictures of Gem Trail and of the report: `python -m build.measure.childrens_pictures`."""

import tempfile
from contextlib import closing
from pathlib import Path

from build.measure.screenshots import keep
from game.autoplay.guessers import Pupil
from game.autoplay.habits import KNOWERS
from game.autoplay.hand import Hand
from game.autoplay.unseen import without_pictures
from game.engine.moves import FlipCard
from game.screens.children.parents import ParentsCorner
from game.screens.trail import course

_EVENINGS = 12


def main() -> None:
    """The report is that of a scripted child, after some evenings of real play."""
    with tempfile.TemporaryDirectory() as folder, closing(Hand(Path(folder))) as hand:
        pupil = Pupil(hand, KNOWERS["steady"], seed=1)
        with without_pictures():
            for _evening in range(_EVENINGS):
                pupil.evening()
        session = hand.stage.games.begin(course.new_record(pupil.cast, 10, seed=1))
        for turn in range(4):
            session.play(FlipCard(turn % 2))
        hand.show(session)
        hand.until(lambda: hand.glowing)
        while "step" not in hand.glowing:
            hand.wait(6)
            hand.tap(hand.glowing[0])
            hand.until(lambda: hand.glowing)
        keep(hand, "trail")
        hand.stage.push(ParentsCorner(hand.stage, tab="progress"))
        keep(hand, "report")


if __name__ == "__main__":
    main()
