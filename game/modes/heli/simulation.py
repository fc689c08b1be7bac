"""The helicopter mode's entities and systems."""

import math
import random
from typing import Any

import esper

from components.actions import Axis, Hold
from components.camera import Camera
from components.challenge import Score
from components.combat import Casualties, Guns, Health, Shells
from components.mission import Mission, Progress, Unit
from components.motion import Clock, Pose
from components.rotor import Cabin, Rotorcraft
from components.space import Vector
from components.terrain import HeightField
from components.touch import DragStick
from game.files.content.missions import FREE_FLIGHT, MISSIONS, find_mission, heli_tuning
from game.modes.heli.controls import CONTROLS, TOUCH_HELP
from game.modes.heli.craft import add_helicopter, box_hull
from game.modes.heli.plan import profile_of
from game.modes.mode import BusyScene, Mode, Option, Setup
from systems.cameras.side import SideCamera
from systems.cameras.switch import CameraSwitch
from systems.combat.damage import Damage, Wrecks
from systems.combat.guns import Firing
from systems.combat.shells import ShellFlight
from systems.flight.instruments import Instruments
from systems.flight.integration import Integration
from systems.input.buttons import TouchButtons
from systems.input.drag import Dragging
from systems.missions.arrivals import Arrivals
from systems.missions.ground_crew import GroundCrew
from systems.missions.messages import MissionMessages
from systems.missions.movement import AirMovement, SurfaceMovement
from systems.missions.objectives import Objectives
from systems.missions.targeting import Targeting
from systems.phases import Phase, add_systems
from systems.queries import the
from systems.rotor.downwash import Downwash
from systems.rotor.forces import RotorControl, RotorForces
from systems.rotor.gunner import DoorGunner
from systems.rotor.layout import HeliButtonLayout
from systems.rotor.touchdown import Touchdown

#: A mission's area reaches this many metres past the ends of its ground.
_ROOM = 60


def mission_of(setup: Setup) -> Mission:
    if setup.intro:
        return FREE_FLIGHT
    mission: Mission = setup.options["mission"] or find_mission(next(iter(MISSIONS.built_in())))
    return mission


def build(setup: Setup) -> None:
    tuning, mission = heli_tuning(), mission_of(setup)
    progress = Progress(list(mission.units), began=the(Clock).seconds)
    world = esper.create_entity(
        mission,
        progress,
        Score(mission.name, 1),
        Shells(),
        Casualties(),
        DragStick(),
        Camera(("side",), "side"),
    )
    esper.add_component(world, profile_of(mission, setup.seed), type_alias=HeightField)
    add_helicopter(setup, tuning, mission)
    arrivals = Arrivals(
        tuning.units, {kind: box_hull(unit.length, unit.height) for kind, unit in tuning.units.items()}
    )
    arrivals.process()
    limits = (
        (-math.inf, math.inf)
        if mission.endless
        else (mission.ground[0][0] - _ROOM, mission.ground[-1][0] + _ROOM)
    )
    rotor, in_the_plane = tuning.rotor, Vector(0, 0, 1)
    add_systems(
        {
            Phase.INPUT: [
                HeliButtonLayout(),
                TouchButtons(),
                Dragging(tuning.drag, "fire"),
                DoorGunner(rotor.gun_range),
            ],
            Phase.CONTROL: [
                RotorControl(rotor),
                RotorForces(rotor),
                Touchdown(rotor, limits),
                Targeting(),
                SurfaceMovement(),
                AirMovement(),
                Wrecks(),
            ],
            Phase.INTEGRATION: [Integration()],
            Phase.RULES: [
                Firing(random.Random(setup.seed), in_the_plane),
                ShellFlight(),
                Damage(),
                Objectives(mission, tuning.units),
                GroundCrew(rotor),
                arrivals,
            ],
            Phase.HUD_STATE: [Instruments(), MissionMessages(), CameraSwitch()],
        }
    )
    if setup.watched:
        add_systems({Phase.HUD_STATE: [Downwash()], Phase.CAMERA: [SideCamera()]})


def trace() -> dict[str, Any]:
    player, (craft, cabin) = esper.get_components(Rotorcraft, Cabin)[0]
    health, guns = esper.try_component(player, Health), esper.try_component(player, Guns)
    units = [
        {"type": unit.type, "x": pose.position.x, "y": pose.position.y, "target": unit.target}
        for entity, (unit, pose) in sorted(esper.get_components(Unit, Pose))
        if unit.tuning.seats or esper.has_component(entity, Health)
    ]
    return {
        "throttle": craft.throttle if health else 0,
        "facing": craft.facing,
        "health": health.points if health else 0,
        "outcome": the(Score).outcome,
        "landed": craft.landed,
        "ammo": guns.mounted[0].ammo if guns else 0,
        "aboard": len(cabin.aboard),
        "free_seats": cabin.free_seats,
        "units": units,
    }


_BUSY = BusyScene(
    options=("mission=last_stand",),
    start=14,
    actions=(
        (0, Hold("fire", True)),
        (0.1, Axis("stick_y", 1)),
        (1, Axis("stick_x", 0.5)),
        (3, Axis("stick_y", 0)),
        (17, Axis("stick_x", 0)),
        (60, Axis("stick_x", 0)),
    ),
)

HELI = Mode(
    name="heli",
    title="Heli Merc",
    blurb="A helicopter for hire, in twelve missions",
    options={"mission": Option(None, label="Mission", find=find_mission, shelf=MISSIONS)},
    controls=CONTROLS,
    touch_help=TOUCH_HELP,
    mouse_help=("Drag", "Fly and fire"),
    build=build,
    has_intro=True,
    nearest_orbit=32,
    orbit_swing=35,  # The scenery has a front only.
    trace=trace,
    busy=_BUSY,
)
