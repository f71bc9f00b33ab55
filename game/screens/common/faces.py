"""Whose face is shown. A stored avatar is only ever looked up here, never used as a file name."""

from game.art.chips import gem
from game.art.palette import CREAM, INK
from game.bots.personas import BOT_AVATARS
from game.engine.box import GEMS
from game.engine.records import Player
from game.session import Session
from game.storage.people import AVATARS, GUEST_FACES, Person
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around

_KNOWN = (*AVATARS, *BOT_AVATARS, *GUEST_FACES)


def face_of(player: Player, seat: int) -> str:
    """The name of the player's round picture. One who has none looks like a guest."""
    return f"avatars/{player.avatar if player.avatar in _KNOWN else GUEST_FACES[seat]}"


def faces_of(session: Session) -> list[str]:
    """One for each seat, the Guild's included."""
    faces = [face_of(player, seat) for seat, player in enumerate(session.players)]
    return faces + [session.mode.guild_face] * session.game.setup.has_guild


def draw_portrait(canvas: Canvas, person: Person, box: Box, alpha: float = 1) -> None:
    canvas.picture(portrait_of(person), box, alpha)
    draw_badge(canvas, person, box)


def portrait_of(person: Person) -> str:
    return f"avatars/{person.avatar}"


def badge_gem(person: Person) -> int | None:
    """The gem by which a child tells their animal from another child's."""
    return GEMS[(person.badge - 1) % len(GEMS)] if person.badge else None


def draw_badge(canvas: Canvas, person: Person, figure: Box) -> None:
    if (colour := badge_gem(person)) is not None:
        side = figure.w * 0.36
        badge = around((figure.right - side * 0.45, figure.bottom - side * 0.55), side)
        canvas.pill(INK, badge.inflate(3, 3))
        canvas.pill(CREAM, badge)
        canvas.art(gem, badge.scale_by(0.8), colour)
