"""What engines and the interface sound like."""

from collections.abc import Callable
from typing import Protocol

import esper

from components.cameras import Camera
from components.crashes import Crashed
from components.hud import Hud
from components.motion import Velocity
from components.real_flight import Airflow, Airframe, Controls, Wheels
from components.scoring import Score
from components.seats import Screen
from components.space import Vector
from components.view import Frame
from systems.real_flight.stall import NEAR_STALL, STALL_WARNINGS

_WARNING_EVERY_SECONDS = 2.2
_SPOOL_SECONDS = 0.5
#: The warnings that have the horn in place of the chime, and its pitch for each.
_HORNS = {warning.id: 1.0 if warning is NEAR_STALL else 1.2 for warning in STALL_WARNINGS}
_LOUDNESS = {"cockpit": 1.0, "spectator": 0.4}


class Speaker(Protocol):
    def play(self, name: str, volume: float = 1, pitch: float = 1) -> None: ...

    def sustain(self, name: str, volume: float, pitch: float = 1) -> None: ...

    def play_at(self, name: str, offset: Vector, volume: float = 1) -> None: ...

    def sustain_at(self, name: str, voice: int, offset: Vector, motion: Vector) -> None: ...


def heard_at(frame: Frame, place: Vector) -> Vector:
    """A place in the listener's frame."""
    return frame.eye.orientation.conjugate().xform(place - frame.eye.position)


def _loudness(frame: Frame) -> float:
    """Of the seat's own aircraft: 0 while the round is paused or the aircraft lies wrecked."""
    if not frame.step or esper.has_component(frame.seat, Crashed):
        return 0
    return _LOUDNESS.get(esper.component_for_entity(frame.seat, Camera).view, 0.8)


class EngineSound(esper.Processor):
    """The engine labours in a climb and races in a dive; the wind rises as the aircraft is worked."""

    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker

    def process(self, frame: Frame) -> None:
        if not (loudness := _loudness(frame)):
            return
        dive = -esper.component_for_entity(frame.seat, Hud).attitude.pitch / 90
        effort = min(esper.component_for_entity(frame.seat, Velocity).angular.length() / 60, 1)
        self.speaker.sustain("engine", 0.4 * loudness, 1 + 0.22 * dive + 0.05 * effort)
        self.speaker.sustain("wind", (0.2 + 0.25 * effort) * loudness, 1 + 0.3 * dive + 0.2 * effort)


class RealFlightSound(esper.Processor):
    """The engine follows the throttle and the wind the airspeed. There are wheels, and a stall horn."""

    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker
        self._power: float | None = None
        self._rolling = True

    def process(self, frame: Frame) -> None:
        if loudness := _loudness(frame):
            hud = esper.component_for_entity(frame.seat, Hud)
            self._sound_engine(frame, loudness)
            self._sound_wheels(esper.component_for_entity(frame.seat, Wheels), hud.speed)
            for warning in hud.warnings:
                if warning.id in _HORNS:
                    self.speaker.sustain("horn", 0.22, _HORNS[warning.id])

    def _sound_engine(self, frame: Frame, loudness: float) -> None:
        controls = esper.component_for_entity(frame.seat, Controls)
        throttle = controls.throttle
        power = throttle if self._power is None else self._power
        power += (throttle - power) * min(frame.step / _SPOOL_SECONDS, 1)
        self._power = power
        airspeed = esper.component_for_entity(frame.seat, Airflow).indicated
        pace = min(airspeed / esper.component_for_entity(frame.seat, Airframe).cruise_speed, 2)
        if controls.engine_on:
            self.speaker.sustain("engine", (0.2 + 0.28 * power) * loudness, 0.45 + 0.55 * power + 0.18 * pace)
        self.speaker.sustain("wind", 0.22 * pace**2 * loudness, 0.6 + 0.45 * pace)

    def _sound_wheels(self, wheels: Wheels, speed: float) -> None:
        if wheels.on_ground:
            self.speaker.sustain("wheels", min(speed / 50, 0.5), 0.7 + speed / 60)
            if not self._rolling and speed:
                self.speaker.play("thump", 0.7)
        self._rolling = wheels.on_ground


class Cues(esper.Processor):
    """A click for a button, a chime or a groan for a task, and a repeating warning."""

    def __init__(self, play: Callable[[str, float], None]) -> None:
        self.play = play
        self._lit: set[str] = set()
        self._tasks_done = 0
        self._next_warning = 0.0

    def process(self, frame: Frame) -> None:
        screen = esper.component_for_entity(frame.seat, Screen)
        lit = {button.action for button in screen.buttons if button.action in screen.glow}
        if lit - self._lit:
            self.play("click", 0.35)
        self._lit = lit
        if score := esper.try_component(frame.seat, Score):
            if len(score.results) > self._tasks_done:
                self.play("pass" if score.results[-1] else "fail", 0.6)
            self._tasks_done = len(score.results)
        warnings = esper.component_for_entity(frame.seat, Hud).warnings
        # In a replay, time may run backward.
        too_soon = 0 < self._next_warning - frame.seconds <= _WARNING_EVERY_SECONDS + 1
        if not too_soon and any(warning.id not in _HORNS for warning in warnings):
            self._next_warning = frame.seconds + _WARNING_EVERY_SECONDS
            self.play("warning", 0.4)
