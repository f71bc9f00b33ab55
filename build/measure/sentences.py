"""Reads a review's English sentences as a player does, and tests each with the engine alone.

No code of the coach judges here. A sentence that no pattern knows counts as untrue.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import cast

from game.bots.coach.findings import Habit, Lesson
from game.engine import events as ev
from game.engine.box import CARDS, GEMS, GOLD, NOBLES
from game.engine.history import Game
from game.engine.market import guild, legality, position, turns
from game.engine.market.forecast import forecast
from game.engine.market.modules import cities, posts
from game.engine.market.position import MarketState, Seat, chips_short, shortfall
from game.engine.moves import Buy, Move, Reserve, ReserveTop, Take
from game.words.pieces import card_text, gem_name

_WHEN = r"(at once|next turn|in \d turns)"
_GEM_WORDS = ("diamond", "sapphire", "emerald", "rub", "onyx")


class _Replayed:
    """A course, as the engine plays it."""

    def __init__(self, start: MarketState, moves: Sequence[Move]) -> None:
        self.first = moves[0]
        self.end = start
        self.dated: list[tuple[int, ev.Event]] = []
        me = start.turn
        begun = self.begun = Counter({me: -1})
        for move in moves:
            mover = self.end.turn
            begun[mover] += self.end.pending == "act"
            if mover == me and not begun[me]:
                moved = turns.perform(self.end, move, [])
                self.bank = moved.bank
                self.seat = moved.seats[me]
            self.end, events = turns.apply(self.end, move)
            if mover == me and not begun[me]:
                self.seat = self.end.seats[me]
            begun[start.players] += any(isinstance(event, ev.GuildLooked) for event in events)
            self.dated += [(begun[getattr(event, "seat", me)], event) for event in events]

    def gets(self, seat: int, prize: str, card: int | None, noble: int | None) -> list[int]:
        """After how many of its turns."""
        return [
            when
            for when, event in self.dated
            if getattr(event, "seat", None) == seat
            and {
                "that card": isinstance(event, ev.Bought) and event.card == card,
                "the noble": isinstance(event, ev.NobleVisited) and event.noble == noble,
                "the post": isinstance(event, ev.PostGained),
                "the city": isinstance(event, ev.CityTaken),
            }[prize]
        ]


def _turns(when: str) -> int:
    return int(when.split()[1]) if when.startswith("in") else int(when == "next turn")


def _gem(name: str) -> int:
    return [*map(gem_name, GEMS)].index(name)


def _chips(words: str) -> list[int]:
    found = (re.search(rf"(?:(\d) )?{gem}", words) for gem in _GEM_WORDS)
    return [int(each[1] or 1) if each else 0 for each in found]


@dataclass
class _Reading:
    """One method for each form of sentence. They get the pattern's groups."""

    start: MarketState
    good: _Replayed
    bad: _Replayed
    card: int
    noble: int | None
    names: Sequence[str]

    @property
    def had(self) -> Seat:
        return self.start.seats[self.start.turn]

    def named(self, words: str) -> bool:
        return words == card_text(self.card)

    def reaches(self) -> bool:
        def there(course: _Replayed) -> bool:
            if self.start.options.has_cities:
                return bool(course.seat.tokens)
            needed = turns.points_to_go(self.start)
            return course.seat.points - self.had.points >= needed

        return there(self.good) and not there(self.bad)

    def threat(self, name: str, short: str | None) -> bool:
        taken = self.good.first in (Buy(self.card), Reserve(self.card)) and self.card in self.start.slots
        return taken and chips_short(self.start.seats[self.names.index(name)], self.card) == int(short or 0)

    def blocks(self) -> bool:
        return self.good.first == Reserve(self.card)

    def keeps(self, card: str) -> bool:
        return self.named(card) and self.blocks()

    def gold(self, card: str) -> bool:
        more = self.good.seat.chips[GOLD] > self.had.chips[GOLD]
        return (
            self.named(card)
            and more
            and chips_short(self.good.seat, self.card) < chips_short(self.bad.seat, self.card)
        )

    def reserves_with_gold(self, card: str) -> bool:
        return self.blocks() and self.gold(card)

    def takes(self, chips: str, card: str) -> bool:
        move = self.good.first
        lacked = shortfall(self.had, self.card)
        return (
            self.named(card)
            and isinstance(move, Take)
            and all(n <= min(move.chips[gem], lacked[gem]) for gem, n in enumerate(_chips(chips)))
        )

    def spends(self, chips: str, card: str) -> bool:
        lacks = shortfall(self.bad.seat, self.card)
        gone = [before - after for before, after in zip(self.had.chips, self.bad.seat.chips, strict=True)]
        return self.named(card) and all(
            not n or n <= min(gone[gem], lacks[gem]) for gem, n in enumerate(_chips(chips))
        )

    def gives(self, gem: str) -> bool:
        return isinstance(self.good.first, Buy) and CARDS[self.good.first.card].bonus == _gem(gem)

    def cheapens(self, gem: str, card: str) -> bool:
        return self.gives(gem) and self.named(card) and position.price(self.had, self.card)[_gem(gem)] > 0

    def saves(self, gem: str, count: str) -> bool:
        seat = self.had
        saved = 0
        for card in self.good.end.seats[self.start.turn].cards[len(self.had.cards) + 1 :]:
            saved += sum(position.price(seat, card)) - sum(
                position.price(position.with_bonus(seat, _gem(gem)), card)
            )
            seat = position.with_bonus(seat, CARDS[card].bonus)
        return self.gives(gem) and saved == int(count)

    def is_needed(self, by: str, gem: str) -> bool:
        richer = position.with_bonus(self.had, _gem(gem))
        short, among = {
            "noble": (position.cards_short, [self.noble or 0]),
            "trading post": (posts.cards_short, list(posts.POSTS)),
            "city": (cities.cards_short, list(self.start.cities)),
        }[by]
        return self.gives(gem) and any(short(richer, each) < short(self.had, each) for each in among)

    def out_of_reach(self, count: str) -> bool:
        return self.good.first == Buy(self.card) and chips_short(self.bad.seat, self.card) == int(count)

    def too_few(self, which: str, gem: str, name: str, card: str) -> bool:
        this, other = (self.good, self.bad) if which == "better" else (self.bad, self.good)
        needs = shortfall(self.start.seats[self.names.index(name)], self.card)[_gem(gem)]
        return self.named(card) and this.bank[_gem(gem)] < min(needs, other.bank[_gem(gem)])

    def puts_back(self, which: str, gem: str, name: str, card: str) -> bool:
        course = self.good if which == "better" else self.bad
        needs = shortfall(self.start.seats[self.names.index(name)], self.card)[_gem(gem)]
        return self.named(card) and needs > self.start.bank[_gem(gem)] < course.bank[_gem(gem)]

    def no_room(self, count: str) -> bool:
        move = self.bad.first
        return isinstance(move, Take) and sum(move.chips) - legality.room(self.start) == int(count)

    def only_two(self) -> bool:
        moves = (self.bad.first, self.good.first)
        return [sum(move.chips) for move in moves if isinstance(move, Take)] == [2, 3]

    def blind(self) -> bool:
        return isinstance(self.bad.first, ReserveTop)

    def unbought(self, count: str) -> bool:
        move = self.bad.first
        held = self.bad.end.seats[self.start.turn].reserved
        return (
            isinstance(move, Reserve)
            and move.card in held
            and chips_short(self.bad.seat, move.card) == int(count)
        )

    def pointless(self, count: str) -> bool:
        move = self.bad.first
        paid = next(sum(event.paid) for _when, event in self.bad.dated if isinstance(event, ev.Bought))
        return isinstance(move, Buy) and not CARDS[move.card].points and paid == int(count)

    def spends_gold(self, count: str) -> bool:
        move = self.bad.first
        spent = self.had.chips[GOLD] - self.bad.seat.chips[GOLD]
        return isinstance(move, Buy) and not CARDS[move.card].points and spent == int(count)

    def more_points(self, count: str) -> bool:
        has, lacks = (
            end.houses_points if end.has_guild else end.scores[self.start.turn]
            for end in (self.good.end, self.bad.end)
        )
        return has - lacks == int(count)

    def gains(self, name: str, prize: str, when: str, otherwise: str) -> bool:
        seat = self.names.index(name)
        soon, later = (course.gets(seat, prize, self.card, self.noble) for course in (self.good, self.bad))
        if _turns(when) not in soon:
            return False
        if prize == "the post":  # There are five, and the sentence means the one that comes then.
            return soon != later
        if otherwise.startswith("only "):
            return later == [_turns(otherwise.removeprefix("only "))] and later[0] > _turns(when)
        if otherwise.endswith(" does"):
            rival = self.bad.end.seats[self.names.index(otherwise.removesuffix(" does"))]
            return self.noble in rival.nobles or self.card in (*rival.cards, *rival.reserved)
        if otherwise == "the game ends first":
            return not later and self.bad.end.over
        return not later and _turns(otherwise.removeprefix("not even ")) <= self.bad.begun[seat]

    def denies(self, name: str, when: str, otherwise: str) -> bool:
        seat = self.names.index(name)
        later, soon = (course.gets(seat, "that card", self.card, None) for course in (self.good, self.bad))
        return soon == [_turns(when)] and (later > soon if otherwise == "delays" else not later)

    def loses(self, name: str, when: str) -> bool:
        seat = self.names.index(name)
        bought = self.bad.gets(seat, "that card", self.card, None) == [_turns(when)]
        return bought and seat in self.bad.end.winners and seat not in self.good.end.winners


