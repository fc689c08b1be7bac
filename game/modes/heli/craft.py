"""Each pilot's helicopter, with the campaign's upgrades fitted. It needs a mission before it."""

import math
from typing import Annotated, Any

import esper

from components.cameras import Camera
from components.combat import BurnsInPieces, Gun, Guns, Health, Hull, Weapon
from components.heli import SKID_HEIGHT, Cabin, Rotorcraft, Sortie
from components.missions import Mission
from components.motion import Spawn
from components.space import GRAVITY, Vector
from components.terrain import HeightField
from components.tuning.heli import RotorTuning
from game.features.touch import add_dragging
from game.files.options import Option
from game.files.schema import Between, load_value
from game.modes.heli.campaign import CAMPAIGN, campaign_of
from game.modes.heli.missions import heli_tuning
from game.rounds.controls import RESTART, Control, stick
from game.rounds.feature import Feature, Identity, Role
from game.rounds.setup import Setup
from game.world.mesh import lathe, rgba
from systems.cameras.side import SideCamera
from systems.combat.geometry import hull_of
from systems.heli.downwash import Downwash
from systems.heli.forces import FacingRecall, RotorControl, RotorForces, hover_throttle
from systems.heli.gunner import DoorGunner
from systems.heli.sorties import SortieKeeping
from systems.heli.touch import FireButtonLayout, TouchFiring
from systems.heli.touchdown import Skids
from systems.phases import Phase, add_systems
from systems.pilots import equip, line_up, pilots, seats
from systems.replays.channels import field_channel
from systems.resources import resource

_FREE_FLIGHT_HEIGHT = 60
#: A mission's area reaches this many metres past the ends of its ground.
_ROOM = 60
_SPACING = 11
_EAST = -90.0
_CHIN = ((0, -1.2, 0),)


def box_hull(length: float, height: float) -> Hull:
    corner = 0.5**0.5
    shape = lathe(((0, -0.5), (corner, -0.5), (corner, 0.5), (0, 0.5)), 4, rgba("#ffffff"))
    return hull_of(shape.scaled(min(length, 4), height, length).corners)


def _guns(fitted: dict[str, float], rotor: RotorTuning) -> Guns:
    gun = Weapon(
        170, fitted["gun"], 0.75, burst=3, interval=0.1, magazine=rotor.rounds, muzzles=_CHIN, scatter=0.9
    )
    rockets = Weapon(
        muzzle_speed=70,
        damage=rotor.rocket_damage,
        seconds=2,
        rest=1.3,
        magazine=round(fitted["rockets"]),
        muzzles=_CHIN,
        fall=0,
        steering=120,
        flash="launch",
    )
    return Guns([Gun(weapon, weapon.magazine) for weapon in (gun, rockets)])


def _fit_out(entity: int, fitted: dict[str, float], rotor: RotorTuning) -> None:
    # A stronger engine can hold its height in a steeper lean, and so flies faster too.
    steepest = math.degrees(math.atan(fitted["engine"] * 0.4))
    craft = Rotorcraft(rotor.mass, fitted["engine"] * rotor.mass * GRAVITY, steepest, yaw=_EAST)
    craft.throttle = hover_throttle(craft)
    health = Health(fitted["armour"], fitted["armour"])
    equip(entity, craft, Cabin(round(fitted["cabin"])), Sortie())
    equip(entity, _guns(fitted, rotor), box_hull(9, 4), health, BurnsInPieces())


def upgrade_levels(setup: Setup) -> dict[str, int]:
    shape = dict[str, Annotated[int, Between(0, 100)]]
    levels: dict[str, int] = load_value(shape, setup.carried.get("upgrades", {}), "upgrades")
    return levels


def _build(setup: Setup) -> None:
    tuning = heli_tuning()
    rotor = tuning.rotor
    mission = resource(Mission)
    levels = upgrade_levels(setup)
    needs_target = setup.options["gun"] == "aimed"
    fitted = {name: upgrade.at(levels.get(name, 0)) for name, upgrade in tuning.upgrades.items()}
    height = resource(HeightField).surface_at(0, 0) + (
        _FREE_FLIGHT_HEIGHT if mission.endless else SKID_HEIGHT
    )
    line_up(Spawn(Vector(0, height, 0), _EAST, 0), ahead=-_SPACING)
    for entity in pilots():
        _fit_out(entity, fitted, rotor)
    for entity in seats():
        equip(entity, Camera(("side",), "side", on_crash="zoom"))
    room = math.inf if mission.endless else _ROOM
    limits = (mission.ground[0][0] - room, mission.ground[-1][0] + room)
    add_systems(Phase.LAYOUT, FireButtonLayout(needs_target))
    add_dragging(tuning.drag, "fire")
    add_systems(Phase.GESTURES, TouchFiring())
    add_systems(
        Phase.CONTROL, DoorGunner(rotor.gun_range, needs_target), RotorControl(rotor), RotorForces(rotor)
    )
    add_systems(Phase.CONTROL, Skids(rotor, limits))
    add_systems(Phase.SCORING, SortieKeeping())
    if setup.watched:
        add_systems(Phase.HUD, Downwash())
        add_systems(Phase.CAMERA, SideCamera())


def _trace(entity: int) -> dict[str, Any]:
    craft = esper.component_for_entity(entity, Rotorcraft)
    cabin = esper.component_for_entity(entity, Cabin)
    health = esper.try_component(entity, Health)
    guns = esper.try_component(entity, Guns)
    return {
        "throttle": craft.throttle if health else 0,
        "facing": craft.facing,
        "health": health.points if health else 0,
        "landed": craft.landed,
        "ammo": guns.mounted[0].ammo if guns else 0,
        "aboard": len(cabin.aboard),
        "free_seats": cabin.free_seats,
    }


HELICOPTER = Feature(
    "heli",
    build=_build,
    is_landed=lambda entity: esper.component_for_entity(entity, Rotorcraft).landed,
    # Scripts and replays that were made before the gun waited for a target must fly as they did.
    options={"gun": Option("free", ("free", "aimed"), for_player="aimed")},
    controls=(
        stick("stick_y+", "Throttle up"),
        stick("stick_y-", "Throttle down"),
        stick("stick_x-", "Lean left"),
        stick("stick_x+", "Lean right"),
        Control(
            "fire", "Fire", ("key:space", "mouse:right", "pad:right_trigger+", "pad:face_a", "stick:trigger")
        ),
        RESTART,
    ),
    touch_help=(
        ("Drag", "Fly"),
        ("Tilt", "Fly, if tilt is on"),
        ("Let go", "Hover"),
        ("Fire, or drag", "The gun aims itself"),
    ),
    mouse_help=("Drag", "Fly and fire"),
    messages={
        "lift_off": "Push forward to lift off",
        "hard_landing": "Hard landing",
        "mission_edge": "Edge of the mission area",
    },
    trace=_trace,
    view=f"{__package__}.view:HELICOPTER",
    channels=(
        field_channel("throttle", Rotorcraft, "throttle", Annotated[float, Between(-2, 2)], 0, step=0.02),
    ),
    roles={"pilot": Role(lambda sort, options: Identity("Helicopter", "Air+Rotorcraft"))},
    playback=lambda: (FacingRecall(),),
    saved=CAMPAIGN,
    carry=lambda progress, chosen: {"upgrades": dict(campaign_of(progress)["upgrades"])},
)
