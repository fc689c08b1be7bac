"""Every sort of combatant: how it flies, what it fires, and the shape that it is drawn with and hit on."""

from dataclasses import replace
from functools import cache

import numpy as np

from components.combat import Weapon
from components.dogfight import Blueprint
from components.liveries import Livery
from components.obstacles import Outline
from components.pilots import OURS
from components.real_flight import Airframe, Shape
from components.tuning.dogfight import DogfightTuning
from game.features.real_flight.aircraft import AIRCRAFT
from game.files.folders import ASSETS
from game.files.tuning import load_tuning
from game.world.machines import bomber, climber, turner
from game.world.machines.catalogue import MODELS
from game.world.machines.units import unit_model
from game.world.machines.warplanes import LIVERY, Design
from game.world.mesh import Mesh
from systems.combat.geometry import hull_of

DESIGNS = {"turner": turner.DESIGN, "climber": climber.DESIGN, "bomber": bomber.DESIGN}
_ENEMY = Livery(body="#c8372d", wings="#3b424e", trim="#ff9d1e", stripe="#f2ece0")
_EYE = (0, 0.98, 0.15)
#: What stands on the ground is drawn this many times as large as in the helicopter's missions.
_GROUND_SCALE = 1.5


@cache
def dogfight_tuning() -> DogfightTuning:
    return load_tuning(DogfightTuning, "dogfight")


def livery_of(team: int) -> Livery:
    return Livery() if team == OURS else _ENEMY


@cache
def airframe_of(sort: str, team: int = OURS) -> Airframe:
    shape = Shape(sort, wheels_below=1.5, wheels_ahead=1, tail_angle=11, eye=_EYE)
    livery = livery_of(team).over(LIVERY)  # Every part, so that no player's own colour is put on it.
    return replace(AIRCRAFT.read(ASSETS / "fighters" / f"{sort}.toml"), shape=shape, livery=livery)


@cache
def mesh_of(sort: str, team: int = OURS) -> Mesh:
    """In one piece, about the place of its pose."""
    if sort in DESIGNS:
        return MODELS[sort](livery_of(team)).rigid().body
    if sort == "balloon":
        return bomber.moored_balloon(livery_of(team))
    return unit_model(sort).moved(y=-2).scaled(_GROUND_SCALE, _GROUND_SCALE, _GROUND_SCALE)


@cache
def blueprint_of(sort: str) -> Blueprint:
    blueprint = Blueprint(hull_of(mesh_of(sort).corners), dogfight_tuning().health[sort], _weapon_of(sort))
    if sort in DESIGNS:
        return blueprint._replace(airframe=airframe_of(sort), outline=_outline_of(DESIGNS[sort]))
    return blueprint


def _weapon_of(sort: str) -> Weapon | None:
    tuning = dogfight_tuning().guns.get("flak" if sort == "boat" else sort)
    if tuning is None:
        return None
    if sort not in DESIGNS:
        return Weapon(**tuning._asdict(), muzzles=((0, 6, 0),))
    muzzles = (bomber.TURRET,) if sort == "bomber" else ((1.9, -0.36, -1.9), (-1.9, -0.36, -1.9))
    return Weapon(**tuning._asdict(), muzzles=muzzles, flash="gun", carried=True)


def _outline_of(design: Design) -> Outline:
    """From wing tip to wing tip, from nose to tail, and up the fin."""
    x, y, z, _, _ = design.wing[-1]
    tail = (0, 0, design.fuselage[-1][0])
    fin = (0, design.fin[-1][0], design.fin[-1][2])
    return Outline(
        np.array([((-x, y, z), (x, y, z)), ((0, 0, design.fuselage[0][0]), tail), (tail, fin)], float)
    )
