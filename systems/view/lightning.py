"""Lightning and its thunder. Each strike follows from the seed and the clock, so a replay has the same."""

import math
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

import esper
from panda3d.core import LQuaternionf, NodePath, PTA_LVecBase3f

from components.sky import CloudDeck
from components.space import FORWARD, Vector, heading_vector, orientation_of, yaw_of
from components.terrain import HeightField
from components.view import Frame, SkyState
from systems.resources import resource
from systems.view.sound import Speaker
from systems.view.visibility import set_visible

#: There is one strike in each span of this many seconds, early enough for its thunder to come within it.
_SPAN = 9
_LATEST = 3.5
_DISTANCES = (650, 1750)
_SPEED_OF_SOUND = 340
_RISE_SECONDS = 0.07
_FADE_SECONDS = 0.24
_FLASH_SECONDS = 1.3
#: The rest stay within the cloud.
_SHARE_TO_GROUND = 0.75
#: A bolt goes on below the ground by this many metres, so that its end is never seen.
_BURIED = 110
_STALE_SECONDS = 0.5


class Strike(NamedTuple):
    second: float
    #: Degrees to the left of where the eye then looks, and metres from it.
    bearing: float
    distance: float
    #: From 0 to 1: which bolt is drawn, if any.
    shape: float


def strike_near(seed: int, seconds: float) -> Strike:
    return _strike(seed, int(seconds // _SPAN))


@lru_cache(maxsize=1)
def _strike(seed: int, span: int) -> Strike:
    chance = Random(f"{seed} lightning {span}")
    second = span * _SPAN + chance.uniform(0.5, _LATEST)
    return Strike(second, chance.triangular(-75, 75), chance.uniform(*_DISTANCES), chance.random())


def flash_at(age: float) -> float:
    """One soft pulse from 0 to 1 and back, and never a flicker."""
    if not 0 < age < _FLASH_SECONDS:
        return 0
    return min(age / _RISE_SECONDS, math.exp((_RISE_SECONDS - age) / _FADE_SECONDS))


class Lightning(esper.Processor):
    def __init__(self, seed: int, world: NodePath, bolts: Sequence[NodePath]) -> None:
        self.seed = seed
        self.bolts = bolts
        self._input = PTA_LVecBase3f.empty_array(1)
        world.set_shader_input("strike", self._input)
        self._placed: Strike | None = None
        self._place = Vector(0)

    def process(self, frame: Frame) -> None:
        strike = strike_near(self.seed, frame.seconds)
        flash = flash_at(frame.seconds - strike.second)
        if flash and strike != self._placed:
            self._put(strike, frame)
        # A player who has asked for less shake gets the bolt, and little of its glare.
        glare = flash * frame.shake
        esper.component_for_entity(frame.seat, SkyState).flash = glare
        self._input[0] = (self._place.x, self._place.z, glare)
        for number, bolt in enumerate(self.bolts):
            strikes = number == int(strike.shape / _SHARE_TO_GROUND * len(self.bolts))
            alpha = round(min(flash * 2.5, 1), 2) * strikes
            bolt.set_alpha_scale(alpha)
            set_visible(bolt, alpha)

    def _put(self, strike: Strike, frame: Frame) -> None:
        self._placed = strike
        gaze = frame.eye.orientation.xform(FORWARD)
        yaw = yaw_of(gaze) + strike.bearing
        self._place = place = frame.eye.position + heading_vector(yaw) * strike.distance
        deck = resource(CloudDeck)
        ground = resource(HeightField).surface_at(place.x, place.z) - _BURIED
        for bolt in self.bolts:
            bolt.set_pos_quat((place.x, ground, place.z), LQuaternionf(*orientation_of(yaw)))
            bolt.set_scale(max((deck.base + deck.top) / 2 - ground, 1))


class Thunder(esper.Processor):
    def __init__(self, seed: int, speaker: Speaker) -> None:
        self.seed = seed
        self.speaker = speaker
        self._heard: Strike | None = None

    def process(self, frame: Frame) -> None:
        strike = strike_near(self.seed, frame.seconds)
        late = frame.seconds - strike.second - strike.distance / _SPEED_OF_SOUND
        if frame.step and strike != self._heard and 0 <= late < _STALE_SECONDS:
            self._heard = strike
            nearness = _DISTANCES[0] / strike.distance
            self.speaker.play("thunder", 0.4 + 0.6 * nearness, 0.6 + 0.45 * nearness)
