"""The flak mode's numbers."""

from dataclasses import dataclass

from components.tuning.common import DragTuning


@dataclass(frozen=True, slots=True)
class TurretTuning:
    fastest: float
    acceleration: float
    braking: float
    follow_seconds: float
    drag_degrees: float
    depression: float
    elevation: float
    zoom: float


@dataclass(frozen=True, slots=True)
class CannonTuning:
    muzzle_speed: float
    drag: float
    seconds: float
    burst: int
    interval: float
    magazine: int
    reload_seconds: float
    scatter: float


@dataclass(frozen=True, slots=True)
class RaidTuning:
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


@dataclass(frozen=True, slots=True)
class WaveTuning:
    most_groups: int
    group_seconds: float
    rest_seconds: float
    attack_range: float
    attack_damage: float


@dataclass(frozen=True, slots=True)
class FlakTuning:
    turret: TurretTuning
    drag: DragTuning
    cannon: CannonTuning
    raid: RaidTuning
    waves: WaveTuning
