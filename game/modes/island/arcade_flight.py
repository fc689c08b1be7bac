"""The island with `flight=arcade`: the stick sets the attitude, and figures can be flown."""

import math
from dataclasses import replace

import esper

from components.actions import Actions
from components.hud import Hud, Player
from components.maneuver import Maneuver
from components.motion import Spawn
from components.touch import Tray
from components.tuning.common import CameraTuning
from components.tuning.island import IslandTuning
from game.modes.island.ground import INTRO_RADIUS
from game.modes.mode import Setup
from systems.cameras.island import IslandCameras
from systems.cameras.switch import CameraSwitch
from systems.flight.arcade import ArcadeControl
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
from systems.queries import the


def build(setup: Setup, tuning: IslandTuning, chase: CameraTuning, start: Spawn) -> None:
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


def circling(start: Spawn, tuning: IslandTuning) -> Spawn:
    turn_rate = math.degrees(tuning.flight.speed / INTRO_RADIUS)
    the(Actions).axes["stick_x"] = -turn_rate / tuning.arcade.turn_per_roll / tuning.arcade.steepest
    return replace(start, yaw=-90)
