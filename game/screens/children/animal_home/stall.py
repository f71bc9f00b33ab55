"""Choosing a thing, and paying for it by hand."""

from collections.abc import Sequence
from functools import partial

from game.art.chips import chip
from game.art.palette import INK, INK_SOFT
from game.engine.box import GOLD
from game.i18n import _
from game.learning.history import Support
from game.learning.knowledge import Knowledge
from game.learning.paying import Price, taken
from game.screens.children import pieces
from game.screens.children.animal_home import ground, looks, mat, prices
from game.screens.children.animal_home.things import Thing
from game.screens.children.seating import Member, in_their_clothes
from game.screens.children.storyteller import Carry, Choice, Landing, Prompt, Story, Storyteller
from game.storage.homes import Homes
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, around, centred_row, inset
from game.ui.motion import fly
from game.ui.stage import Stage
from game.ui.timeline import Script, Tween
from game.voice.animal_home import HOME_LINES
from game.words.pieces import gem_name

_PURSE = Box(30, 540, 140, 140)
_CHOSEN, _TAG = Box(440, 140, 190, 190), Box(650, 112, 170, 204)
_CUSTOMER, _KEEPER = Box(130, 128, 210, 210), Box(950, 112, 226, 226)
_UNDO = Box(44, 384, 100, 100)
_BELL, _TAKE_BACK = -1, -2


