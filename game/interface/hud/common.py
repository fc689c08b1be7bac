"""The part of the HUD that every round has, played or watched."""

from functools import partial

from components.cameras import Camera
from components.hud import Hud
from components.motion import Clock
from components.replays import Transport
from components.scoring import Score
from components.seats import Screen
from game.interface.hud.banners import Banners
from game.interface.hud.buttons import ButtonPad
from game.interface.hud.gauges import show_hud_gauges
from game.interface.hud.timeline import Timeline
from game.interface.widgets.canvas import Canvas
from game.rendering.stage import Stage
from systems.view.display import Display
from systems.view.sound import Cues


def show_buttons_and_messages(stage: Stage) -> None:
    """Call it last, so that they lie over the features' own widgets."""
    stage.display(partial(show_hud_gauges, Canvas(stage.window, stage.hud)), Screen, Hud)
    stage.display(ButtonPad(stage).show, Screen, Hud)
    stage.run_early(Display(Banners(stage).show, Screen, Hud, Score))  # Others keep clear of them.
    stage.systems.append(Cues(stage.mixer.play))


def show_timeline(stage: Stage) -> None:
    stage.display(Timeline(stage).show, Screen, Transport, Clock, Camera, Hud)
