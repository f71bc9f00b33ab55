"""The README's pictures, taken from the real game: `python -m build.measure.screenshots`."""

import os
import tempfile
from dataclasses import replace
from itertools import count
from pathlib import Path

from build import ROOT

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import pygame
from PIL import Image

from game.autoplay.games import bot_game, move_with, record_of
from game.autoplay.hand import Hand
from game.autoplay.players import taps_for
from game.engine import events as ev
from game.engine import read_record, replay
from game.screens.children.animal_home.things import WARES
from game.screens.children.animal_home.visit import Visit
from game.screens.market.table.playing import MarketTable
from game.screens.menus.home import Home
from game.storage.family import Family
from game.storage.homes import AnimalHome, Homes

IMAGES = ROOT / "docs" / "images"
_FILM_SIZE = (854, 480)
_FILM_STEP = 0.08
_PUBLISHED = {"rival": "merchants"}


def photo(hand: Hand) -> Image.Image:
    surface = hand.screenshot()
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def keep(hand: Hand, name: str) -> None:
    hand.wait(0.6)
    photo(hand).save(IMAGES / f"{name}.jpg", quality=86, subsampling=0)


def guild_turn(hand: Hand) -> None:
    game, index = move_with("guild", 2, [ev.Bought, ev.GuildFlipped], no_gold="gems")
    hand.sit(replace(record_of(game, index), notes=_PUBLISHED))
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


def furnished_home(hand: Hand) -> None:
    home = AnimalHome(30, (2, 1, 3, 2, 1), tuple(thing.new for thing in WARES[:30]))
    hand.stage.store(Family).enrol(1, "fox")
    hand.stage.store(Homes).change(1, lambda _old: home)
    hand.stage.home(Visit(hand.stage, 1, "fox"))
    keep(hand, "animal-home")


def correcting(hand: Hand) -> None:
    record = read_record(ROOT / "tests" / "records" / "cardboard-published.json")
    pending = [getattr(state, "pending", "") for state in replay(record).states]
    hand.sit(replace(record, moves=record.moves[: pending.index("act", 80)]))
    hand.tap("seat:0")
    keep(hand, "correcting")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        hand = Hand(Path(folder), (1366, 768), paint=True)
        keep(hand, "home")
        hand.tap("mode:guild")
        keep(hand, "rivals")
        hand.sit(replace(record_of(bot_game("guild", 2, seed=2, no_gold="gems"), 16), notes=_PUBLISHED))
        keep(hand, "guild")
        game = bot_game("classic", 4, seed=3, module="strongholds")
        hand.sit(record_of(game, len(game.moves) * 3 // 4))
        keep(hand, "classic")
        games = (bot_game("guild", 2, seed, no_gold="gems") for seed in count())
        hand.sit(
            replace(record_of(next(game for game in games if 0 in game.state.winners)), notes=_PUBLISHED)
        )
        keep(hand, "result")
        hand.stage.start_over(Home(hand.stage))
        hand.wait(0.5)
        hand.tap("mode:battle")
        keep(hand, "blue-deck")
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
        correcting(hand)
        guild_turn(hand)
        furnished_home(hand)
        hand.close()


if __name__ == "__main__":
    main()
