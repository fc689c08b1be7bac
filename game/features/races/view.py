"""Draws the rings, and points the way to the next."""

from components.gates import GateCourse
from components.scoring import Score
from components.view import Frame
from game.features.gates.view import show_course
from game.interface.hud.pointer import Pointer
from game.rendering.stage import Stage, View
from game.world.props.markers import ring_frame
from systems.gates.judging import next_gate
from systems.resources import resource


def _point_the_way(stage: Stage) -> None:
    pointer = Pointer(stage)

    def show(frame: Frame, score: Score) -> None:
        if ring := next_gate(score):
            pointer.point(frame, ring.centre, ring.height * 0.6)
        else:
            pointer.hide()

    stage.display(show, Frame, Score)


VIEW = View(
    world=lambda stage: show_course(stage, ring_frame(resource(GateCourse).gates[0].width / 2)),
    hud=_point_the_way,
)
