"""The island's numbers, for arcade flight and for real flight."""

from typing import NamedTuple

from components.tuning.common import DragTuning, FlightTuning, SeaTuning


class ArcadeTuning(NamedTuple):
    rate: float
    steepest: float
    turn_per_roll: float


class FollowTuning(NamedTuple):
    delay_seconds: float
    blend_seconds: float
    top_height: float


class CockpitTuning(NamedTuple):
    surface_seconds: float
    throttle_seconds: float
    trim_seconds: float
    flap_seconds: float


class AssistTuning(NamedTuple):
    steepest_bank: float
    steepest_path: float
    path_rate: float


class WheelTuning(NamedTuple):
    rolling_friction: float
    brake_friction: float
    side_friction: float
    turning_radius: float
    cornering: float
    breaking_sink: float
    wing_strike: float
    steepest_ground: float


class GradeTuning(NamedTuple):
    sink: float
    off_centre: float


class RealFlightTuning(NamedTuple):
    start_above: float
    approach_distance: float
    approach_height: float
    chase_behind: float
    chase_above: float
    sea: SeaTuning
    cockpit: CockpitTuning
    assist: AssistTuning
    wheels: WheelTuning
    grades: dict[str, GradeTuning]


class IslandTuning(NamedTuple):
    flight: FlightTuning
    arcade: ArcadeTuning
    drag: DragTuning
    sea: SeaTuning
    follow: FollowTuning
    real: RealFlightTuning
