"""The part of the HUD that the flying and fighting modes have in common."""

from components.challenge import Score
from components.hud import Hud
from components.touch import Screen
from game.engine.stage import Stage
from game.widgets.banners import Banners
from game.widgets.buttons import ButtonPad
from game.widgets.canvas import Canvas
from systems.view.display import Display
from systems.view.effects import EffectSounds
from systems.view.sound import Cues


def show_buttons_and_messages(stage: Stage, under_row: bool) -> None:
    """With their sounds. Call it last, so that they lie over the mode's own widgets."""
    stage.systems += [
        Display(ButtonPad(Canvas(stage.window, stage.hud), stage.key_for).show, Screen, Hud),
        Display(Banners(Canvas(stage.window, stage.hud), stage.settings, under_row).show, Screen, Hud, Score),
        EffectSounds(stage.mixer),
        Cues(stage.mixer.play),
    ]
