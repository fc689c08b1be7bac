"""Draws the effects that the simulation has noted. Each is a function of its age alone."""

from array import array
from collections.abc import Callable
from typing import NamedTuple

import esper
import numpy as np

from components.effects import Effects
from components.view import Frame, PuffBatch
from systems.effects import start_of_those_after
from systems.resources import resource

type Colour = tuple[float, float, float]


class Emitter(NamedTuple):
    """Some puffs, for an effect of size 1. Each pair is the value at birth and at the end."""

    puffs: int
    seconds: float
    spread: float
    radius: tuple[float, float]
    colours: tuple[Colour, Colour]
    alpha: float
    #: Metres a second upward, and the pull back down.
    rise: float = 0
    fall: float = 0


_FIRE = ((1, 0.93, 0.5), (0.85, 0.22, 0.05))
_FLAME = ((1, 0.82, 0.25), (0.95, 0.25, 0.03))
_SOOT = ((0.16, 0.15, 0.15), (0.42, 0.42, 0.44))
_WHITE = ((0.95, 0.97, 1), (0.88, 0.92, 0.96))
_EARTH = ((0.66, 0.56, 0.4), (0.8, 0.73, 0.6))
_CLODS = ((0.3, 0.22, 0.14), (0.36, 0.27, 0.17))
_FLASH = ((1, 1, 0.85), (1, 0.75, 0.25))

#: Those listed later are drawn over the earlier.
EMITTERS = {
    "explosion": (
        Emitter(16, 3.6, 5, (1.5, 4), _SOOT, 0.8, 2.5),
        Emitter(16, 0.9, 4.5, (1.6, 3), _FIRE, 1, 2),
        Emitter(12, 1.6, 13, (0.3, 0.2), _FIRE, 1, 9, 12),
    ),
    "wreck smoke": (Emitter(1, 2.6, 0.9, (0.35, 1.7), _SOOT, 0.55, 4.6),),
    "crash": (
        Emitter(6, 2.0, 2.2, (0.8, 2.0), _SOOT, 0.7, 5),
        Emitter(11, 0.75, 2.5, (1.1, 1.7), _FIRE, 1, 4.5),
        Emitter(4, 0.4, 1.4, (1.2, 1.1), _FLASH, 1, 3),
        Emitter(26, 1.1, 11, (0.16, 0.08), _FIRE, 1, 9, 16),
    ),
    "embers": (Emitter(1, 0.7, 0.1, (0.2, 0.6), _SOOT, 0.45), Emitter(1, 0.14, 0.1, (0.4, 0.15), _FIRE, 1)),
    "thud": (
        Emitter(3, 0.9, 0.9, (0.35, 1.1), _EARTH, 0.5, 0.8),
        Emitter(5, 0.7, 1.8, (0.11, 0.1), _CLODS, 1, 5, 16),
    ),
    "furrow": (Emitter(1, 0.8, 0.4, (0.35, 1), _EARTH, 0.4, 0.9),),
    "flames": (Emitter(2, 0.55, 0.6, (0.8, 0.25), _FLAME, 0.9, 2.2, -6),),
    "plunge": (Emitter(9, 0.95, 1.2, (0.25, 0.7), _WHITE, 0.8, 6, 14),),
    "foam": (Emitter(2, 1.1, 1.1, (0.2, 0.55), _WHITE, 0.55),),
    "splash": (
        Emitter(34, 1.6, 2.6, (0.6, 1.2), _WHITE, 0.8, 10, 14),
        Emitter(44, 1.5, 7, (0.22, 0.16), _WHITE, 0.9, 11, 16),
    ),
    "burning": (Emitter(1, 3.2, 1.2, (1.1, 3.4), _SOOT, 0.6, 2), Emitter(1, 0.3, 0.6, (1.6, 0.8), _FIRE, 1)),
    "exhaust": (Emitter(1, 3.5, 1, (3.5, 8), _SOOT, 0.2),),
    "cannon": (
        Emitter(2, 0.9, 0.35, (0.1, 0.36), _WHITE, 0.14, 0.15),
        Emitter(4, 0.07, 0.13, (0.24, 0.14), _FLASH, 1),
    ),
    "flash": (Emitter(2, 0.08, 0.3, (0.7, 0.4), _FLASH, 1),),
    "gun": (Emitter(1, 0.03, 0.05, (0.26, 0.2), _FLASH, 1),),
    "leak": (Emitter(1, 1.3, 0.3, (0.45, 1.5), _WHITE, 0.3),),
    "engine smoke": (Emitter(1, 2.2, 0.5, (0.8, 2.4), _SOOT, 0.5, 0.5),),
    "flak": (Emitter(4, 2.4, 2.2, (1.5, 3.8), _SOOT, 0.75), Emitter(1, 0.15, 0.2, (2.6, 1.5), _FIRE, 1)),
    "launch": (Emitter(4, 0.7, 1, (0.6, 1.4), _WHITE, 0.6),),
    "spark": (Emitter(4, 0.22, 1.4, (0.8, 0.2), _FLASH, 1),),
    "dust": (Emitter(3, 1.0, 1.2, (0.6, 1.9), _EARTH, 0.55, 1.6),),
    "spray": (Emitter(3, 0.9, 1.2, (0.5, 1.6), _WHITE, 0.65, 4, 6),),
    "rocket smoke": (
        Emitter(1, 0.9, 0.25, (0.4, 1.1), _WHITE, 0.4),
        Emitter(1, 0.05, 0.1, (0.7, 0.4), _FLASH, 1),
    ),
}


class EffectPuffs(esper.Processor):
    """Hands each cloud the effects that it is showing, whenever one comes or goes."""

    def __init__(self, batch_for: Callable[[Emitter], PuffBatch]) -> None:
        self._batches = {kind: [batch_for(cloud) for cloud in clouds] for kind, clouds in EMITTERS.items()}
        self._showing: dict[PuffBatch, array[float]] = {}

    def process(self, frame: Frame) -> None:
        before = self._showing
        self._showing = {}
        for kind, noted in (resource(Effects).recent | frame.effects).items():
            if not noted or kind not in EMITTERS:
                continue
            for cloud, draw in zip(EMITTERS[kind], self._batches[kind], strict=True):
                if noted[-2] > (since := frame.seconds - cloud.seconds):
                    rows = self._showing[draw] = noted[start_of_those_after(noted, since) :]
                    if rows != before.pop(draw, None):
                        draw(np.array(rows, np.float32).data)
        for draw in before:
            draw(b"")
