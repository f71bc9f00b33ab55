"""Scripted children on the real screens, evening after evening: whom does the report call able?"""

from contextlib import closing
from pathlib import Path
from random import Random
from shutil import rmtree
from statistics import median
from typing import cast
from zlib import crc32

import pygame

from game.autoplay.habits import GUESSERS, KNOWERS, Mind, Offer, ScriptedChild
from game.autoplay.hand import Hand, Stuck
from game.autoplay.unseen import without_pictures
from game.engine.records import Record
from game.learning.knowledge import Knowledge
from game.learning.report import reaches
from game.learning.skills import Strand
from game.screens.battle.table import BattleTable
from game.screens.children.animal_home.stall import Stall
from game.screens.children.animal_home.visit import Visit
from game.screens.children.seating import Member, new_record
from game.screens.children.storyteller import Choice, Prompt, Storyteller
from game.screens.trail import course
from game.screens.trail.table import TrailTable
from game.storage.battle_settings import battle_settings
from game.storage.family import Family

GUESSING_EVENINGS, KNOWING_EVENINGS = 12, 24
FIRST_CLAIMS = {"counting", "amounts", "comparing", "sequence"}
"""A child who knows is recognised when the report has said all of these."""
_MOST_PROMPTS = 2000
_GLANCE = 0.6
_BOUNCE_AFTER = 0.1


class Pupil:
    """A scripted child, new to the family, who plays against the computer."""

    def __init__(self, hand: Hand, child: ScriptedChild, seed: int) -> None:
        self._hand = hand
        self._child = child
        self._mind = Mind(Random(seed))
        self.cast = (Member("fox", 1 + seed % 10**6), Member("bear", computer=True))
        hand.stage.store(Family).enrol(self.cast[0].child, "fox")
        hand.stage.store(battle_settings).update(blue_deck="stop")
        vars(hand.stage.audio)["speak"] = self._hear

    @property
    def reaches(self) -> dict[Strand, int]:
        """What the report would say now."""
        return reaches(self._hand.stage.store(Knowledge).of(self.cast[0].child))

    def evening(self) -> None:
        """A Gem Battle with the yellow deck, a Gem Trail, and all the shopping that they pay for."""
        self.play(new_record(self.cast, self._mind.chance.randrange(10**9)))
        length = course.usual_length(self._hand.stage, self.cast)
        self.play(course.new_record(self.cast, length, self._mind.chance.randrange(10**9)))
        self.shop()

    def play(self, record: Record) -> None:
        hand = self._hand
        hand.sit(record)
        table = hand.scene
        for _prompt in range(_MOST_PROMPTS):
            hand.until(lambda: hand.scene is not table or self._prompt, step=_GLANCE)
            if hand.scene is not table:
                return
            self._respond()
        raise Stuck(f"the game did not end: {list(hand.targets)}")

    def shop(self) -> None:
        hand = self._hand
        member = self.cast[0]
        for _purchase in range(3):
            hand.app.show(Visit(hand.stage, member.child, member.animal))
            hand.wait(2, _GLANCE)
            if "stall" not in hand.glowing:
                return
            hand.tap("stall")
            hand.until(lambda: isinstance(hand.scene, Stall), step=_GLANCE)
            self.buy(cast("Stall", hand.scene))

    def buy(self, stall: Stall) -> None:
        hand = self._hand
        has_paid = False
        while True:
            hand.until(lambda: hand.scene is not stall or self._prompt, step=_GLANCE)
            if hand.scene is not stall:
                return
            if stall.price is not None and not stall.price.dishes and not has_paid:
                self._count_out(stall.price.amount, stall.price.due)
                has_paid = True
            else:
                self._respond()

    @property
    def _prompt(self) -> Prompt | None:
        scene = self._hand.scene
        return scene.prompt if isinstance(scene, Storyteller) else None

    def _hear(self, clip: str) -> None:
        self._mind.heard += [int(word) for word in clip.split("-") if word.isdigit()]

    def _respond(self) -> None:
        prompt = self._prompt
        if prompt is None:
            return
        glowing = sorted(
            (choice for choice in prompt.choices if choice.glows), key=lambda one: one.box.topleft
        )
        if prompt.right is not None:
            self._answer(prompt, glowing, prompt.right)
            return
        self._hand.step(_GLANCE)
        if self._prompt is prompt:
            self._touch(
                next((one for one in glowing if one.name == "finish"), self._mind.chance.choice(glowing)).name
            )

    def _answer(self, prompt: Prompt, glowing: list[Choice], right: int) -> None:
        child = self._child
        mind = self._mind
        scene = self._hand.scene
        self._hand.wait(child.thinks_for, min(_GLANCE, child.thinks_for))
        if self._prompt is not prompt:
            return
        # A signpost shows no number, so it gets one that nobody could have heard or seen.
        blank = isinstance(scene, TrailTable) and scene.view.bare
        seen = {choice.value: -place if blank else choice.value for place, choice in enumerate(glowing, 1)}
        numbers = [seen[choice.value] for choice in glowing]
        right = seen[right]
        if child.pick is None:
            wrong = [number for number in numbers if number != right]
            number = mind.chance.choice(wrong) if wrong and child.slips(mind) else right
        else:
            has_dots = isinstance(scene, BattleTable) and scene.view.dots
            number = child.pick(
                Offer(numbers, [seen[choice.value] for choice in prompt.pointed_at], has_dots), mind
            )
        first = numbers.index(number)
        for choice in [*glowing[first:], *glowing[:first]][: None if child.touch == "everything" else 1]:
            if self._prompt is prompt:
                self._touch(choice.name)
        for _moment in range(8):  # A wrong answer waits for the voice to finish.
            if self._prompt is prompt:
                self._hand.step(_GLANCE)
        mind.last_right = right
        mind.last_place = numbers.index(right)

    def _count_out(self, price: int, due: int) -> None:
        hand = self._hand
        child = self._child
        mind = self._mind
        hand.wait(6, _GLANCE)
        mind.heard.clear()
        meant = due + (mind.chance.choice((-1, 1)) if child.slips(mind) else 0)
        laid = 0
        while piles := [name for name in hand.glowing if name.startswith("gem:")]:
            self._touch(piles[0])
            laid += 1
            hand.step(_GLANCE)
            if child.enough(laid, price, mind) if child.pick else laid >= meant:
                break
        if "bell" in hand.targets:
            self._touch("bell")

    def _touch(self, name: str) -> None:
        hand, child = self._hand, self._child
        x, y = pixel = hand.aim(name)
        hand.finger(pygame.FINGERDOWN, pixel)
        if child.holds_for:
            hand.step()
            hand.step(child.holds_for)
        if child.touch == "sliding":
            pixel = (x + 36, y + 24)  # About a centimetre.
            hand.finger(pygame.FINGERMOTION, pixel)
            hand.step(0.2)
        hand.finger(pygame.FINGERUP, pixel)
        hand.step()
        if child.touch == "bouncing" and self._mind.chance.random() < 0.5:
            hand.step(_BOUNCE_AFTER)
            hand.touch(pixel)


