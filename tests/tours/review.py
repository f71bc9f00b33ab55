"""The review, with its longest words. A made-up review stands in for the slow search."""

from dataclasses import replace

from game.bots.coach import diagnosis
from game.bots.coach.findings import ChartPoint, Diagnosis, Habit, Lesson, Review
from game.bots.coach.habits import Traces
from game.bots.coach.reasons import Reason
from game.bots.coach.review import decisions
from game.engine import Player
from game.engine.market import legality
from game.i18n import _
from game.screens.family.profile import ProfileScreen
from game.screens.market.afterwards.result import Result
from game.screens.solo.puzzle_list import PuzzleList
from game.storage.family import Family
from game.words.pieces import card_text, gem_name
from tests.storage.household import duel

NAME = "Жанна-Франсуаза Шат"


def made_up(session, seat):
    every = decisions(session.game)
    chart = [
        ChartPoint(
            each.index,
            each.view.round,
            (each.index % 9 - 4.0,) * 2,
            each.view.turn,
            (-2.5 * (each.index % 7 == 0),) * 2,
            (-1.6 * (each.index % 14 == 0),) * 2,
            (each.view.slots[0], each.view.slots[8]),
        )
        for each in every
    ]
    chart.append(ChartPoint(len(session.game.moves), chart[-1].round, (3, 3), None, (0, 0), (0, 0)))
    own = [each for each in every if each.view.turn == seat and each.view.pending == "act"][4::5][:4]
    lessons = tuple(lesson(each, each is own[-1]) for each in own)
    turns = tuple(each.index for each in own[:3])
    habits = tuple(
        Habit(
            kind, 12, turns, 10.5, diagnosis.habit_text(kind, Traces(12, turns, 12), NAME, 10.5, [12, 17, 23])
        )
        for kind in ("idle-chips", "fed-guild", "shared-aims")
    )
    return Review(tuple(chart), (0.43, 0.16), {seat: Diagnosis("", habits)}, lessons, (20, 20))


def lesson(decision, praises):
    card = decision.view.slots[0]
    cause = _("The weaker move leaves too few {gem} chips for {name} to pay for {card}.")
    course = _("With good play, {name} gets {prize} {when}; after the weaker move, the game ends first.")
    blanks = {"gem": gem_name(2), "card": card_text(card), "prize": _("that card"), "when": _("at once")}
    text = f"{cause} {course}".format(name=NAME, **blanks)
    other = next(move for move in legality.legal_moves(decision.view) if move != decision.move)
    courses = ((other,), (decision.move,))
    return Lesson(decision.index, 12.5, Reason("gain", text, card), decision.view, courses, praises)


def screens(driver):
    stage = driver.stage
    person = stage.store(Family).add(NAME, "noble-1")
    record = duel(person, "veteran", True)
    seat = record.notes["people"].index(person.id)
    players = tuple(
        player if player.bot is None else Player(NAME, bot=player.bot) for player in record.players
    )
    session = stage.games.begin(replace(record, players=players))
    session.save()
    stage.thinker.ask = lambda *_question, **_more: None
    stage.push(Result(stage, session))
    driver.settle()
    yield "a result with a rating"
    driver.tap("review")
    yield "review, waiting"
    driver.scene.show(found := made_up(session, seat))
    yield "review"
    advice = _(diagnosis._ADVICE["late-cheap-cards"])
    habit = replace(found.diagnoses[seat].habits[1], advice=advice)
    driver.scene.show(replace(found, diagnoses={seat: Diagnosis(advice, (habit,))}))
    yield "a review with advice"
    driver.tap(f"habit:0:{found.lessons[0].index}")
    yield "a lesson's turn"
    driver.scene.playback.jump(next(point.index for point in found.drops(seat) if point.luck[seat]))
    yield "a choice and bad luck"
    driver.tap("back", "lesson:1")
    yield "finding the better move"
    driver.tap("answer")
    yield "the answer"
    driver.tap("watch")
    yield "a lesson played on"
    stage.home(PuzzleList(stage))
    yield "a mistake among the puzzles"
    stage.home(ProfileScreen(stage, person))
    driver.step()
    driver.tap("trend:costs")
    yield "the cost of a turn"
