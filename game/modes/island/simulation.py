"""The island's entities and systems."""

import math
from collections.abc import Mapping
from dataclasses import replace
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
from components.tuning.common import CameraTuning
from components.tuning.island import IslandTuning
from components.tuning.simulator import SimulatorTuning
from game.files.content.aircraft import AIRCRAFT, aircraft_or_default, find_aircraft, offered_aircraft
from game.files.content.courses import COURSES, find_course, offered_courses
from game.files.tuning import load_tuning
from game.modes.island import plan, real_flight
from game.modes.island.controls import ARCADE, controls_for
from game.modes.mode import BusyScene, Mode, Option, Setup
from game.terrain.options import TERRAIN_OPTIONS, chosen_survey
from game.terrain.sites import clear_start
from systems.cameras.island import IslandCameras
from systems.cameras.switch import CameraSwitch
from systems.challenges.race import RingJudge, lifted, rings_of
from systems.challenges.scoring import ScoreKeeping
from systems.flight.arcade import ArcadeControl
from systems.flight.bounds import EdgeWarning, MapEdge, OpenSea
from systems.flight.impact import Impact
from systems.flight.instruments import Instruments
from systems.flight.integration import Integration
from systems.flight.messages import Messages
from systems.flight.restart import Restarting, motion_at
from systems.input.buttons import TouchButtons
from systems.input.drag import Dragging
from systems.input.layout import FlightButtonLayout
from systems.input.requests import ManeuverRequests
from systems.input.tray import TrayControl
from systems.phases import Phase, add_systems
from systems.piloting.catalogue import Catalogue, install
from systems.piloting.faults import FaultReports
from systems.piloting.timing import HeightCheck, ManeuverEnd, ManeuverStart
from systems.queries import any_of, the
from systems.replay.ghost import GhostFlight

VIEWS = ("follow", "top", "cockpit")
WEATHERS = ("clear", "overcast", "sunset")
_WINDS = ((0.0, "Calm"), (3.0, "Light"), (7.0, "Fresh"), (12.0, "Strong"))
_START_CLEARANCE = 25
#: The intro's biplane circles the island at this distance, near enough to see it through fog.
_INTRO_RADIUS = 1640


def build(setup: Setup) -> None:
    tuning, real = load_tuning(IslandTuning, "island"), real_flight.is_real(setup)
    chase = load_tuning(SimulatorTuning, "simulator").camera
    camera = Camera(VIEWS, "intro" if setup.intro else setup.options["camera"])
    esper.create_entity(Restart(), DragStick(), camera, CameraLag(), Wake())
    start, bounds = _add_ground(setup, tuning, real)
    course = None if setup.intro else chosen_course(setup.options)
    if setup.intro:
        start = _circling(start, tuning)
    elif course and course.start:
        place = lifted(course.start, _START_CLEARANCE, the(HeightField))
        start = Spawn(place, attitude_of(facing(Vector(*course.rings[0]) - place)).yaw, start.speed)
    add_systems({Phase.BOUNDS_AND_RESTART: bounds})
    if real:
        real_flight.build(setup, tuning, chase, start, racing=course is not None)
    else:
        _build_arcade(setup, tuning, chase, start)
    if course:
        _add_race(setup, course, start)


def chosen_course(options: Mapping[str, Any]) -> Course | None:
    """A course is laid out on the island, and on no other ground."""
    return None if options["terrain"] else options["course"]


def race_name(options: Mapping[str, Any]) -> str:
    """In real flight each aircraft has best times of its own."""
    aircraft = f"/{aircraft_or_default(options['aircraft']).name}" if options["flight"] == "real" else ""
    return f"{options['course'].name}{aircraft}"