class Stall(Storyteller):
    """Nothing leaves the purse until the price is paid. From that moment the thing is `sold`.

    The mat counts aloud while a lesson is new. After that it is silent until the bell, since a child who
    stops when the voice repeats the price has not counted.
    """

    def __init__(self, stage: Stage, child: int, animal: str, offer: Sequence[Thing]) -> None:
        super().__init__(stage, HOME_LINES)
        self._child = child
        (self._customer,) = in_their_clothes(stage, [Member(animal, child)])
        self._purse = stage.store(Homes).of(child).purse
        self._offer = dict(zip(offer, centred_row((640, 500), len(offer), 250, 250, 50), strict=True))
        self.sold: Thing | None = None
        self.seconds_open = 0.0
        self._clear_the_counter()

    def _clear_the_counter(self) -> None:
        self.price: Price | None = None
        self.paid: list[int] = []
        self._thing: Thing | None = None
        self._flying: set[int] = set()
        self._counts_aloud = False
        self._counting: int | None = None
        self._rings = False
        self._settled = False
        self._dishes_out = False

    def enter(self) -> None:
        super().enter()
        if self._story is None:
            self.tell(self._sell())

    def back(self) -> None:
        """From a price, back to the things on offer."""
        if self.price is None or self.sold is not None:
            super().back()
        else:
            self._clear_the_counter()
            self.tell(self._sell())

    def _sell(self) -> Story[None]:
        invite = partial(self.narrator.say, "choose")
        invite()
        wares = [
            Choice(f"ware:{thing.name}", box, index, (str(index + 1),), sound="pop", label=thing.words)
            for index, (thing, box) in enumerate(self._offer.items())
        ]
        thing = list(self._offer)[(yield from self.ask(Prompt(wares, invite)))]
        self.price = price = prices.price_of(self.stage, self._child, thing.name)
        self._counts_aloud = self.stage.store(Knowledge).support(self._child, price.skill) is not Support.ASK
        self.narrator.cut_in("costs", price=price.amount)
        yield Tween(0.4, fly((looks.thing, thing.name, False), self._offer[thing], _CHOSEN, self.stage.calm))
        self._thing = thing
        if price.lying:
            yield from self.quiet()
            self.narrator.say("lying", lying=price.lying)
        yield from self._choose_dish(price, thing) if price.dishes else self._count_out(price, thing)
        if self.sold is None:
            yield from self._second_try(price, thing)
        yield from self._thank(price)
        self.stage.pop()

    def _judge(self, price: Price, thing: Thing, paid: int, aimed: bool) -> None:
        knowledge = self.stage.store(Knowledge)
        if not prices.use_first_try(self.stage, self._child, thing.name):
            return
        if self._counts_aloud:
            knowledge.note_help(self._child, price.skill)
        elif aimed:
            knowledge.note(self._child, price.answer(paid))

    def _sell_if_paid(self, price: Price, thing: Thing) -> None:
        """At once, so that whatever interrupts the thanks, the thing comes home."""
        if len(self.paid) == price.due:
            homes = self.stage.store(Homes)
            others = homes.of(self._child).belongings
            homes.buy(
                self._child, self.paid, ground.put_down(thing.new, thing.place, (thing.x, thing.y), others)
            )
            self.sold = thing

    def _choose_dish(self, price: Price, thing: Thing) -> Story[None]:
        self._dishes_out = True
        onto = [Landing("mat", mat.mat_box(price))]
        self.narrator.say(question := "need" if price.lying else "which_dish")
        boxes = dict(zip(price.dishes, mat.dish_boxes(price), strict=True))
        dishes = [
            Choice(
                f"dish:{n}",
                box,
                n,
                (str(n),),
                carry=Carry((mat.dish, self._dish(n)), box, onto),
                label=_("Plate of {count}").format(count=n),
            )
            for n, box in boxes.items()
        ]
        count = yield from self.ask(Prompt(dishes, partial(self._remind, price, question), right=price.due))
        self._judge(price, thing, 0 if self.corrected else count, self.unaided or self.corrected)
        self._dishes_out = False
        starts = mat.on_dish(self.from_hand(boxes[count]), count)
        for gem, start in zip(self._dish(count), starts, strict=True):
            self._lay(price, gem, start)
        self._sell_if_paid(price, thing)
        self.sound("chips")
        self._say_count(price)
        yield from self.stillness()
        yield from self.quiet()

    def _count_out(self, price: Price, thing: Thing) -> Story[None]:
        """The mat does not stop at the price: the child says when it is enough."""
        cue = "two_colours" if price.skill == "two-colours" else "count_out"
        self.narrator.say(cue)
        follows_on = False
        while True:
            choices = self._piles(price)
            if self.paid:
                choices.append(Choice("bell", mat.BELL, _BELL, ("b",), sound="bell", label=_("Bell")))
                choices.append(
                    Choice("undo", _UNDO, _TAKE_BACK, ("backspace",), glows=False, label=_("Take a gem back"))
                )
            answer = yield from self.ask(Prompt(choices, partial(self._remind, price, cue), None, follows_on))
            if answer == _BELL:
                break
            follows_on = True
            if answer == _TAKE_BACK:
                self._take_back(price)
            else:
                self._lay(price, answer, self.from_hand(mat.top_chip(mat.pile_boxes(price)[answer])))
            if self._counts_aloud:
                self._say_count(price)
        self._judge(price, thing, len(self.paid), aimed=True)
        self._sell_if_paid(price, thing)
        if not self._counts_aloud:
            yield from self._count_the_mat(price)

    def _count_the_mat(self, price: Price) -> Story[None]:
        for index in range(max(0, price.lying - 1), price.lying + len(self.paid)):
            self._counting = index
            self._say_number(index + 1)
            yield from self.quiet()
        self._counting = None

    def _second_try(self, price: Price, thing: Thing) -> Story[None]:
        """A ring shows for each gem of the price, and the child fills them."""
        too_many = len(self.paid) > price.due
        self._rings = True
        self._counts_aloud = True
        self.narrator.cut_in("too_many" if too_many else "too_few")
        yield Tween(1.2, steady=True)
        while too_many and self.paid:
            self._take_back(price)
            yield Tween(0.1)
        while len(self.paid) < price.due:
            remind = partial(self.narrator.say, "too_few")
            gem = yield from self.ask(Prompt(self._piles(price), remind, follows_on=True))
            self._lay(price, gem, self.from_hand(mat.top_chip(mat.pile_boxes(price)[gem])))
            self._say_count(price)
        self._sell_if_paid(price, thing)
        yield from self.quiet()

    def _thank(self, price: Price) -> Story[None]:
        self._settled = True
        self.sound("purchase")
        colours = sorted(self.paid.count(gem) for gem in set(self.paid))
        if price.skill == "two-colours":
            self.narrator.cut_in("sum", big=colours[1], small=colours[0], total=price.amount)
        else:
            self.narrator.cut_in("thanks")
        yield from self.quiet()

    def _remind(self, price: Price, cue: str) -> None:
        self.narrator.say("costs", price=price.amount)
        self.narrator.say(cue)

    def _say_count(self, price: Price) -> None:
        self._say_number(price.lying + len(self.paid))

    def _say_number(self, count: int) -> None:
        self.narrator.cut_in("number", number=count)

    def _dish(self, count: int) -> tuple[int, ...]:
        return tuple(taken(self._purse, count))

    def _piles(self, price: Price) -> list[Choice]:
        onto = [Landing("mat", mat.mat_box(price))]
        piles = list[Choice]()
        for key, (gem, box) in enumerate(mat.pile_boxes(price).items(), 1):
            if self.paid.count(gem) < price.piles[gem] and price.lying + len(self.paid) < price.room:
                carry = Carry((chip, gem), mat.top_chip(box), onto)
                label = _("Lay one from the {gem} pile").format(gem=gem_name(gem))
                piles.append(Choice(f"gem:{gem}", box, gem, (str(key),), not piles, carry=carry, label=label))
        return piles

    def _lay(self, price: Price, gem: int, start: Box) -> None:
        index = price.lying + len(self.paid)
        self.paid.append(gem)
        self.meanwhile(self._flight(gem, start, mat.cell(price, index), index))

    def _take_back(self, price: Price) -> None:
        gem = self.paid.pop()
        start = mat.cell(price, price.lying + len(self.paid))
        self.meanwhile(self._flight(gem, start, mat.top_chip(mat.pile_boxes(price)[gem]), -1))

    def _flight(self, gem: int, start: Box, end: Box, index: int) -> Script:
        self._flying.add(index)
        yield Tween(0.25, fly((chip, gem), start, end, self.stage.calm))
        self._flying.discard(index)
        self.sound("chip")

    def miss(self, point: Point) -> None:
        """Touching the gems on the mat counts them."""
        price = self.price
        if price is not None and self._counts_aloud and self.sold is None:
            for index in range(price.lying + len(self.paid)):
                if mat.cell(price, index).inflate(12, 12).collidepoint(point):
                    self._say_number(index + 1)
        super().miss(point)

    def update(self, seconds: float) -> None:
        self.seconds_open += seconds
        super().update(seconds)

    def spoken_title(self) -> str:
        return _("The little shop")

    def describe(self) -> list[str]:
        said = [_("Gems in the purse: {count}.").format(count=sum(self._purse) - len(self.paid))]
        if self.price is not None:
            words = _("The price is {price}. On the mat: {count}.")
            said.append(words.format(price=self.price.amount, count=self.price.lying + len(self.paid)))
        return said

    def draw(self, canvas: Canvas) -> None:
        canvas.background(looks.view, "stall")
        pose = "dance1" if self._settled else "idle"
        pieces.animal(canvas, "guild", _KEEPER, pose)
        pieces.member(canvas, self._customer, _CUSTOMER, pose)
        looks.draw_purse(canvas, _PURSE, sum(self._purse) - len(self.paid))
        if self.price is None:
            for thing, box in self._offer.items():
                canvas.shadow(box)
                canvas.panel("parchment", box)
                canvas.art(looks.thing, inset(box, 20), thing.name, False)
        else:
            self._draw_counter(canvas, self.price)
        if not self._settled:
            pieces.way_out(canvas, "back", self.back, "back")
        pieces.caption(canvas, self.narrator, pieces.CAPTION)
        self.offer_choices(canvas)

    def _draw_counter(self, canvas: Canvas, price: Price) -> None:
        if self._thing is not None:
            canvas.art(looks.thing, _CHOSEN, self._thing.name, False)
        canvas.picture("animal_home/tag", _TAG)
        has_dots = price.skill == "pay-5"
        canvas.text(
            str(price.amount), around((_TAG.centerx, 218 if has_dots else 236), 150, 150), 104, INK, "bold"
        )
        for dot in centred_row((_TAG.centerx, 286), price.amount * has_dots, 19, 19, 5):
            canvas.pill(INK_SOFT, dot)
        gems = [GOLD] * price.lying + self.paid
        mat.draw_mat(
            canvas, price, [None if n in self._flying else g for n, g in enumerate(gems)], self._rings
        )
        if self._counting is not None:
            canvas.glow(mat.cell(price, self._counting), circle=True)
        if self._dishes_out:
            for count, box in zip(price.dishes, mat.dish_boxes(price), strict=True):
                if f"dish:{count}" not in self.lifted:
                    canvas.art(mat.dish, box, self._dish(count))
        elif self._rings or not price.dishes:
            for gem, box in mat.pile_boxes(price).items():
                left = price.piles[gem] - self.paid.count(gem) - (f"gem:{gem}" in self.lifted)
                mat.draw_pile(canvas, gem, left, box)
            if not self._rings:
                canvas.picture("animal_home/bell", inset(mat.BELL, 6))
            if self.paid and not (self._rings or self._settled):
                pieces.picture_button(canvas, "undo", _UNDO, "button")
