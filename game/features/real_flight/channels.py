"""What a replay needs to move the controls, the surfaces and the g meter."""

from typing import Annotated

import esper

from components.real_flight import Airflow, Controls, Stress, Surfaces
from components.replays import Channel
from components.space import clamp
from game.files.schema import Between

#: In g.
_MOST_LOAD = 100

type _Throws = Annotated[tuple[float, float, float, float], Between(-1, 1)]
type _Loads = Annotated[tuple[float, float, float], Between(-_MOST_LOAD, _MOST_LOAD)]


def _read_controls(entity: int) -> list[float]:
    controls = esper.component_for_entity(entity, Controls)
    throws = (controls.pull, controls.right, controls.pedal, controls.trim)
    return [round(clamp(throw, -1, 1) * 20) / 20 for throw in throws]


def _write_controls(entity: int, throws: tuple[float, float, float, float]) -> None:
    controls = esper.component_for_entity(entity, Controls)
    surfaces = esper.component_for_entity(entity, Surfaces)
    controls.pull, controls.right, controls.pedal, controls.trim = throws
    surfaces.elevator = clamp(controls.pull + controls.trim, -1, 1)
    surfaces.aileron = controls.right
    surfaces.rudder = controls.pedal


def _read_loads(entity: int) -> list[float]:
    stress = esper.component_for_entity(entity, Stress)
    loads = (esper.component_for_entity(entity, Airflow).load, stress.least_load, stress.most_load)
    return [round(clamp(load, -_MOST_LOAD, _MOST_LOAD), 1) for load in loads]


def _write_loads(entity: int, loads: tuple[float, float, float]) -> None:
    stress = esper.component_for_entity(entity, Stress)
    esper.component_for_entity(entity, Airflow).load = loads[0]
    stress.least_load, stress.most_load = loads[1:]


COCKPIT_CHANNELS = (
    Channel("controls", Controls, _read_controls, _write_controls, _Throws, [0, 0, 0, 0]),
    Channel("loads", Stress, _read_loads, _write_loads, _Loads, [1, 1, 1]),
)