_FORMS: dict[str, Callable[..., bool]] = {
    r"This card reaches the goal at once, and the weaker move does not": _Reading.reaches,
    r"(.+?) (?:is (\d) chips? short of|can afford) this card": _Reading.threat,
    r"Reserving it blocks that": _Reading.blocks,
    r"The better move keeps (.+) safe": _Reading.keeps,
    r"The better move reserves (.+), and brings a gold towards it": _Reading.reserves_with_gold,
    r"The better move brings a gold, which helps to pay for (.+)": _Reading.gold,
    r"The better move takes (.+), which (.+) needs": _Reading.takes,
    r"The weaker move spends (.+), which (.+) needs": _Reading.spends,
    r"This card's (\w+) bonus makes (.+) cheaper": _Reading.cheapens,
    r"This card's (\w+) bonus saves a chip on each of (\d) later purchases": _Reading.saves,
    r"A (noble|trading post|city) needs this card's (\w+) bonus": _Reading.is_needed,
    r"This card is affordable now, .* leaves it (\d+) chips? out of reach": _Reading.out_of_reach,
    r"The (better|weaker) move leaves too few (\w+) chips for (.+) to pay for (.+)": _Reading.too_few,
    r"The (better|weaker) move puts (\w+) chips back, which (.+) needs for (.+)": _Reading.puts_back,
    r"The weaker move takes (\d) chips? that there is no room for": _Reading.no_room,
    r"The weaker move takes only two chips, where the better one takes three": _Reading.only_two,
    r"The weaker move fills a place in the hand with a card that nobody has seen": _Reading.blind,
    r"The weaker move reserves a card that is (\d+) chips away, and stays unbought": _Reading.unbought,
    r"The weaker move spends a turn and (\d+) chips on a card without points": _Reading.pointless,
    r"The weaker move spends (\d) gold on a card without points": _Reading.spends_gold,
    r"In the turns shown alone, the better move scores (\d+) points? more": _Reading.more_points,
    rf"With good play, (.+) gets (that card|the \w+) {_WHEN}; after the weaker move, (.+)": _Reading.gains,
    rf"With good play, (.+) buys it {_WHEN} after the weaker .* (prevents|delays) that": _Reading.denies,
    rf"After the weaker move, (.+) buys it {_WHEN}, and wins": _Reading.loses,
}


