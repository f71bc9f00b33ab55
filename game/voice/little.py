"""What the voice says in Little Market. A cue that begins with `rule_` is a lesson, which is given once."""

from game.i18n import N_
from game.voice.script import VoiceScript

LITTLE_LINES = VoiceScript(
    "little",
    {
        # Setting up
        "step_1": (N_("Fill the cards with chips!"),),
        "step_2": (N_("Your cards help you pay!"),),
        "step_3": (N_("Collect the stars!"),),
        "step_4": (N_("The real game, like the grown-ups play!"),),
        "not_yet": (N_("That one comes later. Let's play some more first!"),),
        "new_step": (N_("You are ready for something new! Tap the big arrow."),),
        # Rules
        "rule_together": (N_("Let's fill our row before the little Guild fills its row!"),),
        "rule_against": (N_("Who can fill their row first?"),),
        "rule_price": (N_("Every card has holes. Fill them with chips, and you can buy it!"),),
        "rule_any_three": (N_("You may take three chips. Look for the ones that fit."),),
        "rule_put_back": (N_("If you change your mind, tap a chip to put it back."),),
        "rule_guild": (N_("This is the little Guild. It buys the first card that it can fill."),),
        "rule_bonus": (N_("This card stays with you. Its gem will help you pay!"),),
        "rule_bonus_fills": (N_("Look! Your own card fills a hole, and you still keep it."),),
        "rule_stars": (N_("Now only stars count. Look for cards with a star!"),),
        "rule_different": (N_("Now your three chips must all be different."),),
        "rule_pair": (N_("A stack of four or more lets you take two of the same."),),
        "rule_real_game": (N_("This is the real game! Try to collect ten stars."),),
        "rule_keep": (N_("You can keep a card for later. Then you get a gold chip, too!"),),
        "rule_gold": (N_("Look! Gold can fill any hole."),),
        "rule_limit": (N_("That's too many! You can only hold ten chips."),),
        "rule_nobles": (N_("Collect the cards that a noble likes, and you get three stars!"),),
        # A turn
        "begin": (N_("The market is open!"), N_("Let's go shopping!"), N_("Welcome to the market!")),
        "choose_card": (N_("Tap a card that you would like."), N_("Which card would you like?")),
        "need": (N_("Look for the {gems}."), N_("Find the {gems} for your card.")),
        "take_any": (N_("Take any chip you like."), N_("Choose another chip.")),
        "tap_done": (N_("Now tap the yellow button."),),
        "buy": (N_("This card is full. Tap it to buy it!"), N_("You can buy a card! Tap it.")),
        "tap_gold": (N_("Tap the gold to try it."),),
        "keep_which": (N_("Which card would you like to keep?"),),
        "give_back": (N_("Tap a chip to give it back."),),
        "choose_noble": (N_("Which noble would you like?"),),
        # Why not
        "not_full": (N_("This card still has empty holes."),),
        "buy_next_turn": (N_("First take your chips. You can buy it next time!"),),
        "none_left": (N_("Those are all gone."),),
        "tray_full": (N_("That's enough chips. Tap the yellow button."),),
        "pair_is_all": (N_("Two of the same is all you can take."),),
        "stack_too_low": (N_("That stack is too small to take two."),),
        "all_different": (N_("You have that one already. Take a different one."),),
        "keep_limit": (N_("You can only keep three cards for later."),),
        # What happened
        "got_card": (N_("It's yours!"), N_("What a lovely card!"), N_("Well done!"), N_("Good shopping!")),
        "one_to_go": (N_("Just one more to go!"),),
        "free": (N_("Your cards pay for it all!"),),
        "kept": (N_("That card is safe. And here is some gold!"),),
        "kept_no_gold": (N_("That card is safe, but the gold is all gone."),),
        "noble_comes": (N_("A noble comes to visit!"),),
        "takes": (N_("{animal} takes some chips."),),
        "buys": (N_("{animal} buys a card."),),
        "pass": (N_("There is nothing to take, so we skip this turn."),),
        "last_round": (N_("That row is full! Let's finish the round."),),
        "guild_takes": (N_("The little Guild takes one of each."), N_("One of each for the little Guild.")),
        "guild_buys": (N_("The little Guild buys a card!"), N_("A card for the little Guild!")),
        "guild_waits": (N_("The little Guild has to wait."),),
        "guild_wins": (N_("The little Guild was faster this time."),),
    },
)
