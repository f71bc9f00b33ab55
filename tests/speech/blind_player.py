"""A player who gets nothing but the spoken English text, and sends nothing but keys."""

import re

from game.bots.play import choose_move
from game.engine import CARDS, NOBLES
from game.engine.box import CITIES, each_chip, hidden
from game.engine.market.position import MarketState, Seat
from game.engine.moves import Buy, Pass, Reserve, ReserveTop, Take

GEMS = ("diamond", "sapphire", "emerald", "rub", "onyx", "gold")
ROW_KEYS = "qwe"
CARD = r"(\w+)(?:, (\d) points?)?\. (?:(?:Affordable|Lacks)[^.]*\. )?Costs ([^.]*)\."
QUESTIONS = {
    "return": "must go back",
    "noble": "Several nobles",
    "city": "C chooses the city",
    "extra": "1 to 5 pick the extra gem",
    "stronghold": "Pick a card for a tower",
    "conquest": "B conquers",
    "over": r"\bwins?\b|share the win",
    "act": r"to play\.",
}


def counted(words):
    """`2 rubies and 1 gold` as a count for each colour."""
    found = (re.search(rf"(?:(\d+) )?{gem}", words) for gem in GEMS)
    return tuple(int(each[1] or 1) if each else 0 for each in found)


def card_from(gem, points, cost):
    facts = (counted(gem).index(1), int(points or 0), counted(cost)[:5])
    (card,) = (card.id for card in CARDS.values() if (card.bonus, card.points, card.cost) == facts)
    return card


def nobles_in(words):
    needs = [counted(each)[:5] for each in re.findall(r"Noble: ([^.]*)\.", words)]
    return tuple(noble.id for each in needs for noble in NOBLES.values() if noble.needs == each)


def cities_in(words):
    told = re.findall(r"City: (\d+) points, ([^.]*)\.(?: And (\d))?", words)
    faces = [(int(points), counted(needs)[:5], int(other or 0)) for points, needs, other in told]
    return tuple(c.id for face in faces for c in CITIES.values() if (c.points, c.needs, c.other) == face)


