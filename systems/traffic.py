"""Reads the travellers' places from their timetable, and makes obstacles of those that might be hit."""

from collections.abc import Sequence

import esper
import numpy as np

from components.motion import Clock, LastPose, Pose
from components.obstacles import Outline
from components.space import TICK, Quaternion, Vector, orientation_of
from components.terrain import Floats
from components.traffic import Timetable, Traffic
from systems.remote import local
from systems.resources import resource

#: Those within this many metres of an aircraft are looked for once in this many ticks.
_NEAR = 130
_SEARCH_TICKS = 12


def travellers_at(timetable: Timetable, seconds: float) -> Floats:
    """A row for each: x, y, z, yaw, pitch and roll."""
    count, rows, _ = timetable.laps.shape
    steps = (seconds / timetable.lap_seconds + timetable.head_starts) * (rows - 1)
    whole, share = np.divmod(steps, 1)
    at = whole.astype(int) % (rows - 1) + np.arange(0, count * rows, rows)
    table = timetable.laps.reshape(-1, 6)
    before = table.take(at, axis=0)
    return before + (table.take(at + 1, axis=0) - before) * share[:, None]


def _placement(row: Sequence[float]) -> tuple[Vector, Quaternion]:
    return Vector(*row[:3]), orientation_of(*row[3:])


class NearbyTraffic(esper.Processor):
    """A traveller is an entity only while an aircraft is near, so that the rest cost nothing."""

    def process(self) -> None:
        traffic = resource(Traffic)
        ticks = resource(Clock).ticks
        is_search_due = ticks % _SEARCH_TICKS == 0
        if not (is_search_due or traffic.entities):
            return
        rows = travellers_at(traffic.timetable, (ticks + 1) * TICK)  # As this tick ends.
        if is_search_due:
            self._search(traffic, rows)
        for number, entity in traffic.entities.items():
            pose = esper.component_for_entity(entity, Pose)
            pose.position, pose.orientation = _placement(rows[number].tolist())

    def _search(self, traffic: Traffic, rows: Floats) -> None:
        aircraft = np.array(
            [tuple(pose.position) for _, (_, pose) in local(esper.get_components(Outline, Pose))]
        )
        gaps = np.linalg.norm(rows[:, None, :3] - aircraft.reshape(-1, 3), axis=2)
        near = set(np.flatnonzero((gaps < _NEAR).any(axis=1)).tolist())
        for number in traffic.entities.keys() - near:
            esper.delete_entity(traffic.entities.pop(number), immediate=True)
        for number in sorted(near - traffic.entities.keys()):
            placed = _placement(rows[number].tolist())
            traffic.entities[number] = esper.create_entity(
                traffic.solids[number], Pose(*placed), LastPose(*placed)
            )
