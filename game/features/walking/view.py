"""A walker's touch guide and footsteps."""

from components.view import Frame
from components.walking import Offer
from game.features.walking.zones import ZoneGuide
from game.interface.widgets.canvas import Canvas
from game.rendering.stage import Stage, View
from systems.view.walking import WalkSound


def _show_hud(stage: Stage) -> None:
    stage.hints.shown_elsewhere.add("offer")  # It is on its button.
    if stage.window.mobile:
        stage.hints.names_its_keys = True
        stage.display(ZoneGuide(Canvas(stage.window, stage.hud)).show, Frame, Offer)


VIEW = View(hud=_show_hud, sound=lambda stage: stage.systems.append(WalkSound(stage.mixer)))
