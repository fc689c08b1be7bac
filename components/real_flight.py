"""Real flight: what an aircraft is, how its controls stand, and the air and ground it meets."""

from dataclasses import dataclass, field
from typing import NamedTuple

from components.liveries import NO_LIVERY, Livery
from components.seats import Rect
from components.space import Vector

#: Degrees of flap at each notch of the lever.
FLAP_NOTCHES = (0, 10, 20, 30)


class Wing(NamedTuple):
    """Lift and drag are coefficients, of the wing's area."""

    area: float
    span: float
    level_lift: float
    most_lift: float
    stall_angle: float
    drag: float
    #: Times the square of the lift.
    induced_drag: float
    #: What full flap adds.
    flap_lift: float
    flap_drag: float
    #: It flies upside down just as it does upright.
    symmetric: bool
    #: The left and the right wing stall each on its own, so that it can spin.
    spins: bool
    ground_effect: bool
    #: The fuselage's own lift, for each radian of slip.
    side_lift: float

    @property
    def has_flaps(self) -> bool:
        return bool(self.flap_lift or self.flap_drag)


class Engine(NamedTuple):
    kilowatts: float
    efficiency: float
    #: Newtons at a standstill at sea level.
    static_thrust: float
    #: How sharply the static thrust gives way to power over speed: the exponent of their blend.
    knee: float
    #: Newton metres with which the propeller rolls the aircraft to the left, at the static thrust.
    torque: float
    #: The share of the tail that the propeller blows on.
    slipstream: float


class Handling(NamedTuple):
    """How the aircraft turns about one axis. The first three are coefficients of moment."""

    #: At full deflection.
    control: float
    #: For each radian of angle of attack, or of sideslip.
    stability: float
    damping: float
    #: The radius of gyration, as a share of the span.
    gyration: float


class Linkage(NamedTuple):
    """How the surfaces answer the controls."""

    #: From rest to full travel.
    surface_seconds: float
    #: They act by the air that comes from ahead, so they work the other way in a slide backwards.
    reverse_flow: bool


class Limits(NamedTuple):
    """What the structure is built to bear. Each is infinite where the file gives none."""

    most_load: float
    least_load: float
    #: Indicated.
    top_speed: float


class Equipment(NamedTuple):
    g_meter: bool
    smoke: bool


class AssistStyle(NamedTuple):
    #: It loops, rolls and flies upside down.
    aerobatic: bool
    #: It raises the nose for take-off by itself.
    rotates: bool


class Shape(NamedTuple):
    """What the simulation must know of a model, in metres from its middle."""

    model: str
    #: Where the main wheels meet the ground. If they are ahead, the aircraft sits on its tail.
    wheels_below: float
    wheels_ahead: float
    #: Degrees nose up at which the tail touches.
    tail_angle: float
    eye: tuple[float, float, float]


class ModelFile(NamedTuple):
    """A glTF model in the user's folder of aircraft."""

    name: str
    #: Degrees to the left.
    turn: float
    #: Tells it from another of the same name.
    checksum: int | None


@dataclass(frozen=True, slots=True)
class Airframe:
    """An aircraft, as its file gives it."""

    name: str
    title: str
    shape: Shape
    mass: float
    cruise_speed: float
    wing: Wing
    engine: Engine
    pitch: Handling
    roll: Handling
    yaw: Handling
    linkage: Linkage
    limits: Limits
    equipment: Equipment
    assist: AssistStyle
    livery: Livery = NO_LIVERY
    #: Drawn in place of the shape's model, which then gives only the cockpit.
    model_file: ModelFile | None = None

    @property
    def is_glider(self) -> bool:
        return not self.engine.kilowatts


@dataclass(slots=True)
class Controls:
    """Where the pilot has put everything."""

    #: From -1 to 1: nose up, roll right, nose right.
    pull: float = 0.0
    right: float = 0.0
    pedal: float = 0.0
    #: Added to `pull`.
    trim: float = 0.0
    throttle: float = 0.0
    #: While it is False, the throttle stays closed and the engine is silent.
    engine_on: bool = True
    flap_notch: int = 0
    braking: bool = False
    #: Holds the brakes on until the throttle is opened.
    parked: bool = False
    #: An autopilot has the stick and pedals, so the assist keeps off them.
    automatic: bool = False


@dataclass(slots=True)
class Surfaces:
    """Where the surfaces are, as shares of their travel. They take time to follow `Controls`."""

    elevator: float = 0.0
    aileron: float = 0.0
    rudder: float = 0.0
    flaps: float = 0.0
    #: A fixed tab, which acts as so much more aileron. It is bent to cancel the torque in cruise.
    tab: float = 0.0


@dataclass(slots=True)
class Assist:
    on: bool = False
    #: The angle of climb that it holds while the stick is centred.
    path: float = 0.0


@dataclass(slots=True)
class AerobaticAssist:
    """What the aerobatic assist has been asked for."""

    #: Which way up it takes for level; None while it is not flying.
    inverted: bool | None = None
    #: Degrees to the left of that: the bank to hold, or during a roll, how far the roll has come.
    bank: float = 0.0
    #: Whether the stick was over at its stop in the last tick, or part of the way there.
    rolling: bool = False
    banking: bool = False
    #: The stick fore and aft, eased in, so that a tap of a key is a small correction.
    pull: float = 0.0


@dataclass(slots=True)
class Airflow:
    """The air, as the aircraft meets it."""

    #: The aircraft's velocity through the air, along the world's axes.
    motion: Vector = field(default_factory=lambda: Vector(0))
    speed: float = 0.0
    #: The speed that would give the same pressure at sea level. A wing stalls at one value of this.
    indicated: float = 0.0
    density: float = 0.0
    #: Degrees by which the air comes from below the nose, and from the right of it.
    attack: float = 0.0
    slip: float = 0.0
    #: What the pilot feels through the seat, in g.
    load: float = 1.0
    #: The share of the induced drag that the ground takes away.
    ground_effect: float = 0.0


@dataclass(slots=True)
class Stress:
    """What the structure has been through on this flight."""

    #: In g: the tell-tales of the g meter.
    most_load: float = 1.0
    least_load: float = 1.0
    #: It grows beyond a limit, and at 1 the aircraft breaks.
    strain: float = 0.0
    #: What broke it: "overload" or "overspeed".
    failure: str | None = None


@dataclass(slots=True)
class Wheels:
    on_ground: bool = False
    #: How long they have been off the ground; at a touchdown, how long they had been.
    ticks_aloft: int = 0


@dataclass(frozen=True, slots=True)
class Touchdown:
    """An event: an aircraft's wheels have met the ground."""

    entity: int
    #: Metres a second into the ground.
    sink: float


@dataclass(slots=True)
class Landing:
    """The last landing of this flight."""

    grade: str | None = None
    sink: float = 0.0
    #: Metres from the centre line; None away from a strip.
    off_centre: float | None = None


@dataclass(frozen=True, slots=True)
class Strip:
    """A resource: the runway, where there is one."""

    centre: Vector
    #: The heading for take-off.
    yaw: float
    half_length: float
    half_width: float


@dataclass(slots=True)
class WinchCable:
    """A glider's. While it is hooked on, the throttle works the winch."""

    hooked: bool = False


@dataclass(slots=True)
class TouchLever:
    """The throttle on the screen, and the finger that is on it."""

    rect: Rect = Rect(0, 0, 0, 0)  # noqa: RUF009 (a named tuple is immutable)
    #: Where the knob's middle is at full throttle and at none, in screen heights from the top.
    travel: tuple[float, float] = (0, 1)
    finger: int | None = None
