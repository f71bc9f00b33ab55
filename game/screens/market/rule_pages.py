"""The rule book's pages for Classic and Guilds vs Houses."""

from functools import partial

from game.art.cards import bonus_tile, card_face, noble_tile
from game.engine.box import BLUE, GEMS, GOLD, GREEN, RED, WHITE
from game.i18n import N_
from game.rivals.rules import RIVALS
from game.screens.common.pages import THEN, Figure, Page, back_piece, card_piece, chip_pieces, picture_piece
from game.screens.market.modules import EXTENSIONS
from game.words.options import rule_facts

_page = partial(Page, facts=rule_facts)

_TURN = (
    _page(
        N_("Take chips"),
        N_(
            "On your turn do one thing: take chips, buy a card, or reserve a card.\n\nTake three different gems, or two of one gem from a stack of at least four. You take fewer than three only when fewer than three gems are left, and then one of each.\n\nWith more than {hand} chips, gold included, return any down to {hand}. You may pass only when you can do nothing else."
        ),
        (
            Figure(chip_pieces(WHITE, BLUE, GREEN), N_("Three different gems")),
            Figure(chip_pieces(RED, RED), N_("Two of one, from four or more")),
        ),
    ),
    _page(
        N_("Buy a card"),
        N_(
            "A card's points stand top left, its bonus gem top right, and its price bottom left.\n\nEach card that you own takes one off every later price in its bonus gem. Pay the rest in chips. Gold stands for any gem, and you may spend it and keep the gem.\n\nA new card fills the slot at once, while its deck lasts."
        ),
        (
            Figure((((card_face, 51), 150, 211),), N_("2 points, for 5 diamonds and 3 sapphires")),
            Figure(
                (
                    ((bonus_tile, WHITE), 52, 60),
                    ((bonus_tile, WHITE), 52, 60),
                    THEN,
                    *chip_pieces(WHITE, WHITE, WHITE),
                ),
                N_("With two diamond bonuses, 5 diamonds cost 3"),
            ),
        ),
    ),
    _page(
        N_("Reserve a card"),
        N_(
            "Keep a face-up card, or the top card of a deck, to buy on a later turn. Nobody else can have it. A gold comes with it if one is left.\n\nYou may hold three reserved cards. One from a deck is hidden from the other players."
        ),
        (
            Figure((card_piece(74), *chip_pieces(GOLD)), N_("A face-up card and a gold")),
            Figure((back_piece(2), *chip_pieces(GOLD)), N_("Or an unseen one")),
        ),
    ),
    _page(
        N_("Nobles"),
        N_(
            "A noble comes at the end of your turn if your bonuses meet what the tile shows. Chips do not count, and nothing is paid. Each is worth 3 points.\n\nOnly one comes in a turn. If several would, you choose, and the next comes on a later turn."
        ),
        (
            Figure((((noble_tile, 3), 160, 160),), N_("Needs 4 sapphire cards and 4 emerald cards")),
            Figure(
                (*[((bonus_tile, BLUE), 42, 49)] * 4, *[((bonus_tile, GREEN), 42, 49)] * 4),
                N_("These bonuses bring the noble"),
            ),
        ),
    ),
)

