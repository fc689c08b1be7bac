"""Draws the rings and the rivals, and points the way to the next ring."""

import esper

from components.gates import GateCourse
from components.races import MEDALS, Pacer
from components.real_flight import Airframe
from components.scoring import Score
from components.view import Frame, Model
from game.features.gates.view import show_course
from game.features.races.pacers import LIVERIES
from game.interface.hud.pointer import Pointer
from game.interface.hud.tags import Tag, Tags
from game.interface.widgets import theme
from game.rendering.aircraft import show_aircraft
from game.rendering.stage import Stage, View
from game.world.machines.biplane import biplane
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


def _show_rivals(stage: Stage) -> None:
    """Real flight shows its own."""
    for entity, pacer in esper.get_component(Pacer):
        if not esper.has_component(entity, Airframe):
            show_aircraft(stage, entity, biplane(LIVERIES[pacer.medal]).with_flaps_fixed())
        esper.component_for_entity(entity, Model).makes_way = True


def _tag_rivals(stage: Stage) -> None:
    tags = {
        entity: Tag(pacer.medal.title(), theme.MEDALS[MEDALS.index(pacer.medal)])
        for entity, pacer in esper.get_component(Pacer)
    }
    stage.display(Tags(stage, lambda: tags).show, Frame)


PACERS = View(world=_show_rivals, hud=_tag_rivals, replay_hud=_tag_rivals)
VIEW = View(
    world=lambda stage: show_course(stage, ring_frame(resource(GateCourse).gates[0].width / 2)),
    hud=_point_the_way,
)
