"""The island's entities and systems."""

import math
from dataclasses import replace
from typing import Any

import esper

from components.actions import Actions, Axis, Press
from components.aero import Airframe
from components.camera import Camera, CameraLag, Wake
from components.challenge import Course, GateCourse, Race, Score
from components.hud import Hud, Player, Restart
from components.maneuver import Maneuver
from components.motion import Spawn
from components.space import Vector, attitude_of, facing
from components.terrain import HeightField, Solids
from components.touch import DragStick, Tray
from components.tuning import CameraTuning, IslandTuning, SimulatorTuning
from game.files.aircraft import find_aircraft, offered_aircraft
from game.files.courses import find_course, offered_courses
from game.files.tuning import load_tuning
from game.modes.island import plan, real_flight
from game.modes.island.controls import ARCADE, controls_for
from game.modes.mode import Mode, Option, Setup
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
_WINDS = ((0.0, "Calm"), (3.0, "Light"), (7.0, "Fresh"), (12.0, "Strong"))
_START_CLEARANCE = 25
#: The intro's biplane circles the island at this distance, near enough to see it through fog.
_INTRO_RADIUS = 1640


def build(setup: Setup) -> None:
    tuning, rocks, real = load_tuning(IslandTuning, "island"), plan.solids(), real_flight.is_real(setup)
    chase = load_tuning(SimulatorTuning, "simulator").camera
    camera = Camera(VIEWS, "intro" if setup.intro else setup.options["camera"])
    solids = Solids(rocks, max(centre[1] + radius for centre, radius in rocks))
    esper.create_entity(plan.island(setup.seed, real), plan.strip_of(real), solids)
    esper.create_entity(Restart(), DragStick(), camera, CameraLag(), Wake())
    course = None if setup.intro else setup.options["course"]
    start = _circling(tuning) if setup.intro else _start_of(course, tuning)
    if real:
        real_flight.build(setup, tuning, chase, start if course else None)
    else:
        _build_arcade(setup, tuning, chase, start)
    if course:
        # In real flight each aircraft has best times of its own.
        name = f"{course.name}/{the(Airframe).name}" if real else course.name
        race = Race(course, setup.best_splits.get(f"island/{name}", []))
        esper.create_entity(
            race, rings_of(course, start.position, the(HeightField)), Score(name, len(course.rings))
        )
        add_systems({Phase.HUD_STATE: [RingJudge(), ScoreKeeping()]})


def _build_arcade(setup: Setup, tuning: IslandTuning, chase: CameraTuning, start: Spawn) -> None:
    esper.create_entity(Catalogue(all_in_tray=True), Tray())
    install(setup.maneuvers)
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
        add_systems({Phase.HUD_STATE: [ButtonGlow(), IslandCameras(tuning.follow, chase)]})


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
    fields |= real_flight.trace()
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


def _when_real(option: Option, for_player: str | float | None = None) -> Option:
    return replace(option, for_player=for_player, shown_if=lambda chosen: chosen["flight"] == "real")


ISLAND = Mode(
    name="island",
    title="Island",
    blurb="A biplane, flown by hand, and ring races",
    options={
        "course": Option(None, label="Course", find=find_course, list_offers=offered_courses),
        "flight": Option.of_words("Flight", ("arcade", "real")),
        "aircraft": _when_real(
            Option(None, label="Aircraft", find=find_aircraft, list_offers=offered_aircraft)
        ),
        "start": _when_real(Option.of_words("Start", ("air", "strip", "approach")), for_player="strip"),
        "assist": _when_real(Option.of_words("Assist", ("off", "on")), for_player="on"),
        "wind": _when_real(Option(0.0, limits=(0, 15), label="Wind", offered=_WINDS), for_player=3.0),
        "wind_from": Option(260.0, limits=(0, 360)),
        "weather": Option.of_words("Weather", WEATHERS),
        "camera": Option.of_words("View", VIEWS),
    },
    controls=ARCADE["controls"],
    touch_help=ARCADE["touch_help"],
    vary=controls_for,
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
