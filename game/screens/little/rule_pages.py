"""Little Market's pages of the rule book."""

from game.art.hollows import OWNED, Filling, filled_card, owned_card
from game.engine.box import BLACK, BLUE, GREEN, RED, WHITE
from game.engine.little.steps import STEPS
from game.i18n import N_
from game.screens.common.pages import THEN, Figure, Page, chip_pieces, picture_piece
from game.ui.targets import Piece


def _card(card: int, *filling: int | None) -> tuple[Piece, float, float]:
    pieces: Filling = filling
    return (filled_card, card, pieces), 128, 180


def _goals() -> dict[str, int]:
    return {"first": STEPS[1].goal, "second": STEPS[2].goal, "third": STEPS[3].goal}


PAGES = (
    Page(
        N_("Step 1: fill the price"),
        N_(
            "Four cards lie face up. On your turn, take any three chips, or all that are left if there are fewer. Or buy a card: pay a chip for each of its hollows, and a new card takes its place.\n\nEach card scores one, and the goal is {first}.\n\nThere is no gold, no noble, no reserving and no chip limit. You pass only when you can neither take nor buy."
        ),
        (
            Figure(chip_pieces(RED, RED, BLACK), N_("Any three chips")),
            Figure(
                (_card(1, RED, None, None), THEN, _card(1, RED, RED, BLACK)), N_("A full card can be bought")
            ),
        ),
        _goals,
    ),
    Page(
        N_("Steps 2 and 3"),
        N_(
            "In step 2, each card that you own fills one hollow of its gem, and you keep it. The goal is {second} cards.\n\nStep 3 adds four cards of tier 2. Take three different gems, or two of one gem from a stack of at least four. Only points score, shown as stars, and the goal is {third}.\n\nThen comes a spoken first game of Classic."
        ),
        (
            Figure(
                (((owned_card, BLUE), 64, 84), THEN, _card(2, OWNED, BLUE, BLUE)),
                N_("A card owned helps to pay"),
            ),
            Figure(chip_pieces(WHITE, GREEN, RED), N_("In step 3, three different gems")),
        ),
        _goals,
    ),
    Page(
        N_("Together, or against"),
        N_(
            "Together, one or two players add their scores, and have a goal that suits their number. The little Guild moves after them, and keeps the step's goal. It buys the first card that it can afford, or else takes one of each gem that is left. The first side to its goal wins at once. If nobody can move, the little Guild wins.\n\nAgainst each other, two or three play. When one reaches the goal, the round is finished. The highest score wins, and equal scores share the win. So it ends, too, when all pass in a row."
        ),
        (
            Figure(
                (picture_piece("animals/fox-dance1", 160), picture_piece("animals/bear-dance2", 160)),
                N_("One team"),
            ),
            Figure((picture_piece("animals/guild-look", 180),), N_("The little Guild")),
        ),
    ),
)
