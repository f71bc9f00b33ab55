"""What was set right in a game with the real box, in words."""

from collections.abc import Sequence

from game.engine.box import NOBLES
from game.engine.moves import Correction, PlaceCard, PlaceNoble, RenameCard, RenameNoble, SetChips
from game.i18n import _
from game.words.pieces import card_text, chips_text, gem_name


def correction_text(correction: Correction, names: Sequence[str]) -> str:
    match correction:
        case RenameCard(wrong, right):
            return _("The table has {right}, not {wrong}.").format(
                right=card_text(right), wrong=card_text(wrong)
            )
        case PlaceCard(card, place, seat):
            text = {
                "bought": _("{name} owns {card}."),
                "reserved": _("{name} has reserved {card}."),
                "flipped": _("The Guild has flipped {card}."),
                "burned": _("The Guild has burned {card}."),
                "unseen": _("Nobody has turned up {card}."),
            }[place]
            return text.format(name="" if seat is None else names[seat], card=card_text(card))
        case RenameNoble(wrong, right):
            text = _("A noble needs {right}, not {wrong}.")
            return text.format(right=chips_text(NOBLES[right].needs), wrong=chips_text(NOBLES[wrong].needs))
        case PlaceNoble(noble, seat):
            needs = chips_text(NOBLES[noble].needs)
            if seat is None:
                return _("The noble who needs {needs} is still on the table.").format(needs=needs)
            return _("{name} has the noble who needs {needs}.").format(name=names[seat], needs=needs)
        case SetChips(colour, count, seat):
            if seat is None:
                return _("The bank's count of {gem} chips is {count}.").format(
                    gem=gem_name(colour), count=count
                )
            text = _("The count of {gem} chips that {name} holds is {count}.")
            return text.format(name=names[seat], gem=gem_name(colour), count=count)
