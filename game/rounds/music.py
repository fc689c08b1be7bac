"""How a feature asks for music."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from systems.music import liveliness


class Music(NamedTuple):
    #: One of the game's pieces by its name, or the path of a score of your own.
    piece: str | Path
    #: From 0 to 1, or a function that gives that for a pilot. It decides which parts of the score play.
    intensity: float | Callable[[int], float] = 0.5


TITLE_MUSIC = Music("title")
CALM_MUSIC = Music("calm", liveliness)
