"""Lays out a line of gates by following the real maneuvers' tracks, so that each can be reached."""

import random

from components.gates import Gate, GateCourse
from components.motion import Pose, Spawn
from components.space import Vector, attitude_of, heading_vector, orientation_of, wrapped
from components.tuning.gates import GateTuning
from systems.aerobatics.catalogue import Catalogue
from systems.aerobatics.rehearsal import rehearse

_MOVES = ("bank_left", "bank_right", "pitch_up", "pitch_down")
#: Seconds of straight flight from a gate to the next maneuver, and from its end to the next gate.
_BEFORE = (2.2, 3.0)
_AFTER = 1.6
_HIGHEST_ABOVE_START = 45
#: The course stays this close to the line north from its start, and heads no further round than west or east.
_HALF_CORRIDOR = 500


def lay_course(
    start: Spawn, catalogue: Catalogue, tuning: GateTuning, generator: random.Random
) -> GateCourse:
    ends = {name: rehearse(catalogue.use(name), start.speed).poses[-1] for name in _MOVES}
    first = start.position + heading_vector(start.yaw) * start.speed * 5
    gates = [Gate(first, start.yaw, tuning.width, tuning.height)]
    while len(gates) < tuning.count:
        lead = generator.uniform(*_BEFORE)
        choices = [_after(gates[-1], end, lead, start.speed) for end in ends.values()]
        gates.append(generator.choice([gate for gate in choices if _allowed(gate, gates[-1], start)]))
    return GateCourse(tuple(gates))


def _after(gate: Gate, move_end: Pose, lead: float, speed: float) -> Gate:
    yaw = wrapped(gate.yaw + attitude_of(move_end.orientation).yaw)
    move = orientation_of(gate.yaw).xform(move_end.position + Vector(0, 0, -lead * speed))
    return Gate(gate.centre + move + heading_vector(yaw) * speed * _AFTER, yaw, gate.width, gate.height)


def _allowed(gate: Gate, previous: Gate, start: Spawn) -> bool:
    aside = gate.centre.x - start.position.x
    straying = abs(aside) > _HALF_CORRIDOR and aside * heading_vector(gate.yaw).x > 1
    turning_back = abs(gate.yaw) < abs(previous.yaw) - 1
    return (
        -1 < gate.centre.y - start.position.y < _HIGHEST_ABOVE_START + 1
        and abs(gate.yaw) < 91
        and (turning_back or not straying)
    )
