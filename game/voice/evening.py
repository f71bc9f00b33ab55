"""What the voice says when it asks who is playing, and when the day's last game comes."""

from game.i18n import N_
from game.voice.script import VoiceScript

EVENING_LINES = VoiceScript(
    "evening",
    {
        "who": (N_("Who is playing? Tap your own animal!"),),
        "who_or_new": (N_("Who is playing? Tap your own animal. If you are new here, tap the star!"),),
        "newcomer": (N_("Welcome, {animal}! This animal is yours now."),),
        "your_gem": (N_("Your animal wears the {gem}."),),
        "last_game": (N_("This is our last game today. After that, the animals go to sleep."),),
        "last_visit": (N_("That was our last game. Tap your house to say good night!"),),
        "good_night": (N_("Good night, everyone! See you tomorrow!"),),
        "asleep": (N_("The animals are fast asleep. We can play again tomorrow."),),
    },
)
