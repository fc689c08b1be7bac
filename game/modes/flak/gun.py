"""The player's gun, as an entity."""

from dataclasses import replace

import esper

from components.combat import Gun, Guns, Health, Team, Weapon
from components.gunnery import Turret
from components.hud import Hud, Player
from components.motion import Spawn
from components.space import TICK, UP, Vector
from components.tuning.flak import CannonTuning
from game.scenery.machines.cannon import EYE_HEIGHT, MUZZLES
from game.scenery.mesh import block, rgba
from systems.combat.geometry import hull_of
from systems.flight.restart import motion_at

_INSTANT_RANGE = 3000
_GUN_HEALTH = 100


def cannon(tuning: CannonTuning, shells: str) -> Weapon:
    weapon = Weapon(
        tuning.muzzle_speed,
        damage=1,
        seconds=tuning.seconds,
        burst=tuning.burst,
        interval=tuning.interval,
        magazine=tuning.magazine,
        reload_seconds=tuning.reload_seconds,
        muzzles=MUZZLES,
        scatter=tuning.scatter,
        drag=tuning.drag,
        flash="cannon",
    )
    # An instant shell is an ordinary one that covers its whole range in one tick.
    instant = replace(weapon, muzzle_speed=_INSTANT_RANGE / TICK, seconds=TICK, drag=0, fall=0, scatter=0)
    return instant if shells == "instant" else weapon


def add_gun(site: Vector, weapon: Weapon) -> None:
    pit = hull_of(block(7, 4, 7, rgba("#ffffff")).moved(y=-EYE_HEIGHT).corners)
    gun = (
        Turret(),
        Guns([Gun(weapon, Team.OURS, weapon.magazine)]),
        replace(pit, sparks=0.35),  # They fly at arm's length from the eye.
        Health(Team.OURS, _GUN_HEALTH, _GUN_HEALTH),
    )
    esper.create_entity(Player(), Hud(), *motion_at(Spawn(site + UP * EYE_HEIGHT, 0, 0)), *gun)
