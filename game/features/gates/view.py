"""Draws a course of gates, and marks it on the map."""

import esper

from components.gates import GateCourse
from components.scoring import Score
from game.rendering.outdoors import overlay
from game.rendering.stage import Stage, View
from game.world.mesh import Mesh
from game.world.props.markers import gate_frame
from systems.resources import resource
from systems.view.markers import GateMarkers


def show_course(stage: Stage, frame: Mesh) -> None:
    gates = resource(GateCourse).gates
    nodes = [overlay(stage, "gate", frame, "machine") for _ in gates]
    for node in nodes:
        node.set_two_sided(False)
        node.set_depth_write(True)
        node.set_shader_input("glow", stage.weather.darkness)
    stage.systems.append(GateMarkers(nodes))
    score = esper.component_for_entity(stage.seat, Score)
    stage.hints.map_goals.append(lambda: [gate.centre for gate in gates[len(score.results) :]])


def _show(stage: Stage) -> None:
    first = resource(GateCourse).gates[0]
    show_course(stage, gate_frame(first.width, first.height))


VIEW = View(world=_show)
