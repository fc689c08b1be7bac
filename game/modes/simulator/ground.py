"""The simulator's ground, and the start over it."""

from dataclasses import replace

from components.motion import Spawn
from components.space import Vector
from components.terrain import HeightField
from components.tuning.simulator import SimulatorTuning
from game.files.options import Option
from game.files.tuning import load_tuning
from game.modes.simulator.scenery import SKYLINE, lake_country
from game.rounds.feature import Feature
from game.rounds.setup import Setup
from game.world.land.lowlands import lowlands
from game.world.land.obstacles import landscape_obstacles, region_obstacles
from game.world.land.region import chosen_region
from game.world.terrain.sites import clear_start
from systems.pilots import line_up
from systems.resources import add_resource

#: Over ground from a file, in metres: the room that a challenge needs each way, and the lowest start.
_CHALLENGE_ROOM = 2048
_LEAST_REAL_HEIGHT = 80
_SPACING = 70
_CHALLENGES = (("free", "Free flight"), ("gates", "Gates"), ("airshow", "Airshow"))


def _build(setup: Setup) -> None:
    tuning = load_tuning(SimulatorTuning, "simulator")
    challenge = setup.options["challenge"]
    usual = tuning.airshow_altitude if challenge == "airshow" else tuning.start.altitude
    altitude = setup.options["altitude"] or usual
    region = chosen_region(setup.options, setup.seed)
    survey = region.field if region else None
    if challenge != "free":
        altitude = max(altitude, usual)
        survey = survey and replace(survey, least_room=_CHALLENGE_ROOM)
    if survey:
        place = clear_start(survey, max(altitude, _LEAST_REAL_HEIGHT), wide=challenge != "free")
    else:
        place = Vector(0, altitude, tuning.start.z)
    add_resource(survey or lowlands(setup.seed), HeightField)
    if region:
        add_resource(region_obstacles(region))
    else:
        obstacles = landscape_obstacles(lowlands(setup.seed), lambda: lake_country(setup.seed))
        add_resource(replace(obstacles, skyline=SKYLINE))
    line_up(Spawn(place, 0, tuning.start.speed), right=_SPACING)


LAKE_COUNTRY = Feature(
    "lake_country",
    kind="ground",
    build=_build,
    options={
        "challenge": Option("free", words=tuple(dict(_CHALLENGES)), label="Challenge", offered=_CHALLENGES),
        "altitude": Option(None, limits=(40, 3000), label="Start", offered=((None, "Low"), (400, "High"))),
    },
    view=f"{__package__}.view:GROUND",
)
