"""The instructions on the desk: which one is on show, which still wait, and the voice that reads them."""

from collections.abc import Collection

from game.screens.market.cardboard.instructions import Cue, Instruction, cues, instructions
from game.session import Session
from game.storage.market_choices import MarketChoices
from game.ui.stage import Stage
from game.voice.cardboard import CARDBOARD_LINES
from game.voice.narrator import Narrator


class Briefing:
    """People have carried out the first `done` of the `turns`. The last stays on show until they move.

    `status` is "new", or "past" once something has been entered since, or "undone".
    """

    def __init__(self, stage: Stage, session: Session, people: Collection[int], fresh: bool) -> None:
        self._session = session
        self._people = people
        self._choices = stage.store(MarketChoices).document
        self._narrator = Narrator(stage.audio, CARDBOARD_LINES)
        self._cues: list[Cue] = []
        self.turns = self._standing = instructions(session.game, people)
        self.done, self.status = (0, "new") if fresh else (len(self.turns), "past")
        self._read = None if fresh else self.shown

    @property
    def page(self) -> int:
        return min(self.done, len(self.turns) - 1)

    @property
    def shown(self) -> Instruction | None:
        return self.turns[self.page] if self.turns else None

    @property
    def holds(self) -> bool:
        """Whether another waits behind the one on show. Until it has been seen, nothing can be entered."""
        return self.done < len(self.turns) - 1

    @property
    def spoken(self) -> bool:
        return self._choices.value.spoken_instructions

    def follow(self, entered_at: int | None) -> None:
        """After a move. People who have entered one have carried out all that came before it."""
        self.turns = self._standing = instructions(self._session.game, self._people)
        if entered_at is not None:
            self.done = sum(turn.move < entered_at for turn in self.turns)
            self.hush()
        self.status = "new" if self.done < len(self.turns) else "past"

    def withdraw(self) -> None:
        """After an undo. The turns that it took back are shown, the last first, to be put back."""
        undone = [turn for turn in reversed(self._standing) if turn.move >= len(self._session.game.moves)]
        self._standing = instructions(self._session.game, self._people)
        self.turns = undone or self._standing
        self.done, self.status = (0, "undone") if undone else (len(self.turns), "past")
        self._read = None
        self.hush()

    def turn_page(self, by: int) -> None:
        self.done = self.page + by
        self.hush()

    def toggle_voice(self) -> None:
        self._choices.update(spoken_instructions=not self.spoken)
        (self.repeat if self.spoken else self.hush)()

    def repeat(self) -> None:
        self.hush()
        if (shown := self.shown) is not None and self.status != "undone":
            self._cues = list(cues(shown, shown.seat == self._session.game.setup.players))

    def hush(self) -> None:
        self._cues = []
        self._narrator.stop()

    def update(self, seconds: float, whole: bool) -> None:
        """A bot's turn is read once it is `whole`: with the chips that go back, and its noble."""
        if self.status == "new" and self.shown != self._read and whole:
            self._read = self.shown
            if self.spoken:
                self.repeat()
        self._narrator.update(seconds)
        if self._cues and not self._narrator.busy:
            cue, blanks = self._cues.pop(0)
            self._narrator.say(cue, **blanks)
