"""Real flight as a fighter has it: two ways to steer, the tray, and the views."""

from dataclasses import replace
from typing import Any

import esper

from components.dogfight import Finger, Gaze, Mind, Ring
from components.motion import Spawn
from components.pilots import Pilot, Team
from components.space import orientation_of
from components.tuning.real_flight import RealFlightTuning
from game.features.autopilot import AUTOPILOT, add_autopilot
from game.features.cameras import follow_cameras
from game.features.dogfight.machines import airframe_of
from game.features.real_flight import REAL_FLIGHT, add_real_flight
from game.features.touch import add_dragging
from game.files.options import Chosen, Option
from game.files.tuning import load_tuning
from game.rounds.controls import RESTART, Control, flying_stick, stick
from game.rounds.feature import Feature, Identity, Role
from game.rounds.setup import Setup
from systems.autopilot.pointing import NosePointing
from systems.dogfight.cameras import FightCameras
from systems.dogfight.requests import ORDER_ACTIONS, TakingOver
from systems.dogfight.steering import RingSteering
from systems.dogfight.touch import TAP, FingerSteering
from systems.phases import Phase, add_systems
from systems.pilots import equip, pilots, seats

_VIEWS = ("follow", "cockpit", "target")
_BUTTON_HELP = (("Target", "Next enemy"), ("Hold Watch", "Look at it"))
_FIGHT_CONTROLS = (
    Control("fire", "Fire", ("key:space", "mouse:left", "pad:face_a", "stick:trigger")),
    Control("target", "Next target", ("key:t", "mouse:middle", "pad:face_x", "stick:joystick3")),
    Control("watch", "Watch target", ("key:lshift", "mouse:right", "pad:lshoulder", "stick:hat_up")),
    Control("order", "Order wingmen", ("key:g", "pad:face_b", "stick:joystick6"), advanced=True),
    RESTART._replace(advanced=True),
)


def has_ring(chosen: Chosen) -> bool:
    return bool(chosen["steering"] != "stick")


def _add_flight(setup: Setup) -> None:
    add_real_flight(airframe_of(setup.options["aircraft"]), assist=None, by_touch=not has_ring(setup.options))
    for entity in pilots():
        equip(entity, airframe_of(setup.options["aircraft"], esper.component_for_entity(entity, Team)))


FLIGHT = replace(
    REAL_FLIGHT,
    build=_add_flight,
    options={
        "steering": Option(
            "assisted",
            ("assisted", "point", "stick"),
            label="Steering",
            offered=(("assisted", "Ring, with aim help"), ("point", "Ring"), ("stick", "Stick and rudder")),
        )
    },
    controls=(),
    unbound_buttons=(),
    touch_help=(),
    mouse_help=None,
    variant="",
    view=f"{__package__}.view:AIRCRAFT",
    # The other aircraft's controls would fill a replay.
    channels=tuple(channel._replace(holder=Pilot) for channel in REAL_FLIGHT.channels),
    roles={"pilot": Role(lambda sort, options: Identity(options.get("aircraft", "Fighter").title()))},
    title=lambda chosen: "",
)


def _add_ring(setup: Setup) -> None:
    for entity in pilots():
        frame = orientation_of(esper.component_for_entity(entity, Spawn).yaw)
        equip(entity, Ring(frame, helps=setup.options["steering"] == "assisted"))
    for entity in seats():
        equip(entity, Finger())
    add_dragging(load_tuning(RealFlightTuning, "real_flight").drag, TAP, steers=False)


BY_RING = Feature(
    "ring_steering",
    when=has_ring,
    build=_add_ring,
    systems={Phase.GESTURES: [FingerSteering], Phase.REQUESTS: [RingSteering]},
    controls=(
        stick("stick_x-", "Turn left"),
        stick("stick_x+", "Turn right"),
        stick("stick_y+", "Dive"),
        stick("stick_y-", "Climb"),
        _FIGHT_CONTROLS[0]._replace(spare="pad:right_trigger+"),
        *_FIGHT_CONTROLS[1:],
        Control("throttle_rate+", "Hold full power", ("key:r", "pad:right_y+"), advanced=True),
        Control("throttle_rate-", "Slow down", ("key:f", "pad:right_y-"), advanced=True),
    ),
    unbound_buttons=tuple(ORDER_ACTIONS),
    touch_help=(("Drag", "Steer"), ("Tap", "Fly there"), ("On target", "Guns fire"), *_BUTTON_HELP),
    mouse_help=("Mouse", "Steer"),
    mouse_look=True,
    messages={"pulling_up": "Terrain: pulling up"},
)
BY_STICK = Feature(
    "stick_steering",
    when=lambda chosen: not has_ring(chosen),
    controls=(
        *flying_stick(),
        *_FIGHT_CONTROLS,
        *(each for each in REAL_FLIGHT.controls if each.action.startswith(("throttle", "rudder"))),
    ),
    unbound_buttons=tuple(ORDER_ACTIONS),
    touch_help=(*REAL_FLIGHT.touch_help[:3], *_BUTTON_HELP),
    mouse_help=REAL_FLIGHT.mouse_help,
    variant="dogfight by stick",
)


def _add_figures(setup: Setup) -> None:
    add_autopilot(setup, {TAP, *ORDER_ACTIONS, *(each.action for each in _FIGHT_CONTROLS)}, has_tactics=True)
    add_systems(Phase.REQUESTS, TakingOver())
    add_systems(Phase.MANEUVERS, NosePointing())


def _trace(entity: int) -> dict[str, Any]:
    mind = esper.try_component(entity, Mind)
    return AUTOPILOT.trace(entity) | {"tactic": (mind and mind.tactic) or None}


FIGURES = replace(
    AUTOPILOT,
    build=_add_figures,
    flies_tactics=True,
    controls=tuple(control._replace(advanced=True) for control in AUTOPILOT.controls),
    touch_help=(),
    trace=_trace,
    view=None,
    channels=tuple(channel._replace(holder=Pilot) for channel in AUTOPILOT.channels),
)


def _cameras(ring: bool) -> Feature:
    plain = follow_cameras(*_VIEWS, turns_head=not ring)

    def build(setup: Setup) -> None:
        plain.build(setup)
        if setup.watched:
            for entity in seats():
                equip(entity, Gaze())
            add_systems(Phase.CAMERA, FightCameras())

    return replace(
        plain,
        build=build,
        when=lambda chosen: has_ring(chosen) == ring,
        options={"camera": replace(plain.options["camera"], label="")},
        controls=tuple(control._replace(advanced=True) for control in plain.controls),
        touch_help=(),
    )


RING_CAMERAS = _cameras(ring=True)
STICK_CAMERAS = _cameras(ring=False)
