"""The README's pictures, taken from the real game: `python -m build.measure.screenshots`."""

import os
import tempfile
from pathlib import Path

from build import ROOT

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import pygame
from PIL import Image

from game.autoplay.games import bot_game, move_with, record_of
from game.autoplay.hand import Hand
from game.autoplay.players import taps_for
from game.engine import events as ev
from game.screens.market.table.playing import MarketTable
from game.screens.menus.home import Home

IMAGES = ROOT / "docs" / "images"
_FILM_SIZE = (854, 480)
_FILM_STEP = 0.08


def photo(hand: Hand) -> Image.Image:
    surface = hand.screenshot()
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def keep(hand: Hand, name: str) -> None:
    hand.wait(0.6)
    photo(hand).save(IMAGES / f"{name}.jpg", quality=86, subsampling=0)


def guild_turn(hand: Hand) -> None:
    game, index = move_with("guild", 2, [ev.Bought, ev.GuildFlipped], no_gold="gems")
    hand.sit(record_of(game, index))
    table = hand.scene
    assert isinstance(table, MarketTable)
    hand.tap(*taps_for(table.state, game.moves[index]))
    hand.until(lambda: table.board.turn == 2)
    frames = []
    while table.timeline.busy:
        frames.append(photo(hand).resize(_FILM_SIZE, Image.Resampling.LANCZOS))
        hand.step(_FILM_STEP)
    # One palette for all frames keeps what does not move identical, and so the file small.
    palette = frames[len(frames) * 2 // 3].quantize(255)
    first, *others = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [round(1000 * _FILM_STEP)] * len(others) + [1500]
    first.save(IMAGES / "guild-turn.gif", save_all=True, append_images=others, duration=durations, loop=0)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        hand = Hand(Path(folder), (1366, 768), paint=True)
        keep(hand, "home")
        game, index = move_with("guild", 2, [ev.Bought, ev.NobleVisited], no_gold="gems")
        hand.sit(record_of(game, index))
        assert isinstance(hand.scene, MarketTable)
        hand.tap(taps_for(hand.scene.state, game.moves[index])[0])
        keep(hand, "guild")
        game = bot_game("classic", 4, seed=3)
        hand.sit(record_of(game, len(game.moves) * 3 // 4))
        keep(hand, "classic")
        hand.sit(record_of(bot_game("guild", 2, seed=5, no_gold="gems")))
        keep(hand, "result")
        game, index = move_with("battle", 2, [ev.CardsCompared, ev.ChipWon], after=12)
        hand.sit(record_of(game, index))
        hand.until(lambda: hand.glowing)
        hand.tap(*hand.glowing)
        hand.wait(2)
        hand.until(lambda: hand.glowing)
        keep(hand, "battle")
        game, index = move_with("little", 2, [ev.Bought], after=6, together=True, target=4)
        hand.sit(record_of(game, index))
        hand.until(lambda: hand.glowing)
        keep(hand, "little")
        hand.stage.start_over(Home(hand.stage))
        hand.tap("mode:guild")
        keep(hand, "rivals")
        guild_turn(hand)
        hand.close()


if __name__ == "__main__":
    main()
