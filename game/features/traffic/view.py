"""Draws the travellers with their wakes and lamps, and the birds."""

import numpy as np
from panda3d.core import BoundingSphere, NodePath

from components.view import Shadow
from game.features.traffic import Inhabitants
from game.rendering.engine.draw_order import Layer, draw_in
from game.rendering.engine.glsl import Dialect, program, register_program
from game.rendering.engine.light_points import lights_node
from game.rendering.engine.nodes import node_of, translucent, within_range
from game.rendering.outdoors import overlay
from game.rendering.stage import Stage
from game.world.cache import cached
from game.world.traffic.birds import Flock, flock_mesh
from game.world.traffic.vehicles import Vehicle
from game.world.weather import Weather
from systems.view.traffic import TrafficSync

_BIRDS_SEEN_WITHIN = 900
#: In metres, of a lamp that is far off.
_WIDEST_GLOW = 20

register_program("wake", "wake.vert", "plain.frag")
register_program("bird", "bird.vert", "plain.frag")


def show_inhabitants(stage: Stage, inhabitants: Inhabitants) -> None:
    generator = np.random.default_rng(stage.setup.seed)
    birds = NodePath("birds")
    for flock in inhabitants.flocks:
        _flock_node(flock, generator).reparent_to(birds)
    stage.entity("birds", birds, "bird").set_two_sided(True)
    holder = NodePath("traffic")
    stage.entity("traffic", holder, "machine")
    vehicles = [traveller.vehicle for traveller in inhabitants.travellers]
    models = _models(inhabitants, stage.weather, stage.window.dialect)
    nodes = [models[vehicle].copy_to(holder) for vehicle in vehicles]
    ranges = np.array([vehicle.seen_within for vehicle in vehicles])
    shadows = {
        number: Shadow(overlay(stage, "traffic shadow", vehicle.shadow, "plain", Layer.SHADOWS))
        for number, vehicle in enumerate(vehicles)
        if vehicle.shadow
    }
    stage.systems.append(TrafficSync(inhabitants.timetable, nodes, ranges, shadows, stage.weather.sun_vector))


@cached
def _models(inhabitants: Inhabitants, weather: Weather, dialect: Dialect) -> dict[Vehicle, NodePath]:
    vehicles = dict.fromkeys(traveller.vehicle for traveller in inhabitants.travellers)
    return {vehicle: _vehicle_node(vehicle, weather, dialect) for vehicle in vehicles}


def _vehicle_node(vehicle: Vehicle, weather: Weather, dialect: Dialect) -> NodePath:
    node = node_of(vehicle.mesh, vehicle.kind)
    if vehicle.wake:
        wake = translucent(node_of(vehicle.wake))
        wake.set_shader(program("wake", dialect))
        draw_in(wake, Layer.GROUND_MARKS)
        wake.reparent_to(node)
    if weather.darkness:
        lamps = lights_node(vehicle.lights, weather.lamp_strength, dialect)
        # With no bounds they would be drawn wherever the eye looked.
        lamps.node().set_bounds(BoundingSphere((0, 0, 0), vehicle.solid.radius + _WIDEST_GLOW))
        lamps.reparent_to(node)
    if vehicle.glow:
        node.set_shader_input("glow", vehicle.glow)
    return node


def _flock_node(flock: Flock, generator: np.random.Generator) -> NodePath:
    node = node_of(flock_mesh(flock, generator))
    node.node().set_bounds(BoundingSphere((0, 0, 0), 1.5 * flock.radius))  # The shader spreads them out.
    shown = within_range(node, _BIRDS_SEEN_WITHIN)
    shown.set_pos(flock.centre)
    return shown
