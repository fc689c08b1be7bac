"""The autopilot: maneuvers in real air, flown through the stick, and whole flights for `--set pilot=auto`."""

from collections.abc import Collection
from dataclasses import replace

import esper

from components.aerobatics import Maneuver
from components.autopilot import Autopilot
from components.real_flight import Controls
from components.tuning.arcade_flight import ArcadeTuning
from game.features.aerobatics import AEROBATICS, add_figures
from game.features.real_flight import REAL_FLIGHT
from game.files.options import Option
from game.files.tuning import load_tuning
from game.rounds.controls import Control
from game.rounds.feature import Feature
from game.rounds.setup import Setup, is_automatic
from systems.autopilot.routes import RouteFlying, RouteStart
from systems.autopilot.system import Autopiloting, Disengaging, Engaging
from systems.phases import Phase, add_systems
from systems.pilots import equip, pilots
from systems.replays.channels import field_channel

#: A user's maneuver may have one of these names, and pressing the brake must not fly it.
_FLYING_ACTIONS = {
    "smoke",
    *REAL_FLIGHT.unbound_buttons,
    *(control.action for control in REAL_FLIGHT.controls),
}


def add_autopilot(setup: Setup, other_actions: Collection[str] = (), has_tactics: bool = False) -> None:
    add_figures(setup, {*_FLYING_ACTIONS, *other_actions}, tray_row=1, has_tactics=has_tactics)
    for entity in pilots():
        esper.component_for_entity(entity, Maneuver).through_stick = True
        equip(entity, Autopilot())
    add_systems(Phase.MANEUVER_TIMING, Engaging())
    add_systems(Phase.MANEUVERS, Autopiloting())
    add_systems(Phase.RESET, Disengaging())


def _build_routes(setup: Setup) -> None:
    for entity in pilots():
        if not esper.has_component(entity, Autopilot):
            equip(entity, Autopilot())
    add_systems(Phase.PILOTS, RouteFlying())
    add_systems(Phase.RESET, RouteStart(load_tuning(ArcadeTuning, "arcade_flight")))


_HANDING_BACK = {"you_have_control": "You have control"}

AUTOPILOT = replace(
    AEROBATICS,
    name="autopilot",
    kind="aerobatics",
    needs=("real_flight",),
    build=add_autopilot,
    corrections=("a maneuver is flown in real air too",),
    # Real flight has other uses for E, and for most of a pad's and a stick's buttons.
    controls=(
        Control("tray", "Figure tray", ("key:tab",)),
        Control(
            "tray_previous", "Previous figure", ("key:[", "pad:dpad_left", "stick:joystick8"), advanced=True
        ),
        Control("tray_next", "Next figure", ("key:]", "pad:dpad_right", "stick:joystick9"), advanced=True),
        Control("use", "Fly chosen figure", ("key:enter", "pad:rstick", "stick:joystick10"), advanced=True),
    ),
    view=f"{__name__}.view:VIEW",
    channels=(*AEROBATICS.channels, field_channel("automatic", Controls, "automatic", bool, False)),
    messages={
        **AEROBATICS.messages,
        **_HANDING_BACK,
        "on_the_ground": "{figure}: take off first",
        "ground_in_the_way": "{figure} broken off: the ground is too near",
        "no_room_to_dive": "Too low: {figure} needs height to dive for {speed:speed}",
        "cannot_reach_speed": "{figure} needs {speed:speed}, which the {aircraft} cannot reach",
        "would_overspeed": "{figure}: the {aircraft} would pass its top speed",
        "would_stall": "{figure}: the {aircraft} would run out of speed and stall",
        "would_not_end": "{figure}: the {aircraft} would not finish it",
        "too_little_rudder": "{figure}: the {aircraft} has too little rudder to hold its nose up",
        "cannot_hold_path": "{figure}: the {aircraft} cannot pull or push hard enough to hold the path",
        "nose_off_path": "{figure}: no wing can fly with the nose so far from the path",
        "cannot_pivot": "{figure}: the {aircraft} has too little rudder to pivot with no airspeed",
        "cannot_slide": "{figure}: the {aircraft} cannot hold a slide straight",
        "cannot_snap": "{figure}: the {aircraft} does not snap",
        "cannot_spin": "{figure}: the {aircraft} does not spin",
    },
)

#: It goes after `AUTOPILOT`.
AUTOMATIC_ROUTES = Feature(
    "automatic_routes",
    needs=("flight",),
    build=_build_routes,
    options={"pilot": Option.of_words("Pilot", ("player", "auto"))},
    when=is_automatic,
    messages={
        **_HANDING_BACK,
        "autopilot_has_control": "Autopilot: steer to take over",
    },
)