def untrue_sentences(lesson: Lesson, names: Sequence[str]) -> Iterator[str]:
    good, bad = (_Replayed(lesson.start, course) for course in lesson.courses)
    reading = _Reading(lesson.start, good, bad, lesson.reason.card or 0, lesson.reason.noble, names)
    for sentence in lesson.reason.text.removesuffix(".").split(". "):
        matches = ((re.fullmatch(form, sentence), test) for form, test in _FORMS.items())
        if not any(found and test(reading, *found.groups()) for found, test in matches):
            yield sentence


def lesson_faults(lesson: Lesson, game: Game, names: Sequence[str]) -> list[str]:
    state = cast("MarketState", game.states[lesson.index])
    view = position.view(state, state.turn)
    in_sight = {*view.slots, *(card for seat in view.seats for card in seat.reserved)} & CARDS.keys()
    used = {move.card for course in lesson.courses for move in course if isinstance(move, Buy | Reserve)}
    kept = _Replayed(lesson.start, lesson.courses[0]).end.seats[lesson.seat].reserved
    idle = isinstance(lesson.better, Reserve) and lesson.better.card in kept
    checks = {
        "another position": lesson.start._replace(options=view.options) == view,
        "a guessed card": used <= in_sight,
        "an idle reserve": not idle or "Reserving it blocks that." in lesson.reason.text,
    }
    return [*untrue_sentences(lesson, names), *(fault for fault, passed in checks.items() if not passed)]


