"""How long frames take in the busiest animations, how soon a tap shows, and what a still table costs."""

import time
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median, quantiles

import pygame

from game.autoplay.games import bot_game, move_with, record_of
from game.autoplay.hand import Hand
from game.autoplay.little import play_to_the_party
from game.autoplay.pace import REACTION
from game.autoplay.players import drag_move, taps_for
from game.engine import events as ev
from game.screens.children.party import Party
from game.screens.market.table.playing import MarketTable
from game.session import Session

SIZE = (1920, 1080)
_FRAME = 1 / 60
_DANCE_SECONDS = 6
_LOOKING_SECONDS = 1.5  # Before a person's first move at a table.
_DRAGGED_MOVES = 8
_DEALS = (1, 2, 3)
_FIRST_VISITS = (
    ("guild_set_up", "mode:guild"),
    ("guild_table", "start"),
    ("holdings", "seat:0"),
    ("table_again", "close"),
    ("menu", "menu"),
    ("home_again", "home"),
    ("classic_set_up", "mode:classic"),
    ("classic_table", "start"),
    ("classic_menu", "menu"),
    ("home_with_games", "home"),
    ("battle_set_up", "mode:battle"),
)


class _TimedHand(Hand):
    """Keeps the milliseconds of every frame that painted something. Frames of rest would flatter us.

    Frames come 60 to the second, as in play. Only a rest in which the painter has nothing to do is cut short.
    """

    drag_frames = 12
    most_work = 0.0  # Processor time tells a heavy frame from one in which the machine stood still.

    def __init__(self, data_root: Path) -> None:
        self.times: list[float] = []
        super().__init__(data_root, SIZE, paint=True)

    def step(self, seconds: float = _FRAME) -> None:
        """A person waits for a screen to show, where looking for its targets would draw it at once."""
        self._frame(seconds)
        while self.app.composer.waiting:
            self._frame(_FRAME)

    def _frame(self, seconds: float) -> None:
        painted = self.app.frames_painted
        start = time.perf_counter()
        worked = time.thread_time()
        super().step(seconds)
        if self.app.frames_painted > painted:
            self.times.append(1000 * (time.perf_counter() - start))
            self.most_work = max(self.most_work, 1000 * (time.thread_time() - worked))
        if self.app.frames_painted > painted or self.app.composer.painter.busy:
            time.sleep(max(0, start + _FRAME - time.perf_counter()))

    def show(self, session: Session) -> None:
        super().show(session)
        self.times = []
        self.most_work = 0
        self.app.composer.painter.unforeseen.clear()
        self.wait(_LOOKING_SECONDS, _FRAME)


def measure(data_root: Path, idle_seconds: float) -> dict[str, object]:
    with closing(_TimedHand(data_root)) as hand:
        hand.app.warm_up()
        hand.app.start_threads()
        hand.wait(0.5, _FRAME)  # On the home screen, as any player does.
        animations = {
            "guild_buys_and_flips": partial(_market_turn, hand, "guild", [ev.GuildFlipped, ev.Refilled]),
            "classic_buy_and_noble": partial(_market_turn, hand, "classic", [ev.NobleVisited, ev.Refilled]),
            "guild_last_move_and_result": partial(_market_turn, hand, "guild", [ev.GameOver]),
            "market_dragging": partial(_dragging, hand),
            "battle_last_round_and_count": partial(_battle_ending, hand),
            "battle_dance": partial(_battle_dance, hand),
            "little_market_game": partial(_little_game, hand),
        }
        return {
            "video_driver": pygame.display.get_driver(),
            "screens": _screens(hand),
            # A machine's speed drifts, so each animation has its own bare frame, measured just after it.
            "frames": {name: _summary(play(), hand) for name, play in animations.items()},
            "scripted_game": _scripted_games(hand),
            "tap": _tap(hand),
            "idle": _idle(hand, idle_seconds),
        }


def _screens(hand: _TimedHand) -> dict[str, object]:
    """Screens opened for the first time, each by one tap: from the finger's release until it shows."""
    opened: dict[str, object] = {}

    def open_by(screen: str, target: str) -> None:
        hand.wait(_LOOKING_SECONDS, _FRAME)
        pixel = hand.aim(target)
        hand.times = []
        hand.most_work = 0
        hand.finger(pygame.FINGERDOWN, pixel)
        hand.step()
        answered = bool(hand.times)
        hand.finger(pygame.FINGERUP, pixel)
        start = time.perf_counter()
        hand.step()
        shown = time.perf_counter() - start
        hand.wait(0.2, _FRAME)
        opened[screen] = {
            "answered_on_next_frame": answered,
            "longest_ms": round(max(hand.times), 1),
            "most_processor_ms": round(hand.most_work, 1),
            "shown_after_ms": round(1000 * shown),
        }

    for screen, target in _FIRST_VISITS:
        open_by(screen, target)
    hand.sit(record_of(bot_game("guild", 2, seed=1)))
    for screen, target in (("replay", "replay"), ("replay_at_its_end", "last")):
        open_by(screen, target)
    hand.stage.home()
    return opened


def _summary(times: list[float], hand: _TimedHand) -> dict[str, object]:
    p95 = quantiles(times, n=20)[-1]
    bare = _bare_frame(hand)
    return {
        "count": len(times),
        "median_ms": round(median(times), 3),
        "bare_blit_and_flip_ms": round(bare, 3),
        "median_to_bare": round(median(times) / bare, 2),
        "p95_ms": round(p95, 3),
        "p95_to_bare": round(p95 / bare, 2),
        "longest_ms": round(max(times), 1),
        "most_processor_ms": round(hand.most_work, 1),
        "over_33_ms": sum(each > 33 for each in times),
        "pictures_drawn_in_a_frame": dict(hand.app.composer.painter.unforeseen.most_common()),
    }