def _add_ground(setup: Setup, tuning: IslandTuning, real: bool) -> tuple[Spawn, list[esper.Processor]]:
    """Returns the usual start over it, and the systems that keep a flight within it."""
    flight, sea = tuning.flight, tuning.real.sea if real else tuning.sea
    if survey := chosen_survey(setup.options):
        start = Spawn(clear_start(survey, flight.start_altitude, wide=setup.intro), 0, flight.speed)
        room = sea.restart_distance + max(abs(start.position.x), abs(start.position.z))
        roomy = replace(survey, least_room=room) if real else survey
        esper.add_component(esper.create_entity(), roomy, type_alias=HeightField)
        edge = [MapEdge(flight), EdgeWarning(sea.restart_distance - sea.warning_distance)]
        return start, [] if setup.intro else edge
    rocks = plan.solids()
    solids = Solids(rocks, max(centre[1] + radius for centre, radius in rocks))
    esper.create_entity(plan.island(setup.seed, real), plan.strip_of(real), solids)
    place = Vector(0, 100, _INTRO_RADIUS) if setup.intro else Vector(0, flight.start_altitude, flight.start_z)
    return Spawn(place, 0, flight.speed), [OpenSea(flight, sea)]


def _add_race(setup: Setup, course: Course, start: Spawn) -> None:
    name = race_name(setup.options)
    race = Race(course, setup.best_splits.get(f"island/{name}", []))
    esper.create_entity(
        race, rings_of(course, start.position, the(HeightField)), Score(name, len(course.rings))
    )
    add_systems({Phase.HUD_STATE: [RingJudge(), ScoreKeeping()]})
    if setup.ghost:
        # With no `Velocity`, it is nothing to the rules.
        esper.create_entity(setup.ghost, *motion_at(start)[:2])
        add_systems({Phase.HUD_STATE: [GhostFlight()]})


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
            Phase.BOUNDS_AND_RESTART: [Restarting(tuning.flight)],
            Phase.HUD_STATE: [Instruments(), FaultReports(), Messages("Restarting"), CameraSwitch()],
        }
    )
    if setup.watched:
        add_systems({Phase.CAMERA: [IslandCameras(tuning.follow, chase)]})


def _circling(start: Spawn, tuning: IslandTuning) -> Spawn:
    turn_rate = math.degrees(tuning.flight.speed / _INTRO_RADIUS)
    the(Actions).axes["stick_x"] = -turn_rate / tuning.arcade.turn_per_roll / tuning.arcade.steepest
    return replace(start, yaw=-90)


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


_BUSY = BusyScene(
    start=15,
    actions=(
        (1, Axis("stick_x", 0.1)),
        (3, Axis("stick_x", 0)),
        (12, Axis("stick_y", -0.3)),
        (18, Axis("stick_y", 0)),
        (19, Press("aileron_roll")),
    ),
)

ISLAND = Mode(
    name="island",
    title="Island",
    blurb="A biplane, flown by hand, and ring races",
    options={
        "course": Option(
            None,
            label="Course",
            find=find_course,
            list_offers=offered_courses,
            shelf=COURSES,
            not_with="terrain",
        ),
        "ghost": Option("none", find=str, for_player="best"),
        "flight": Option.of_words("Flight", ("arcade", "real")),
        "aircraft": _when_real(
            Option(None, label="Aircraft", find=find_aircraft, list_offers=offered_aircraft, shelf=AIRCRAFT)
        ),
        "start": replace(
            Option.of_words("Start", ("air", "strip", "approach")),
            for_player="strip",
            shown_if=lambda chosen: (
                chosen["flight"] == "real" and not (chosen["terrain"] or chosen["course"])
            ),
        ),
        "assist": _when_real(Option.of_words("Assist", ("off", "on")), for_player="on"),
        "wind": _when_real(Option(0.0, limits=(0, 15), label="Wind", offered=_WINDS), for_player=3.0),
        "wind_from": Option(260.0, limits=(0, 360)),
        "weather": Option.of_words("Weather", WEATHERS),
        "camera": Option.of_words("View", VIEWS),
        **TERRAIN_OPTIONS,
    },
    controls=ARCADE["controls"],
    touch_help=ARCADE["touch_help"],
    vary=controls_for,
    mouse_help=("Drag", "Steer"),
    build=build,
    trace=trace,
    busy=_BUSY,
    flies_maneuvers=True,
    has_intro=True,
)
