"""The island's entities and systems."""

import math
from typing import Any

import esper

from components.actions import Actions, Axis, Press
from components.camera import Camera, CameraLag, Wake
from components.challenge import Course, GateCourse, Race, Score
from components.hud import Hud, Player, Restart
from components.maneuver import Maneuver
from components.motion import Spawn
from components.space import Vector, attitude_of, facing
from components.terrain import HeightField, Solids
from components.touch import DragStick, Tray
from components.tuning import IslandTuning, SimulatorTuning
from game.files.courses import find_course, offered_courses
from game.files.tuning import load_tuning
from game.modes.island import plan
from game.modes.mode import Control, Mode, Option, Setup
from game.modes.simulator.controls import FLIGHT_CONTROLS
from systems.cameras.island import IslandCameras
from systems.cameras.switch import CameraSwitch
from systems.challenges.race import RingJudge, lifted, rings_of
from systems.challenges.scoring import ScoreKeeping
from systems.flight.arcade import ArcadeControl
from systems.flight.bounds import OpenSea
from systems.flight.impact import Impact
from systems.flight.instruments import Instruments
from systems.flight.integration import Integration
from systems.flight.messages import Messages
from systems.flight.restart import Restarting, motion_at
from systems.input.buttons import ButtonGlow, TouchButtons
from systems.input.drag import Dragging
from systems.input.layout import FlightButtonLayout
from systems.input.requests import ManeuverRequests
from systems.input.tray import TrayControl
from systems.phases import Phase, add_systems, any_of, the
from systems.piloting.catalogue import Catalogue, install
from systems.piloting.faults import FaultReports
from systems.piloting.timing import HeightCheck, ManeuverEnd, ManeuverStart

VIEWS = ("follow", "top", "cockpit")
WEATHERS = ("clear", "overcast", "sunset")
_START_CLEARANCE = 25
#: The intro's biplane circles the island at this distance, near enough to see it through fog.
_INTRO_RADIUS = 1640


def build(setup: Setup) -> None:
    tuning, rocks = load_tuning(IslandTuning, "island"), plan.solids()
    camera = Camera(VIEWS, "intro" if setup.intro else setup.options["camera"])
    solids = Solids(rocks, max(centre[1] + radius for centre, radius in rocks))
    esper.create_entity(
        plan.island(setup.seed), solids, Restart(), DragStick(), Tray(), camera, CameraLag(), Wake()
    )
    esper.create_entity(Catalogue(all_in_tray=True))
    install(setup.maneuvers)
    course = None if setup.intro else setup.options["course"]
    start = _circling(tuning) if setup.intro else _start_of(course, tuning)
    esper.create_entity(Player(), start, *motion_at(start), Maneuver(), Hud())
    add_systems(
        {
            Phase.INPUT: [
                FlightButtonLayout(with_row=False),
                TouchButtons(),
                Dragging(tuning.drag, "camera"),
                TrayControl(),
                ManeuverRequests(),
            ],
            Phase.MANEUVER_TIMING: [HeightCheck(), ManeuverStart()],
            Phase.CONTROL: [ArcadeControl(tuning.arcade, tuning.flight.speed)],
            Phase.INTEGRATION: [Integration()],
            Phase.RULES: [ManeuverEnd(), Impact(tuning.flight)],
            Phase.BOUNDS_AND_RESTART: [OpenSea(tuning.flight, tuning.sea), Restarting(tuning.flight)],
            Phase.HUD_STATE: [Instruments(), FaultReports(), Messages("Restarting"), CameraSwitch()],
        }
    )
    if setup.watched:
        chase = load_tuning(SimulatorTuning, "simulator").camera
        add_systems({Phase.HUD_STATE: [ButtonGlow(), IslandCameras(tuning.follow, chase)]})
    if course:
        race = Race(course, setup.best_splits.get(f"island/{course.name}", []))
        esper.create_entity(
            race, rings_of(course, start.position, the(HeightField)), Score(course.name, len(course.rings))
        )
        add_systems({Phase.HUD_STATE: [RingJudge(), ScoreKeeping()]})


def _start_of(course: Course | None, tuning: IslandTuning) -> Spawn:
    flight = tuning.flight
    if course is None or course.start is None:
        return Spawn(Vector(0, flight.start_altitude, flight.start_z), 0, flight.speed)
    place = lifted(course.start, _START_CLEARANCE, the(HeightField))
    return Spawn(place, attitude_of(facing(Vector(*course.rings[0]) - place)).yaw, flight.speed)


def _circling(tuning: IslandTuning) -> Spawn:
    turn_rate = math.degrees(tuning.flight.speed / _INTRO_RADIUS)
    the(Actions).axes["stick_x"] = -turn_rate / tuning.arcade.turn_per_roll / tuning.arcade.steepest
    return Spawn(Vector(0, 100, _INTRO_RADIUS), -90, tuning.flight.speed)


def trace() -> dict[str, Any]:
    _, (hud, maneuver) = esper.get_components(Hud, Maneuver)[0]
    fields = {"maneuver": maneuver.name, "warning": hud.warning, "camera": the(Camera).view}
    if race := any_of(Race):
        score = the(Score)
        ring = None if score.outcome else the(GateCourse).gates[len(race.splits)]
        return fields | {
            "passed": len(race.splits),
            "total": score.total,
            "ring": ring and dict(zip(("x", "y", "z", "yaw"), (*ring.centre, ring.yaw), strict=True)),
            "splits": list(race.splits),
            "outcome": score.outcome,
            "medal": race.course.medal_for(race.splits[-1]) if score.outcome else None,
        }
    return fields


ISLAND = Mode(
    name="island",
    title="Island",
    blurb="A biplane, flown by hand, and ring races",
    options={
        "course": Option(None, label="Course", find=find_course, list_offers=offered_courses),
        "weather": Option.of_words("Weather", WEATHERS),
        "camera": Option.of_words("View", VIEWS),
    },
    controls=(
        Control(
            "stick_x-", "Roll left", ("key:arrow_left", "key:a", "pad:left_x-", "stick:roll-", "tilt:x-")
        ),
        Control(
            "stick_x+", "Roll right", ("key:arrow_right", "key:d", "pad:left_x+", "stick:roll+", "tilt:x+")
        ),
        Control(
            "stick_y+", "Stick forward", ("key:arrow_up", "key:w", "pad:left_y+", "stick:pitch-", "tilt:y+")
        ),
        Control(
            "stick_y-", "Stick back", ("key:arrow_down", "key:s", "pad:left_y-", "stick:pitch+", "tilt:y-")
        ),
        *FLIGHT_CONTROLS,
    ),
    touch_help=(
        ("Drag sideways", "Roll"),
        ("Drag down, up", "Climb, dive"),
        ("Tap", "Change view"),
        ("Figures", "Aerobatics"),
    ),
    mouse_help=("Drag", "Steer"),
    build=build,
    trace=trace,
    bench_from=15,
    bench_actions=(
        (1, Axis("stick_x", 0.1)),
        (3, Axis("stick_x", 0)),
        (12, Axis("stick_y", -0.3)),
        (18, Axis("stick_y", 0)),
        (19, Press("aileron_roll")),
    ),
    flies_maneuvers=True,
    has_intro=True,
)