def _bare_frame(hand: Hand) -> float:
    window = hand.app.window
    times = []
    picture = window.surface.copy()
    for _frame in range(300):
        start = time.perf_counter()
        window.surface.blit(picture)
        window.flip()
        times.append(1000 * (time.perf_counter() - start))
    return median(times)


def _market_turn(hand: _TimedHand, mode: str, kinds: list[type[ev.Event]]) -> list[float]:
    game, index = move_with(mode, 4, kinds)
    hand.sit(record_of(game, index))
    table = hand.scene
    assert isinstance(table, MarketTable)
    hand.tap(*taps_for(table.state, game.moves[index]))
    hand.until(lambda: not hand.scene.timeline.busy, step=_FRAME)
    return hand.times[:]


def _dragging(hand: _TimedHand) -> list[float]:
    game = bot_game("guild", 2, seed=1)
    first = len(game.moves) // 2
    hand.sit(record_of(game, first))
    table = hand.scene
    assert isinstance(table, MarketTable)
    for move in game.moves[first : first + _DRAGGED_MOVES]:
        drag_move(hand, table.state, move)
        hand.until(lambda: not table.timeline.busy, step=_FRAME)
    return hand.times[:]


def _scripted_games(hand: _TimedHand) -> dict[str, float]:
    """What two Houses do and watch in a game against the published Guild: the mean of three deals."""
    taps = gestures = seconds = 0.0
    guild_turns = []
    hand.paint = False
    hand.drag_frames = 1
    for game in (bot_game("guild", 2, seed) for seed in _DEALS):
        Hand.show(hand, Session(record_of(game, 0)))
        table = hand.scene
        assert isinstance(table, MarketTable)
        table.explains = False
        before = hand.gestures
        for move, events in zip(game.moves, game.events, strict=True):
            taps += len(taps_for(table.state, move))
            drag_move(hand, table.state, move)
            guilds = 0.0
            while table.timeline.busy:
                table.timeline.update(_FRAME)
                seconds, guilds = seconds + _FRAME, guilds + _FRAME * (table.board.turn == game.setup.players)
            if guilds and not {ev.GuildFlipped, ev.NobleVisited, ev.GameOver} & set(map(type, events)):
                guild_turns.append(guilds)
        gestures += hand.gestures - before
    hand.paint = True
    return {
        "taps": round(taps / len(_DEALS)),
        "gestures_with_dragging": round(gestures / len(_DEALS)),
        "animation_seconds": round(seconds / len(_DEALS)),
        "ordinary_guild_turn_median_seconds": round(median(guild_turns), 2),
        "ordinary_guild_turn_longest_seconds": round(max(guild_turns), 2),
    }


def _battle_ending(hand: _TimedHand) -> list[float]:
    game = bot_game("battle", 4, seed=1)
    last_flip = max(i for i, events in enumerate(game.events) if isinstance(events[0], ev.CardFlipped))
    hand.sit(record_of(game, last_flip - 3))
    play_to_the_party(hand, REACTION, _FRAME)
    return hand.times[:]


def _battle_dance(hand: _TimedHand) -> list[float]:
    hand.sit(record_of(bot_game("battle", 4, seed=2)))
    hand.until(lambda: isinstance(hand.scene, Party), step=_FRAME)
    hand.times = []
    hand.wait(_DANCE_SECONDS, _FRAME)
    return hand.times[:]


def _little_game(hand: _TimedHand) -> list[float]:
    hand.sit(record_of(bot_game("little", 2, seed=1), -4))
    play_to_the_party(hand, REACTION, _FRAME)
    return hand.times[:]


def _tap(hand: _TimedHand) -> dict[str, float]:
    """Each piece of a table is tapped once, and counts if the game's own picture differs a frame later."""
    hand.sit(record_of(bot_game("guild", 2, seed=1), 0))
    table = hand.scene
    assert isinstance(table, MarketTable)
    tray = hand.app.composer.viewport.pixels(table.places.message.union(table.places.buttons))
    names = [name for name in hand.targets if name.startswith(("slot:", "deck:"))] + ["bank:0", "bank:1"]
    times = []
    shown = 0
    for name in names:
        piece = hand.app.composer.viewport.pixels(hand.targets[name].box)
        # Clear of the tap's own ripple: the strip, and the edge where a picked piece glows.
        watched = (tray, pygame.Rect(piece.x, piece.y - 8, piece.w, 8))
        before = _pixels(hand, watched)
        hand.tap(name)
        times.append(hand.times[-1])
        shown += before != _pixels(hand, watched)
        hand.wait(0.5)
    return {"taps": len(names), "shown_on_next_frame": shown, "median_ms": round(median(times), 2)}


def _pixels(hand: Hand, parts: Iterable[pygame.Rect]) -> list[bytes]:
    return [pygame.image.tobytes(hand.app.window.surface.subsurface(part), "RGB") for part in parts]


def _idle(hand: _TimedHand, seconds: float) -> dict[str, float]:
    """The real loop on a table that waits for a move, with the music playing."""
    hand.app.run(until=time.perf_counter() + 1)
    painted = hand.app.frames_painted
    processor = time.process_time()
    start = time.perf_counter()
    hand.app.run(until=start + seconds)
    share = (time.process_time() - processor) / (time.perf_counter() - start)
    return {
        "frames_painted": hand.app.frames_painted - painted,
        "percent_of_a_core": round(100 * share, 2),
        "music_playing": hand.stage.audio.is_open and pygame.mixer.music.get_busy(),
    }
