"""The part of the HUD that the flying and fighting modes have in common."""

from components.challenge import Score
from components.hud import Hud
from components.touch import Screen
from game.staging.stage import Stage
from game.widgets.canvas import Canvas
from game.widgets.hud.banners import Banners
from game.widgets.hud.buttons import ButtonPad
from systems.view.bangs import EffectSounds
from systems.view.display import Display
from systems.view.sound import Cues


def show_buttons_and_messages(stage: Stage, under_row: bool) -> None:
    """With their sounds. Call it last, so that they lie over the mode's own widgets."""
    stage.systems += [
        Display(ButtonPad(Canvas(stage.window, stage.hud), stage.key_for).show, Screen, Hud),
        Display(Banners(Canvas(stage.window, stage.hud), stage.settings, under_row).show, Screen, Hud, Score),
        EffectSounds(stage.mixer),
        Cues(stage.mixer.play),
    ]
