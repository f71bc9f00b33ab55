"""What one finished game did to the ratings of those who played it."""

from typing import NamedTuple

from game.session import Session
from game.storage.family import Family
from game.storage.people import GUEST
from game.storage.profiles import profile_of
from game.ui.stage import Stage


class RatingChange(NamedTuple):
    before: int
    after: int

    def __str__(self) -> str:
        return f"{self.after} ({self.after - self.before:+})".replace("-", "−")


def rating_changes(stage: Stage, session: Session) -> dict[int, RatingChange]:
    """By seat, for the people whose rating the game counted for. None while older games are still unread."""
    name = stage.games.name_of(session)
    family = stage.store(Family)
    if name is None or session.game.setup.has_guild:
        return {}
    entries = stage.games.entries(session.mode.shelf)
    this = next((entry for entry in entries if entry.name == name), None)
    if this is None or stage.games.unread:
        return {}
    earlier = [entry for entry in entries if entry.begun <= this.begun and entry is not this]
    changes = {}
    for seat, person in enumerate(family.ids_of(this)):
        if person != GUEST:
            before, after = (
                profile_of(person, games, family.owners).ratings for games in (earlier, [this, *earlier])
            )
            if len(after) > len(before):
                changes[seat] = RatingChange(round(before[-1]), round(after[-1]))
    return changes
