"""People with a real box. They know the laptop only by what it draws, and it never sees their decks."""

import re
from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.art.cards import card_back, card_face, cost_tab, figure, noble_tile
from game.art.chips import chip, gem
from game.autoplay.players import drag_move, taps_for
from game.engine import CARDS, Game, Player, Record, legal_moves, new_setup
from game.engine import events as ev
from game.engine.box import GOLD
from game.engine.market.position import SLOT_TIERS, lay
from game.engine.moves import Buy, Correction, Reveal
from game.rivals.rules import PUBLISHED
from game.screens.market.cardboard.laying_out import lay_out
from game.screens.market.cardboard.real_box import RealBox
from game.screens.market.table.playing import MarketTable
from game.ui.canvas import Rehearsal

ROWS = ("Top", "Middle", "Bottom")
PEOPLE = (Player("Ann"), Player("Ben"), Player("Cy"), Player("Di"))


class Mark(NamedTuple):
    """A picture's function or "text", where it is, and what it shows."""

    kind: object
    box: object
    shows: tuple


class Eyes(Rehearsal):
    def __init__(self, driver):
        super().__init__(driver.app.composer.viewport, None)
        self.marks = []
        driver.scene.draw(self)

    def art(self, draw, box, *arguments, **_looks):
        self.marks.append(Mark(draw, box, arguments))

    def text(self, words, box, size, *_looks, **_more):
        self.marks.append(Mark("text", box, (words, size)))

    def within(self, box):
        return [mark for mark in self.marks if box.collidepoint(mark.box.center)]


def shown(marks, kind):
    return [mark.shows[0] for mark in marks if mark.kind == kind]


def slot_in(words):
    found = re.search(r"(\w+) row,\scard (\d)", words)
    return found and 4 * ROWS.index(found[1]) + int(found[2]) - 1


def tile_of(driver, card, eyes=None):
    """The target that shows this card's points and cost, in the row of its gem."""
    eyes, facts = eyes or Eyes(driver), CARDS[card]
    wanted = [(colour, count) for colour, count in enumerate(facts.cost) if count]
    row = next(m.box for m in eyes.marks if m.kind == gem and m.shows == (facts.bonus,) and m.box.w > 30)
    (found,) = [
        target.name
        for target in eyes.targets
        if target.box.top < row.centery < target.box.bottom
        and [mark.shows for mark in eyes.within(target.box) if mark.kind == cost_tab] == wanted
        and sum(shown(eyes.within(target.box), figure)) == facts.points
    ]
    return found


class Pieces:
    """Cardboard, which knows no rule but that a gap is filled from its deck."""

    def __init__(self, setup):
        laid = lay(setup)
        self.decks, self.slots = list(map(list, laid.decks)), list(laid.slots)
        self.bank, self.nobles = list(laid.bank), list(laid.nobles)
        self.seats = [
            {"chips": [0] * 6, "cards": [], "reserved": [], "nobles": [], "flipped": []}
            for _seat in laid.seats
        ]

    def lift(self, slot):
        card, deck = self.slots[slot], self.decks[SLOT_TIERS[slot] - 1]
        self.slots[slot] = deck.pop(0) if deck else None
        return card

    def chips(self, seat, chips, sign):
        for colour, count in enumerate(chips):
            self.seats[seat]["chips"][colour] += sign * count
            self.bank[colour] -= sign * count
        assert min(self.bank + self.seats[seat]["chips"]) >= 0

    def card(self, seat, pile, slot, card):
        held = self.seats[seat]
        if slot is not None:
            assert self.lift(slot) == card
        elif pile == "cards":
            held["reserved"].remove(card)
        else:
            card = self.decks[-card - 1 if card < 0 else CARDS[card].tier - 1].pop(0)
        held[pile].append(card)

    def noble(self, seat, noble):
        self.nobles.remove(noble)
        self.seats[seat]["nobles"].append(noble)

    def agree_with(self, state):
        assert (self.bank, self.slots, self.nobles) == tuple(
            map(list, (state.bank, state.slots, state.nobles))
        )
        assert self.seats == [
            {key: list(getattr(seat, key)) for key in self.seats[0]} for seat in state.seats
        ]


def eager(state, rng):
    """Any legal move, and mostly a purchase where there is one."""
    moves = legal_moves(state)
    buys = [move for move in moves if isinstance(move, Buy) and move.payment is None]
    return rng.choice(buys if buys and rng.random() < 0.8 else moves)


