"""A course of gates or rings, in a trace and in a replay."""

from typing import Annotated

import esper

from components.gates import Gate, GateCourse
from components.pilots import Pilot
from components.replays import Channel
from components.scoring import Score
from components.space import Vector
from game.files.schema import Between, Length
from game.rounds.replays.values import Real
from systems.gates.judging import next_gate
from systems.resources import resource

type _Side = Annotated[float, Between(1, 1000)]
type _Row = tuple[Real, Real, Real, Real, _Side, _Side]


def gate_fields(score: Score) -> dict[str, float] | None:
    """Of the next gate."""
    gate = next_gate(score)
    return dict(zip(("x", "y", "z", "yaw"), (*gate.centre, gate.yaw), strict=True)) if gate else None


def _read(entity: int) -> list[_Row]:
    gates = () if esper.component_for_entity(entity, Pilot).number else resource(GateCourse).gates
    return [
        (gate.centre.x, gate.centre.y, gate.centre.z, gate.yaw, gate.width, gate.height) for gate in gates
    ]


def _write(entity: int, rows: list[_Row]) -> None:
    """As they stood then, wherever today's rules would put them."""
    if rows:
        gates = tuple(Gate(Vector(x, y, z), yaw, width, height) for x, y, z, yaw, width, height in rows)
        ((holder, _),) = esper.get_component(GateCourse)
        esper.add_component(holder, GateCourse(gates))


GATE_CHANNEL = Channel("gates", Pilot, _read, _write, Annotated[list[_Row], Length(most=200)], [])
