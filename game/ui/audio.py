"""Effects, music and voice. Every call is safe with no sound device, and when one goes away."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import pygame

from game.paths import SOUNDS
from game.rivals.cast import CAST
from game.ui.clips import Clips
from game.voice.lines import recordings

EFFECTS: tuple[str, ...] = (
    "tap",
    "refuse",
    "chip",
    "chips",
    "card",
    "deal",
    "flip",
    "purchase",
    "noble",
    "look",
    "sweep",
    "seal",
    "turn",
    "star",
    "win",
    "loss",
    "correct",
    "drum",
    "reveal",
    "pop",
    "applause",
    "dance",
    "bell",
    "splash",
    "tumble",
    "cuckoo",
    *(f"{voice}-{note}" for voice in ("note", "chirp") for note in range(6)),
    *(character.motif for character in CAST.values()),
)
MUSIC = SOUNDS / "music.ogg"
SAMPLE_RATE = 44_100

_BUFFER_SAMPLES = 1024  # 23 ms: a tap sounds at once, and the mixer wakes only 43 times a second.
_CHANNELS = 10
_VOICE_CHANNEL = 0
_MUSIC_UNDER_VOICE = 0.45
_RETRY_SECONDS = 3.0


def effect_path(effect: str) -> Path:
    return SOUNDS / "effects" / f"{effect}.ogg"


def clip_path(clip: str) -> Path:
    return recordings() / f"{clip}.ogg"


class Audio:
    """Silent until `open`. What was asked for (volumes, music, pause) outlives the device."""

    def __init__(self) -> None:
        self._is_open = False
        self._unprepared = list(EFFECTS)
        self._effects: dict[str, pygame.mixer.Sound] = {}
        self.clips = Clips()
        self._effects_volume = self._music_volume = self._voice_volume = 1.0
        self._wants_music = False
        self._music_playing = False
        self._paused = False
        self.voice_held = False
        self._line: tuple[str, float] | None = None
        self._due: tuple[str, float] | None = None  # A clip that has yet to begin, and how far in.
        self._retry_at: float | None = None
        self._put_off: list[Callable[[], None]] = []

    @property
    def is_open(self) -> bool:
        return self._is_open

    def open(self) -> None:
        if self._is_open:
            return
        with _never_fatal():
            # Every recording has one channel. Left to follow the device, pygame would keep a copy for each.
            any_rate = pygame.AUDIO_ALLOW_FREQUENCY_CHANGE
            pygame.mixer.init(SAMPLE_RATE, -16, 1, _BUFFER_SAMPLES, allowedchanges=any_rate)
            pygame.mixer.set_num_channels(_CHANNELS)
            pygame.mixer.set_reserved(_VOICE_CHANNEL + 1)
            self._is_open = True
        # Without a mixer SDL announces no devices, so the next sounds must try again.
        self._retry_at = None if self._is_open else time.perf_counter() + _RETRY_SECONDS
        self._update_music()

    def close(self) -> None:
        # The mixer's thread must have finished with every sound before they, and then it, can go.
        with _never_fatal():
            pygame.mixer.stop()
            pygame.mixer.music.stop()
        self._effects.clear()
        self._put_off.clear()
        self.clips.clear()
        self._is_open = self._music_playing = False
        self._line = self._due = self._retry_at = None
        with _never_fatal():
            pygame.mixer.quit()

    def reopen(self) -> None:
        """Move to the default device, after one was plugged in or pulled out. A spoken line goes on."""
        line = self._line
        self.close()
        self._line = line
        self.open()
        if line is not None:
            self._play_clip(line[0], time.perf_counter() - line[1])
        # Starting the mixer announces every device as new, which would ask for this again for ever.
        with _never_fatal():
            pygame.event.clear((pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED))

    def set_volumes(self, effects: float, music: float, voice: float) -> None:
        """Each from 0 to 1."""
        self._effects_volume = effects
        self._music_volume = music
        self._voice_volume = voice
        self._update_music()
        if self._is_open:
            with _never_fatal():
                pygame.mixer.Channel(_VOICE_CHANNEL).set_volume(voice)

    def play(self, effect: str) -> None:
        if effect not in EFFECTS:
            raise ValueError(f"no such sound effect: {effect}")
        self._retry()
        if not self._is_open or self._paused or self._effects_volume <= 0:
            return
        if self._must_wait(partial(self.play, effect)):
            return
        with _never_fatal():
            sound = self._decoded(effect)
            # A drumming hand must not pile one sound up into a roar.
            if sound.get_num_channels() >= 2:
                sound.stop()
            sound.set_volume(self._effects_volume)
            sound.play()

    def _must_wait(self, call: Callable[[], None]) -> bool:
        """SDL_mixer is locked while a clip decodes. A call is then put off to a `poll`, so no frame waits."""
        if decoding := self.clips.decoding:
            self._put_off.append(call)
        return decoding

    def prepare_an_effect(self) -> None:
        """Decode one more at a quiet moment, so that none is decoded in the middle of an animation."""
        if self._is_open and self._unprepared and not self.clips.decoding:
            with _never_fatal():
                self._decoded(self._unprepared.pop())

    def _decoded(self, effect: str) -> pygame.mixer.Sound:
        if effect not in self._effects:
            self._effects[effect] = pygame.mixer.Sound(effect_path(effect))
        return self._effects[effect]

    def start_music(self) -> None:
        self._wants_music = True
        self._update_music()

    def stop_music(self) -> None:
        self._wants_music = False
        self._update_music()

    def pause(self, paused: bool) -> None:
        """Stops all sound, and starts the music afresh afterwards.

        pygame's own pause and unpause wait for the mixer's thread while holding Python's lock. That thread
        needs the lock whenever a sound ends, so sooner or later they freeze the game.
        """
        self._paused = paused
        if self._is_open and paused:
            self._due = None
            with _never_fatal():
                pygame.mixer.stop()
        self._update_music()

    def speak(self, clip: str) -> None:
        """From the next `poll`, say a clip in place of any other. The music stays low until `hush`."""
        self._line = self._due = None
        self._retry()
        if not self._paused and self._voice_volume > 0:
            self._line = (clip, time.perf_counter())
            self._due = (clip, 0)
        self._update_music()

    def poll(self) -> None:
        """Have the line's clip decoded, begin it once it is, and play what has had to wait for that."""
        calls = self._put_off
        self._put_off = []
        for call in calls:
            call()
        if self._due is not None and not self.voice_held:
            self._play_clip(*self._due)

    def hold_voice(self, held: bool) -> None:
        """While a screen reader talks, the recorded voice waits. Its line then goes on from where it was."""
        if held == self.voice_held:
            return
        self.voice_held = held
        now = time.perf_counter()
        if self._line is None:
            return
        clip, began = self._line
        if held:
            self._due = self._due or (clip, now - began)
            self._stop_voice()
        elif self._due is not None:
            self._line = (clip, now - self._due[1])

    def _retry(self) -> None:
        if self._retry_at is not None and time.perf_counter() >= self._retry_at:
            self.reopen()

    def _play_clip(self, clip: str, seconds_in: float) -> None:
        self._due = None
        if not self._is_open or self._paused:
            return
        with _never_fatal():
            sound = self.clips.get(clip_path(clip))
            if sound is None or self.clips.decoding:
                self._due = (clip, seconds_in)
                return
            if seconds_in:
                rate, bits, channels = pygame.mixer.get_init() or (SAMPLE_RATE, -16, 1)
                rest = sound.get_raw()[round(seconds_in * rate) * channels * abs(bits) // 8 :]
                if not rest:
                    return
                sound = pygame.mixer.Sound(buffer=rest)
            channel = pygame.mixer.Channel(_VOICE_CHANNEL)
            channel.play(sound)
            channel.set_volume(self._voice_volume)

    def hush(self) -> None:
        self._line = self._due = None
        self._stop_voice()
        self._update_music()

    def _stop_voice(self) -> None:
        is_unwanted = self._line is None or self.voice_held
        if self._is_open and is_unwanted and not self._must_wait(self._stop_voice):
            with _never_fatal():
                pygame.mixer.Channel(_VOICE_CHANNEL).stop()

    def _update_music(self) -> None:
        if not self._is_open or self._must_wait(self._update_music):
            return
        music = pygame.mixer.music
        with _never_fatal():
            if self._paused or not self._wants_music or self._music_volume <= 0:
                # Stopped rather than muted: decoding silence would still cost power.
                if self._music_playing:
                    self._music_playing = False
                    music.stop()
                return
            music.set_volume(self._music_volume * (_MUSIC_UNDER_VOICE if self._line else 1))
            if not self._music_playing:
                music.load(MUSIC)
                music.play(loops=-1)
                self._music_playing = True


@contextmanager
def _never_fatal() -> Iterator[None]:
    """A lost device or an unreadable file costs the sound, never the game."""
    with suppress(pygame.error, OSError):
        yield
