"""Puts the contest's ribbon, panels and caller on a stage."""

import itertools
from dataclasses import replace

import esper

from components.cameras import Camera
from components.contest import Contestant, Programme, Ribbon
from components.hud import Hud
from components.judging import BOX_SIDE
from components.motion import Pose
from components.real_flight import Controls
from components.seats import Screen
from components.space import Vector
from components.view import Frame, Prompt
from game.features.autopilot.view import StickDisplay
from game.features.contest.calls import prompt_for
from game.features.contest.panels import CardStrip, CueBar, LeftColumn, Verdict
from game.features.contest.ribbon import RibbonView
from game.rendering.stage import Stage, View
from systems.remote import is_remote
from systems.resources import resource

_ALONG_A_SIDE = [BOX_SIDE * (step / 6 - 0.5) for step in range(7)]
#: Dots round the box, for the map.
_OUTLINE = [
    Vector(x, 0, z)
    for x, z in itertools.product(_ALONG_A_SIDE, repeat=2)
    if max(abs(x), abs(z)) == BOX_SIDE / 2
]


def _show_marks(stage: Stage) -> None:
    stage.hints.has_top_row = True
    stage.display(CardStrip(stage).show, Screen, Programme, Contestant)
    stage.display(Verdict(stage).show, Frame, Screen, Programme, Contestant)


def _show_hud(stage: Stage) -> None:
    programme = resource(Programme)
    contestant = esper.component_for_entity(stage.seat, Contestant)
    # One who watches another's turn is told the moves, and not to make them.
    called = replace(programme, is_automatic=True) if is_remote(stage.seat) else programme

    def prompt() -> Prompt | None:
        return contestant.cue and prompt_for(contestant.cue, called, stage.key_for, stage.settings)

    _show_marks(stage)
    stage.hints.prompt = prompt
    stage.hints.names_its_keys = programme.help != "none"
    stage.hints.map_goals.append(lambda: [Vector(0), *_OUTLINE])
    stage.display(RibbonView(stage).show, Programme, Contestant, Ribbon, Camera)
    stage.display(LeftColumn(stage).show, Screen, Hud, Programme, Contestant, Pose)
    stage.display(CueBar(stage).show, Screen, Programme, Contestant)
    if programme.is_automatic:
        stage.display(StickDisplay(stage).show, Screen, Hud, Controls)


VIEW = View(hud=_show_hud, replay_hud=_show_marks)
