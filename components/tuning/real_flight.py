"""Real flight's numbers. Each aircraft's own are in its file."""

from typing import NamedTuple

from components.tuning.common import DragTuning


class CockpitTuning(NamedTuple):
    throttle_seconds: float
    trim_seconds: float
    flap_seconds: float


class AssistTuning(NamedTuple):
    steepest_bank: float
    steepest_path: float
    path_rate: float


class AerobaticAssistTuning(NamedTuple):
    steepest_bank: float
    banking_rate: float
    roll_rate: float
    levelling_rate: float
    loop_radius: float
    least_path_rate: float
    pull_seconds: float
    hardest_pull: float
    hardest_push: float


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
    drag: DragTuning
    cockpit: CockpitTuning
    assist: AssistTuning
    aerobatic_assist: AerobaticAssistTuning
    wheels: WheelTuning
    grades: dict[str, GradeTuning]
