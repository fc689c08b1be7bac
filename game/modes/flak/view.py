"""The flak mode's picture and sound."""

from collections.abc import Iterator

import esper
from panda3d.core import NodePath

from components.cameras import Camera
from components.effects import Effects
from components.flak import Jet, Turret
from components.hud import Hud
from components.motion import Pose
from components.scoring import Score
from components.seats import Screen
from components.view import Frame
from game.interface.widgets.canvas import Canvas
from game.modes.flak import plan
from game.modes.flak.camp import emplacement
from game.modes.flak.captions import JetTally, SoundCaptions
from game.modes.flak.gunsight import AimingDot, Gunsight
from game.modes.flak.lights import LANTERNS, light_jet, show_searchlights
from game.modes.flak.scenery import hill_country
from game.modes.flak.threats import Threats
from game.rendering.engine.draw_order import Layer
from game.rendering.engine.nodes import node_in_parts, node_of
from game.rendering.outdoors import overlay, set_outdoors
from game.rendering.stage import Stage, View
from game.rounds.setup import Setup
from game.world.cache import cached
from game.world.daylight import weather_for
from game.world.land.environment import Environment, environment_from_file, read_terrain
from game.world.lights import lamplit
from game.world.machines.cannon import MUZZLES, barrel, cradle
from game.world.machines.jet import jet
from game.world.sky import clouds, dome
from game.world.weather import Weather
from systems.view.combat import Recoil
from systems.view.flak import JetNoise

#: In screen heights: the room that a replay's controls take at the bottom.
_OVER_TIMELINE = 0.125
#: Total just short of the land's edge.
_HAZE = (2900, plan.WIDTH / 2 - 20)


def _environment(setup: Setup) -> Environment:
    site = plan.gun_site(setup.options)
    weather = weather_for(setup.options).for_gunnery()
    return environment_from_file(setup.options, weather, setup.seed, (site.x, site.z)) or _hill_country(
        setup.seed, weather.hazed(_HAZE)
    )


@cached
def _hill_country(seed: int, weather: Weather) -> Environment:
    return Environment(hill_country(seed), weather, dome(weather), clouds(weather, seed))


def _prepare(setup: Setup) -> Iterator[float]:
    yield from read_terrain(setup.options)
    _environment(setup)
    yield 0.9
    jet()


def _show_raid(stage: Stage) -> None:
    setup = stage.setup
    set_outdoors(stage, _environment(setup), near=0.4)
    site = plan.gun_site(setup.options)
    hills = None if setup.options["terrain"] else plan.hills(setup.seed)
    camp, shadows = emplacement(site, hills, stage.weather)
    camp = lamplit(camp, LANTERNS, stage.weather, 0.45)
    stage.entity("pit", node_in_parts(camp.in_sectors()), "land").set_pos(*site)
    overlay(stage, "shadows", shadows, "plain", Layer.SHADOWS).set_pos(*site)
    original = node_of(jet())
    stage.breakable["jet"] = jet
    if stage.weather.darkness:
        show_searchlights(stage, site)
        light_jet(stage, original)
    stage.model_each(Jet, lambda entity, _: stage.machine("jet", original.copy_to(NodePath())))


def _show_guns(stage: Stage) -> None:
    for entity, _ in esper.get_component(Turret):
        gun = node_of(cradle())
        barrels = [node_of(barrel()) for _ in MUZZLES]
        for node, (x, y, _) in zip(barrels, MUZZLES, strict=True):
            node.reparent_to(gun)
            node.set_pos(x, y, 0)
        stage.attach(entity, stage.machine("gun", gun))
        stage.systems.append(Recoil(entity, barrels))


def _show_sight(stage: Stage) -> None:
    sight = Gunsight(stage, shows_health=stage.setup.options["round"] == "waves")
    stage.display(sight.show, Frame, Screen, Turret, Hud)


def _show_aim(stage: Stage) -> None:
    stage.hints.replay_readings = lambda hud: f"{hud.attitude.pitch:+z.0f}° elevation"
    stage.display(AimingDot(Canvas(stage.window, stage.hud)).show, Screen, Camera)


def _show_jets(stage: Stage, in_replay: bool = False) -> None:
    if stage.setup.options["round"] == "waves":
        stage.display(Threats(stage).show, Frame, Screen, Pose)
        return
    stage.display(SoundCaptions(stage, _OVER_TIMELINE * in_replay).show, Frame, Screen, Effects)
    if not in_replay:  # A replay knows how many tasks were closed, but not how.
        stage.display(JetTally(stage).show, Screen, Score)


RAID = View(
    _prepare,
    _show_raid,
    hud=_show_jets,
    sound=lambda stage: stage.systems.append(JetNoise(stage.mixer)),
    replay_hud=lambda stage: _show_jets(stage, in_replay=True),
)
GUNS = View(world=_show_guns, hud=_show_sight, replay_hud=_show_aim)
