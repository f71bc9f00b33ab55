"""The review, with its longest words."""

from game.bots.coach import consequences
from game.bots.coach.reasons import Reason
from game.bots.coach.review import Lesson
from game.engine.market import legality
from game.engine.moves import Pass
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
    for index, loss, gem in ((8, 0.99, 2), (20, 0.12, None), (30, 0.01, 1), (40, 0.1, None)):
        index = next(n for n in range(index, 99) if session.game.states[n].pending == "act")
        state, played = session.game.states[index], session.game.moves[index]
        other = next(move for move in legality.legal_moves(state) if move != played)
        text = consequences._sentence(False, session.chronicler.names[1], state.slots[0], 4, gem, Pass())
        courses = tuple(consequences.Course(state, (move,)) for move in (other, played))
        lessons.append(Lesson(index, index >= 40, 0.99, loss, Reason("prize", text, state.slots[0]), courses))
    screen.lessons = lessons
    screen.refresh()
    yield "review"
    for number in range(1, 5):
        driver.tap(f"lesson:{number}")
        yield f"lesson {number}"
    driver.tap("lesson:1", "watch")
    yield "a lesson played on"