class BlindPlayer:
    """`press` sends a key and returns what is said in answer. `listen` returns what has been said since.

    `presses` has, for each turn, the keys of a look round the table and of the move.
    """

    def __init__(self, press, listen):
        self._press = press
        self._listen = listen
        self.presses = []
        self._count = 0

    def press(self, key, shift=False):
        self._count += 1
        return self._press(key, shift)

    def find(self, words, key="tab"):
        for _try in range(120):
            if re.search(words, self.press(key)):
                return
        raise AssertionError(f"nothing says {words}")

    def choose(self, words):
        self.find(words)
        return self.press("return")

    def play(self, options, has_guild, check):
        """To the end of the game. `check` gets each position that it rebuilds."""
        while True:
            heard = self._listen(lambda words: self._decision(words) is not None)
            decision = self._decision(heard)
            if decision == "over":
                return heard
            if decision == "act":
                self._count = 0
                self.presses.append(0)
                looked = {key: self.press(key) for key in (*ROW_KEYS, "k", "v", "o")}
                before_the_check = self._count
                state = self._rebuild(looked, options, has_guild)
                check(state)
                self._count = before_the_check
                self._make(choose_move("normal", state, len(self.presses)), state)
            else:
                getattr(self, f"_answer_{decision}")()
            self.presses[-1] = self._count

    @staticmethod
    def _decision(words):
        return next((name for name, sign in QUESTIONS.items() if re.search(sign, words)), None)

    def _rebuild(self, looked, options, has_guild):
        score = self.press("s")
        names = re.findall(r"(?:^|(?<=\. ))(?!Round|The Houses|The goal)([^.]+) \d+\.", score)
        turn = names.index(re.search(r"([^.]+) to play", score)[1].strip())
        rows = " ".join(looked[key] for key in ROW_KEYS)
        told = re.split(r"Slot \d+: ", rows)[1:]
        slots = tuple(
            None if words.startswith("empty") else card_from(*re.match(CARD, words).groups())
            for words in told
        )
        towers = [
            (card, re.search(r"(\d) towers? of ([^.]+)\.", words))
            for card, words in zip(slots, told, strict=True)
        ]
        seats = [None] * len(names)
        for step, key in zip(range(len(names)), "o7890", strict=False):
            index = (turn + step) % len(names)
            seat = self._seat(looked.get(key) or self.press(key), self.press(key, shift=True))
            held = sorted(
                card for card, m in towers if m and m[2] == names[index] for _tower in range(int(m[1]))
            )
            seats[index] = seat._replace(tokens=seat.tokens or tuple(held))
        sizes = dict(re.findall(r"Tier (\d) deck: (\d+)", rows))
        return MarketState(
            has_guild,
            options,
            bank=tuple(map(int, re.findall(r"\d+", looked["k"]))),
            decks=tuple((hidden(tier),) * int(sizes[str(tier)]) for tier in (1, 2, 3)),
            slots=slots,
            nobles=nobles_in(looked["v"]),
            seats=tuple(seats),
            turn=turn,
            round=int(re.search(r"Round (\d+)", score)[1]),
            cities=cities_in(looked["v"]),
        )

    @staticmethod
    def _seat(holdings, cards):
        reserved = [
            hidden(int(back[1]))
            if (back := re.match(r"a tier (\d)", words))
            else card_from(*re.match(CARD, words).groups())
            for words in holdings.split("Reserved: ")[1:]
        ]
        owned = [(kind, card_from(*facts)) for kind, *facts in re.findall(rf"(Card|Flipped): {CARD}", cards)]
        posts = re.search(r"Posts: ([^.]*)", holdings)
        numbers = tuple(map(int, re.findall(r"\d", posts[1]))) if posts else ()
        city = re.search(r"Holds this one\. (.*)", holdings)
        return Seat(
            chips=counted(re.search(r"Chips: ([^.]*)", holdings)[1]),
            bonuses=counted(re.search(r"Bonuses: ([^.]*)", holdings)[1])[:5],
            points=int(re.search(r": (\d+) points?", holdings)[1]),
            cards=tuple(card for _kind, card in owned),
            reserved=tuple(reserved),
            nobles=nobles_in(cards),
            flipped=tuple(card for kind, card in owned if kind == "Flipped"),
            tokens=cities_in(city[1]) if city else numbers,
            gold_worth=2 if 3 in numbers else 1,
        )

    def _make(self, move, state):
        match move:
            case Take(chips):
                for gem in each_chip(chips):
                    self.press(str(gem + 1))
                self.press("t")
            case Buy(card):
                while card_from(*re.search(CARD, self.press("a")).groups()) != card:
                    pass
                self.press("return")
                self.press("b")
            case Reserve(card):
                self._pick_slot(state.slots.index(card))
                self.press("r")
            case ReserveTop(tier):
                self.choose(f"Deck {tier}")
                self.press("r")
            case Pass():
                self.press("p")

    def _pick_slot(self, slot):
        first = re.search(r"Slot (\d+): (?!empty)", self.press(ROW_KEYS[slot // 4]))
        if int(first[1]) != slot + 1:
            self.find(rf"^Slot {slot + 1}:")
        return self.press("return")

    def _confirm_after(self, keys, sign):
        for key in keys:
            if sign in self.press(key):
                return self.press(sign[0].lower())
        raise AssertionError(f"nothing said {sign}")

    def _answer_return(self):
        held = counted(re.search(r"Chips: ([^.]*)", self.press("o"))[1])
        self._confirm_after([str(colour + 1) for colour in each_chip(held)], "T confirms")

    def _answer_extra(self):
        self._confirm_after("12345", "T confirms")

    def _answer_noble(self):
        self.press("v")
        self._confirm_after(["return", "tab"] * 5, "C chooses")

    _answer_city = _answer_noble

    def _answer_conquest(self):
        self.press("b")

    def _answer_stronghold(self):
        rows = " ".join(self.press(key) for key in ROW_KEYS)
        me = self.press("o").partition(":")[0]
        told = {int(n) - 1: words for n, words in re.findall(r"Slot (\d+): (.*?)(?= Slot| Tier)", rows)}
        mine = sum(int(count) for count in re.findall(rf"(\d) towers? of {me}\.", rows))
        rivals = [slot for slot, words in told.items() if "tower" in words and f"of {me}." not in words]
        free = [slot for slot, words in told.items() if "tower" not in words and "empty" not in words]
        own = [slot for slot, words in told.items() if f"of {me}." in words]
        if mine == 3 and not rivals:
            self.choose(f"{me}'s tower")
        slot = rivals[0] if rivals else own[0] if 0 < mine < 3 else free[-1]
        assert "T " in self._pick_slot(slot)
        self.press("t")
