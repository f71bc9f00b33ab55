"""Gem Trail's page of the rule book."""

from game.art.cards import battle_face
from game.i18n import N_
from game.screens.common.pages import THEN, Figure, Page, picture_piece

PAGES = (
    Page(
        N_("A race to the castle"),
        N_(
            "Take turns to flip the top card. Keep it, and walk as many squares as its number. Say each square's number as you reach it: from five, that is “six, seven”.\n\nThe trail ends at 10 or at 20, and no exact number is needed. When someone arrives, the round is finished, and all who stand on the last square win."
        ),
        (
            Figure(
                (((battle_face, 64), 135, 190), THEN, picture_piece("animals/fox-dance1", 160)),
                N_("A 3 is three steps"),
            ),
            Figure((picture_piece("trail/castle", 190),), N_("The blue deck lies under the yellow one")),
        ),
    ),
)
