"""The weather's picture and sound: cloud, rain and lightning."""

from collections.abc import Iterator
from dataclasses import replace

import esper
import numpy as np
from panda3d.core import NodePath

from components.sky import CloudDeck, Rain
from components.space import UP, Vector
from components.terrain import HeightField, Profile
from components.view import SkyState
from game.features.sky.clouds import show_closed_deck, show_cumulus
from game.rendering.engine.draw_order import Layer
from game.rendering.engine.glsl import register_program
from game.rendering.engine.nodes import never_cull
from game.rendering.outdoors import air_look, overlay
from game.rendering.stage import Stage, View
from game.rounds.setup import Setup
from game.world.cloud_deck import billows_of
from game.world.conditions import chosen_kind
from game.world.lightning import bolt
from game.world.mesh import Mesh, rgba
from systems.resources import optional_resource, resource
from systems.view.cloud_air import CloudAir
from systems.view.display import ShownInFirstFrame
from systems.view.lightning import Lightning, Thunder
from systems.view.rain import DriftingBox, Rainfall, RainSound, Wisps
from systems.wind import wind_velocity

#: Metres a second: the cloud's speed on top of the wind's, and the rain's fall.
_DRIFT = Vector(5, 0, -2)
_FALL = 15
_MOST_DROPS = 1700
#: The side of the rain's box. A view whose near plane is beyond the second figure gets a larger one.
_RAIN_BOX = 34
_RAIN_NEAR = 5
_WISPS = 70
_WISP_BOX = 220
_BOLTS = 3
#: A view from the side looks so little upward that its cloud is drawn this many metres lower.
_SIDE_VIEW_DROP = 350

register_program("wisp", "wisp.vert", "wisp.frag")
register_program("rain", "rain.vert", "plain.frag")


def _prepare(setup: Setup) -> Iterator[float]:
    if chosen_kind(setup.options).cover == 1:
        yield 0.9
        billows_of(setup.seed)


def _show(stage: Stage) -> None:
    deck = optional_resource(CloudDeck)
    if deck is None:
        return
    esper.add_component(stage.seat, SkyState())
    drift = _DRIFT + wind_velocity()
    if isinstance(resource(HeightField), Profile):
        deck = replace(deck, base=deck.base - _SIDE_VIEW_DROP, top=deck.top - _SIDE_VIEW_DROP)
    (show_closed_deck if deck.cover == 1 else show_cumulus)(stage, deck, drift)
    stage.world.set_shader_input("strike", (0.0, 0.0, 0.0))
    rain = optional_resource(Rain)
    if rain and rain.lightning:
        generator = np.random.default_rng([stage.setup.seed, 22])
        bolts = [never_cull(overlay(stage, "bolt", bolt(generator), "plain")) for _ in range(_BOLTS)]
        stage.systems.append(Lightning(stage.setup.seed, stage.world, bolts))
        stage.systems.append(ShownInFirstFrame(bolts[0]))
    weather = stage.weather
    stage.systems.append(
        CloudAir(stage.air, stage.sky_root, air_look(weather), air_look(weather.above or weather))
    )
    wisps = _scattered(stage, "wisp", _WISPS)
    stage.systems += [Wisps(DriftingBox(wisps, _WISP_BOX, drift)), ShownInFirstFrame(wisps)]
    if rain:
        _show_rain(stage, rain)


def _show_rain(stage: Stage, rain: Rain) -> None:
    scale = max(stage.window.camera.lens.get_near() / _RAIN_NEAR, 1)
    velocity = _DRIFT * rain.strength + wind_velocity() * 0.5 - UP * _FALL
    drops = _scattered(stage, "rain", _MOST_DROPS * rain.strength)
    stage.systems.append(Rainfall(DriftingBox(drops, _RAIN_BOX * scale, velocity * scale), stage.shelters))


def _scattered(stage: Stage, shader: str, count: float) -> NodePath:
    """Triangles of no size, all through a cube of side 1."""
    places = np.random.default_rng(0).random((round(count * stage.quality.weather_share), 3))
    mesh = Mesh.of(places.repeat(3, axis=0), rgba("#ffffff"))
    return never_cull(overlay(stage, shader, mesh, shader, Layer.RAIN))


def _sound(stage: Stage) -> None:
    if rain := optional_resource(Rain):
        stage.mixer.load("rain")
        stage.systems.append(RainSound(stage.mixer))
        if rain.lightning:
            stage.mixer.load("thunder")
            stage.systems.append(Thunder(stage.setup.seed, stage.mixer))


VIEW = View(_prepare, _show, sound=_sound)
