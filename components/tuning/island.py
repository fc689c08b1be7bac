"""The island's numbers, for arcade flight and for real flight."""

from dataclasses import dataclass

from components.tuning.common import DragTuning, FlightTuning, SeaTuning


@dataclass(frozen=True, slots=True)
class ArcadeTuning:
    rate: float
    steepest: float
    turn_per_roll: float


@dataclass(frozen=True, slots=True)
class FollowTuning:
    delay_seconds: float
    blend_seconds: float
    top_height: float


@dataclass(frozen=True, slots=True)
class CockpitTuning:
    surface_seconds: float
    throttle_seconds: float
    trim_seconds: float
    flap_seconds: float


@dataclass(frozen=True, slots=True)
class AssistTuning:
    steepest_bank: float
    steepest_path: float
    path_rate: float


@dataclass(frozen=True, slots=True)
class WheelTuning:
    rolling_friction: float
    brake_friction: float
    side_friction: float
    turning_radius: float
    cornering: float
    breaking_sink: float
    wing_strike: float
    steepest_ground: float


@dataclass(frozen=True, slots=True)
class GradeTuning:
    sink: float
    off_centre: float


@dataclass(frozen=True, slots=True)
class RealFlightTuning:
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


@dataclass(frozen=True, slots=True)
class IslandTuning:
    flight: FlightTuning
    arcade: ArcadeTuning
    drag: DragTuning
    sea: SeaTuning
    follow: FollowTuning
    real: RealFlightTuning
