"""Real flight as a contest has it: the aerobat, in the air, with no assist but the contest's own help."""

from dataclasses import replace

import esper

from components.aerobatics import Maneuver
from components.autopilot import Autopilot
from components.contest import MAIN_AXIS
from components.smoke import Smoke
from game.features.aerobatics import MANEUVER_RULES
from game.features.autopilot import AUTOPILOT
from game.features.cameras import follow_cameras
from game.features.contest.choices import chosen_sequence, has_own_hands
from game.features.contest.plan import JUDGES_EYE
from game.features.real_flight import REAL_FLIGHT, add_real_flight
from game.features.real_flight.aircraft import built_in_aircraft
from game.features.real_flight.smoke import SMOKE_SWITCH
from game.features.sequences.models import maneuver_of
from game.features.wind import WIND
from game.files.options import Chosen
from game.rounds.controls import RESTART, flying_stick
from game.rounds.feature import Feature, Identity, Role
from game.rounds.setup import Setup
from systems.cameras.judges import JudgesCamera
from systems.phases import Phase, add_systems
from systems.pilots import equip, pilots

AIRCRAFT_NAME = "aerobat"
_LEFT_TO_THE_HELP = ("throttle", "rudder", "trim")

FLIGHT = replace(
    REAL_FLIGHT,
    build=lambda setup: add_real_flight(built_in_aircraft(AIRCRAFT_NAME), assist=None),
    options={},
    controls=(*flying_stick(), RESTART._replace(advanced=True)),
    unbound_buttons=(),
    touch_help=(("Drag down, up", "Nose up, down"), ("Drag sideways", "Roll")),
    variant="",
    view=f"{__package__}.view:AIRCRAFT",
    roles={"pilot": Role(lambda sort, options: Identity(AIRCRAFT_NAME))},
    title=lambda chosen: "",
)
UNASSISTED = Feature(
    "own_hands",
    when=has_own_hands,
    controls=tuple(each for each in REAL_FLIGHT.controls if each.action.startswith(_LEFT_TO_THE_HELP)),
    touch_help=REAL_FLIGHT.touch_help[:1],
    variant="contest without help",
)


def _has_maneuvers(chosen: Chosen) -> bool:
    return any(maneuver_of(figure) or figure.name == "Wingover" for figure in chosen_sequence(chosen).figures)


def _add_maneuvers(setup: Setup) -> None:
    MANEUVER_RULES.build(setup)
    for entity in pilots():
        equip(entity, Maneuver(through_stick=True), Autopilot())


#: For a sequence in which the autopilot or the help has a maneuver file to fly.
MANEUVERS = replace(MANEUVER_RULES, build=_add_maneuvers, when=_has_maneuvers, messages=AUTOPILOT.messages)


def _add_smoke(setup: Setup) -> None:
    SMOKE_SWITCH.build(setup)
    for _, smoke in esper.get_component(Smoke):
        smoke.on = True


CONTEST_SMOKE = replace(
    SMOKE_SWITCH,
    build=_add_smoke,
    when=lambda chosen: True,
    controls=tuple(control._replace(advanced=True) for control in SMOKE_SWITCH.controls),
    touch_help=(),
)
CONTEST_WIND = replace(
    WIND, options={**WIND.options, "wind_from": replace(WIND.options["wind_from"], default=float(MAIN_AXIS))}
)

_CAMERAS = follow_cameras("follow", "cockpit", "judges")


def _add_cameras(setup: Setup) -> None:
    _CAMERAS.build(setup)
    if setup.watched:
        add_systems(Phase.CAMERA, JudgesCamera(JUDGES_EYE))


CAMERAS = replace(
    _CAMERAS,
    build=_add_cameras,
    controls=tuple(each._replace(advanced=each.action != "camera") for each in _CAMERAS.controls),
)
