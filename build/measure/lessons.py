"""Checks the review's reasons on fresh games: `python -m build.measure.lessons [LESSONS]`.

It reads each sentence as a player does, and tests it with the engine alone. No code of the coach judges.
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, count
from time import process_time
from typing import cast

from build.measure.report import heading, row
from game.bots.coach.review import Lesson, review
from game.bots.play import choose_move
from game.engine import events as ev
from game.engine.box import CARDS, GEMS
from game.engine.history import replay
from game.engine.market import guild, legality, position, turns
from game.engine.market.position import MarketState
from game.engine.moves import Buy, Move
from game.matches import Match, play_game
from game.rivals.ladder import RIVALS
from game.words.pieces import card_text, gem_name

SEED = 9_100_000  # Nothing was tuned on these deals.
NAMES = ("Ada", "Ben", "Cy", "Di")
TABLES: list[tuple[str, str, dict[str, object]]] = [
    ("classic", "normal expert", {}),
    ("guild", "normal normal", RIVALS[-1].options(2).changed()),
    ("classic", "normal strong", {"module": "cities"}),
    ("guild", "easy normal", RIVALS[-2].options(2).changed()),
    ("classic", "easy normal strong", {}),
    ("classic", "normal strong", {"module": "posts"}),
    ("guild", "easy easy", RIVALS[2].options(2).changed()),
    ("classic", "normal strong", {"module": "strongholds"}),
    ("guild", "normal", RIVALS[3].options(1).changed()),
]
Course = tuple[MarketState, Sequence[Move]]
_WHEN = r"(at once|next turn|within \d turns)"


def _steps(course: Course) -> Iterator[tuple[int, MarketState, list[ev.Event], Counter[int]]]:
    """Each move's seat, position and events, and how many turns each seat has begun since the first."""
    state, begun = course[0], Counter({course[0].turn: -1})
    for move in course[1]:
        begun[mover := state.turn] += state.pending == "act"
        state, events = turns.apply(state, move)
        begun[state.players] += any(isinstance(event, ev.GuildLooked) for event in events)
        yield mover, state, events, begun


def _gets(course: Course, seat: int, prize: str, card: int | None, when: str) -> bool:
    allowed = int(when.split()[1]) if "within" in when else int(when == "next turn")
    for mover, state, events, begun in _steps(course):
        kinds = {type(event) for event in events if getattr(event, "seat", None) == seat}
        got = {
            "win": seat in state.winners and (state.has_guild or len(state.winners) == 1),
            "a noble": ev.NobleVisited in kinds,
            "a trading post": ev.PostGained in kinds,
        }.get(prize, card in state.seats[seat].cards)
        if got:
            return (
                begun[mover if prize == "win" and state.has_guild and seat < state.players else seat]
                <= allowed
            )
    return False


def _reached(state: MarketState, seat: int) -> bool:
    if state.has_guild:
        return seat in state.winners
    return (
        bool(state.seats[seat].tokens)
        if state.options.has_cities
        else state.scores[seat] >= state.options.target
    )


def _turn_ended(state: MarketState, move: Move) -> MarketState:
    state = turns.apply(state, move)[0]
    while state.pending not in ("act", "over"):
        state = turns.apply(state, legality.legal_moves(state)[-1])[0]
    return state


def _threat_holds(text: str, card: int, names: Sequence[str], good: Course, bad: Course) -> bool:
    view = position.view(good[0], good[0].turn)
    taken, left = (turns.perform(view, course[1][0], []) for course in (good, bad))
    if card in taken.slots or card not in left.slots:
        return False
    if text.startswith("The Guild would"):
        nobles = position.willing_nobles(left, left.seats[left.turn])
        end = guild.play_turn(
            position.welcome(left, left.turn, nobles[0], []) if len(nobles) == 1 else left, []
        )
        gone = card in (end.burned if "burn" in text else end.seats[-1].cards)
        return gone and ("and win" not in text or end.scores[-1] >= guild.TARGET)
    seat, short = names.index(text.split()[0]), int((re.findall(r"(\d) chips? short", text) or [0])[0])

    def buyers(more: int) -> Iterator[MarketState]:
        for gems in combinations_with_replacement(GEMS, more):
            richer = position.take_chips(view, seat, tuple(map(gems.count, range(6))))._replace(turn=seat)
            if card in legality.affordable_cards(richer):
                yield richer

    able = next(buyers(short), None)
    if able is None or (short and any(buyers(short - 1))):
        return False
    return "win" not in text or _reached(_turn_ended(able, Buy(card)), seat)


