"""A lesson's rings and its mark on the strip, the arrow to them, and the instructor's prompt."""

import esper
from panda3d.core import NodePath

from components.lessons import Land, Lesson, Pupil, Reach
from components.motion import Pose
from components.real_flight import Wheels, WinchCable
from components.space import UP, Vector, yaw_of
from components.view import Frame
from components.wind import Updrafts
from game.features.gates.view import gate_node
from game.interface.hud.pointer import Pointer
from game.modes.school.prompts import prompt_for
from game.rendering.engine.draw_order import Layer
from game.rendering.outdoors import overlay
from game.rendering.stage import Stage, View
from game.world.mesh import Mesh, fan, joined, rgba
from game.world.props.markers import ring_frame
from systems.resources import optional_resource, resource
from systems.school.courses import landing_end
from systems.updrafts import nearest_thermal
from systems.view.markers import GateMarkers

_MARK = rgba("#ffffff", 0.85)
#: The arrow leaves the view clear within so many metres of the mark, or of a thermal's middle.
_NEAR_MARK = 260
_NEAR_THERMAL = 130


def _rings(lesson: Lesson) -> list[Reach]:
    return [step.goal for step in lesson.steps if isinstance(step.goal, Reach)]


def _rings_passed(lesson: Lesson, pupil: Pupil) -> int:
    return sum(isinstance(step.goal, Reach) for step in lesson.steps[: pupil.step])


def _mark() -> Mesh:
    """Two broad bars, either side of the centre line."""
    bar = fan([(4, 0, 11), (13, 0, 11), (13, 0, -11), (4, 0, -11)], _MARK)
    return joined([bar, bar.moved(x=-17)])


def _show(stage: Stage) -> None:
    lesson = resource(Lesson)
    pupil = esper.component_for_entity(stage.seat, Pupil)
    gates = [goal.ring for goal in _rings(lesson)]
    nodes: list[NodePath] = [gate_node(stage, ring_frame(gate.width / 2)) for gate in gates]
    stage.systems.append(GateMarkers(nodes, gates, lambda: _rings_passed(lesson, pupil)))
    if gates:
        stage.hints.map_goals.insert(
            0, lambda: [gate.centre for gate in gates[_rings_passed(lesson, pupil) :]]
        )
    if any(isinstance(step.goal, Land) for step in lesson.steps):
        end = landing_end()
        mark = overlay(
            stage,
            "mark",
            _mark().turned(yaw_of(end.ahead)).moved(*(end.aim + UP * 0.25)),
            "plain",
            Layer.GROUND_MARKS,
        )
        mark.set_depth_offset(2)


def _destination(seat: int, lesson: Lesson, pupil: Pupil) -> tuple[Vector, float] | None:
    """A place, and the metres above it at which the arrow hangs."""
    if pupil.exam is None:
        return None
    step = lesson.steps[pupil.step]
    here = esper.component_for_entity(seat, Pose).position
    if isinstance(step.goal, Reach):
        return step.goal.ring.centre, 0.6 * step.goal.ring.height
    if isinstance(step.goal, Land):
        aim = landing_end().aim
        is_there = (aim - here).length() < _NEAR_MARK or esper.component_for_entity(seat, Wheels).on_ground
        return None if is_there else (aim, 8 + (aim - here).length() / 40)
    updrafts = optional_resource(Updrafts)
    if (
        updrafts
        and not esper.component_for_entity(seat, WinchCable).hooked
        and (thermal := nearest_thermal(updrafts, here))
    ):
        middle = Vector(thermal.x, here.y, thermal.z)
        return (middle, 0) if (middle - here).length() > _NEAR_THERMAL else None
    return None


def _show_hud(stage: Stage) -> None:
    lesson = resource(Lesson)
    pupil = esper.component_for_entity(stage.seat, Pupil)
    pointer = Pointer(stage)

    def point_the_way(frame: Frame) -> None:
        if destination := _destination(frame.seat, lesson, pupil):
            pointer.point(frame, *destination)
        else:
            pointer.hide()

    stage.display(point_the_way, Frame)
    stage.hints.names_its_keys = True
    if lesson.way != "contest":  # It has a caller.
        stage.hints.prompt = lambda: prompt_for(stage, pupil, lesson.way == "dogfight")


VIEW = View(world=_show, hud=_show_hud)
