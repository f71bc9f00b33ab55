"""The parent's word on when the children's games end for the day."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from game.storage.document import Count, Document
from game.storage.entries import Finished
from game.storage.folder import Folder

NO_LIMIT = 0
_DAY_BEGINS = timedelta(hours=4)  # So that a late evening does not begin again at midnight.


@dataclass(frozen=True)
class Day:
    """The children's games finished on a date. A parent may have `called` the last, or `lifted` the limit.

    `last_game` is the file of the game that was announced as the last. No other may take its place.
    """

    date: str = ""
    games: Count = 0
    called: bool = False
    lifted: bool = False
    over: bool = False
    last_game: str = ""


@dataclass(frozen=True)
class Bedtime:
    games_a_day: Count = NO_LIMIT
    day: Day = Day()


def today() -> str:
    return _day_of(datetime.now())


def _day_of(moment: datetime) -> str:
    return (moment - _DAY_BEGINS).date().isoformat()


class Evening:
    """Open it with `stage.store(Evening)`. All the children share the day's games."""

    def __init__(self, folder: Folder) -> None:
        self._document = Document(folder, "evening.json", Bedtime)

    @property
    def games_a_day(self) -> int:
        return self._document.value.games_a_day

    @property
    def day(self) -> Day:
        return _on(self._document.value, today())

    @property
    def is_last_game(self) -> bool:
        """Whether the next game to finish ends the evening."""
        return not self.is_over and _is_last(self.day, self.games_a_day)

    @property
    def is_over(self) -> bool:
        return self.day.over

    @property
    def last_game(self) -> str:
        return self.day.last_game if self.is_last_game else ""

    def name_last_game(self, game: str) -> None:
        """With none, the next game to be opened becomes the last."""
        if game != self.day.last_game:
            self._edit(lambda day: replace(day, last_game=game))

    def set_games_a_day(self, games: int) -> None:
        self._document.update(games_a_day=games)
        self._edit(lambda day: replace(day, lifted=False))

    def call_last_game(self) -> None:
        """After bedtime, it allows one more."""
        self._edit(lambda day: replace(day, called=True, over=False))

    def play_on(self) -> None:
        """Take back the last game or bedtime, and set no limit for the rest of the day."""
        self._edit(lambda day: replace(day, called=False, over=False, lifted=True, last_game=""))

    def keep_to_limit(self) -> None:
        """Take back only what the parent has said today."""
        self._edit(lambda day: replace(day, called=False, over=False, lifted=False, last_game=""))

    def end_now(self) -> None:
        self._edit(lambda day: replace(day, over=True))

    def count(self, game: Finished) -> None:
        if not game.session.mode.for_children or not _was_today(game.entry.played):
            return
        date = today()

        def counted(stored: Bedtime) -> Bedtime:
            day = _on(stored, date)
            over = day.over or _is_last(day, stored.games_a_day)
            return replace(stored, day=replace(day, games=day.games + 1, over=over, last_game=""))

        self._document.count_once(game.id, counted)

    def _edit(self, edit: Callable[[Day], Day]) -> None:
        date = today()
        self._document.change(lambda stored: replace(stored, day=edit(_on(stored, date))))


def _on(stored: Bedtime, date: str) -> Day:
    return stored.day if stored.day.date == date else Day(date)


def _is_last(day: Day, games_a_day: int) -> bool:
    return day.called or (not day.lifted and NO_LIMIT < games_a_day <= day.games + 1)


def _was_today(played: str) -> bool:
    """After a kill, yesterday's last game is counted at today's launch."""
    try:
        return _day_of(datetime.fromisoformat(played)) == today()
    except (ValueError, OverflowError):
        return False