def holds(text: str, card: int | None, names: Sequence[str], good: Course, bad: Course) -> bool:
    """Whether the sentence, about the marked `card`, is true of the first course against the second."""
    me, start = good[0].turn, good[0]
    if text.startswith("It reaches the target at once"):
        return [_reached(_turn_ended(start, moves[0]), me) for _start, moves in (good, bad)] == [True, False]
    if text.endswith("The other move leaves it there."):
        return _threat_holds(text, card or 0, names, good, bad)
    if tally := re.search(r"(?:(\w+) should get|it should bring) (\d+) (point|card)s? more", text):
        seats = [names.index(tally[1])] if tally[1] else range(start.players) if start.has_guild else [me]
        ends = [list(_steps(course))[-1][1].seats for course in ((bad, good) if tally[1] else (good, bad))]
        has, lacks = (
            sum(end[n].points if tally[3] == "point" else len(end[n].cards) for n in seats) for end in ends
        )
        return has - lacks >= int(tally[2])
    if starved := re.fullmatch(
        rf"(\w+) needs the last (\w+) chips for (.*), and otherwise should get it {_WHEN}\.", text
    ):
        name, gem, prize, when = starved[1], [*map(gem_name, GEMS)].index(starved[2]), starved[3], starved[4]
        banks = [turns.perform(start, moves[0], []).bank[gem] for _start, moves in (good, bad)]
        if banks[0] or not banks[1] or not position.shortfall(start.seats[names.index(name)], card or 0)[gem]:
            return False
        good, bad = bad, good
    else:
        found = re.match(
            rf"(\w+) should (?:get (.*)|(win)(?: the game)?) {_WHEN}( after the other move)?;", text
        )
        assert found, f"no check for: {text}"
        name, prize, when = names[me] if found[1] == "It" else found[1], found[2] or found[3], found[4]
        good, bad = (bad, good) if found[5] else (good, bad)
    if card and prize not in ("this card", card_text(card)):
        return False
    return [_gets(course, names.index(name), prize, card, when) for course in (good, bad)] == [True, False]


def faults(lesson: Lesson, state: MarketState, names: Sequence[str]) -> list[str]:
    """`state` is the real position at the lesson."""
    text, card, (good, bad) = lesson.reason.text, lesson.reason.card, lesson.courses
    view = position.view(state, state.turn)
    guessed = (
        position.view(course.start._replace(options=state.options), state.turn) for course in (good, bad)
    )
    in_sight = {*view.slots, *(held for seat in view.seats for held in seat.reserved)} & CARDS.keys()
    checks = {
        "another position": all(seen == view for seen in guessed),
        "a guessed card": card is None or card in in_sight,
        "a loss over the chance": 0 <= lesson.loss <= lesson.chance + 1e-9,
        "untrue": lesson.reason.kind == "none" or holds(text, card, names, good, bad),
        "true of the other move": lesson.reason.kind == "none" or not holds(text, card, names, bad, good),
    }
    return [fault for fault, passed in checks.items() if not passed]


def _with_real_cards(state: MarketState, move: Move) -> Course:
    """Five turns of other play than the coach's: a deeper search, and the cards that really came."""
    moves, now, mine = [move], turns.apply(state, move)[0], 1
    while not now.over and (mine := mine + (now.pending == "act" and now.turn == state.turn)) <= 5:
        moves.append(choose_move("master", position.view(now, now.turn), 77 + len(moves), 0.003))
        now = turns.apply(now, moves[-1])[0]
    return state, moves


def main(wanted: int) -> int:
    given, again, wrong, seconds = Counter[str](), Counter[str](), 0, []
    for number in count():
        mode, levels, options = TABLES[number % len(TABLES)]
        record = play_game(Match(mode, tuple(levels.split()), SEED, options), number).record
        players, states, began = record.setup.players, replay(record).states, process_time()
        names = [*NAMES[:players], *["Guild"] * (mode == "guild")]
        lessons = review(record, range(players) if mode == "guild" else [0], names)
        seconds.append(process_time() - began)
        for lesson in lessons[: wanted - given.total()]:
            state, reason = cast("MarketState", states[lesson.index]), lesson.reason
            found = faults(lesson, state, names)
            print(number, lesson.index, *lesson.better_first, reason.text, *found, sep=" | ", flush=True)
            kind = "Expected" if " should " in reason.text else "None" if reason.kind == "none" else "Certain"
            given[kind], wrong = given[kind] + 1, wrong + bool(found)
            if kind == "Expected":
                good, bad = (_with_real_cards(state, move) for move in lesson.better_first)
                again["same"] += holds(reason.text, reason.card, names, good, bad)
                again["reverse"] += holds(reason.text, reason.card, names, bad, good)
        if given.total() >= wanted:
            break
    heading(
        "Lessons", "Games", "Certain", "Expected", "None", "Faulty", "Came true", "Reversed", "CPU a review"
    )
    counts = (given[kind] for kind in ("Certain", "Expected", "None"))
    row(
        wanted,
        number + 1,
        *counts,
        wrong,
        again["same"],
        again["reverse"],
        f"{sum(seconds) / len(seconds):.1f} s",
    )
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 100))
