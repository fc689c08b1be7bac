"""Turns a lighthouse's beams, and aims searchlights."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import esper
from panda3d.core import LQuaternionf, NodePath

from components.flak import Jet
from components.space import FORWARD, Vector, clamp, orientation_of
from components.view import Frame, Model

_LIGHTHOUSE_DEGREES_PER_SECOND = 30
#: A searchlight begins to find a jet at the first distance, in metres, and holds it from the second.
_FINDS = 1700
_HOLDS = 1250
_SWING_SECONDS = 0.3


class LighthouseBeams(esper.Processor):
    def __init__(self, lantern: NodePath) -> None:
        self.lantern = lantern

    def process(self, frame: Frame) -> None:
        self.lantern.set_quat(LQuaternionf(*orientation_of(frame.seconds * _LIGHTHOUSE_DEGREES_PER_SECOND)))


@dataclass(slots=True)
class Searchlight:
    beam: NodePath
    place: Vector
    aim: Vector | None = None


def searchlight_aim(number: int, place: Vector, seconds: float, jets: Sequence[Vector]) -> Vector:
    """Each sweeps the sky in its own time, until a jet comes near it."""
    sweep = orientation_of(
        yaw=number * 137 + 70 * math.sin(seconds * 0.21 + number * 2),
        pitch=52 + 20 * math.sin(seconds * 0.33 + number * 1.3),
    ).xform(FORWARD)
    if not jets:
        return sweep
    offset = min((jet - place for jet in jets), key=Vector.length)
    held = clamp((_FINDS - offset.length()) / (_FINDS - _HOLDS), 0, 1)
    return (sweep * (1 - held) + offset.normalized() * held).normalized()


class Searchlights(esper.Processor):
    def __init__(self, lights: Sequence[Searchlight]) -> None:
        self.lights = lights

    def process(self, frame: Frame) -> None:
        jets = [model.shown.position for _, (_, model) in esper.get_components(Jet, Model)]
        for number, light in enumerate(self.lights):
            wanted = searchlight_aim(number, light.place, frame.seconds, jets)
            # It keeps up with a jet, and takes a moment to swing to another.
            gap = 0 if light.aim is None else (wanted - light.aim).length()
            share = min(frame.step / _SWING_SECONDS / gap, 1) if gap else 1
            light.aim = aim = wanted if light.aim is None else light.aim + (wanted - light.aim) * share
            yaw = math.degrees(math.atan2(-aim.x, -aim.z))
            pitch = math.degrees(math.atan2(aim.y, math.hypot(aim.x, aim.z)))
            light.beam.set_quat(LQuaternionf(*orientation_of(yaw, pitch)))
