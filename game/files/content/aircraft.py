"""Aircraft for real flight: the game's own, and those in `aircraft/` of the user's folder."""

from collections.abc import Callable
from typing import Any

from components.aero import Airframe, Engine, Handling, Shape, Wing
from game.files.content.shelf import Shelf, title_in, with_keys
from game.mistakes import Mistake, choose, number
from systems.aero.air import density_at
from systems.aero.cockpit import MOST_TRIM
from systems.aero.trim import level_flight
from systems.aero.wing import stall_speed

DEFAULT = "trainer"
SHAPES = {
    "trainer": Shape("trainer", wheels_below=1.2, wheels_ahead=-0.3, tail_angle=12, eye=(-0.12, 0.62, 0.1)),
    "biplane": Shape("biplane", wheels_below=1.5, wheels_ahead=1.3, tail_angle=11.5, eye=(0, 0.93, -0.6)),
}
#: For each key of each table: the least, the most, and the default if it has one.
LIMITS: dict[str, dict[str, tuple[float, ...]]] = {
    "wing": {
        "area": (4, 100),
        "span": (4, 30),
        "level_lift": (0, 0.6, 0.2),
        "most_lift": (0.8, 2.2, 1.4),
        "stall_angle": (10, 25, 16),
        "drag": (0.008, 0.15, 0.03),
        "induced_drag": (0.01, 0.3, 0.08),
        "flap_lift": (0, 1.2, 0.4),
        "flap_drag": (0, 0.2, 0.06),
    },
    "engine": {"kilowatts": (5, 3000), "efficiency": (0.3, 0.95, 0.8), "static_thrust": (100, 50_000)},
    "pitch": {
        "control": (0.1, 1.5, 0.5),
        "stability": (0.3, 3, 1.5),
        "damping": (4, 30, 10),
        "gyration": (0.08, 0.3, 0.135),
    },
    "roll": {
        "control": (0.01, 0.2, 0.045),
        "stability": (0, 0.2, 0.1),
        "damping": (0.2, 1, 0.47),
        "gyration": (0.08, 0.3, 0.11),
    },
    "yaw": {
        "control": (0.005, 0.1, 0.025),
        "stability": (0.03, 0.3, 0.1),
        "damping": (0.05, 0.4, 0.1),
        "gyration": (0.08, 0.3, 0.16),
    },
}
#: Kilograms to each square metre of wing, and the square of the span over the area. Outside these, the
#: aircraft would move too quickly for a tick to follow, or hardly fly.
_LOADING, _ASPECT = (15, 400), (2, 30)
#: Every aircraft must be able to cruise at about the height of the start.
_PROVING_HEIGHT = 1600
#: The least ratio of a start's speed to the stall's.
STALL_MARGIN = 1.3


def find_aircraft(typed: str) -> Airframe | None:
    """None stands for the default, which is not read until it is flown."""
    found = AIRCRAFT.find(typed, "default")
    return None if found is None or found.name == DEFAULT else found


def offered_aircraft(tell: Callable[[str], None]) -> list[tuple[Airframe | None, str]]:
    return [(None if found.name == DEFAULT else found, found.title) for found in AIRCRAFT.usable(tell)]


def aircraft_or_default(chosen: Airframe | None) -> Airframe:
    found = chosen or AIRCRAFT.find(DEFAULT, "default")
    assert found is not None
    return found


def _aircraft(raw: dict[str, Any], name: str) -> Airframe:
    required = ("mass", "cruise_speed", "wing", "engine")
    table = with_keys(raw, ("title", "model", "mass", "cruise_speed", *LIMITS), required)
    parts = {part: _numbers(table.get(part, {}), part) for part in LIMITS}
    airframe = Airframe(
        name,
        title_in(table, name),
        SHAPES[choose(str(table.get("model", DEFAULT)), SHAPES, "model")],
        number(str(table["mass"]), "mass", 100, 10_000),
        number(str(table["cruise_speed"]), "cruise_speed", 15, 150),
        Wing(**parts["wing"]),
        Engine(**parts["engine"]),
        *(Handling(**parts[axis]) for axis in ("pitch", "roll", "yaw")),
    )
    _check_that_it_flies(airframe)
    return airframe


def _numbers(raw: Any, part: str) -> dict[str, float]:
    limits = LIMITS[part]
    defaults = {key: entry[2] for key, entry in limits.items() if len(entry) > 2}
    try:
        table = defaults | with_keys(raw, limits, (key for key in limits if key not in defaults))
        return {key: number(str(value), key, *limits[key][:2]) for key, value in table.items()}
    except Mistake as mistake:
        raise Mistake(f"in [{part}], {mistake}") from None


def _check_that_it_flies(airframe: Airframe) -> None:
    wing, cruise = airframe.wing, airframe.cruise_speed
    number(f"{airframe.mass / wing.area:.4g}", "mass divided by the wing's area", *_LOADING)
    number(f"{wing.span**2 / wing.area:.4g}", "the wing's span squared, divided by its area,", *_ASPECT)
    slowest = STALL_MARGIN * stall_speed(airframe, density=density_at(_PROVING_HEIGHT))
    if cruise < slowest:
        raise Mistake(f"cruise_speed is too near the stall; this wing needs {slowest + 0.05:.1f} m/s or more")
    balance = level_flight(airframe, cruise, _PROVING_HEIGHT)
    if balance.throttle > 1:
        raise Mistake(f"the engine is too weak for cruise_speed, which needs {balance.throttle:.0%} throttle")
    if abs(balance.elevator) > MOST_TRIM:
        raise Mistake("it cannot be trimmed at cruise_speed; in [pitch], raise control or lower stability")


AIRCRAFT = Shelf("aircraft", "aircraft", 1, _aircraft)
