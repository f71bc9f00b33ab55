"""Ways to sit down at Gem Trail through the real app."""

from game.engine.box import CARDS
from game.learning.knowledge import Knowledge
from game.learning.tracing import Answer
from game.screens.trail.course import new_record
from game.storage.family import Family
from tests.battle.playing import CASTS, follow_the_glow, right_answers

QUESTIONS = {
    "next": "ask_next",
    "land": "land",
    "further": "ask_further",
    "catch-up": "ask_catch_up",
    "place": "ask_place",
}


def race(driver, cast=CASTS[2], length=10, seed=1, turns=0):
    session = driver.stage.games.begin(new_record(cast, length, seed))
    for turn in range(turns):
        session.game.play(f"flip {turn % len(cast)}")
    enrol(driver, cast)
    driver.show(session)
    return driver.scene


def enrol(driver, cast):
    for member in cast:
        if member.child:
            driver.stage.store(Family).enrol(member.child, member.animal)


def seed_with(*numbers):
    """A deal whose first cards show these numbers."""
    for seed in range(5000):
        yellow = new_record(CASTS[2], 10, seed).setup.decks[1]
        if tuple(CARDS[card].points for card in yellow[: len(numbers)]) == numbers:
            return seed
    raise AssertionError(f"no deal begins with {numbers}")


def introduced(driver, child=1):
    """Every question has been shown and guided."""
    for skill in [*QUESTIONS] * 2:
        driver.stage.store(Knowledge).note_help(child, skill)


def ready_for_twenty(driver, child=1):
    for _answer in range(7):
        driver.stage.store(Knowledge).note(child, Answer("next", True, 0.4, (7, 8)))


def each_question(driver, length, cast=CASTS[2]):
    """Plays on, game after game, and stops at the first question of each kind, to yield its skill."""
    unseen = dict(QUESTIONS)
    for seed in range(12):
        table = race(driver, cast, length, seed)
        while follow_the_glow(driver, ("answer", "again")) or driver.scene is table:
            said = set()
            while table.narrator.busy:
                said.add(table.narrator.line.cue)
                driver.step(0.4)
            prompt = table.prompt
            for skill in [skill for skill, cue in unseen.items() if any(cue in each for each in said)]:
                del unseen[skill]
                yield skill
            if not unseen:
                return
            if table.prompt is prompt:
                driver.tap(*right_answers(driver))
    raise AssertionError(f"never asked: {unseen}")