class Evening:
    """`plain` is the ordinary game on the same deal, which is given the same moves."""

    def __init__(self, driver, rival=PUBLISHED, players=PEOPLE[:2], seed=1, options=None, drags=False):
        self.driver, self.players, self.drags = driver, players, drags
        setup = new_setup("guild", len(players), seed)
        self.setup = replace(setup, options=options or rival.options(len(players)))
        self.notes = {"custom": True} if options else {"rival": rival.key}
        self.pieces, self.plain, self.rng = Pieces(self.setup), Game(self.setup), Random(seed)
        self.choose, self.deeds = eager, set()

    @property
    def table(self):
        return next(scene for scene in self.driver.stage.scenes if isinstance(scene, MarketTable))

    @property
    def box(self):
        return self.table.part(RealBox)

    def open(self):
        other_deal = replace(new_setup("guild", len(self.players), 999), options=self.setup.options)
        lay_out(self.driver.stage, Record(other_deal, self.players, notes=self.notes))
        return self

    def set_up(self, slips=None):
        """`slips` names other cards in place of some."""
        self.driver.tap(*(f"noble:{noble}" for noble in self.pieces.nobles))
        for _slot in range(12):
            self.name_card(slips)
        return self

    def begin(self, slips=None):
        self.open().set_up(slips).driver.tap("same")
        return self

    def name_card(self, slips=None, eyes=None):
        eyes = eyes or Eyes(self.driver)
        question = shown(eyes.within(self.table.places.market), "text")[0]
        if (slot := slot_in(question)) is not None:
            card = self.pieces.slots[slot]
        else:
            seat = next(n for n, player in enumerate(self.players) if f" {player.name} " in question)
            card = self.pieces.seats[seat]["reserved"][-1]
        self.driver.tap(tile_of(self.driver, (slips or {}).get(card, card), eyes))

    def wait(self):
        def wants_something():
            self.table.timeline.skip()
            return not self.table.bot_on_turn

        self.driver.until(wants_something, step=0.5)
        self.driver.step(0)

    def obey(self, eyes):
        """Carry out what the desk says, unless it is only the last turn still on show."""
        marks = eyes.within(self.table.places.desk)
        names = self.table.chronicler.names
        steps = [[]]
        for mark in marks:
            if mark.box.w == 2:  # The rule between two steps.
                steps.append([])
            steps[-1].append(mark)
        if seats := [names.index(words) for words in shown(marks, "text") if words in names]:
            for step in steps:
                self._carry_out(seats[0], step)

    def _carry_out(self, seat, marks):
        words, pieces = shown(marks, "text"), self.pieces
        slot = slot_in(" ".join(words))
        card = next(iter(shown(marks, card_face) or [-tier for tier in shown(marks, card_back)]), None)
        counts = dict(zip(shown(marks, chip), map(int, filter(str.isdigit, words)), strict=True))
        chips = [counts.get(colour, 0) for colour in range(GOLD + 1)]
        actions = {
            "Buys": lambda: pieces.card(seat, "cards", slot, card),
            "Reserves": lambda: pieces.card(seat, "reserved", slot, card),
            "Burns": lambda: pieces.lift(slot),
            "Flips": lambda: pieces.seats[seat]["flipped"].append(card),
            "Noble": lambda: pieces.noble(seat, *shown(marks, noble_tile)),
            "Takes": lambda: pieces.chips(seat, chips, 1),
            "Pays": lambda: pieces.chips(seat, chips, -1),
            "Returns": lambda: pieces.chips(seat, chips, -1),
        }
        for deed in filter(actions.get, words):
            self.deeds.add((deed, "guild" if seat == len(self.players) else "house"))
            actions[deed]()

    def catch_up(self):
        moves = [move for move in self.table.session.game.moves if not isinstance(move, Reveal | Correction)]
        for move in moves[len(self.plain.moves) :]:
            self.plain.play(move)

    def move(self, move=None):
        """On the cardboard, and then on the screen. A noble that comes by itself is left to the desk."""
        self.catch_up()
        state, pieces = self.plain.state, self.pieces
        move = move or self.choose(state, self.rng)
        match self.plain.play(move)[0]:
            case ev.Took(seat, chips):
                pieces.chips(seat, chips, 1)
            case ev.Returned(seat, chips):
                pieces.chips(seat, chips, -1)
            case ev.Bought(seat, card, slot, paid):
                pieces.card(seat, "cards", slot, card)
                pieces.chips(seat, paid, -1)
            case ev.Reserved(seat, card, slot, gold):
                pieces.card(seat, "reserved", slot, card)
                pieces.chips(seat, (0, 0, 0, 0, 0, gold), 1)
            case ev.NobleVisited(seat, noble):
                pieces.noble(seat, noble)
        before = self.table.moves_shown
        if self.drags:
            drag_move(self.driver, state, move)
        else:
            self.driver.tap(*taps_for(state, move))
        assert self.table.session.game.moves[before:][:1] == [move], self.table.refusal

    def step(self):
        """Do all that the screen asks, up to the next thing entered. False when the game is over."""
        self.wait()
        if self.driver.scene is not self.table:
            return False
        self.obey(eyes := Eyes(self.driver))
        if "next" in self.driver.targets:
            self.driver.tap("next")
        elif self.table.state.over:
            self.driver.tap("result")
        elif any(name.startswith("card:") for name in self.driver.targets):
            self.name_card(eyes=eyes)
        else:
            self.move()
        return True

    def play(self, until=lambda: False):
        while not until() and self.step():
            pass
        self.wait()
        return self
