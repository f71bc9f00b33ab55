"""The review, with its longest words."""

from game.bots.review import Lesson
from game.engine.market import legality
from game.screens.market.afterwards.review import Review
from game.session import Session
from tests.positions import long_named


def screens(driver):
    session = Session(long_named("classic-tie-on-points"))
    screen = Review(driver.stage, session)
    driver.stage.push(screen)
    driver.step()
    driver.stage.thinker.forget()  # The lessons below stand in for the slow search.
    yield "review, waiting"
    lessons = []
    for index, cost in ((8, 0.99), (20, 0.12), (30, 0.01), (40, -0.1)):
        index = next(n for n in range(index, 99) if session.game.states[n].pending == "act")
        played, others = session.game.moves[index], legality.legal_moves(session.game.states[index])
        lessons.append(Lesson(index, played, next(move for move in others if move != played), cost))
    screen.lessons = lessons
    screen.refresh()
    yield "review"
    for number in range(1, 5):
        driver.tap(f"lesson:{number}")
        yield f"lesson {number}"
