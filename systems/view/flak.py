"""The sound of the jets, and the searchlights that look for them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import esper
from panda3d.core import LQuaternionf, NodePath

from components.flak import Jet
from components.motion import Pose, Velocity
from components.space import FORWARD, Vector, clamp, facing, orientation_of
from components.view import Frame, Model
from systems.view.sound import Speaker, heard_at

_JETS_HEARD = 4
#: A searchlight begins to find a jet at the first distance, in metres, and holds it from the second.
_FINDS = 1700
_HOLDS = 1250
_SWING_SECONDS = 0.3


class JetNoise(esper.Processor):
    """The nearest few jets, each from its own direction."""

    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker

    def process(self, frame: Frame) -> None:
        if not frame.step:
            return
        self.speaker.sustain("wind", 0.04, 0.7)
        jets = [
            (heard_at(frame, pose.position), velocity.linear)
            for _, (_, pose, velocity) in esper.get_components(Jet, Pose, Velocity)
        ]
        for voice, (offset, motion) in enumerate(sorted(jets, key=lambda jet: jet[0].length())[:_JETS_HEARD]):
            self.speaker.sustain_at("jet", voice, offset, frame.eye.orientation.conjugate().xform(motion))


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
            light.beam.set_quat(LQuaternionf(*facing(aim)))
