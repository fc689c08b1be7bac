"""Draws the travellers with their wakes and lamps, and the birds."""

import numpy as np
from panda3d.core import BoundingSphere, NodePath

from components.view import Shadow
from game.features.traffic import Inhabitants
from game.rendering.engine.glsl import register_program
from game.rendering.engine.nodes import node_of, translucent, within_range
from game.rendering.lights import add_lights
from game.rendering.outdoors import IN_ORDER, overlay
from game.rendering.stage import Stage
from game.world.traffic.birds import Flock, flock_mesh
from game.world.traffic.vehicles import Vehicle
from systems.view.traffic import TrafficSync

#: After the sea, and before shadows.
_WAKE_ORDER = 4
_BIRDS_SEEN_WITHIN = 900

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
    models = {vehicle: _vehicle_node(stage, vehicle) for vehicle in dict.fromkeys(vehicles)}
    nodes = [models[vehicle].copy_to(holder) for vehicle in vehicles]
    ranges = np.array([vehicle.seen_within for vehicle in vehicles])
    shadows = {
        number: Shadow(overlay(stage, "traffic shadow", vehicle.shadow, "plain", _WAKE_ORDER + 1))
        for number, vehicle in enumerate(vehicles)
        if vehicle.shadow
    }
    stage.systems.append(TrafficSync(inhabitants.timetable, nodes, ranges, shadows, stage.weather.sun_vector))


def _vehicle_node(stage: Stage, vehicle: Vehicle) -> NodePath:
    node = node_of(vehicle.mesh, vehicle.kind)
    if vehicle.wake:
        wake = translucent(node_of(vehicle.wake))
        wake.set_shader(stage.window.shader("wake"))
        wake.set_bin(IN_ORDER, _WAKE_ORDER)
        wake.reparent_to(node)
    if stage.weather.darkness:
        add_lights(stage, vehicle.lights, on=node)
    if vehicle.glow:
        node.set_shader_input("glow", vehicle.glow)
    return node


def _flock_node(flock: Flock, generator: np.random.Generator) -> NodePath:
    node = node_of(flock_mesh(flock, generator))
    node.node().set_bounds(BoundingSphere((0, 0, 0), 1.5 * flock.radius))  # The shader spreads them out.
    shown = within_range(node, _BIRDS_SEEN_WITHIN)
    shown.set_pos(flock.centre)
    return shown
