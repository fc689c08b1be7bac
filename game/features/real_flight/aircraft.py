"""Aircraft for real flight: the game's own, and those in `aircraft/` of the user's folder."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Annotated, Literal, NamedTuple

from components.cameras import BIPLANE_EYE
from components.liveries import Livery
from components.real_flight import (
    Airframe,
    AssistStyle,
    Engine,
    Equipment,
    Handling,
    Limits,
    Linkage,
    ModelFile,
    Shape,
    Wing,
)
from game.errors import UserError, number
from game.features.real_flight.looks import Colours, ColoursTable, MeasuredTable, ModelName, measurements
from game.files.content import ContentLoader, Title
from game.files.schema import Between
from systems.real_flight.air import density_at
from systems.real_flight.cockpit import MOST_TRIM
from systems.real_flight.trim import level_flight
from systems.real_flight.wing import stall_speed

DEFAULT = "trainer"
SHAPES = {
    "trainer": Shape("trainer", wheels_below=1.2, wheels_ahead=-0.3, tail_angle=12, eye=(0, 0.56, 0)),
    "biplane": Shape("biplane", wheels_below=1.5, wheels_ahead=1.3, tail_angle=11.5, eye=BIPLANE_EYE),
    "aerobat": Shape("aerobat", wheels_below=1.4, wheels_ahead=1.45, tail_angle=10.4, eye=(0, 0.85, 0.3)),
    "glider": Shape("glider", wheels_below=0.62, wheels_ahead=-0.1, tail_angle=9, eye=(0, 0.33, -0.8)),
}
#: Kilograms to each square metre of wing, and the square of the span over the area. Outside these, the
#: aircraft would move too quickly for a tick to follow, or hardly fly.
_LOADING = (15, 400)
_ASPECT = (2, 30)
#: Every aircraft must be able to cruise at about the height of the start.
_PROVING_HEIGHT = 1600
#: The share of the ailerons' travel that may go to holding the torque in cruise.
_MOST_TAB = 0.3
#: The least ratio of a start's speed to the stall's.
STALL_MARGIN = 1.3
_NO_ENGINE = Engine(kilowatts=0, efficiency=1, static_thrust=1, knee=2, torque=0, slipstream=0)


class WingTable(NamedTuple):
    area: Annotated[float, Between(4, 100)]
    span: Annotated[float, Between(4, 30)]
    level_lift: Annotated[float, Between(0, 0.6)] = 0.2
    most_lift: Annotated[float, Between(0.8, 2.2)] = 1.4
    stall_angle: Annotated[float, Between(10, 25)] = 16.0
    drag: Annotated[float, Between(0.008, 0.15)] = 0.03
    induced_drag: Annotated[float, Between(0.01, 0.3)] = 0.08
    flap_lift: Annotated[float, Between(0, 1.2)] = 0.4
    flap_drag: Annotated[float, Between(0, 0.2)] = 0.06
    symmetric: bool = False
    spins: bool = False
    ground_effect: bool = False
    side_lift: Annotated[float, Between(0, 2)] = 0.0


class EngineTable(NamedTuple):
    kilowatts: Annotated[float, Between(5, 3000)]
    static_thrust: Annotated[float, Between(100, 50_000)]
    efficiency: Annotated[float, Between(0.3, 0.95)] = 0.8
    knee: Annotated[float, Between(2, 12)] = 4.0
    torque: Annotated[float, Between(0, 20_000)] = 0.0
    slipstream: Annotated[float, Between(0, 1)] = 0.0


class PitchTable(NamedTuple):
    control: Annotated[float, Between(0.1, 1.5)] = 0.5
    stability: Annotated[float, Between(0.3, 3)] = 1.5
    damping: Annotated[float, Between(4, 30)] = 10.0
    gyration: Annotated[float, Between(0.08, 0.3)] = 0.135


class RollTable(NamedTuple):
    control: Annotated[float, Between(0.01, 0.2)] = 0.045
    stability: Annotated[float, Between(0, 0.2)] = 0.1
    damping: Annotated[float, Between(0.2, 1)] = 0.47
    gyration: Annotated[float, Between(0.08, 0.3)] = 0.11


class YawTable(NamedTuple):
    control: Annotated[float, Between(0.005, 0.1)] = 0.025
    stability: Annotated[float, Between(0.03, 0.3)] = 0.1
    damping: Annotated[float, Between(0.05, 0.4)] = 0.1
    gyration: Annotated[float, Between(0.08, 0.3)] = 0.16


class ControlsTable(NamedTuple):
    surface_seconds: Annotated[float, Between(0.05, 1)] = 0.3
    reverse_flow: bool = False


class LimitsTable(NamedTuple):
    most_load: Annotated[float, Between(2, 20)] = math.inf
    least_load: Annotated[float, Between(-20, -0.5)] = -math.inf
    top_speed: Annotated[float, Between(20, 300)] = math.inf


class EquipmentTable(NamedTuple):
    g_meter: bool = False
    smoke: bool = False


class AssistTable(NamedTuple):
    aerobatic: bool = False
    rotates: bool = False


class AircraftFile(NamedTuple):
    mass: Annotated[float, Between(100, 10_000)]
    cruise_speed: Annotated[float, Between(15, 150)]
    wing: WingTable
    engine: EngineTable | None = None
    pitch: PitchTable = PitchTable()
    roll: RollTable = RollTable()
    yaw: YawTable = YawTable()
    controls: ControlsTable = ControlsTable()
    limits: LimitsTable = LimitsTable()
    equipment: EquipmentTable = EquipmentTable()
    assist: AssistTable = AssistTable()
    title: Title = ""
    model: ModelName = "trainer"
    turn: Annotated[float, Between(-360, 360)] = 0.0
    cockpit: Literal["trainer", "biplane", "aerobat", "glider"] | None = None
    colours: Colours = ColoursTable()
    colors: Colours = ColoursTable()
    measured: MeasuredTable | None = None


def find_aircraft(typed: str) -> Airframe | None:
    """None stands for the default, which is not read until it is flown."""
    found = AIRCRAFT.find(typed, "default")
    return None if found is None or found.name == DEFAULT else found


def offered_aircraft(tell: Callable[[str], None]) -> list[tuple[Airframe | None, str]]:
    return [(None if found.name == DEFAULT else found, found.title) for found in AIRCRAFT.usable(tell)]


@cache
def built_in_aircraft(name: str) -> Airframe:
    """The game's own, even where a user's file has taken its name."""
    return replace(AIRCRAFT.read(AIRCRAFT.built_in()[name]), name=name)


def aircraft_or_default(chosen: Airframe | None) -> Airframe:
    found = chosen or AIRCRAFT.find(DEFAULT, "default")
    assert found is not None
    return found


def _aircraft(file: AircraftFile, name: str) -> Airframe:
    if file.engine is None and "glider" not in (file.model, file.cockpit):
        raise UserError('engine must be given, unless the model or the cockpit is "glider"')
    checksum = file.measured.checksum if file.measured else None
    airframe = Airframe(
        name,
        file.title or name.title(),
        _shape(file),
        file.mass,
        file.cruise_speed,
        Wing(**file.wing._asdict()),
        Engine(**file.engine._asdict()) if file.engine else _NO_ENGINE,
        Handling(**file.pitch._asdict()),
        Handling(**file.roll._asdict()),
        Handling(**file.yaw._asdict()),
        Linkage(**file.controls._asdict()),
        Limits(**file.limits._asdict()),
        Equipment(**file.equipment._asdict()),
        AssistStyle(**file.assist._asdict()),
        livery=Livery(*file.colours).over(Livery(*file.colors)),
        model_file=None if file.model in SHAPES else ModelFile(file.model, file.turn, checksum),
    )
    _check_that_it_flies(airframe)
    return airframe


def _shape(file: AircraftFile) -> Shape:
    if file.model in SHAPES:
        if file.turn or file.cockpit not in (None, file.model):
            raise UserError("turn and cockpit are for an aircraft whose model is a glTF file")
        return SHAPES[file.model]
    if file.measured is None:
        return SHAPES[file.cockpit or DEFAULT]
    below, ahead, tail_angle, _ = file.measured
    shape = SHAPES[file.cockpit or ("aerobat" if ahead > 0 else DEFAULT)]
    return shape._replace(wheels_below=below, wheels_ahead=ahead, tail_angle=tail_angle)


def _check_that_it_flies(airframe: Airframe) -> None:
    wing = airframe.wing
    cruise = airframe.cruise_speed
    number(f"{airframe.mass / wing.area:.4g}", "mass divided by the wing's area", *_LOADING)
    number(f"{wing.span**2 / wing.area:.4g}", "the wing's span squared, divided by its area,", *_ASPECT)
    slowest = STALL_MARGIN * stall_speed(airframe, density=density_at(_PROVING_HEIGHT))
    if cruise < slowest:
        raise UserError(
            f"cruise_speed is too near the stall; this wing needs {slowest + 0.05:.1f} m/s or more"
        )
    if cruise > airframe.limits.top_speed:
        raise UserError("cruise_speed is above top_speed in [limits]")
    balance = level_flight(airframe, cruise, _PROVING_HEIGHT)
    if balance.throttle > 1 and not airframe.is_glider:
        raise UserError(
            f"the engine is too weak for cruise_speed, which needs {balance.throttle:.0%} throttle"
        )
    if abs(balance.elevator) > MOST_TRIM:
        raise UserError("it cannot be trimmed at cruise_speed; in [pitch], raise control or lower stability")
    if balance.tab > _MOST_TAB:
        raise UserError("the ailerons cannot hold the torque at cruise_speed; lower torque in [engine]")
    if wing.symmetric and wing.level_lift:
        raise UserError("a symmetric wing needs level_lift = 0")


AIRCRAFT = ContentLoader(
    "aircraft",
    "aircraft",
    1,
    AircraftFile,
    _aircraft,
    measure=measurements,
    path_keys=("model",),
    overridable=("aerobat", "glider"),
)
