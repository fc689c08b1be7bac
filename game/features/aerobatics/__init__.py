"""Maneuvers: the built-in ones and the user's files, flown exactly as they are written."""

from collections.abc import Collection
from dataclasses import replace
from typing import Annotated, Any

import esper

from components.aerobatics import Maneuver, Tray
from components.pilots import Pilot
from components.replays import Channel
from game.files.schema import Length
from game.rounds.controls import Control
from game.rounds.feature import Feature
from game.rounds.setup import Setup
from systems.aerobatics.catalogue import Catalogue, install
from systems.aerobatics.requests import ManeuverRequests
from systems.aerobatics.timing import (
    HeightCheck,
    ManeuverEnd,
    ManeuverInterruption,
    ManeuverMessages,
    ManeuverStart,
)
from systems.aerobatics.tray import TrayControl, TrayLayout
from systems.faults import FaultReports
from systems.phases import Phase, add_systems
from systems.pilots import equip, pilots, seats
from systems.replays.channels import field_channel
from systems.resources import add_resource, resource


def _add_rules(setup: Setup, other_actions: Collection[str] = (), has_tactics: bool = False) -> None:
    add_resource(Catalogue(has_tactics=has_tactics))
    install(setup.maneuvers)
    add_systems(Phase.REQUESTS, ManeuverRequests(other_actions), HeightCheck())
    add_systems(Phase.MANEUVER_TIMING, ManeuverStart())
    add_systems(Phase.RULES, ManeuverEnd())
    add_systems(Phase.RESET, ManeuverInterruption())
    add_systems(Phase.SENSING, FaultReports())


def add_figures(
    setup: Setup, other_actions: Collection[str] = (), tray_row: int = 0, has_tactics: bool = False
) -> None:
    """Let the pilots fly maneuvers, and give each seat a tray, whose button is in some row from the top."""
    _add_rules(setup, other_actions, has_tactics)
    for entity in pilots():
        equip(entity, Maneuver())
    for entity in seats():
        equip(entity, Tray())
    add_systems(Phase.LAYOUT, TrayLayout(tray_row))
    add_systems(Phase.PILOTS, TrayControl())
    add_systems(Phase.HUD, ManeuverMessages())


def _maneuvers_used(entity: int) -> dict[str, int]:
    """Noted for the first pilot alone, as they are the whole round's."""
    return {} if esper.component_for_entity(entity, Pilot).number else dict(resource(Catalogue).used)


def _trace(entity: int) -> dict[str, Any]:
    return {"maneuver": esper.component_for_entity(entity, Maneuver).name}


type _Name = Annotated[str, Length(most=2000)]

#: For a mode in which only the game's own aircraft fly maneuvers.
MANEUVER_RULES = Feature(
    "aerobatics",
    build=_add_rules,
    messages={
        "too_low": "Too low: {figure} needs {needed:length} of height above the ground",
        "callout": "{text} {altitude:length}",
        "then": "{text}, then {figure}",
        "fault": "{text}",
        "faults": "{text} (and {more} more on standard error)",
    },
    channels=(
        field_channel("maneuver", Maneuver, "name", Annotated[_Name | None, lambda name: name or None], None),
        field_channel("aerobatic", Maneuver, "aerobatic", bool, False),
        Channel("maneuvers", Pilot, _maneuvers_used, lambda entity, used: None, dict[str, int], {}),
    ),
)

AEROBATICS = replace(
    MANEUVER_RULES,
    build=add_figures,
    controls=(
        Control("tray", "Figure tray", ("key:tab", "pad:face_x", "stick:joystick3")),
        Control("tray_previous", "Previous figure", ("key:[", "pad:lshoulder", "stick:hat_left")),
        Control("tray_next", "Next figure", ("key:]", "pad:rshoulder", "stick:hat_right")),
        Control("use", "Fly chosen figure", ("key:e", "key:enter", "pad:face_a", "stick:trigger")),
    ),
    corrections=("a figure that is chosen in the tray during another, follows it",),
    touch_help=(("Figures", "Aerobatics"),),
    flies_maneuvers=True,
    trace=_trace,
)
