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


@dataclass(frozen=True, slots=True)
class RotorTuning:
    mass: float
    seat_mass: float
    drag_along: float
    drag_upright: float
    lean_rate: float
    flare: float
    swing_rate: float
    throttle_cut: float
    safe_speed: float
    damage_per_speed: float
    ceiling: float
    gun_range: float
    rounds: int
    rocket_damage: float
    repair_rate: float


@dataclass(frozen=True, slots=True)
class UpgradeTuning:
    """The effect with no upgrade, what each level adds, and the first level's price."""

    base: float
    step: float
    price: int

    def at(self, level: int) -> float:
        return self.base + self.step * level


@dataclass(frozen=True, slots=True)
class UnitTuning:
    length: float
    height: float
    health: float = 0
    bounty: int = 0
    speed: float = 0
    friendly: bool = False
    armoured: bool = False
    flies: bool = False
    floats: bool = False
    #: It runs from a helicopter that is nearer than this.
    shy_range: float = 0
    #: Infantry that get out at its goal.
    passengers: int = 0
    #: Above 0, it is there to be picked up.
    seats: int = 0
    range: float = 0
    damage: float = 0
    shell_speed: float = 0
    burst: int = 1
    rest: float = 0
    steering: float = 0
    highest_aim: float = 90
    #: It does not see what is lower than this above the ground.
    blind_below: float = 0
    #: The share of the right lead that it gives a moving target.
    foresight: float = 0


@dataclass(frozen=True, slots=True)
class HeliTuning:
    rotor: RotorTuning
    drag: DragTuning
    upgrades: dict[str, UpgradeTuning]
    units: dict[str, UnitTuning]
