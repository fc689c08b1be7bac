"""The flak mode's picture and sound."""

from collections.abc import Iterator
from dataclasses import replace

import esper
import numpy as np

from components.gunnery import Sortie, Turret
from components.hud import Hud
from components.touch import Screen
from components.view import Frame, Model
from game.engine.nodes import node_in_parts, node_of
from game.modes.flak import plan
from game.modes.flak.camp import emplacement
from game.modes.mode import Setup
from game.scenery.land.country import Country, read_terrain, real_country
from game.scenery.land.countryside import countryside
from game.scenery.machines.cannon import MUZZLES, barrel, cradle
from game.scenery.machines.jet import jet
from game.scenery.mesh import joined
from game.scenery.sky import clouds, dome
from game.scenery.store import stored
from game.scenery.weather import CLEAR
from game.staging.effects import show_effects, show_tracers
from game.staging.hud import show_buttons_and_messages
from game.staging.outdoors import overlay, set_outdoors
from game.staging.stage import Stage
from game.widgets.hud.gunsight import Gunsight
from systems.queries import player_entity
from systems.view.combat import Recoil
from systems.view.display import Display
from systems.view.sound import JetNoise
from systems.view.supply import ModelSupply

#: Total just short of the land's edge.
_HAZY = replace(CLEAR, haze=(2900, plan.WIDTH / 2 - 20))


def _country(setup: Setup) -> Country:
    site = plan.gun_site(setup.options)
    return real_country(setup.options, CLEAR, setup.seed, (site.x, site.z)) or _hill_country(setup.seed)


@stored
def _hill_country(seed: int) -> Country:
    field = plan.hills(seed)
    land = countryside(field, seed, ((-420, -760), (800, 420)), tree_line=1000, woods=0.75)
    land = replace(land, trees=land.trees[np.hypot(land.trees[:, 0], land.trees[:, 2]) > 170], relief=1.6)
    return Country(land, _HAZY, dome(_HAZY), clouds(_HAZY, seed))


def prepare(setup: Setup) -> Iterator[float]:
    yield from read_terrain(setup.options)
    _country(setup)
    yield 0.9
    jet()


def show_world(stage: Stage, setup: Setup) -> None:
    set_outdoors(stage, _country(setup), near=0.4)
    site, hills = plan.gun_site(setup.options), None if setup.options["terrain"] else plan.hills(setup.seed)
    camp, shadows = emplacement(site, hills, _HAZY)
    stage.entity("pit", node_in_parts(camp.in_sectors()), "land").set_pos(*site)
    overlay(stage, "shadows", shadows, "plain", 5).set_pos(*site)
    gun, barrels = node_of(cradle()), [node_of(barrel()) for _ in MUZZLES]
    for node, (x, y, _) in zip(barrels, MUZZLES, strict=True):
        node.reparent_to(gun)
        node.set_pos(x, y, 0)
    esper.add_component(player_entity(), Model(stage.entity("gun", gun, "machine", moves=True)))
    fleet, model = stage.entity("jets", node_of(joined([])), "machine", moves=True), node_of(jet())
    stage.systems.insert(0, ModelSupply(Sortie, lambda entity, sortie: Model(model.copy_to(fleet))))
    stage.systems.append(Recoil(barrels))
    show_effects(stage)
    show_tracers(stage, thickness=0.0022)


def show_hud(stage: Stage, setup: Setup) -> None:
    stage.systems += [
        Display(
            Gunsight(stage, shows_health=setup.options["round"] == "waves").show, Frame, Screen, Turret, Hud
        ),
        JetNoise(stage.mixer),
    ]
    show_buttons_and_messages(stage, under_row=False)
