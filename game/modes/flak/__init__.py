"""Flak: the anti-aircraft gunner."""

from components.commands import Axis, Press
from game.features.aerobatics import MANEUVER_RULES
from game.features.combat import combat
from game.features.damage_direction import DAMAGE_DIRECTION
from game.features.effects import EFFECTS
from game.features.sky import TIME_OF_DAY, WEATHER
from game.features.solid import SOLID
from game.features.terrain import TERRAIN_FILES
from game.features.wreckage import WRECKAGE
from game.modes.flak.gunners import GUNNERS
from game.modes.flak.raid import RAID
from game.rounds.mode import Mode, Routine

_BUSY = Routine(
    actions=(
        (0, Press("use")),
        (0.1, Axis("stick_y", -0.2)),
        (0.8, Axis("stick_y", 0)),
        (0.9, Axis("stick_x", 0.5)),
        *((second, Press("fire")) for second in (25, 26.2, 27.4, 28.6, 29.8)),
        (31, Press("reload")),
    ),
    options=("round=waves", "wave=8"),
    start=25,
)

FLAK = Mode(
    "flak",
    "Flak",
    "Spot the jets and bring them down",
    features=(
        MANEUVER_RULES,
        RAID,
        GUNNERS,
        WRECKAGE,
        EFFECTS,
        combat(),
        DAMAGE_DIRECTION.only_if("round", "waves"),
        SOLID,
        WEATHER,
        TIME_OF_DAY,
        TERRAIN_FILES,
    ),
    career=f"{__name__}.career:CAREER",
    screens=f"{__name__}.screens:SCREENS",
    start_label="Play",
    busy=_BUSY,
    nearest_orbit=13,
    first_serial=4,
)
