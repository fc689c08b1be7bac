"""The numbers that set how the game feels. Their values are in `assets/tuning`."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class FlightTuning:
    speed: float
    start_altitude: float
    start_z: float
    reason_seconds: float
    restart_seconds: float


@dataclass(frozen=True, slots=True)
class WarningTuning:
    edge_distance: float
    delay_seconds: float
    descent: float
    climb_rate: float


@dataclass(frozen=True, slots=True)
class SwipeTuning:
    distance: float
    second_finger_seconds: float


@dataclass(frozen=True, slots=True)
class CameraTuning:
    chase_behind: float
    chase_above: float
    chase_lag_seconds: float
    spectator_distance: float
    spectator_lag: float
    spectator_zoom: float


@dataclass(frozen=True, slots=True)
class GateTuning:
    count: int
    width: float
    height: float
    seconds_each: float


@dataclass(frozen=True, slots=True)
class AirshowTuning:
    altitude: float
    lead_seconds: float
    window_seconds: float
    margin: float


@dataclass(frozen=True, slots=True)
class SimulatorTuning:
    flight: FlightTuning
    warning: WarningTuning
    swipe: SwipeTuning
    camera: CameraTuning
    gates: GateTuning
    airshow: AirshowTuning


@dataclass(frozen=True, slots=True)
class WalkTuning:
    eye_height: float
    shoulder_radius: float
    walk_speed: float
    run_speed: float
    turn_rate: float
    steepest_look: float
    offer_distance: float


@dataclass(frozen=True, slots=True)
class ArcadeTuning:
    rate: float
    steepest: float
    turn_per_roll: float


@dataclass(frozen=True, slots=True)
class DragTuning:
    reach: float
    tap_distance: float
    tap_seconds: float


@dataclass(frozen=True, slots=True)
class SeaTuning:
    warning_distance: float
    restart_distance: float


@dataclass(frozen=True, slots=True)
class FollowTuning:
    delay_seconds: float
    blend_seconds: float
    top_height: float


@dataclass(frozen=True, slots=True)
class IslandTuning:
    flight: FlightTuning
    arcade: ArcadeTuning
    drag: DragTuning
    sea: SeaTuning
    follow: FollowTuning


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