def first_reported(child: ScriptedChild, seed: int, folder: Path, evenings: int) -> dict[str, int]:
    """All that the report says, with the evening on which it first does, until a child is recognised."""
    said: dict[str, int] = {}
    with without_pictures(), closing(Hand(folder)) as hand:
        pupil = Pupil(hand, child, seed)
        for evening in range(1, evenings + 1):
            pupil.evening()
            for strand in pupil.reaches.keys() - set(child.may_show):
                said.setdefault(strand.name.lower(), evening)
            if said.keys() >= FIRST_CLAIMS:
                break
    rmtree(folder)
    return said


def run(name: str, number: int, folder: Path, most_evenings: int = KNOWING_EVENINGS) -> dict[str, int]:
    evenings = min(most_evenings, GUESSING_EVENINGS if name in GUESSERS else KNOWING_EVENINGS)
    return first_reported((GUESSERS | KNOWERS)[name], crc32(f"{name} {number}".encode()), folder, evenings)


def measure(folder: Path, runs: int, most_evenings: int = KNOWING_EVENINGS) -> dict[str, object]:
    """In how many runs a guesser is called able at anything, and a child who knows is recognised."""
    results: dict[str, object] = {"runs": runs}
    for name in GUESSERS | KNOWERS:
        found = [run(name, number, folder, most_evenings) for number in range(runs)]
        if name in GUESSERS:
            results[name] = {"called_able": sum(map(bool, found))}
        else:
            took = [
                max(said[claim] for claim in FIRST_CLAIMS) for said in found if said.keys() >= FIRST_CLAIMS
            ]
            results[name] = {"recognised": len(took), "median_evenings": median(took) if took else None}
    return results
