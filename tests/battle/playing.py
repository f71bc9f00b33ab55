"""Ways to sit down at Gem Battle and play it through the real app."""

from random import Random

from game.engine.battle.rules import legal_moves
from game.engine.box import CARDS
from game.engine.history import Game
from game.engine.moves import Stop
from game.learning.courses import COMPARING
from game.learning.knowledge import Knowledge
from game.learning.tracing import Answer
from game.screens.children.seating import Member, new_record
from game.storage.battle_settings import battle_settings
from game.storage.family import Family
from game.storage.practice import Practice

CHILD, SIBLING = Member("fox", child=1), Member("rabbit", child=2)
PARENT, COMPUTER = Member("bear"), Member("owl", computer=True)
CASTS = {2: (CHILD, PARENT), 3: (CHILD, PARENT, COMPUTER), 4: (CHILD, SIBLING, COMPUTER, PARENT)}


def sit_down(driver, cast=CASTS[2], seed=1, moves=(), **settings):
    """Open a table, perhaps some moves into its game."""
    if settings:
        driver.stage.store(battle_settings).update(**settings)
    session = driver.stage.games.begin(new_record(cast, seed))
    for move in moves:
        session.game.play(move)
    for member in cast:
        if member.child:
            driver.stage.store(Family).enrol(member.child, member.animal)
    driver.show(session)
    return driver.scene


def at_level(driver, level, child=1):
    driver.stage.store(Knowledge).pin(child, COMPARING, level)


def score(driver, skill, child=1):
    history = driver.stage.store(Knowledge).history(child, skill)
    return history.right, history.asked


def practised(driver, child=1):
    """As after a few games."""
    for topic in ("which", "numeral", "round") * 6:
        driver.stage.store(Practice).add(child, topic)


def show_some_skills(driver, child=1):
    """Enough for the report to have something to say, of each kind."""
    right = [
        ("which", 1, 2),
        ("which", 2, 3),
        ("next", 7, 8),
        ("place", 14, 20),
        ("held", 5, 5),
        ("land", 6, 8),
    ]
    answers = [Answer(skill, True, 0.4, tuple(about)) for skill, *about in right for _time in range(9)]
    for answer in answers + [Answer("numeral", time % 2 == 0, 0.5, (2, 3)) for time in range(17)]:
        driver.stage.store(Knowledge).note(child, answer)


def cues(clips):
    return [clip.rpartition("-")[0] for clip in clips]


def right_answers(driver):
    """What glows; at a question, only what is right."""
    prompt = driver.scene.prompt
    return [choice.name for choice in prompt.choices if choice.glows and prompt.right in (None, choice.value)]


def wrong_answers(driver):
    return [name for name in driver.glowing if name not in right_answers(driver)]


def wait_for_glow(driver, step=0.5):
    driver.until(lambda: driver.glowing, step=step)
    return driver.glowing


def follow_the_glow(driver, until, act=None, seed=0, each_turn=None, choose=None):
    """Play knowing nothing but what glows, until a target whose name begins with `until` does."""
    chance = Random(seed)
    for _turn in range(3000):
        glowing = wait_for_glow(driver)
        if each_turn:
            each_turn()
        if any(name.startswith(until) for name in glowing):
            return
        name, scene, prompt = (
            chance.choice(choose(driver) if choose else glowing),
            driver.scene,
            driver.scene.prompt,
        )
        if prompt.right is not None:
            driver.step(1.1)
        if scene.prompt is prompt:
            (act or driver.tap)(name)
        if scene.prompt is prompt:
            driver.step(0.5)
    raise AssertionError(f"{until} never came")


def pass_gate(driver, act=None):
    for digit in driver.scene.code:
        (act or driver.tap)(f"digit:{digit}")


def open_corner(driver):
    driver.tap("parents")
    pass_gate(driver)


def moves_of(table):
    return [str(move) for move in table.session.game.moves]


def listen(driver):
    """The list to which each clip is added as it starts."""
    clips = []
    driver.stage.audio.speak = lambda clip: clips.append(clip.partition("/")[2])
    return clips


def random_moves(setup, seed):
    """A whole game that stops early only now and then."""
    chance, game = Random(seed), Game(setup)
    while not game.state.over:
        moves = legal_moves(game.state)
        game.play(chance.choice([move for move in moves if move != Stop() or chance.random() < 0.02]))
    return game.moves


def seed_with(numbers):
    """A deal whose first round shows these numbers."""
    for seed in range(5000):
        yellow = new_record(CASTS[len(numbers)], seed).setup.decks[1]
        if tuple(CARDS[card].points for card in yellow[: len(numbers)]) == numbers:
            return seed
    raise AssertionError(f"no deal begins with {numbers}")


def first_round(driver, numbers, cast=None, **settings):
    """A table at which the first cards have just been turned."""
    table = sit_down(driver, cast or CASTS[len(numbers)], seed_with(numbers), ["deal 2"], **settings)
    driver.tap(*wait_for_glow(driver))
    driver.until(lambda: not any(name.startswith("pile") for name in driver.glowing))
    return table
