"""The helicopter mode's entities and systems."""

import math
import random
from typing import Any

import esper

from components.actions import Axis, Hold
from components.camera import Camera
from components.challenge import Score
from components.combat import Casualties, Gun, Guns, Health, Hull, Shells, Team, Weapon
from components.hud import Hud, Player
from components.mission import Mission, Progress, Unit
from components.motion import Clock, Pose, Spawn
from components.rotor import SKID_HEIGHT, Cabin, Rotorcraft
from components.space import GRAVITY, Vector
from components.terrain import HeightField
from components.touch import DragStick
from components.tuning import HeliTuning
from game.files.missions import FREE_FLIGHT, MISSIONS, find_mission, heli_tuning
from game.modes.heli.plan import profile_of
from game.modes.mode import PAUSE, Control, Mode, Option, Setup
from game.scenery.mesh import lathe, rgba
from systems.cameras.side import SideCamera
from systems.cameras.switch import CameraSwitch
from systems.combat.damage import Damage, Wrecks
from systems.combat.geometry import hull_of
from systems.combat.guns import Firing
from systems.combat.shells import ShellFlight
from systems.flight.instruments import Instruments
from systems.flight.integration import Integration
from systems.flight.restart import motion_at
from systems.input.buttons import TouchButtons
from systems.input.drag import Dragging
from systems.missions.arrivals import Arrivals
from systems.missions.ground_crew import GroundCrew
from systems.missions.movement import AirMovement, SurfaceMovement
from systems.missions.objectives import MissionMessages, Objectives
from systems.missions.targeting import Targeting
from systems.phases import Phase, add_systems, the
from systems.rotor.forces import RotorControl, RotorForces, hover_throttle
from systems.rotor.gunner import DoorGunner, HeliButtonLayout
from systems.rotor.touchdown import Downwash, Touchdown

_FREE_FLIGHT_HEIGHT = 60
#: A mission's area reaches this many metres past the ends of its ground.
_ROOM = 60


def mission_of(setup: Setup) -> Mission:
    if setup.intro:
        return FREE_FLIGHT
    mission: Mission = setup.options["mission"] or find_mission(next(iter(MISSIONS.built_in())))
    return mission


def _box(length: float, height: float) -> Hull:
    corner = 0.5**0.5
    shape = lathe(((0, -0.5), (corner, -0.5), (corner, 0.5), (0, 0.5)), 4, rgba("#ffffff"))
    return hull_of(shape.scaled(min(length, 4), height, length).corners)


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
    _add_helicopter(setup, tuning, mission)
    arrivals = Arrivals(
        tuning.units, {kind: _box(unit.length, unit.height) for kind, unit in tuning.units.items()}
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


def _add_helicopter(setup: Setup, tuning: HeliTuning, mission: Mission) -> None:
    fitted = {name: upgrade.at(setup.upgrades.get(name, 0)) for name, upgrade in tuning.upgrades.items()}
    rotor, cabin, hud = tuning.rotor, Cabin(round(fitted["cabin"])), Hud()
    # A stronger engine can hold its height in a steeper lean, and so flies faster too.
    craft = Rotorcraft(
        rotor.mass, fitted["engine"] * rotor.mass * GRAVITY, math.degrees(math.atan(fitted["engine"] * 0.4))
    )
    craft.throttle = hover_throttle(craft)
    chin = ((0, -1.2, 0),)
    gun = Weapon(
        170, fitted["gun"], 0.75, burst=3, interval=0.1, magazine=rotor.rounds, muzzles=chin, scatter=0.9
    )
    rockets = Weapon(
        70,
        rotor.rocket_damage,
        2,
        rest=1.3,
        magazine=round(fitted["rockets"]),
        muzzles=chin,
        fall=0,
        steering=120,
        flash="launch",
    )
    height = the(HeightField).surface_at(0, 0) + (_FREE_FLIGHT_HEIGHT if mission.endless else SKID_HEIGHT)
    guns = Guns([Gun(weapon, Team.OURS, weapon.magazine) for weapon in (gun, rockets)])
    body = (_box(9, 4), Health(Team.OURS, fitted["armour"], fitted["armour"]))
    esper.create_entity(
        Player(), hud, craft, cabin, guns, *body, *motion_at(Spawn(Vector(0, height, 0), craft.yaw, 0))
    )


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


HELI = Mode(
    name="heli",
    title="Heli Merc",
    blurb="A helicopter for hire, in twelve missions",
    options={"mission": Option(None, label="Mission", find=find_mission, shelf=MISSIONS)},
    controls=(
        Control(
            "stick_y+", "More throttle", ("key:arrow_up", "key:w", "pad:left_y+", "stick:pitch-", "tilt:y+")
        ),
        Control(
            "stick_y-", "Less throttle", ("key:arrow_down", "key:s", "pad:left_y-", "stick:pitch+", "tilt:y-")
        ),
        Control(
            "stick_x-", "Lean left", ("key:arrow_left", "key:a", "pad:left_x-", "stick:roll-", "tilt:x-")
        ),
        Control(
            "stick_x+", "Lean right", ("key:arrow_right", "key:d", "pad:left_x+", "stick:roll+", "tilt:x+")
        ),
        Control(
            "fire", "Fire", ("key:space", "mouse:right", "pad:right_trigger+", "pad:face_a", "stick:trigger")
        ),
        Control("restart", "Retry", ("key:backspace", "pad:back", "stick:joystick5")),
        PAUSE,
    ),
    touch_help=(("Tilt, or drag", "Fly"), ("Let go", "Hover"), ("Hold Fire", "The gun aims itself")),
    mouse_help=("Drag", "Fly and fire"),
    build=build,
    has_intro=True,
    nearest_orbit=32,
    orbit_swing=35,  # The scenery has a front only.
    trace=trace,
    bench_options=("mission=last_stand",),
    bench_from=14,
    bench_actions=(
        (0, Hold("fire", True)),
        (0.1, Axis("stick_y", 1)),
        (1, Axis("stick_x", 0.5)),
        (3, Axis("stick_y", 0)),
        (17, Axis("stick_x", 0)),
        (60, Axis("stick_x", 0)),
    ),
)
