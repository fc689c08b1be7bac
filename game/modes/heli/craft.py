"""The player's helicopter as an entity, with its upgrades fitted."""

import math

import esper

from components.combat import Gun, Guns, Health, Hull, Team, Weapon
from components.hud import Hud, Player
from components.mission import Mission
from components.motion import Spawn
from components.rotor import SKID_HEIGHT, Cabin, Rotorcraft
from components.space import GRAVITY, Vector
from components.terrain import HeightField
from components.tuning.heli import HeliTuning
from game.modes.mode import Setup
from game.scenery.mesh import lathe, rgba
from systems.combat.geometry import hull_of
from systems.flight.restart import motion_at
from systems.queries import the
from systems.rotor.forces import hover_throttle

_FREE_FLIGHT_HEIGHT = 60


def box_hull(length: float, height: float) -> Hull:
    corner = 0.5**0.5
    shape = lathe(((0, -0.5), (corner, -0.5), (corner, 0.5), (0, 0.5)), 4, rgba("#ffffff"))
    return hull_of(shape.scaled(min(length, 4), height, length).corners)


def add_helicopter(setup: Setup, tuning: HeliTuning, mission: Mission) -> None:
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
    body = (box_hull(9, 4), Health(Team.OURS, fitted["armour"], fitted["armour"]))
    esper.create_entity(
        Player(), hud, craft, cabin, guns, *body, *motion_at(Spawn(Vector(0, height, 0), craft.yaw, 0))
    )
