"""The airfield's entities and systems."""

from typing import Any

import esper

from components.actions import Axis
from components.camera import Camera
from components.hud import Hud, Player
from components.motion import Pose, Spawn
from components.space import FORWARD, Vector, orientation_of
from components.tuning.airfield import WalkTuning
from components.walking import Barriers, Offer, TouchZones, Walker
from game.files.tuning import load_tuning
from game.modes.airfield import plan
from game.modes.airfield.controls import CONTROLS, TOUCH_HELP
from game.modes.mode import BusyScene, Mode, Setup
from systems.cameras.on_foot import WalkerCamera
from systems.cameras.switch import CameraSwitch
from systems.flight.instruments import Instruments
from systems.flight.integration import Integration
from systems.flight.restart import motion_at
from systems.input.buttons import TouchButtons
from systems.phases import Phase, add_systems
from systems.queries import the
from systems.walking.footing import Footing
from systems.walking.layout import WalkButtonLayout
from systems.walking.offers import Offers
from systems.walking.steps import CarryGaze, Turning, Walking
from systems.walking.zones import ZoneTouches


def build(setup: Setup) -> None:
    tuning, ground = load_tuning(WalkTuning, "airfield"), plan.grounds(setup.seed)
    esper.create_entity(ground, Barriers(plan.barriers()), TouchZones(), Offer(), Camera(("eye",), "eye"))
    x, z = plan.START
    eye = Vector(x, ground.surface_at(x, z) + tuning.eye_height, z)
    esper.create_entity(Player(), *motion_at(Spawn(eye, 0, 0)), Walker(eye + FORWARD * 10), Hud())
    for stand in plan.STANDS:
        esper.create_entity(stand.exhibit, Pose(Vector(stand.x, 1, stand.z), orientation_of(stand.yaw)))
    add_systems(
        {
            Phase.INPUT: [TouchButtons(), ZoneTouches()],
            Phase.CONTROL: [Turning(tuning), Walking(tuning), Footing(tuning)],
            Phase.INTEGRATION: [Integration(), CarryGaze()],
            Phase.RULES: [Offers(tuning)],
            Phase.HUD_STATE: [Instruments(), WalkButtonLayout(), CameraSwitch()],
            Phase.CAMERA: [WalkerCamera()],
        }
    )


def trace() -> dict[str, Any]:
    exhibit = the(Offer).exhibit
    return {"look_at": list(the(Walker).look_at), "offer": exhibit and exhibit.mode}


_BUSY = BusyScene(
    actions=((0, Axis("stick_y", 1)), (2, Axis("stick_x", 0.5)), (9, Axis("stick_x", 0))),
)

AIRFIELD = Mode(
    name="airfield",
    title="Airfield",
    blurb="Walk the apron and pick a machine",
    options={},
    controls=CONTROLS,
    touch_help=TOUCH_HELP,
    build=build,
    trace=trace,
    busy=_BUSY,
    mouse_look=True,
    mouse_help=("Mouse", "Look"),
)
