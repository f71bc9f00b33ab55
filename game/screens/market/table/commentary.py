"""The part that speaks each move, whose turn it is, and what a person has picked."""

from game.engine.box import NO_CHIPS, count_chips
from game.engine.moves import Buy, Fortify, Move, Raze, Reserve
from game.i18n import N_, _
from game.screens.market.table.part import Part
from game.words import by_ear
from game.words.pieces import chips_text

_HOW_TO_ANSWER = {
    "return": N_("1 to 6 pick the chips to give back."),
    "noble": N_("V goes to the nobles, Enter picks one, and C chooses it."),
    "city": N_("V goes to the cities, Enter picks one, and C chooses the city."),
    "extra": N_("1 to 5 pick the extra gem."),
    "stronghold": N_("Pick a card for a tower. To move a tower, first pick it with Tab and Enter."),
    "conquest": N_("B conquers, and D declines."),
}


class Commentary(Part):
    def __init__(self) -> None:
        self._picks: tuple[object, ...] | None = None
        self._announced: object = None
        self._message = ""

    def played(self, first: int, by_person: bool) -> None:
        """At once, since a listener has no need to wait for the pieces."""
        table = self.table
        speech = self.table.stage.speech
        self._picks = None
        if speech.on:
            speech.say(*table.questions.told(first, table.moves_shown, speech.brief))

    def jumped(self, before: int) -> None:
        self._picks = None
        self.table.stage.speech.say(
            _("Taken back.") if self.table.moves_shown < before else _("Played again.")
        )

    def enter(self) -> None:
        self._announced = self.table.state  # The reader introduces the table, with whose turn it is.

    def update(self, seconds: float) -> None:
        table = self.table
        speech = self.table.stage.speech
        if not speech.on:
            return
        state, draft = table.state, table.draft
        if table.awaits_person and self._announced is not state:
            self._announced = state
            if state.pending == "act":
                speech.say(by_ear.whose_turn(table.chronicler.names[state.turn]))
            elif state.pending in _HOW_TO_ANSWER:
                speech.say(_(_HOW_TO_ANSWER[state.pending]))
        if table.message != self._message and table.advice is not None:
            speech.say(_("Hint"), table.message)
            self._picks = ()  # What it has picked comes next, even if that was picked before.
        self._message = table.message
        if draft.picks != self._picks and not table.timeline.busy:
            if self._picks is not None:
                speech.say(*self._picked())
            self._picks = draft.picks

    def _picked(self) -> list[str]:
        table = self.table
        draft = self.table.draft
        if draft.card is not None:
            # A picked card is face up on the screen too.
            card = by_ear.card_for(draft.seat, draft.card)
            slots = draft.state.slots
            if draft.card in slots:
                card = _("Slot {slot}: {card}").format(slot=slots.index(draft.card) + 1, card=card)
            return [card, *self._uses_of(draft.card)]
        if draft.goal is not None:
            move = next((goal.move for goal in table.goals() if goal.name == draft.goal), None)
            return [_("C chooses it.")] if move is not None and draft.allows(move) else []
        if draft.deck is not None:
            return [_("R reserves it.")]
        if draft.tower is not None:
            return []
        if not draft.chips:
            return [_("Nothing is picked.")]
        is_whole = draft.allows(draft.chip_moves()[0])
        return [chips_text(count_chips(draft.chips)), _("T confirms.") if is_whole else ""]

    def _uses_of(self, card: int) -> list[str]:
        draft = self.table.draft
        uses: dict[Move, str] = {
            Buy(card): _("B buys it for {chips}.").format(chips=chips_text(draft.payment or NO_CHIPS)),
            Reserve(card): _("R reserves it."),
            Fortify(card, draft.tower): _("T puts a tower on it."),
            Raze(card): _("T sends the tower back."),
        }
        return [words for move, words in uses.items() if self.table.awaits_person and draft.allows(move)]
