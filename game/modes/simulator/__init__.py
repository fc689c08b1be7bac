"""The cockpit simulator of timed maneuvers."""

from game.features.aerobatics import AEROBATICS
from game.features.airshow import AIRSHOW
from game.features.bounds import BOUNDS
from game.features.cameras import COCKPIT_CAMERAS
from game.features.crashes import CRASHES
from game.features.crowd import CROWD
from game.features.effects import EFFECTS
from game.features.formation import FORMATION
from game.features.gates import GATES
from game.features.instruments import INSTRUMENTS
from game.features.paint import PAINT
from game.features.respawn import respawn
from game.features.sky import TIME_OF_DAY, WEATHER
from game.features.smoke import SMOKE
from game.features.solid import SOLID
from game.features.terrain import TERRAIN_FILES
from game.features.timed_flight import TIMED_FLIGHT
from game.features.wreckage import WRECKAGE
from game.modes.simulator.ground import LAKE_COUNTRY
from game.modes.simulator.routines import BUSY, TITLE_SCENE
from game.rounds.mode import Mode

SIMULATOR = Mode(
    "simulator",
    "Simulator",
    "Timed maneuvers and aerobatics",
    features=(
        LAKE_COUNTRY,
        TIMED_FLIGHT,
        AEROBATICS,
        CRASHES,
        BOUNDS,
        respawn(reason_seconds=1.5, countdown_seconds=2.5, words="Simulation restarting"),
        FORMATION,
        SOLID,
        COCKPIT_CAMERAS,
        SMOKE,
        PAINT,
        WRECKAGE,
        EFFECTS,
        GATES.only_if("challenge", "gates"),
        AIRSHOW.only_if("challenge", "airshow"),
        CROWD.only_if("challenge", "airshow"),
        INSTRUMENTS,
        WEATHER,
        TIME_OF_DAY,
        TERRAIN_FILES,
    ),
    career=f"{__name__}.career:CAREER",
    busy=BUSY,
    title_scene=TITLE_SCENE,
)
