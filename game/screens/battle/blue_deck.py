"""The blue deck as its own switch. Anyone may tap it, so it holds only until the app is closed.

Once a parent has said stop, only a grown-up can turn it on.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.art.cards import card_back
from game.art.palette import CREAM, GOOD, INK, WARN
from game.engine.moves import Deal, Stop
from game.i18n import N_, _
from game.screens.children import pieces
from game.screens.children.gate import Gate
from game.screens.children.storyteller import Storyteller
from game.session import Session
from game.storage.battle_settings import BLUE_DECK, BattleSettings, battle_settings
from game.storage.folder import Folder
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around
from game.ui.stage import Stage
from game.ui.widgets import disc

_LOOKS = {
    "play": (N_("Blue: on"), "check", GOOD),
    "stop": (N_("Blue: off"), "close", WARN),
    "ask": (N_("Blue: ask"), "question", CREAM),
}


class Sitting:
    """`blue_deck` is None while the parent's lasting choice holds."""

    def __init__(self, _folder: Folder) -> None:
        self.blue_deck: bool | None = None


def settings_now(stage: Stage) -> BattleSettings:
    lasting = stage.store(battle_settings).value
    switched = stage.store(Sitting).blue_deck
    return lasting if switched is None else replace(lasting, blue_deck="play" if switched else "stop")


def blue_is_settled(session: Session) -> bool:
    return session.state.over or Deal(BLUE_DECK) in session.game.moves or Stop() in session.game.moves


def _switch(scene: Storyteller, then: Callable[[], object]) -> None:
    stage = scene.stage
    on = settings_now(stage).blue_deck != "play"

    def switch() -> None:
        stage.store(Sitting).blue_deck = on
        scene.narrator.cut_in("blue_on" if on else "blue_off")
        then()

    if on and _parent_said_stop(stage):
        stage.push(Gate(stage, switch))
    else:
        switch()


def _parent_said_stop(stage: Stage) -> bool:
    return stage.store(battle_settings).value.blue_deck == "stop"


def draw_switch(canvas: Canvas, scene: Storyteller, box: Box, then: Callable[[], object] = tuple) -> None:
    """A game of five rounds never reaches the blue deck."""
    settings = settings_now(scene.stage)
    if settings.short:
        return
    label, icon, colour = _LOOKS[settings.blue_deck]
    on = settings.blue_deck == "play"
    line = max(22, box.h * 0.2)
    canvas.panel("chosen" if on else "well" if settings.blue_deck == "stop" else "button", box)
    height = box.h - line - 18
    deck = around((box.centerx - height * 0.3, box.y + 12 + height / 2), height * 108 / 152, height)
    if settings.blue_deck == "stop":
        canvas.art(card_back, deck, BLUE_DECK, alpha=0.35)
    else:
        pieces.pile(canvas, BLUE_DECK, 12, deck)
    badge = around((deck.right + height * 0.34, deck.centery), height * 0.56)
    canvas.pill(INK, badge.inflate(4, 4))
    disc(canvas, colour, icon, badge)
    if not on and _parent_said_stop(scene.stage):
        canvas.picture("icons/lock", around((box.right - 20, box.y + 22), 22), alpha=0.8)
    words = Box(box.x + 4, box.bottom - line - 6, box.w - 8, line + 2)
    canvas.text(_(label), words, line * 0.7, INK if on else CREAM, "bold")
    canvas.target(
        "blue_deck", box, partial(_switch, scene, then), ("b",), sound="card", label=_(label), role="switch"
    )
