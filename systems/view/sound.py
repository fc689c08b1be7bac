"""What engines, jets and the interface sound like."""

from collections.abc import Callable
from typing import Protocol

import esper

from components.aero import Airflow, Airframe, Controls, Wheels
from components.camera import Camera
from components.challenge import Score
from components.combat import Health
from components.gunnery import Sortie
from components.hud import Hud, Player, Restart
from components.motion import Pose, Velocity
from components.rotor import Rotorcraft
from components.space import Vector
from components.touch import Screen
from components.view import Frame
from systems.aero.stall import STALL_WARNING, STALLED
from systems.queries import any_of, the
from systems.view.machines import rotor_pace

_WARNING_EVERY_SECONDS = 2.2
_JETS_HEARD = 4
_SPOOL_SECONDS = 0.5
#: The warnings that have the horn in place of the chime, and its pitch for each.
_HORNS = {STALL_WARNING: 1.0, STALLED: 1.2}
_LOUDNESS = {"cockpit": 1.0, "spectator": 0.4}


class Speaker(Protocol):
    def play(self, name: str, volume: float = 1, pitch: float = 1) -> None: ...

    def sustain(self, name: str, volume: float, pitch: float = 1) -> None: ...

    def play_at(self, name: str, offset: Vector, volume: float = 1) -> None: ...

    def sustain_at(self, name: str, voice: int, offset: Vector, motion: Vector) -> None: ...


def heard_at(frame: Frame, place: Vector) -> Vector:
    """A place in the listener's frame."""
    return frame.eye.orientation.conjugate().xform(place - frame.eye.position)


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
            for _, (_, pose, velocity) in esper.get_components(Sortie, Pose, Velocity)
        ]
        for voice, (offset, motion) in enumerate(sorted(jets, key=lambda jet: jet[0].length())[:_JETS_HEARD]):
            self.speaker.sustain_at("jet", voice, offset, frame.eye.orientation.conjugate().xform(motion))


class EngineSound(esper.Processor):
    """The engine labours in a climb and races in a dive; the wind rises as the aircraft is worked.

    An aircraft in real flight is left to `RealFlightSound`.
    """

    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker

    def process(self, frame: Frame) -> None:
        if not frame.step or the(Restart).crashed or esper.get_component(Airframe):
            return
        loudness = _LOUDNESS.get(the(Camera).view, 0.8)
        for _, (_, velocity) in esper.get_components(Player, Velocity):
            dive = -the(Hud).attitude.pitch / 90
            effort = min(velocity.angular.length() / 60, 1)
            self.speaker.sustain("engine", 0.4 * loudness, 1 + 0.22 * dive + 0.05 * effort)
            self.speaker.sustain("wind", (0.2 + 0.25 * effort) * loudness, 1 + 0.3 * dive + 0.2 * effort)


class RealFlightSound(esper.Processor):
    """The engine follows the throttle and the wind the airspeed. There are wheels, and a stall horn."""

    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker
        self._power, self._rolling = the(Controls).throttle, the(Wheels).on_ground

    def process(self, frame: Frame) -> None:
        if not frame.step or the(Restart).crashed:
            return
        speaker, hud, loudness = self.speaker, the(Hud), _LOUDNESS.get(the(Camera).view, 0.8)
        self._power += (the(Controls).throttle - self._power) * min(frame.step / _SPOOL_SECONDS, 1)
        pace = min(the(Airflow).indicated / the(Airframe).cruise_speed, 2)
        speaker.sustain(
            "engine", (0.2 + 0.28 * self._power) * loudness, 0.45 + 0.55 * self._power + 0.18 * pace
        )
        speaker.sustain("wind", 0.22 * pace**2 * loudness, 0.6 + 0.45 * pace)
        was_rolling, self._rolling = self._rolling, the(Wheels).on_ground
        if self._rolling:
            speaker.sustain("wheels", min(hud.speed / 50, 0.5), 0.7 + hud.speed / 60)
            if not was_rolling and hud.speed:
                speaker.play("thump", 0.7)
        if hud.warning in _HORNS:
            speaker.sustain("horn", 0.22, _HORNS[hud.warning])


class Cues(esper.Processor):
    """A click for a button, a chime or a groan for a task, and a repeating warning."""

    def __init__(self, play: Callable[[str, float], None]) -> None:
        self.play = play
        self._lit: set[str] = set()
        self._tasks_done = 0
        self._next_warning = 0.0

    def process(self, frame: Frame) -> None:
        screen = the(Screen)
        lit = {button.action for button in screen.buttons if button.action in screen.glow}
        if lit - self._lit:
            self.play("click", 0.35)
        self._lit = lit
        if score := any_of(Score):
            if len(score.results) > self._tasks_done:
                self.play("pass" if score.results[-1] else "fail", 0.6)
            self._tasks_done = len(score.results)
        # In a replay, time may run backward.
        if (
            the(Hud).warning not in ("", *_HORNS)
            and not 0 < self._next_warning - frame.seconds <= _WARNING_EVERY_SECONDS + 1
        ):
            self._next_warning = frame.seconds + _WARNING_EVERY_SECONDS
            self.play("warning", 0.4)


class RotorSound(esper.Processor):
    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker

    def process(self, frame: Frame) -> None:
        for _, (craft, _) in esper.get_components(Rotorcraft, Health):
            if frame.step:
                self.speaker.sustain("rotor", 0.3 + 0.3 * craft.throttle, rotor_pace(craft.throttle))
