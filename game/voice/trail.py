"""The lines of Gem Trail. A question's numbers are said as clips of their own, before or after it."""

from game.i18n import N_
from game.voice.script import VoiceScript
from game.voice.shared import HIGHEST_NUMBER

TRAIL_LINES = VoiceScript(
    "trail",
    {
        # The race
        "begin": (
            N_("Let's race to the castle!"),
            N_("Who will reach the castle first?"),
            N_("What a lovely day for a walk!"),
            N_("There is treasure in the castle. Off we go!"),
        ),
        "long_trail": (N_("Today the trail goes all the way to twenty!"),),
        "turn_card": (N_("Tap the cards to turn one over."),),
        "one_step": (N_("One step!"),),
        "steps": (N_("{steps} steps!"),),
        "walk": (N_("Tap the next stone, and say its number."),),
        "count_on": (N_("We count on from your number."),),
        "in_front": (N_("Look who is in front now!"), N_("What a race!")),
        "side_by_side": (N_("Side by side!"),),
        "nearly_there": (N_("Nearly there!"), N_("I can see the castle gate!")),
        "arrived": (N_("{animal} has reached the castle!"),),
        "last_turns": (N_("Who else can get there?"),),
        # The questions
        "watch": (N_("Watch. I will show you."),),
        "with_help": (N_("Let's do this one together."),),
        "mist": (N_("Oh! The mist is hiding the numbers."),),
        "ask_next": (N_("Which number comes next?"),),
        "after": (N_("After {first} comes {second}."),),
        "ask_you_land": (N_("Where will you land?"),),
        "ask_land": (N_("Where will {animal} land?"),),
        "ask_further": (N_("Which number is nearer the castle?"),),
        "is_further": (N_("{animal} is further ahead!"),),
        "ask_catch_up": (N_("How many steps does {animal} need to catch up?"),),
        "count_steps": (N_("Let's count the steps."),),
        "ask_place": (N_("Where does this number belong?"),),
        "its_place": (N_("This is its place."),),
    },
    fillings={
        "steps": [{"steps": steps} for steps in range(2, 6)],
        "after": [{"first": number, "second": number + 1} for number in range(1, HIGHEST_NUMBER)],
    },
)
