"""The pictures of docs/family.md, taken from the real game: `python -m build.measure.family_pictures`."""

import tempfile
from contextlib import closing
from pathlib import Path

from build.measure.screenshots import IMAGES, photo
from game.autoplay.hand import Hand
from game.storage.company import Company
from game.storage.evening import Evening
from game.storage.family import Family

_SIZE = (854, 480)


def keep(hand: Hand, name: str) -> None:
    hand.wait(0.6)
    photo(hand).resize(_SIZE).save(IMAGES / f"{name}.jpg", quality=84)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, closing(Hand(Path(folder), paint=True)) as hand:
        family, company = hand.stage.store(Family), hand.stage.store(Company)
        grown_ups = [("Mum", "noble-6"), ("Dad", "noble-9"), ("Γιαγιά", "noble-2")]
        people = [family.add(name, face).id for name, face in grown_ups]
        children = [family.add("", animal, is_child=True).id for animal in ("fox", "rabbit")]
        company.set_present(people[:2])
        company.set_children(children[:1])
        hand.tap("present")
        keep(hand, "who-is-playing")
        hand.tap("done", "mode:battle", "animal:frog", "play")
        keep(hand, "who-is-it")
        hand.stage.store(Evening).end_now()
        hand.tap("back")
        keep(hand, "asleep")


if __name__ == "__main__":
    main()
