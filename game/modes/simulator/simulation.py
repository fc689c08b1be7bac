"""The simulator's entities and systems."""

import random
from dataclasses import replace
from typing import Any

import esper

from components.actions import Press
from components.camera import Camera, CameraLag, Smoke
from components.challenge import Airshow, GateCourse, Score
from components.hud import Hud, Player, Restart
from components.maneuver import Maneuver, Wingman
from components.motion import Spawn
from components.space import Vector
from components.terrain import HeightField, Survey
from components.touch import Gesture, Tray
from components.tuning.simulator import SimulatorTuning
from game.files.tuning import load_tuning
from game.modes.mode import BusyScene, Mode, Option, Setup
from game.modes.simulator.controls import CONTROLS, TOUCH_HELP
from game.scenery.land.lowlands import lowlands
from game.terrain.options import TERRAIN_OPTIONS, chosen_survey
from game.terrain.sites import clear_start
from systems.cameras.flight import FlightCameras
from systems.cameras.switch import CameraSwitch
from systems.challenges.airshow import AirshowJudge, draw_programme
from systems.challenges.course import lay_course
from systems.challenges.gates import GateAdvice, GateJudge
from systems.challenges.scoring import CrashEndsRun, ScoreKeeping
from systems.flight.bounds import MapEdge
from systems.flight.impact import Impact
from systems.flight.instruments import Instruments
from systems.flight.integration import Integration
from systems.flight.messages import Messages
from systems.flight.restart import Restarting, motion_at
from systems.flight.smoke import SmokeTrails
from systems.flight.warnings import Warnings
from systems.input.buttons import TouchButtons
from systems.input.layout import FlightButtonLayout
from systems.input.requests import ManeuverRequests
from systems.input.swipes import Swipes
from systems.input.tray import TrayControl
from systems.phases import Phase, add_systems
from systems.piloting.catalogue import Catalogue, install
from systems.piloting.faults import FaultReports
from systems.piloting.formation import FollowLeader, Rejoin, slot_offset
from systems.piloting.timing import HeightCheck, ManeuverEnd, ManeuverStart
from systems.queries import any_of, the

VIEWS = ("cockpit", "chase", "spectator")
#: Metres to the right of the leader and behind it. The first two fly ahead, where they can be seen.
_SLOTS = ((-11, -7), (11, -7), (-22, 2), (22, 2))
#: In metres over ground from a file: the room that a challenge needs each way, and the lowest start.
_CHALLENGE_ROOM, _LEAST_REAL_HEIGHT = 2048, 80


def build(setup: Setup) -> None:
    tuning = load_tuning(SimulatorTuning, "simulator")
    camera = Camera(VIEWS, setup.options["camera"])
    world = esper.create_entity(Catalogue(), Restart(), Gesture(), Tray(), camera, CameraLag())
    esper.add_component(world, _ground(setup), type_alias=HeightField)
    install(setup.maneuvers)
    start = _add_aircraft(setup, tuning)
    add_systems(
        {
            Phase.INPUT: [
                FlightButtonLayout(),
                TouchButtons(),
                Swipes(tuning.swipe),
                TrayControl(),
                ManeuverRequests(),
            ],
            Phase.MANEUVER_TIMING: [HeightCheck(), FollowLeader(), ManeuverStart()],
            Phase.CONTROL: [Rejoin()],
            Phase.INTEGRATION: [Integration()],
            Phase.RULES: [ManeuverEnd()],
            Phase.BOUNDS_AND_RESTART: [
                Impact(tuning.flight),
                MapEdge(tuning.flight),
                Restarting(tuning.flight),
            ],
            Phase.HUD_STATE: [
                Instruments(),
                Warnings(tuning.warning),
                FaultReports(),
                Messages("Simulation restarting"),
                CameraSwitch(),
            ],
        }
    )
    if setup.watched:
        add_systems({Phase.HUD_STATE: [SmokeTrails()], Phase.CAMERA: [FlightCameras(tuning.camera)]})
    _add_challenge(setup, start, tuning)


def _ground(setup: Setup) -> HeightField:
    survey = chosen_survey(setup.options)
    if survey and setup.options["challenge"] != "free":
        return replace(survey, least_room=_CHALLENGE_ROOM)
    return survey or lowlands(setup.seed)


