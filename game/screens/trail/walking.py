"""A turn: the card is flipped, and the animal walks stone by stone, each of which says its number."""

import math
from functools import partial

from game.art.cards import battle_face, card_back
from game.art.chips import gem as gem_art
from game.art.clothes import dressed, in_place_of
from game.art.pictures import picture
from game.engine.box import CARDS, tier_of
from game.engine.events import CardFlipped, Walked
from game.i18n import _
from game.screens.children import pieces
from game.screens.children.storyteller import Carry, Choice, Landing, Prompt, Story
from game.screens.trail.base import STEP, TrailScene
from game.ui.canvas import Canvas
from game.ui.geometry import HEIGHT, WIDTH, Box, around, blend
from game.ui.motion import ease, fly, turn_over
from game.ui.timeline import Tween
from game.voice.narrator import Narrator

_NEARLY_THERE = 2


def say_steps(narrator: Narrator, steps: int) -> None:
    if steps == 1:
        narrator.then("one_step")
    else:
        narrator.then("steps", steps=steps)


def wait_for_flip(scene: TrailScene, seat: int) -> Story[None]:
    member = scene.cast[seat]
    places = scene.places
    scene.narrator.then("your_turn", animal=member.animal)
    if member.computer:
        yield from scene.quiet()
        return

    def remind() -> None:
        scene.narrator.say("your_turn", animal=member.animal)
        scene.narrator.then("turn_card")

    if not scene.knows("flip", seat):
        scene.narrator.then("turn_card")
    carry = Carry((card_back, tier_of(scene.state.pile[0])), scene.top_card, [Landing("table", places.card)])
    label = _("Turn over a card: {name}").format(name=scene.name_of(seat))
    pile = Choice("pile", places.pile.union(scene.top_card), keys=("f",), carry=carry, label=label)
    yield from scene.ask(Prompt([pile], remind))
    scene.practise("flip", seat)


def turn_card(scene: TrailScene, event: CardFlipped) -> Story[None]:
    start = scene.top_card if scene.cast[event.seat].computer else scene.from_hand(scene.top_card)
    back, face = (card_back, tier_of(event.card)), (battle_face, event.card)
    scene.sound("flip")
    yield Tween(0.35, turn_over(back, face, scene.places.card, scene.calm, start))
    scene.card = event.card
    scene.walked = 0
    scene.narrator.stop()
    say_steps(scene.narrator, CARDS[event.card].points)


def walk(scene: TrailScene, event: Walked, foreseen: bool) -> Story[None]:
    """Where the landing has just been `foreseen` in a question, the animal walks by itself to prove it."""
    seat = event.seat
    view = scene.view
    by_itself = foreseen or scene.cast[seat].computer
    if not by_itself and not scene.knows("walk", seat):
        if event.start:
            scene.narrator.then("count_on")
            scene.narrator.then("number", number=event.start)
        scene.narrator.then("walk")
    while (here := view.squares[seat]) < event.end:
        if by_itself:
            yield from scene.quiet()
        reached = here + 1 if by_itself else (yield from _next_stone(scene, seat, event))
        if by_itself or not scene.was_dragged:
            _hop(scene, seat, here, reached)
        view.put(seat, reached)
        for square in range(here + 1, reached + 1):
            if square > here + 1:
                yield from scene.quiet()
            view.light(square)
            scene.walked += 1
            scene.sound("pop")
            scene.narrator.cut_in("number", number=square)
    scene.practise("walk", seat)
    yield from scene.quiet()
    view.light()


def _next_stone(scene: TrailScene, seat: int, event: Walked) -> Story[int]:
    member = scene.cast[seat]
    places = scene.places
    here = scene.view.squares[seat]
    figure = places.walker(seat, here)
    stone = places.squares[here + 1]
    landings = [
        Landing(f"square:{n}", places.squares[n].inflate(12, 120), n) for n in range(here + 1, event.end + 1)
    ]
    carry = Carry((picture, f"animals/{member.animal}-idle"), figure, landings)
    if member.clothes:
        carry = Carry((dressed, member.animal, "idle", member.clothes), in_place_of(figure), landings)
    box = figure.union(places.within_reach(here + 1)).clip(Box(4, 0, WIDTH - 8, HEIGHT))
    label = _("Step to {number}").format(number=here + 1)
    step = Choice(
        STEP, box, here + 1, ("right",), aim=places.below(here + 1), frame=stone, carry=carry, label=label
    )
    remind = partial(scene.narrator.say, "walk")
    prompt = Prompt([step], remind, scene.patience(seat, here + 1), follows_on=here > event.start)
    while True:
        reached = yield from scene.ask(prompt)
        is_too_far = reached == here + 1 and scene.from_hand(figure).left > places.squares[event.end].right
        if not is_too_far:
            return reached
        scene.sound("look")
        scene.view.light(*range(here + 1, event.end + 1))
        scene.narrator.stop()
        say_steps(scene.narrator, event.end - here)


def _hop(scene: TrailScene, seat: int, start: int, end: int) -> None:
    before, after = scene.places.walker(seat, start), scene.places.walker(seat, end)

    def draw(canvas: Canvas, progress: float) -> None:
        arc = blend(before, after, ease(progress)).move(0, -34 * math.sin(math.pi * progress))
        pieces.member(
            canvas, scene.cast[seat]._replace(computer=False), after if scene.calm else arc, "dance1"
        )

    scene.animate(seat, 0.32, draw)


def arrive(scene: TrailScene, event: Walked, card: int) -> Story[None]:
    """The card's gem goes to the mat, and the voice may have a word about the race or the view."""
    seat = event.seat
    view = scene.view
    face = scene.places.card
    start, end = around((face.right - 34, face.y + 34), 48), view.gem_places(seat)[len(view.gems[seat])]
    scene.card = None
    yield Tween(0.4, fly((gem_art, CARDS[card].bonus), start, end, scene.calm))
    scene.sound("chip")
    view.keep(seat, card)
    if event.end == view.length:
        scene.sound("star")
        scene.applaud(seat)
        yield from scene.say("arrived", animal=scene.animal(seat))
        return
    stone = scene.places.squares[event.end].inflate(12, 0)
    sights = [name for name, box in scene.places.sights.items() if stone.left <= box.centerx < stone.right]
    for sight in sights:
        scene.stir(sight)
    if not scene.cast[seat].child:
        return
    if news := _news(
        event, [square for other, square in enumerate(view.squares) if other != seat], view.length
    ):
        scene.cheer(seat)
        scene.narrator.remark(news)
    elif sights:
        scene.name_sight(sights[0])


def _news(event: Walked, others: list[int], length: int) -> str | None:
    if event.start < length - _NEARLY_THERE <= event.end:
        return "nearly_there"
    if event.start < max(others) < event.end:
        return "in_front"
    return "side_by_side" if event.end in others else None
