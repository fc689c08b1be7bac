"""The island's entities and systems."""

from typing import Any

import esper

from components.actions import Axis, Press
from components.camera import Camera, CameraLag, Wake
from components.hud import Hud, Restart
from components.maneuver import Maneuver
from components.touch import DragStick
from components.tuning.island import IslandTuning
from components.tuning.simulator import SimulatorTuning
from game.files.tuning import load_tuning
from game.modes.island import arcade_flight, racing, real_flight
from game.modes.island.controls import ARCADE, controls_for
from game.modes.island.ground import add_ground
from game.modes.island.options import OPTIONS, VIEWS, chosen_course
from game.modes.mode import BusyScene, Mode, Setup
from systems.phases import Phase, add_systems
from systems.queries import the


def build(setup: Setup) -> None:
    tuning, real = load_tuning(IslandTuning, "island"), real_flight.is_real(setup)
    chase = load_tuning(SimulatorTuning, "simulator").camera
    camera = Camera(VIEWS, "intro" if setup.intro else setup.options["camera"])
    esper.create_entity(Restart(), DragStick(), camera, CameraLag(), Wake())
    start, bounds = add_ground(setup, tuning, real)
    course = None if setup.intro else chosen_course(setup.options)
    if setup.intro:
        start = arcade_flight.circling(start, tuning)
    elif course:
        start = racing.start_of(course, start)
    add_systems({Phase.BOUNDS_AND_RESTART: bounds})
    if real:
        real_flight.build(setup, tuning, chase, start, racing=course is not None)
    else:
        arcade_flight.build(setup, tuning, chase, start)
    if course:
        racing.build(setup, course, start)


def trace() -> dict[str, Any]:
    _, (hud, maneuver) = esper.get_components(Hud, Maneuver)[0]
    fields = {"maneuver": maneuver.name, "warning": hud.warning, "camera": the(Camera).view}
    return fields | real_flight.trace() | racing.trace()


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
    options=OPTIONS,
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