GUILD_PAGES = (
    _page(
        N_("Together against the Guild"),
        N_(
            "The Houses take their turns, and then the Guild takes its own. Houses add their points together, but share no chips and no cards.\n\nThe first side to its goal wins at once. The Guild's goal is always {goal}. In the published game two Houses need {target}; each rival sets its own goal.\n\nIf every House passes and the Guild gets nothing, all in a row, the Guild wins."
        ),
        (
            Figure((picture_piece("avatars/noble-1"), picture_piece("avatars/noble-2")), N_("The Houses")),
            Figure((picture_piece("guild/idle", 180),), N_("The Guild")),
        ),
    ),
    *_TURN,
    _page(
        N_("The Guild's turn"),
        N_(
            "The Guild does the first of these that it can.\n\n1. It buys the first card that it can afford, from slot 1 to 12, paying gems before gold.\n2. Holding a chip of every gem, it takes all the gold, if any is left.\n3. It takes one of each gem, and a gold for each empty stack while gold lasts.\n\nIt has no chip limit and never reserves. It receives the leftmost noble that it has earned, one a turn."
        ),
        (
            Figure(
                (picture_piece("guild/look"), picture_piece("eye", 56), card_piece(55)),
                N_("The eye marks what it would buy now"),
            ),
            Figure(chip_pieces(*GEMS), N_("One of each")),
        ),
    ),
    _page(
        N_("Flip after three"),
        N_(
            "When the Guild first owns three cards of one gem, it turns the one with the fewest points face down: the earliest, among equals. That card loses its points and keeps its bonus.\n\nFrom then on the Guild buys nothing from slots 9 to 12. You still may.\n\nIn the gentler reading every gem flips when it reaches three, and closes only the tier 1 cards of that gem."
        ),
        (
            Figure(
                (card_piece(47), card_piece(16), back_piece(1)), N_("The third sapphire card brings the flip")
            ),
            Figure((picture_piece("seal", 90),), N_("Closed to the Guild")),
        ),
    ),
    _page(
        N_("Rival Guilds"),
        N_(
            "The Voyage leads to the harder rivals. Each bends the rules in its own way, and a tap on it tells how. A custom game can mix any twists, such as these:\n\n{twists}"
        ),
        (
            Figure(tuple(picture_piece(rival.crest, 100) for rival in RIVALS[:4]), N_("The first rivals")),
            Figure(tuple(picture_piece(rival.crest, 100) for rival in RIVALS[4:]), N_("The hardest")),
        ),
    ),
    _page(
        N_("The Voyage"),
        N_(
            "The Voyage is a campaign of forty ports. A port is a rival and up to three contracts: small tasks that change no rule.\n\nWin and keep them all to take the port. A move that would break one asks first, and every try has a fresh deal.\n\nFour of an island's five ports open the next island."
        ),
        (
            Figure((picture_piece("voyage/ship", 150),), N_("Find it on the home screen")),
            Figure(
                (picture_piece("contracts/an-audience", 90), picture_piece("contracts/no-rubies", 90)),
                N_("Contracts"),
            ),
        ),
    ),
    _page(
        N_("The twists, exactly"),
        N_(
            "Among cards with equal points, the Guild picks or burns the one in the lowest slot.\n\nA second purchase comes after the refill and any flip. The Guild still gets one noble a turn.\n\nIt burns only on a turn with no purchase, after taking chips. The card leaves the game, and its slot is refilled."
        ),
        (
            Figure((card_piece(74), picture_piece("flame", 64)), N_("The flame marks what it would burn")),
            Figure((picture_piece("eye", 56), picture_piece("eye", 56)), N_("Two eyes mark two purchases")),
        ),
    ),
    _page(
        N_("Planning together"),
        N_(
            "Select a card, and each mat shows how far its owner is from it.\n\nTap Mine to put your face on it. A bot partner then leaves it alone, unless the game is at stake. A bot's face marks the card that it is saving for.\n\nThe eye marks the Guild's next turn. Tap the rival to see the turns after that, as far as they are certain."
        ),
        (
            Figure(
                (card_piece(55), picture_piece("avatars/noble-1", 64)), N_("A mark is a plan, not a reserve")
            ),
        ),
    ),
)
CLASSIC_PAGES = (
    _page(
        N_("The richest merchant wins"),
        N_(
            "Collect chips to buy cards. Cards score points, make later cards cheaper, and attract nobles.\n\nWhen someone has {classic_target} points, or the goal that you chose, the round is finished so that all have had as many turns. Most points wins; then fewest cards bought; then the win is shared.\n\nThe game also ends, scored the same way, when everyone has passed in a row."
        ),
        (
            Figure(
                (card_piece(25), card_piece(57), card_piece(78)), N_("Mines, trade routes and city halls")
            ),
            Figure(chip_pieces(*GEMS, GOLD), N_("Diamond, sapphire, emerald, ruby, onyx and gold")),
        ),
    ),
    *_TURN,
    *(page for extension in EXTENSIONS.values() for page in extension.pages),
)
