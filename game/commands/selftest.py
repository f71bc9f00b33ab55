"""`--self-test`: proof that this copy of the game is whole. It needs no display and leaves no file."""

import os
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

import pygame

from game.art import cards, chips, fonts, pictures, typefaces
from game.autoplay.hand import Hand, Stuck
from game.autoplay.little import play_to_the_party
from game.autoplay.players import play_market
from game.bots.play import choose_move
from game.engine import new_setup
from game.engine.box import CARDS, COLOURS, NOBLES, TIERS
from game.engine.market import position
from game.i18n import languages
from game.learning.trail import SHORT_TRAIL
from game.screens.battle.table import BattleTable
from game.screens.children.seating import FIRST_CAST
from game.screens.little import course as little_course
from game.screens.market.table.playing import MarketTable
from game.screens.menus.home import Home
from game.screens.trail import course as trail_course
from game.session import Session
from game.thinker import Thinker
from game.ui import audio
from game.ui.layout import MAPS, table_top
from game.voice.catalogue import every_line
from game.voice.lines import recordings

_HINT_SECONDS = 120


def self_test() -> int:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ["SDL_AUDIODRIVER"] = "dummy"  # It decodes with no device, and makes no noise.
    try:
        with TemporaryDirectory() as root, closing(Hand(Path(root), (1280, 720), True, Thinker())) as hand:
            for passed in _checks(hand):
                print(f"ok: {passed}", flush=True)
    except Exception:
        # A windowed program that lets this escape shows a dialog and waits, which would hang a build.
        traceback.print_exc()
        print("self-test failed", file=sys.stderr)
        return 1
    print("self-test passed")
    return 0


def _checks(hand: Hand) -> Iterator[str]:
    yield f"{_draw_everything()} pictures, fonts and maps"
    hand.stage.audio.open()
    yield f"{decode_every_sound()} sounds"
    hand.tap("mode:battle")
    hand.until(lambda: hand.glowing)
    hand.tap("play")
    hand.until(lambda: isinstance(hand.scene, BattleTable))
    session = cast("BattleTable", hand.scene).session
    play_to_the_party(hand)
    yield _finished(hand, session)
    for record in (
        trail_course.new_record(FIRST_CAST, SHORT_TRAIL, seed=1),
        little_course.new_record(FIRST_CAST, step=1, together=True, seed=1),
    ):
        session = hand.sit(record)
        play_to_the_party(hand)
        yield _finished(hand, session)
    for mode in ("guild", "classic"):
        hand.stage.start_over(Home(hand.stage))
        hand.tap(f"mode:{mode}", "kind:1:easy", "start")
        if mode == "guild":
            yield _take_a_hint(hand)
        yield _finished(hand, play_market(hand))
    yield _master_moves()
    yield _speech_library()
    for link in ("puzzles", "daily", "family", "history", "rules"):
        hand.stage.start_over(Home(hand.stage))
        hand.tap(link)
    yield f"the menus, and the languages {', '.join(languages())}"


def _master_moves() -> str:
    seen = position.view(position.lay(new_setup("classic", 2, seed=1)), 0)
    return f"the master's move: {choose_move('master', seen, 1)}"


def _speech_library() -> str:
    import prism

    return f"the speech library, with {prism.Context().backends_count} ways to speak"


def _draw_everything() -> int:
    size = (54, 76)
    drawn = [
        *(pictures.picture(name, size) for name in pictures.picture_names()),
        *(draw(card, size) for card in CARDS for draw in (cards.card_face, cards.battle_face)),
        *(cards.card_back(tier, size) for tier in TIERS),
        *(cards.noble_tile(noble, size) for noble in NOBLES),
        *(chips.chip_stack(colour, 3, size) for colour in range(len(COLOURS))),
        *(pictures.backdrop((width, width * 9 // 16)) for width in (1280, 1920, 3840)),
        *(fonts.font(face, 20).render("Gems", True, "white") for face in typefaces.FILES),
        *(table_top(tiled.stem, (640, 360)) for tiled in MAPS.glob("*.tmx")),
    ]
    if not all(surface.get_bounding_rect() for surface in drawn):
        raise Stuck("a picture is blank")
    return len(drawn)


def decode_every_sound() -> int:
    """Raises if one is missing or broken."""
    voices = {recordings(code) for code in languages()}
    clips = (voice / f"{line.clip}.ogg" for voice in voices for line in every_line())
    paths = [audio.MUSIC, *map(audio.effect_path, audio.EFFECTS), *clips]
    if silent := [path for path in paths if pygame.mixer.Sound(path).get_length() <= 0]:
        raise Stuck(f"{silent[0]} holds no sound")
    return len(paths)


def _take_a_hint(hand: Hand) -> str:
    """The one check of the bots' own process, which is what a frozen app most easily gets wrong."""
    table = hand.scene
    deadline = time.perf_counter() + _HINT_SECONDS
    assert isinstance(table, MarketTable)
    hand.tap("hint")
    while table.advice is None and time.perf_counter() < deadline:
        time.sleep(0.02)
        hand.step()
    if table.advice is None or hand.stage.thinker.in_process:
        raise Stuck("the bots' process gave no hint")
    hand.tap("cancel")
    return "a hint from the bots' process"


def _finished(hand: Hand, session: Session) -> str:
    games = hand.stage.games
    saved = games.open(games.names(session.mode.shelf)[0])
    if not session.state.over or saved is None or saved.state != session.state:
        raise Stuck(f"the {session.mode.name} game was not finished and saved")
    return f"a {session.mode.name} game of {len(session.game.moves)} moves, played by tapping and saved"
