"""Display smoke with a switch, for an aircraft that is fitted with it."""

import esper

from components.smoke import Smoke
from game.features.smoke import SMOKE
from game.rounds.controls import Control
from game.rounds.feature import Feature
from game.rounds.setup import Setup
from systems.phases import Phase, add_systems
from systems.pilots import equip, pilots
from systems.replays.channels import field_channel
from systems.smoke import SmokeSwitch, SmokeTrails


def _build(setup: Setup) -> None:
    for entity in pilots():
        equip(entity, Smoke(on=False))
    add_systems(Phase.CONTROL, SmokeSwitch())
    if setup.watched:
        add_systems(Phase.HUD, SmokeTrails())


SMOKE_SWITCH = Feature(
    "smoke_switch",
    needs=("real_flight",),
    build=_build,
    when=lambda chosen: chosen["aircraft"] and chosen["aircraft"].equipment.smoke,
    # Any letter or digit may be the key of a user's maneuver.
    controls=(Control("smoke", "Smoke", ("key:lshift", "pad:lstick", "stick:joystick7")),),
    touch_help=(("Smoke", "On, off"),),
    trace=lambda entity: {"smoke": esper.component_for_entity(entity, Smoke).on},
    view=SMOKE.view,
    channels=(field_channel("smoke", Smoke, "on", bool, True),),
    playback=SMOKE.playback,
)
