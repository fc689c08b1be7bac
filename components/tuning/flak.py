"""The flak mode's numbers."""

from typing import NamedTuple

from components.tuning.common import DragTuning


class TurretTuning(NamedTuple):
    fastest: float
    acceleration: float
    braking: float
    follow_seconds: float
    drag_degrees: float
    depression: float
    elevation: float
    zoom: float


class CannonTuning(NamedTuple):
    muzzle_speed: float
    drag: float
    seconds: float
    burst: int
    interval: float
    magazine: int
    reload_seconds: float
    scatter: float


class RaidTuning(NamedTuple):
    jets: int
    first_seconds: float
    every_seconds: float
    widest: float
    lowest: float
    highest: float
    half_length: float
    quickest_seconds: float
    slowest_seconds: float
    kill_points: int


class WaveTuning(NamedTuple):
    most_groups: int
    group_seconds: float
    rest_seconds: float
    attack_range: float
    attack_damage: float


class FlakTuning(NamedTuple):
    turret: TurretTuning
    drag: DragTuning
    cannon: CannonTuning
    raid: RaidTuning
    waves: WaveTuning
