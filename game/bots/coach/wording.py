"""A review's figures and turns, as sentences. The window and the command line say the same."""

from collections.abc import Iterator, Sequence

from game.bots.coach.findings import ChartPoint, Lesson, Review
from game.engine.box import CARDS
from game.engine.moves import Buy, Reserve
from game.i18n import _, pgettext
from game.words.market import move_text
from game.words.pieces import card_text, chips_text, listed

NOTICEABLE = 0.3
_CARDS_NAMED = 2
_ROUNDS_APART = 5


def decimal(number: float, places: int = 1) -> str:
    return f"{number:.{places}f}".replace(".", pgettext("the decimal mark", "."))


def decimal_points(points: float, places: int = 1) -> str:
    return _("{amount} points").format(amount=decimal(points, places))


def margin_text(margin: float) -> str:
    if round(margin, 1) == 0:
        return pgettext("nobody leads", "level")
    text = _("{points} ahead") if margin > 0 else _("{points} behind")
    return text.format(points=decimal_points(abs(margin)))


def cost_text(cost: float) -> str:
    return _("Choices cost {points} a turn").format(points=decimal_points(cost, 2))


def change_text(point: ChartPoint, seat: int, names: Sequence[str]) -> str:
    """What a move and the cards that it turned up did to the seat's margin, the larger part first."""
    assert point.mover is not None
    choice = point.choice[seat]
    luck = point.luck[seat]
    if choice > 0:
        chosen = _("{mover}'s choice gave {name} {points}.")
    elif point.mover == seat or point.margins[point.mover] == point.margins[seat]:
        chosen = _("{mover}'s choice cost {points}.")
    else:
        chosen = _("{mover}'s choice cost {name} {points}.")
    lucky = (
        _("Good luck: turning up {cards} gave {points}.")
        if luck > 0
        else _("Bad luck: turning up {cards} cost {points}.")
    )
    cards = [card_text(card) for card in point.turned_up]
    blanks = {
        "mover": names[point.mover],
        "name": names[seat],
        "cards": listed(cards)
        if len(cards) <= _CARDS_NAMED
        else _("{count} new cards").format(count=len(cards)),
    }
    parts = sorted([(abs(choice), chosen), (abs(luck), lucky)], reverse=True)
    told = [text.format(points=decimal_points(size), **blanks) for size, text in parts if size >= NOTICEABLE]
    return " ".join(told) or _("Neither the choice nor the cards changed much here.")


def chart_in_words(found: Review, seat: int, names: Sequence[str]) -> Iterator[str]:
    """The margin every few rounds and at the end, and each large drop."""
    drops = found.drops(seat)
    told = 0
    for point in found.chart:
        if point in drops or point.mover is None or point.round >= told + _ROUNDS_APART or not told:
            told = point.round
            if found.is_result(point):
                text = _("At the end, {name} is {margin}.")
            elif point.mover is None:
                text = _("At the resignation, {name} is expected to finish {margin}.")
            else:
                text = _("In round {number}, {name} is expected to finish {margin}.")
            standing = text.format(
                number=point.round, name=names[seat], margin=margin_text(point.margins[seat])
            )
            yield f"{standing} {change_text(point, seat, names)}" if point in drops else standing


def moves_told(lesson: Lesson) -> tuple[str, str]:
    """The better first. Two cards can have the same points and gem, but never the same cost as well."""
    moves = (lesson.better, lesson.worse)
    told = [move_text(move) for move in moves]
    for place, move in enumerate(moves if told[0] == told[1] else ()):
        if isinstance(move, Buy | Reserve):
            cost = chips_text(CARDS[move.card].cost)
            told[place] = _("{move} It costs {chips}.").format(move=told[place], chips=cost)
    better = _("Well played: {move}") if lesson.praises else _("Better: {move}")
    worse = _("Next best: {move}") if lesson.praises else _("Played: {move}")
    return better.format(move=told[0]), worse.format(move=told[1])
