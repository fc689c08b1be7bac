"""The island: flying by hand, with or without real air, and ring races."""

from components.commands import Axis, Press
from game.features.aerobatics import AEROBATICS
from game.features.arcade_flight import ARCADE_FLIGHT
from game.features.arcade_flight.energy import ENERGY
from game.features.autopilot import AUTOMATIC_ROUTES, AUTOPILOT
from game.features.cameras import FOLLOW_CAMERAS
from game.features.crashes import CRASHES
from game.features.effects import EFFECTS
from game.features.instruments import INSTRUMENTS
from game.features.island import ISLAND_GROUND
from game.features.island.traffic import ISLAND_TRAFFIC
from game.features.landing_aids import LANDING_AIDS
from game.features.paint import PAINT
from game.features.races import RACES
from game.features.races.ghosts import RACE_GHOSTS
from game.features.races.pacers import PACERS
from game.features.races.together import RINGS_PASSED
from game.features.real_flight import REAL_FLIGHT
from game.features.real_flight.smoke import SMOKE_SWITCH
from game.features.respawn import respawn
from game.features.sky import TIME_OF_DAY, WEATHER
from game.features.soaring import SOARING
from game.features.solid import SOLID
from game.features.terrain import TERRAIN_FILES
from game.features.together import OTHER_PLAYERS
from game.features.wind import WIND
from game.features.wreckage import WRECKAGE
from game.files.options import Option
from game.modes.island.bounds import CIRCLING, ISLAND_BOUNDS
from game.modes.island.discoveries import DISCOVERIES
from game.rounds.feature import Feature
from game.rounds.mode import Mode, Routine
from game.rounds.together import Together

_SWERVE = ((1, Axis("stick_x", 0.1)), (3, Axis("stick_x", 0)))
_CLIMB = ((12, Axis("stick_y", -0.3)), (18, Axis("stick_y", 0)))
#: Straight on lies the mountain.
_CIRCLE = ((24, Axis("stick_x", -0.2)), (98, Axis("stick_x", 0)), (99, Press("restart")))

ISLAND = Mode(
    "island",
    "Island",
    "Fly by hand, explore, and race through rings",
    features=(
        ISLAND_GROUND,
        RACES,
        RACE_GHOSTS,
        Feature("flight_choice", options={"flight": Option.of_words("Flight", ("arcade", "real"))}),
        ARCADE_FLIGHT.only_if("flight", "arcade"),
        ENERGY.only_if("flight", "arcade"),
        REAL_FLIGHT.only_if("flight", "real"),
        SMOKE_SWITCH.only_if("flight", "real"),
        LANDING_AIDS.only_if("flight", "real"),
        WIND.only_if("flight", "real"),
        WEATHER,
        TIME_OF_DAY,
        SOARING.only_if("flight", "real"),
        PAINT,
        FOLLOW_CAMERAS,
        AEROBATICS.only_if("flight", "arcade"),
        AUTOPILOT.only_if("flight", "real"),
        AUTOMATIC_ROUTES,
        CRASHES,
        ISLAND_BOUNDS,
        respawn(),
        ISLAND_TRAFFIC,
        PACERS,
        OTHER_PLAYERS,
        SOLID,
        DISCOVERIES,
        WRECKAGE,
        EFFECTS,
        INSTRUMENTS,
        TERRAIN_FILES,
    ),
    intro=(ISLAND_GROUND, CIRCLING, WEATHER, TIME_OF_DAY, FOLLOW_CAMERAS, CRASHES, respawn(), ISLAND_TRAFFIC),
    career=f"{__name__}.career:CAREER",
    screens=f"{__name__}.screens:SCREENS",
    together=Together(fixed_options={"ghost": "none", "rivals": "off"}, private_channels=(RINGS_PASSED,)),
    busy=Routine((*_SWERVE, *_CLIMB, (19, Press("aileron_roll")), *_CIRCLE), start=15),
)
