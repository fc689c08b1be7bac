"""Smoke trails, and the fire or spray of a crash. All are round puffs, drawn in one batch."""

from collections.abc import Callable

import esper
import numpy as np

from components.camera import Smoke
from components.hud import Player, Restart
from components.motion import Pose
from components.space import GRAVITY
from components.terrain import Floats, HeightField
from components.view import Frame, Jolt
from systems.phases import the

#: Takes one row for each puff: x, y, z, radius, red, green, blue, alpha.
type PuffBatch = Callable[[Floats], None]

_TRAIL_SECONDS = 13
_TRAIL_COLOURS = ((1, 1, 1), (1, 0.62, 0.3), (0.36, 0.62, 1), (1, 0.85, 0.35), (1, 0.85, 0.35))
_BURST_PUFFS = 70
_CRASH_JOLT = 3.5


class TrailPuffs(esper.Processor):
    def __init__(self, draw: PuffBatch) -> None:
        self.draw = draw

    def process(self, frame: Frame) -> None:
        trails = [np.zeros((0, 8))]
        for (_, smoke), colour in zip(sorted(esper.get_component(Smoke)), _TRAIL_COLOURS, strict=False):
            made = _filled_in(np.array(smoke.puffs).reshape(-1, 4))
            age = np.maximum(frame.seconds - made[:, 3:], 0)
            puffs = np.empty((len(made), 8))
            puffs[:, :3] = made[:, :3] + np.sin(made[:, 3:] * (917, 571, 313)) * np.sqrt(age) * 0.3
            puffs[:, 3:4] = 0.22 + np.sqrt(age) * 1.15
            puffs[:, 4:7] = colour
            puffs[:, 7:] = 0.42 * np.clip(np.minimum(age * 25, 1 - age / _TRAIL_SECONDS), 0, 1)
            trails.append(puffs)
        self.draw(np.concatenate(trails))


def _filled_in(made: Floats) -> Floats:
    """More puffs between the youngest, which are too small to touch one another."""
    for young in (min(len(made), 30), min(len(made), 24)):
        tail = made[len(made) - young :]
        halfway = np.stack([tail[:-1], (tail[:-1] + tail[1:]) / 2], axis=1).reshape(-1, 4)
        made = np.concatenate([made[: len(made) - young], halfway, tail[-1:]])
    return made


class CrashBurst(esper.Processor):
    """Fire and smoke on land, spray on water, with the noise and the jolt."""

    def __init__(self, draw: PuffBatch, play: Callable[[str], None]) -> None:
        self.draw, self.play = draw, play
        generator = np.random.default_rng(7)  # Its own, so that effects never change the simulation.
        self._throws = generator.normal(0, 1, (_BURST_PUFFS, 3)) * 7
        self._throws[:, 1] = np.abs(self._throws[:, 1]) * 1.4
        self._lives = generator.uniform(0.5, 3.4, (_BURST_PUFFS, 1))
        self._burning = False

    def process(self, frame: Frame) -> None:
        crashed_at = the(Restart).crashed_at
        if crashed_at is not None:
            place, terrain = esper.get_components(Player, Pose)[0][1][1].position, the(HeightField)
            wet = terrain.land_at(place.x, place.z) < terrain.water_level
            if not self._burning:
                the(Jolt).strength = _CRASH_JOLT
                self.play("splash" if wet else "crash")
            self.draw(self._puffs(np.array(place), max(frame.seconds - crashed_at, 0), wet))
        elif self._burning:
            self.draw(np.zeros((0, 8)))
        self._burning = crashed_at is not None

    def _puffs(self, origin: Floats, age: float, wet: bool) -> Floats:
        spent = np.minimum(age / self._lives, 1)
        puffs = np.empty((_BURST_PUFFS, 8))
        if wet:
            puffs[:, :3] = origin + self._throws * (0.5, 1.3, 0.5) * age - (0, GRAVITY * age**2 / 2, 0)
            puffs[:, 4:7] = (0.9, 0.96, 1)
        else:
            puffs[:, :3] = origin + self._throws * 0.5 * (1 - np.exp(-4 * age)) + (0, 2.5 * age, 0)
            heat = np.clip(1.7 - age * (0.6 + self._lives * 0.7), 0, 1)
            puffs[:, 4:7] = 0.2 + heat ** np.array((0.6, 2, 6)) * (0.8, 0.55, 0.1)
        puffs[:, 3:4] = 0.7 + np.sqrt(spent) * (1.2 if wet else 2.2)
        puffs[:, 7:] = 0.85 * (1 - spent**2)
        return puffs
