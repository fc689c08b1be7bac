"""Draws a course of gates, and marks it on the map."""

import esper
from panda3d.core import NodePath

from components.gates import GateCourse
from components.scoring import Score
from game.rendering.outdoors import overlay
from game.rendering.stage import Stage, View
from game.world.mesh import Mesh
from game.world.props.markers import gate_frame
from systems.resources import resource
from systems.view.markers import GateMarkers


def gate_node(stage: Stage, frame: Mesh) -> NodePath:
    node = overlay(stage, "gate", frame, "machine")
    node.set_two_sided(False)
    node.set_depth_write(True)
    node.set_shader_input("glow", stage.weather.darkness)
    return node


def show_course(stage: Stage, frame: Mesh) -> None:
    gates = resource(GateCourse).gates
    score = esper.component_for_entity(stage.seat, Score)
    nodes = [gate_node(stage, frame) for _ in gates]
    stage.systems.append(GateMarkers(nodes, gates, lambda: len(score.results)))
    stage.hints.map_goals.append(lambda: [gate.centre for gate in gates[len(score.results) :]])


def _show(stage: Stage) -> None:
    first = resource(GateCourse).gates[0]
    show_course(stage, gate_frame(first.width, first.height))


VIEW = View(world=_show)
