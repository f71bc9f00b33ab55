"""A person's decision: what can be tapped, what glows, what the voice says, and why a tap is refused."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.art.chips import chip
from game.art.hollows import OWNED, filled_card
from game.art.palette import CREAM
from game.engine.box import GOLD
from game.engine.market import position
from game.engine.moves import Buy, ChooseNoble, Move, Reserve, ReserveTop
from game.i18n import _
from game.screens.children.storyteller import Carry, Choice, Landing, Prompt, Story
from game.screens.little.base import LittleScene, card_label
from game.screens.little.draft import LittleDraft, filling
from game.screens.little.places import card_in, hollow_boxes, top_chip
from game.storage.little_progress import Help
from game.ui.geometry import Box, Point, inset, spanning
from game.ui.motion import fly
from game.ui.timeline import Script, Tween
from game.words.pieces import gem_name

HESITATION = 5.0
"""Seconds that a practised child has to find the way before anything glows."""
_HELP_WANTED = -1
_KEEPING_FROM_ROUND = 4
_NOBLE_IN_SIGHT = 4

Offer = tuple[Choice, Callable[[], Move | None]]


class SpokenTurn:
    def __init__(self, scene: LittleScene) -> None:
        self._scene = scene
        self._board = scene.board
        self._places = scene.places
        self._seat = scene.state.turn
        self._draft = LittleDraft(scene.state, scene.board.wishes.get(self._seat))
        self._help = scene.help_for(self._seat)
        self._struggled = self._urge_keeping = self._answered_aloud = self._chose = False

    def play(self) -> Story[Move]:
        scene = self._scene
        begun = self._scene.state.pending != "act"
        self._board.draft = self._draft
        if not begun:
            scene.sound("turn")
            scene.narrator.say("your_turn", animal=scene.cast[self._seat].animal)
        move, advised = None, None
        while move is None:
            lessons = [
                (rule, boxes) for rule, boxes in self._rules_that_matter() if scene.is_new(rule, self._seat)
            ]
            for rule, boxes in lessons:
                yield from scene.teach(rule, boxes, self._seat)
                self._urge_keeping |= rule == "keep"
            advice = self._advice()
            told = self._help is Help.TOLD or scene.state.pending != "act" or self._draft.keeping
            if told and advice != advised and not self._answered_aloud:
                if begun:
                    scene.narrator.cut_in(advice[0], **advice[1])
                else:
                    scene.meanwhile(self._advise_after_call())
            advised = advice
            self._answered_aloud = False
            move = yield from self._ask(follows_on=begun and not lessons)
            begun = True
        while self._board.landing and not self._board.confirms:
            yield Tween(0.02)
        if (learner := scene.learner(self._seat)) is not None and scene.state.pending == "act":
            scene.progress.note_turn(learner, scene.step, smooth=not self._struggled)
        return move

    def _advise_after_call(self) -> Script:
        """The turn opens while the last one is still being told, and the player's name must not be lost."""
        scene, draft = self._scene, self._draft
        while scene.narrator.busy:
            yield Tween(scene.narrator.seconds_left, steady=True)
        if self._board.draft is draft and scene.prompt is not None and not (self._chose or any(draft.picked)):
            cue, blanks = self._advice()
            scene.narrator.say(cue, **blanks)

    def _ask(self, follows_on: bool) -> Story[Move | None]:
        offers = list(self._offers())
        held_back = self._help is Help.ON_REQUEST and self._scene.state.pending == "act"
        choices = [
            replace(choice, value=index, glows=choice.glows and (choice.name == "done" or not held_back))
            for index, (choice, _act) in enumerate(offers)
        ]
        patience = (HESITATION * self._scene.stage.speed, _HELP_WANTED) if held_back else None
        takes_over = (
            not follows_on
            and not any(self._draft.picked)
            and sum(not member.computer for member in self._scene.cast) > 1
        )
        prompt = Prompt(choices, self._remind, patience, follows_on, self._missed, new_player=takes_over)
        answer = yield from self._scene.ask(prompt)
        if answer != _HELP_WANTED:
            return offers[answer][1]()
        self._help = Help.SHOWN
        self._remind()
        return None

    def _remind(self) -> None:
        self._struggled = True
        cue, blanks = self._advice()
        self._scene.narrator.say(cue, **blanks)

    def _missed(self, point: Point) -> None:
        if any(self._places.nobles[noble].collidepoint(point) for noble in self._draft.state.nobles):
            self._scene.narrator.remark("rule_nobles")

    def _advice(self) -> tuple[str, dict[str, int]]:
        """The line for what glows."""
        draft = self._draft
        if draft.state.pending == "noble":
            return "choose_noble", {}
        if draft.keeping:
            return "keep_which", {}
        if draft.move:
            return "tap_done", {}
        if draft.giving:
            return "give_back", {}
        if self._urge_keeping or not (draft.suggested_chips or draft.full_cards):
            return "tap_gold", {}
        if draft.full_cards and not any(draft.picked) and not (self._chose and draft.suggested_chips):
            return "buy", {}
        if self._is_choosing():
            return "choose_card", {}
        if needed := [gem for gem in draft.suggested_chips if gem in draft.needed]:
            return "need", {"gems": needed[0]}
        return "take_any", {}

    def _is_choosing(self) -> bool:
        return (
            self._draft.wanted is None and not any(self._draft.picked) and bool(self._draft.suggested_chips)
        )

    def _rules_that_matter(self) -> Iterator[tuple[str, list[Box]]]:
        """Each with the pieces that show it."""
        draft = self._draft
        places = self._places
        place_of = self._board.place_of
        if draft.giving:
            yield "limit", [places.seats[self._seat].panel]
            return
        if draft.cards:
            yield "price", [place_of(draft.cards[0])]
        for card in (*draft.full_cards, *([draft.wanted] if draft.wanted else [])):
            for rule, piece in (("bonus_fills", OWNED), ("gold", GOLD)):
                if piece in filling(draft.seat, card):
                    yield rule, [place_of(card)]
        if any(draft.picked) or (draft.wanted and not draft.full_cards):
            yield "any_three" if places.step.any_three else "different", places.bank[:GOLD]
        if draft.state.round > 1 and not places.step.any_three and (gem := draft.useful_pair) is not None:
            yield "pair", [places.bank[gem]]
        if draft.state.round > 1 and draft.move and self._board.confirms:
            yield "put_back", places.tray
        if draft.state.round >= _KEEPING_FROM_ROUND and draft.worth_keeping:
            yield "keep", [places.bank[GOLD]]
        if any(position.cards_short(draft.seat, noble) <= _NOBLE_IN_SIGHT for noble in draft.state.nobles):
            yield "nobles", list(places.nobles.values())

    def _offers(self) -> Iterator[Offer]:
        draft, places = self._draft, self._places
        if draft.state.pending == "noble":
            for move in draft.moves:
                if isinstance(move, ChooseNoble):
                    yield _offer(f"noble:{move.noble}", places.nobles[move.noble], True, move, _("Noble"))
            return
        if draft.keeping:
            yield from self._cards_to_keep()
            return
        cue = self._advice()[0]
        if not draft.giving:
            glowing = {"buy": draft.full_cards, "choose_card": draft.suggested_cards}.get(cue, [])
            for card in (*filter(None, draft.state.slots), *draft.seat.reserved):
                box = self._board.place_of(card)
                choice = Choice(f"card:{card}", box, glows=card in glowing, carry=self._card_carry(card))
                yield replace(choice, label=card_label(card)), partial(self._tap_card, card)
        glowing = draft.suggested_chips if cue in ("need", "take_any", "give_back") else []
        for colour, box in enumerate(self._stacks):
            glows = colour in glowing or (colour == GOLD and cue == "tap_gold")
            choice = Choice(
                f"chip:{colour}", box, keys=(str(colour + 1),), glows=glows, carry=self._chip_carry(colour)
            )
            yield replace(choice, label=gem_name(colour)), partial(self._tap_stack, colour)
        for place, picked in enumerate(draft.tray):
            if picked is not None:
                box = places.tray[place]
                stacks = Landing("stacks", spanning(self._stacks))
                carry = Carry((chip, picked), inset(box, 5), [stacks])
                label = _("Put back: {gem}").format(gem=gem_name(picked))
                yield (
                    Choice(f"tray:{place}", box, glows=False, carry=carry, label=label),
                    partial(self._put_back, place),
                )
        if draft.move:
            yield _offer("done", places.done, True, draft.move, _("Done"))

    def _card_carry(self, card: int) -> Carry | None:
        if card not in self._draft.full_cards or any(self._draft.picked):
            return None
        piece = (filled_card, card, filling(self._draft.seat, card))
        own = Landing("own", self._places.seats[self._seat].panel)
        return Carry(piece, card_in(self._board.place_of(card)), [own])

    def _chip_carry(self, colour: int) -> Carry | None:
        if not self._draft.can_pick(colour):
            return None
        landings = [Landing("tray", spanning(self._places.tray))]
        if not self._draft.giving:
            landings.append(Landing("own", self._places.seats[self._seat].panel))
        return Carry((chip, colour), top_chip(self._stacks[colour]), landings)

    def _cards_to_keep(self) -> Iterator[Offer]:
        draft, places = self._draft, self._places
        shown = [card for card in draft.state.slots if card is not None]
        glowing = [card for card in shown if card == draft.wanted] or shown
        for move in draft.moves:
            if isinstance(move, Reserve):
                box = self._board.place_of(move.card)
                yield _offer(f"card:{move.card}", box, move.card in glowing, move, card_label(move.card))
            elif isinstance(move, ReserveTop):
                yield _offer(f"deck:{move.tier}", places.decks[move.tier], not shown, move, _("The deck"))
        yield Choice("cancel", places.done, glows=False, sound="tap", label=_("Cancel")), self._stop_keeping

    @property
    def _stacks(self) -> list[Box]:
        return self._places.seats[self._seat].hand if self._draft.giving else self._places.bank

    def _tap_card(self, card: int) -> Move | None:
        draft, scene = self._draft, self._scene
        if card in draft.full_cards:
            return Buy(card)
        again = self._chose and card == draft.wanted
        self._chose = True
        self._urge_keeping = False
        draft.wanted = self._board.wishes[self._seat] = card
        hollows = zip(hollow_boxes(card, self._board.place_of(card)), filling(draft.seat, card), strict=True)
        empty = [box for box, piece in hollows if piece is None]
        if not empty:
            self._refuse("buy_next_turn", [self._places.done] if draft.move else self._places.tray)
        elif again:
            self._refuse("not_full", empty)
        else:
            scene.sound("card")
            scene.point_out([self._board.place_of(card)], CREAM)
        return None

    def _tap_stack(self, colour: int) -> Move | None:
        draft = self._draft
        tray = self._places.tray
        stack = self._stacks[colour]
        self._urge_keeping = False
        held = draft.seat.chips if draft.giving else draft.table.bank
        picked = [box for box, other in zip(tray, draft.tray, strict=False) if other is not None]
        if draft.can_pick(colour):
            self._scene.sound("chip")
            self._scene.meanwhile(self._to_tray(colour, draft.pick(colour)))
            return None if self._board.confirms else draft.move
        if colour == GOLD and not draft.giving:
            self._start_keeping()
        elif not held[colour]:
            self._refuse("none_left", [stack])
        elif draft.move and (draft.giving or None not in draft.tray):
            self._refuse("tray_full", picked)
        elif max(draft.picked) > 1:
            self._refuse("pair_is_all", picked)
        elif len(picked) == 1:
            self._refuse("stack_too_low", [stack])
        else:
            self._refuse("all_different", [stack, tray[draft.tray.index(colour)]])
        return None

    def _start_keeping(self) -> None:
        if self._draft.can_keep:
            self._scene.sound("card")
            self._draft.empty_tray()
            self._draft.keeping = True
        else:
            self._refuse("keep_limit", self._places.seats[self._seat].reserved)

    def _stop_keeping(self) -> None:
        self._draft.keeping = False

    def _to_tray(self, colour: int, place: int) -> Script:
        start, end = self._scene.from_hand(top_chip(self._stacks[colour])), inset(self._places.tray[place], 5)
        self._board.landing.append(place)
        yield Tween(0.25, fly((chip, colour), start, end, self._scene.stage.calm))
        self._board.landing.remove(place)

    def _put_back(self, place: int) -> None:
        colour = self._draft.tray[place]
        scene = self._scene
        self._draft.tray[place] = None
        start, end = scene.from_hand(inset(self._places.tray[place], 5)), top_chip(self._stacks[colour or 0])
        scene.sound("chip")
        scene.meanwhile(iter([Tween(0.25, fly((chip, colour), start, end, scene.stage.calm))]))

    def _refuse(self, cue: str, boxes: list[Box]) -> None:
        """Drumming on it does not start the reason over."""
        narrator = self._scene.narrator
        self._struggled = self._answered_aloud = True
        self._scene.sound("look")
        if not (narrator.busy and narrator.line and narrator.line.cue == cue):
            narrator.cut_in(cue)
            self._scene.point_out(boxes)


def _offer(name: str, box: Box, glows: bool, move: Move, label: str) -> Offer:
    return Choice(name, box, glows=glows, sound="tap", label=label), lambda: move
