"""Getting about on foot, among barriers and machines to climb into."""

from dataclasses import replace
from typing import Any

import esper

from components.motion import Spawn
from components.space import Vector, heading_vector
from components.terrain import HeightField
from components.tuning.walking import WalkTuning
from components.walking import Offer, TouchZones, Walker
from game.files.tuning import load_tuning
from game.rounds.controls import Control, stick
from game.rounds.feature import Feature, Identity, Role
from game.rounds.setup import Setup
from systems.cameras.on_foot import WalkerCamera
from systems.phases import Phase, add_systems
from systems.pilots import equip, pilots, seats
from systems.resources import resource
from systems.walking.footing import Footing
from systems.walking.offers import OfferButton, OfferMessages, Offers
from systems.walking.steps import CarryGaze, GazeRecall, Turning, Walking
from systems.walking.zones import ZoneTouches

_GAZE_METRES = 10


def _build(setup: Setup) -> None:
    tuning = load_tuning(WalkTuning, "walking")
    for entity in pilots():
        feet = esper.component_for_entity(entity, Spawn)
        x, _, z = feet.position
        eye = Vector(x, resource(HeightField).surface_at(x, z) + tuning.eye_height, z)
        equip(
            entity,
            replace(feet, position=eye, speed=0),
            Walker(eye + heading_vector(feet.yaw) * _GAZE_METRES),
            Offer(),
        )
    for entity in seats():
        equip(entity, TouchZones())
    add_systems(Phase.LAYOUT, OfferButton())
    add_systems(Phase.GESTURES, ZoneTouches())
    add_systems(Phase.CONTROL, Turning(tuning), Walking(tuning), Footing(tuning))
    add_systems(Phase.INTEGRATION, CarryGaze())
    add_systems(Phase.RULES, Offers(tuning))
    add_systems(Phase.HUD, OfferMessages())
    add_systems(Phase.CAMERA, WalkerCamera())


def _trace(entity: int) -> dict[str, Any]:
    exhibit = esper.component_for_entity(entity, Offer).exhibit
    return {
        "look_at": list(esper.component_for_entity(entity, Walker).look_at),
        "offer": exhibit and exhibit.mode,
    }


WALKING = Feature(
    "walking",
    needs=("ground",),
    build=_build,
    controls=(
        stick("stick_y+", "Walk forward", "key:w", "key:arrow_up"),
        stick("stick_y-", "Walk back", "key:s", "key:arrow_down"),
        stick("stick_x-", "Turn left", "key:arrow_left"),
        stick("stick_x+", "Turn right", "key:arrow_right"),
        Control("rudder-", "Step left", ("key:a", "pad:dpad_left", "stick:rudder+")),
        Control("rudder+", "Step right", ("key:d", "pad:dpad_right", "stick:rudder-")),
        Control("run", "Run", ("key:lshift", "pad:right_trigger+", "pad:lstick", "stick:joystick2")),
        Control("use", "Climb in", ("key:e", "mouse:left", "pad:face_a", "stick:trigger")),
        Control("look_x-", "Look left", ("pad:right_x-", "stick:hat_left")),
        Control("look_x+", "Look right", ("pad:right_x+", "stick:hat_right")),
        Control("look_y+", "Look up", ("pad:right_y+", "stick:hat_up")),
        Control("look_y-", "Look down", ("pad:right_y-", "stick:hat_down")),
    ),
    touch_help=(
        ("Hold the top", "Walk forward"),
        ("Hold the bottom", "Walk back"),
        ("Hold a side", "Turn"),
        ("Tap the prompt", "Climb in"),
    ),
    mouse_help=("Mouse", "Look"),
    mouse_look=True,
    messages={"offer": "{prompt}"},
    trace=_trace,
    view=f"{__name__}.view:VIEW",
    roles={"pilot": Role(lambda sort, options: Identity("Visitor", "Ground+Light+Human"))},
    playback=lambda: (GazeRecall(),),
)
