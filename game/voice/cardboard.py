"""What the voice says beside a real box. An instruction is a few of these lines, one after another."""

from game.i18n import N_
from game.voice.script import VoiceScript

MOST_COUNTED = 5
CHIP_CUES = ("white", "blue", "green", "red", "black", "gold")
ROW_CUES = ("top", "middle", "bottom")

CARDBOARD_LINES = VoiceScript(
    "cardboard",
    {
        "guild_buy": (N_("The Guild buys a card."),),
        "guild_take": (N_("The Guild takes these chips."),),
        "guild_each": (N_("The Guild takes one of each gem."),),
        "burn": (N_("The Guild burns a card. Put it back in the box."),),
        "flip": (N_("Turn the card on the screen face down."),),
        "partner_buy": (N_("Your partner buys a card."),),
        "partner_buy_held": (N_("Your partner buys a reserved card."),),
        "partner_reserve": (N_("Your partner reserves a card."),),
        "partner_reserve_deck": (N_("Your partner reserves a card from the deck on the screen."),),
        "partner_take": (N_("Your partner takes these chips."),),
        "return": (N_("These chips go back to the bank."),),
        "pay": (N_("This is the price."),),
        "free": (N_("There is nothing to pay."),),
        "many": (N_("Count the chips on the screen."),),
        "noble": (N_("A noble comes to visit. The screen shows which one."),),
        "pass": (N_("Nothing moves in this turn."),),
        "top": (N_("Top row, card number {place}."),),
        "middle": (N_("Middle row, card number {place}."),),
        "bottom": (N_("Bottom row, card number {place}."),),
        "white": (N_("White chips: {count}."),),
        "blue": (N_("Blue chips: {count}."),),
        "green": (N_("Green chips: {count}."),),
        "red": (N_("Red chips: {count}."),),
        "black": (N_("Black chips: {count}."),),
        "gold": (N_("Gold chips: {count}."),),
    },
    {cue: [{"place": place} for place in range(1, 5)] for cue in ROW_CUES}
    | {cue: [{"count": count} for count in range(1, MOST_COUNTED + 1)] for cue in CHIP_CUES},
)