def _add_aircraft(setup: Setup, tuning: SimulatorTuning) -> Spawn:
    usual = (
        tuning.airshow.altitude if setup.options["challenge"] == "airshow" else tuning.flight.start_altitude
    )
    altitude = setup.options["altitude"] or usual
    if setup.options["challenge"] != "free":
        altitude = max(altitude, usual)
    place, ground = Vector(0, altitude, tuning.flight.start_z), the(HeightField)
    if isinstance(ground, Survey):
        roams = setup.options["challenge"] != "free"
        place = clear_start(ground, max(altitude, _LEAST_REAL_HEIGHT), wide=roams)
    start = Spawn(place, 0, tuning.flight.speed)
    leader = esper.create_entity(Player(), start, *motion_at(start), Maneuver(), Hud(), Smoke())
    for slot in _SLOTS[: setup.options["wingmen"]]:
        wingman = Wingman(leader, *slot)
        beside = Spawn(start.position + slot_offset(wingman), start.yaw, start.speed)
        esper.create_entity(wingman, beside, *motion_at(beside), Maneuver(), Smoke())
    return start


def _add_challenge(setup: Setup, start: Spawn, tuning: SimulatorTuning) -> None:
    generator = random.Random(setup.seed)
    if setup.options["challenge"] == "gates":
        course = lay_course(start, the(Catalogue), tuning.gates, generator)
        esper.create_entity(course, Score("gates", len(course.gates)))
        add_systems(
            {
                Phase.RULES: [GateJudge(tuning.gates)],
                Phase.HUD_STATE: [GateAdvice(), CrashEndsRun(), ScoreKeeping()],
            }
        )
    elif setup.options["challenge"] == "airshow":
        programme = draw_programme(the(Catalogue), start.speed, generator)
        esper.create_entity(Airshow(programme), Score("airshow", len(programme)))
        add_systems({Phase.HUD_STATE: [AirshowJudge(tuning.airshow), CrashEndsRun(), ScoreKeeping()]})


def trace() -> dict[str, Any]:
    _, (hud, maneuver) = esper.get_components(Hud, Maneuver)[0]
    fields = {"maneuver": maneuver.name, "warning": hud.warning, "camera": the(Camera).view}
    if score := any_of(Score):
        return fields | {
            "score": score.points,
            "passed": sum(score.results),
            "total": score.total,
            "outcome": score.outcome,
            "objective": hud.objective,
            **_next_task(score),
        }
    return fields


def _next_task(score: Score) -> dict[str, Any]:
    if course := any_of(GateCourse):
        gate = None if score.outcome else course.gates[len(score.results)]
        return {"gate": gate and dict(zip(("x", "y", "z", "yaw"), (*gate.centre, gate.yaw), strict=True))}
    show = the(Airshow)
    return {"call": show.programme[len(score.results)].maneuver if show.box else None}


_BUSY = BusyScene(
    options=("wingmen=4", "camera=chase"),
    start=14,  # The smoke trails are at their full length.
    actions=(
        (1, Press("bank_left")),
        (4.5, Press("pitch_up")),
        (8, Press("bank_right")),
        (11.5, Press("pitch_down")),
        (15, Press("aileron_roll")),
        (19, Press("bank_left")),
    ),
)

SIMULATOR = Mode(
    name="simulator",
    title="Simulator",
    blurb="Timed maneuvers and aerobatics",
    options={
        "challenge": Option(
            "free",
            words=("free", "gates", "airshow"),
            label="Flight",
            offered=(("free", "Free flight"), ("gates", "Gates"), ("airshow", "Airshow")),
        ),
        "altitude": Option(None, limits=(40, 3000), label="Start", offered=((None, "Low"), (400, "High"))),
        "wingmen": Option(
            0, limits=(0, len(_SLOTS)), label="Wingmen", offered=((0, "None"), (2, "Two"), (4, "Four"))
        ),
        "camera": Option.of_words("View", VIEWS),
        **TERRAIN_OPTIONS,
    },
    controls=CONTROLS,
    touch_help=TOUCH_HELP,
    build=build,
    trace=trace,
    busy=_BUSY,
    flies_maneuvers=True,
)