def habit_is_true(habit: Habit, game: Game, seat: int) -> bool:
    """Its counts against the record. Where it counts only some cards, the record gives a bound."""
    states = cast("list[MarketState]", game.states)
    text = habit.text
    end = states[-1].seats[seat]
    numbers = [int(number) for number in re.findall(r"\b\d+\b", text.split(",")[0])]
    events = [(state, event) for state, some in zip(states, game.events, strict=False) for event in some]
    own = [(state, event) for state, event in events if getattr(event, "seat", None) == seat]
    rounds = [int(number) for number in re.findall(r"\d+", text.rpartition(" round")[2])]
    if rounds != [states[index].round for index in habit.turns if states[index].turn == seat]:
        return False
    if "went back" in text:
        return numbers == [
            sum(end.chips) + sum(sum(e.chips) for _state, e in own if isinstance(e, ev.Returned))
        ]
    if "reserved cards" in text:
        reserved = sum(isinstance(event, ev.Reserved) for _state, event in own)
        return numbers == [reserved - len(end.reserved), reserved]
    if "without points" in text:
        late = [
            e.card
            for state, e in own
            if isinstance(e, ev.Bought) and state.round > states[-2].round - numbers[1]
        ]
        return numbers[0] <= sum(not CARDS[card].points for card in late)
    if "missed a noble" in text:
        return all(_passes_up_a_noble(states[index], end) for index in habit.turns)
    if "left the Guild" in text:
        spared = {
            index: _kept_from_the_guild(game, index)
            for index, state in enumerate(states[:-1])
            if state.turn == seat and state.pending == "act"
        }
        chances = {index: kept for index, kept in spared.items() if kept is not None}
        fed = [index for index, kept in chances.items() if not kept]
        told = [int(number) for number in re.findall(r"\d+", text.partition(";")[0])] or [1, 1]
        return told == [len(fed), len(chances)] and set(habit.turns) <= set(fed)
    partners = {
        card for other in states[-1].seats[:-1] if other is not end for card in other.cards + other.reserved
    }
    return "a partner then took" in text and all(
        any(
            chips_short(states[index + 1].seats[seat], card) < chips_short(states[index].seats[seat], card)
            for card in partners & set(states[index].slots)
        )
        for index in habit.turns
    )


def _passes_up_a_noble(state: MarketState, end: Seat) -> bool:
    seat = state.seats[state.turn]
    richer = (position.with_bonus(seat, CARDS[card].bonus) for card in legality.affordable_cards(state))
    willing = {noble for each in richer for noble in position.willing_nobles(state, each)}
    return bool(willing & NOBLES.keys() - set(end.nobles))


def _kept_from_the_guild(game: Game, index: int) -> bool | None:
    """By the forecast: whether the turn kept a useful chip from the Guild. None if it had no such choice."""
    states = cast("list[MarketState]", game.states)
    state = states[index]
    played = game.moves[index : index + (2 if states[index + 1].pending == "return" else 1)]
    ends = next(
        later for later in states[index + 1 :] if later.over or later.pending == "act" or later is states[-1]
    )
    cards = [card for card in state.slots if card in CARDS and card not in guild.closed_cards(state)]
    nearest = sorted(cards, key=lambda card: chips_short(state.seats[-1], card))[:2]
    if ends.over or forecast(state).card is not None:
        return None

    def short(moves: Sequence[Move]) -> int:
        fed = position.take_chips(state, state.players, forecast(state, moves).chips).seats[-1]
        return sum(chips_short(fed, card) for card in nearest)

    def leaves_them(move: Move) -> bool:
        return isinstance(move, Take | Buy) and getattr(move, "card", None) not in nearest

    shorts = {short([move]) for move in legality.legal_moves(state) if leaves_them(move)}
    return short(played) > min(shorts) if leaves_them(played[0]) and len(shorts) > 1 else None
