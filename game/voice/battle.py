"""The lines of Gem Battle."""

from itertools import combinations

from game.engine.box import CARDS, TIER_CARDS
from game.engine.moves import SIGNS
from game.i18n import N_, pgettext
from game.voice.script import VoiceScript

CHANT_BEAT = 0.7
"""Seconds from one word of the chant to the next, in the recording and on the screen."""

_DECKS = [sorted({CARDS[card].points for card in cards}) for cards in TIER_CARDS.values()]
PAIRS = sorted({pair for deck in _DECKS for pair in combinations(deck, 2)})
"""The different numbers that one deck can put on the table, the smaller first."""
_NUMBERS = sorted({number for deck in _DECKS for number in deck})
_PILES = {len(cards) // players for cards in TIER_CARDS.values() for players in (2, 3, 4)}

BATTLE_LINES = VoiceScript(
    "battle",
    {
        # Dealing
        "deal": (N_("Time to deal the cards. Tap the deck!"),),
        "new_game": (
            N_("Here come the cards!"),
            N_("The gems are ready. Are you?"),
            N_("I wonder who will win today!"),
            N_("You are good at dealing now!"),
            N_("The animals can't wait to play!"),
            N_("Which gem do you like best?"),
            N_("I have polished all the gems!"),
            N_("Wiggle your fingers, and deal!"),
            N_("Are you feeling lucky?"),
            N_("Let's find some treasure!"),
            N_("I mixed the cards very well!"),
            N_("Good luck, everybody!"),
        ),
        "keep_dealing": (N_("Tap the deck to deal a card."), N_("Keep going! Tap the deck.")),
        "one_for_you": (N_("One for you."),),
        "one_for_me": (N_("And one for me."),),
        "one_for": (N_("One for {animal}."),),
        "for_you": (N_("For you."),),
        "for_me": (N_("For me."),),
        "name": (N_("{animal}."),),
        "deal_the_rest": (N_("I'll help you with the rest!"),),
        "equal_piles": (N_("{pile} cards each. That's fair!"),),
        "spare_cards": (N_("The extra cards go back in the box."),),
        "more_or_count": (N_("Shall we play more cards, or count our gems?"),),
        "blue_or_count": (N_("Shall we play the blue cards too, or count our gems?"),),
        "blue_on": (N_("We will play the blue cards too!"),),
        "blue_off": (N_("No blue cards this time."),),
        "all_done": (N_("Are you all done? Then tap the flag."),),
        "finish_round": (N_("Let's finish these cards first."),),
        # A round
        "flip": (
            N_("Tap your cards!"),
            N_("Turn over a card!"),
            N_("What comes next?"),
            N_("Here we go again!"),
            N_("Let's see your cards!"),
        ),
        "last_round": (N_("This is the last card!"), N_("Only one more card!")),
        "your_flip": (N_("It's your turn, {animal}. Tap your cards!"),),
        "no_number": (N_("No number. That means zero."),),
        "wins_round": (N_("{animal} wins this one!"), N_("This time, {animal} wins!")),
        "take": (N_("Take one {gem}!"),),
        "match_gem": (N_("Look for the gem on your card."),),
        "choose_gem": (N_("Those are all gone. Choose another gem!"),),
        "first_gem": (N_("Your first gem!"), N_("That's a good start!"), N_("Look how it shines!")),
        "in_a_row": (N_("Three in a row!"), N_("What lucky cards!"), N_("Again? That's amazing!")),
        "every_gem": (N_("One of every kind!"), N_("You have a rainbow of gems!")),
        "tall_stack": (N_("That stack is getting tall!"), N_("You are building a tower!")),
        "caught_up": (N_("You caught up!"), N_("What a close game!"), N_("Now you have just as many!")),
        # The questions
        "which_bigger": (N_("Which is bigger, {a} or {b}?"),),
        "ask_bigger": (N_("Which is bigger?"), N_("Which has more?")),
        "ask_numeral": (N_("Which number is bigger?"),),
        "ask_winner": (N_("Who wins this one?"),),
        "ask_number": (N_("What number is this? Find that many dots."),),
        "ask_held": (N_("How many gems have you got now?"),),
        "bigger": (N_("{big} is bigger than {small}."), N_("{big} is more than {small}.")),
        # Ties
        "same": (N_("{number} and {number}. They are the same!"),),
        "tie": (N_("Let's play rock, paper, scissors!"), N_("Time for rock, paper, scissors!")),
        "quick_tie": (N_("Rock, paper, scissors!"),),
        "pick_sign": (N_("What will you choose, {animal}?"),),
        "pick_signs": (N_("Everybody choose one!"),),
        "no_peeking": (N_("No peeking!"),),
        "real_hands": (N_("Get your hands ready!"),),
        # Translators: One sign to a sentence, in "the order of the signs".
        "chant": (N_("Rock. Paper. Scissors. Go!"),),
        "who_won": (N_("Who won? Tap the winner!"),),
        "rock_wins": (N_("The rock breaks the scissors!"),),
        "paper_wins": (N_("The paper covers the rock!"),),
        "scissors_wins": (N_("The scissors cut the paper!"),),
        "same_signs": (N_("The same! Let's go again."), N_("You picked the same! One more time.")),
        "all_signs": (N_("All different! Let's go again."),),
        "still_tied": (N_("The winners go again!"),),
        # The count
        "bank_empty": (N_("You have won all the gems!"),),
        "count_up": (N_("Now it's time to count our gems!"),),
        "count_gem": (N_("Let's count the {gems}."),),
        "ask_taller": (N_("Which stack is taller?"),),
        "ask_tallest": (N_("Which stack is the tallest?"),),
        "tap_chips": (N_("Tap the gems to count them."), N_("Tap each gem, and count with me.")),
        "nobody_has": (N_("Nobody has any. Zero and zero are the same!"),),
        "skipped": (N_("Nobody has these."),),
        "same_height": (N_("These stacks are just as tall!"),),
        "star_for": (N_("A star for {animal}!"),),
        "count_stars": (N_("Now let's count the stars!"),),
        "same_stars": (N_("The same number of stars!"),),
    },
    fillings={
        "equal_piles": [{"pile": pile} for pile in sorted(_PILES)],
        "which_bigger": [{"a": a, "b": b} for pair in PAIRS for a, b in (pair, pair[::-1])],
        "same": [{"number": number} for number in _NUMBERS],
        "bigger": [{"small": small, "big": big} for small, big in PAIRS],
    },
    beats={"chant": CHANT_BEAT},
)


def signs_in_spoken_order() -> list[str]:
    # Translators: These three English words, in the order in which your language names the signs.
    order = pgettext("the order of the signs", "rock paper scissors")
    return sorted(SIGNS, key=order.find)
