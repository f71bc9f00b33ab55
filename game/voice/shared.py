"""The lines that every children's game may say, and those of their home and party."""

from game.i18n import N_
from game.voice.script import VoiceScript

HIGHEST_NUMBER = 15

STICKERS = {
    "rainbow": N_("What a beautiful rainbow!"),
    "rocket": N_("This rocket flies to the stars!"),
    "duck": N_("Here comes a little duck!"),
    "cake": N_("Who wants a piece of cake?"),
    "sun": N_("The sun is shining!"),
    "train": N_("Here comes the train!"),
    "butterfly": N_("Look, it's a butterfly!"),
    "castle": N_("Who lives in this castle?"),
    "ice_cream": N_("An ice cream, just for you!"),
    "whale": N_("That is a very big whale!"),
    "balloon": N_("Up goes the balloon!"),
    "flower": N_("This flower smells lovely!"),
    "car": N_("Here comes a fast car!"),
    "snail": N_("The snail is very slow."),
    "moon": N_("The moon is going to sleep."),
    "strawberry": N_("What a sweet strawberry!"),
    "boat": N_("The boat is sailing away!"),
    "bee": N_("This is a busy bee!"),
    "tree": N_("Can you climb this tree?"),
    "drum": N_("Let's play the drum!"),
    "fish": N_("The little fish is swimming!"),
    "snowman": N_("The snowman has a cold nose!"),
    "kite": N_("Let's fly the kite!"),
    "mushroom": N_("What a funny mushroom!"),
    "turtle": N_("The turtle carries its house."),
    "apple": N_("This apple is crunchy!"),
    "house": N_("Who is in this little house?"),
    "umbrella": N_("An umbrella keeps you dry!"),
    "ladybird": N_("Count the spots on the ladybird!"),
    "ball": N_("Can you catch the ball?"),
    "cloud": N_("This cloud is full of rain!"),
    "treasure": N_("You found the treasure!"),
}
"""Stickers came before the animal's home. A stored count of them goes by this order."""

SHARED_LINES = VoiceScript(
    "shared",
    {
        "home": (
            N_("Choose a picture, and let's play!"),
            N_("What shall we play? Tap a picture!"),
            N_("It's lovely to see you! Tap a picture."),
        ),
        "welcome": (N_("Pick your animal, then tap the big arrow!"),),
        "carry_on": (N_("Your game is waiting. Tap the big arrow!"),),
        "pick_animal": (N_("Which animal would you like to be?"),),
        "hello": (N_("Hi there, {animal}!"),),
        "is_child": (N_("A child is playing."),),
        "is_grown_up": (N_("A grown-up is playing."),),
        "is_computer": (N_("The computer is playing."),),
        "welcome_back": (N_("Welcome back!"),),
        "number": (N_("{number}."),),
        "right": (
            N_("That's right!"),
            N_("Well done!"),
            N_("Yes, you got it!"),
            N_("Good thinking!"),
            N_("Wonderful!"),
            N_("Exactly!"),
            N_("You did it!"),
            N_("Brilliant!"),
            N_("Very good!"),
        ),
        "count_together": (N_("Let's count them together."), N_("Let's have a look, and count.")),
        "good_try": (N_("Good try! Look at this one."), N_("That was a tricky one. Look here.")),
        "wins_game": (N_("{animal} wins the game! Hooray!"),),
        "all_win": (N_("You won together! Hooray!"),),
        "comfort": (
            N_("Everyone loses sometimes. That was well played!"),
            N_("That was a good game. Maybe next time!"),
            N_("You played so well. That was fun!"),
        ),
        "comfort_one": (N_("That was well played, {animal}!"),),
        "clap": (N_("Let's clap for the winner!"), N_("Look at that dance!"), N_("Can you dance too?")),
        "purse": (N_("Your gems go in your purse!"),),
        "visit": (N_("Let's go shopping! Tap the little house."),),
        "play_again": (N_("Shall we play again?"), N_("Would you like another game?")),
        **{f"sticker_{name}": (line,) for name, line in STICKERS.items()},
    },
    fillings={"number": [{"number": number} for number in range(HIGHEST_NUMBER + 1)]},
)
