"""Which Guild a game is played against, as the table and the result name it."""

from typing import NamedTuple

from game.i18n import _
from game.notes import RIVAL, Note, flag
from game.rivals.rules import Rival, rival_named, rival_played
from game.session import Session
from game.words.options import twist_line

CUSTOM_GAME = Note("custom", flag)
CUSTOM_CREST = "crests/custom"
CHART_SCENE = "game.screens.voyage.chart:Chart"


class Banner(NamedTuple):
    """`crest` is empty for a Guild that is neither one of the rivals nor made by hand."""

    name: str
    crest: str
    twist: str


def banner_of(session: Session) -> Banner:
    options = session.game.setup.options
    rival = rival_named(session.notes[RIVAL])
    if rival is None:
        return Banner(_("The Guild"), CUSTOM_CREST if session.notes[CUSTOM_GAME] else "", twist_line(options))
    return Banner(
        _(rival.name), rival.crest, twist_line(options, rival.sentence if rival_of(session) else "")
    )


def rival_of(session: Session) -> Rival | None:
    return rival_played(session.notes[RIVAL], session.game.setup)


def rival_beaten(session: Session) -> Rival | None:
    """The rival, if the game is won and a person played in it."""
    won = 0 in session.state.winners and any(player.bot is None for player in session.players)
    return rival_of(session) if won else None
