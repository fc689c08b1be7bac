"""Puts an aeroplane on a stage, with its moving parts and its shadow."""

from dataclasses import replace

import esper
import numpy as np
from panda3d.core import NodePath

from components.pilots import Pilot
from components.space import Vector
from components.view import FlapNodes, Hinge, Hinges, Model, Shadow, Spinners
from game.rendering.engine.draw_order import Layer, draw_in
from game.rendering.engine.nodes import node_of, translucent
from game.rendering.lights import add_lights
from game.rendering.outdoors import overlay
from game.rendering.stage import Stage
from game.world.lights import navigation_lights
from game.world.machines.airframe import Aircraft
from game.world.mesh import Mesh, fan, joined, rgba
from systems.pilots import equip
from systems.remote import is_remote
from systems.wreckage.breakups import machine_name

_PROPELLER_DEGREES_PER_SECOND = 1730
_AXES = {"x": Vector(1, 0, 0), "y": Vector(0, 1, 0)}


def show_aircraft(stage: Stage, entity: int, aircraft: Aircraft) -> None:
    if is_remote(entity) and entity != stage.seat:
        return  # It is drawn more simply, and only while somebody flies it.
    equip(entity, Spinners([], _PROPELLER_DEGREES_PER_SECOND), Hinges([]), FlapNodes([]))
    body = assembled(stage, entity, aircraft)
    shadow = Shadow(overlay(stage, "shadow", aircraft.shadow, "plain", Layer.SHADOWS))
    equip(entity, Model(stage.machine("aircraft", body), outside=body), shadow)
    if esper.has_component(entity, Pilot):
        stage.breakable[machine_name(entity)] = lambda: whole_mesh(aircraft)


def whole_mesh(aircraft: Aircraft) -> Mesh:
    return joined([aircraft.rigid().body, aircraft.propeller.moved(z=aircraft.propeller_z)])


def propeller_blur(radius: float) -> Mesh:
    angles = np.linspace(0, 2 * np.pi, 17)[1:]
    rim = [(radius * np.cos(angle), radius * np.sin(angle), 0) for angle in angles]
    return fan(rim, rgba("#e9eef5", 0.16)).faceted()


def propeller_disc(aircraft: Aircraft) -> NodePath:
    """The blur of the blades, with their backs half seen."""
    radius = np.abs(aircraft.propeller.corners).max(initial=0)
    backs = aircraft.propeller.only(aircraft.propeller.face_normals()[:, 2] > 0.3)
    half_seen = replace(backs, colours=backs.colours * (1, 1, 1, 0.38))
    disc = translucent(node_of(joined([propeller_blur(radius), half_seen])))
    disc.set_z(aircraft.propeller_z)
    draw_in(disc, Layer.PROPELLERS)
    return disc


def assembled(stage: Stage, entity: int, aircraft: Aircraft) -> NodePath:
    """A node whose propeller and surfaces move with those of an entity that is shown."""
    body = node_of(joined([aircraft.body, aircraft.pilot]) if aircraft.pilot else aircraft.body)
    add_lights(stage, navigation_lights(aircraft.body), body)

    def part(mesh: Mesh, place: tuple[float, float, float]) -> NodePath:
        node = node_of(mesh)
        node.reparent_to(body)
        node.set_pos(place)
        return node

    hinges = [
        Hinge(part(flap.mesh, flap.hinge), _AXES[flap.axis], Vector(*flap.gains))
        for flap in aircraft.surfaces
    ]
    blades = propeller_disc(aircraft)
    blades.reparent_to(body)
    esper.component_for_entity(entity, Spinners).nodes.append(blades)
    esper.component_for_entity(entity, Hinges).surfaces += hinges
    esper.component_for_entity(entity, FlapNodes).nodes += [
        part(flap.mesh, flap.hinge) for flap in aircraft.flaps
    ]
    return body
