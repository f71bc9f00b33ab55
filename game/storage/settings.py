"""The settings that all games share."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

SPEEDS = {"slow": 0.65, "normal": 1.0, "fast": 2.0, "fastest": 4.0}
Volume = Annotated[int, Meta(ge=0, le=10)]
_Offset = Annotated[int, Meta(ge=-100_000, le=100_000)]
_Length = Annotated[int, Meta(ge=0, le=100_000)]


@dataclass(frozen=True)
class Settings:
    effects_volume: Volume = 8
    music_volume: Volume = 4
    voice_volume: Volume = 10
    speed: Literal["slow", "normal", "fast", "fastest"] = "normal"
    reduced_motion: bool = False
    forecast: bool = True
    fullscreen: bool = True  # A child's targets are then large enough, and the close button is gone.
    speech: Literal["auto", "on", "off"] = "auto"  # Automatic speech is on while a screen reader runs.
    brief_speech: bool = True
    language: str = ""  # The system's.
    difficulty: str = "standard"
    nobles: Literal["random", "similar", "distinct"] = "random"


@dataclass(frozen=True)
class WindowPlace:
    """In the desktop's points. It has no width until the window has been closed once."""

    x: _Offset = 0
    y: _Offset = 0
    width: _Length = 0
    height: _Length = 0
    maximised: bool = False
