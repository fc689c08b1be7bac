"""Heli Merc: the side-scrolling helicopter campaign."""

from components.commands import Axis, Hold
from game.features.combat import combat
from game.features.effects import EFFECTS
from game.features.sky import TIME_OF_DAY, WEATHER
from game.features.solid import SOLID
from game.features.wreckage import WRECKAGE
from game.modes.heli.battle import MISSION
from game.modes.heli.craft import HELICOPTER
from game.modes.heli.structures import STRUCTURES
from game.rounds.mode import Mode, Routine

_BUSY = Routine(
    actions=(
        (0, Hold("fire", True)),
        (0.1, Axis("stick_y", 1)),
        (1, Axis("stick_x", 0.5)),
        (3, Axis("stick_y", 0)),
        (17, Axis("stick_x", 0)),
        (60, Axis("stick_x", 0)),
    ),
    options=("mission=last_stand",),
    start=14,
)
_FEATURES = (
    MISSION,
    HELICOPTER,
    WRECKAGE,
    EFFECTS,
    combat(in_one_plane=True),
    SOLID,
    STRUCTURES,
    WEATHER,
    TIME_OF_DAY,
)

HELI = Mode(
    "heli",
    "Heli Merc",
    "A helicopter for hire, in twelve missions",
    features=_FEATURES,
    intro=_FEATURES,
    career=f"{__name__}.career:CAREER",
    screens=f"{__name__}.screens:SCREENS",
    busy=_BUSY,
    nearest_orbit=32,
    orbit_swing=35,  # The scenery has a front only.
    first_serial=3,
)
