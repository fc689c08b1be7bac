"""Shows the stick and the pedals while the autopilot moves them."""

from components.hud import Hud
from components.real_flight import Controls
from components.seats import Rect, Screen
from components.space import clamp
from game.interface.hud.gauges import below_hud_gauges
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.rendering.stage import Stage, View
from systems.seats.layout import BUTTON, GAP, MARGIN, hud_scale

#: In screen heights at size 1. The panel is as wide as the tray's button, under which it stands.
_WIDTH = 2 * BUTTON + GAP
_HEIGHT = 0.262
_STICK_Y = 0.125
_PEDALS_Y = 0.232
_TRAVEL = 0.066
_LINE = 0.003


class StickDisplay:
    def __init__(self, stage: Stage) -> None:
        self.hints = stage.hints
        self.root = stage.hud.attach_new_node("autopilot")
        panel = Canvas(stage.window, self.root)
        self._stick = Canvas(stage.window, self.root, 1)
        self._pedals = Canvas(stage.window, self.root, 1)
        with panel.redraw():
            panel.panel(Rect(-_WIDTH / 2, 0, _WIDTH, _HEIGHT), theme.GLASS)
            panel.text("AUTOPILOT", 0, 0.026, 0.025, theme.ACCENT, "centre")
            panel.panel(Rect(-_LINE / 2, _STICK_Y - _TRAVEL, _LINE, 2 * _TRAVEL), theme.FADED, 0)
            for y in (_STICK_Y, _PEDALS_Y):
                panel.panel(Rect(-_TRAVEL, y - _LINE / 2, 2 * _TRAVEL, _LINE), theme.FADED, 0)
        with self._stick.redraw(), self._pedals.redraw():
            self._stick.disc(0, _STICK_Y, 0.016, theme.ACCENT)
            self._pedals.panel(Rect(-0.009, _PEDALS_Y - 0.015, 0.018, 0.03), theme.TEXT, 0.005)

    def show(self, screen: Screen, hud: Hud, controls: Controls) -> None:
        self.hints.has_stick_display = controls.automatic
        if not controls.automatic:
            self.root.hide()
            return
        scale = hud_scale(screen.aspect, screen.ui_scale)
        self.root.show()
        top = max(below_hud_gauges(screen, hud), self.hints.left_column_bottom)
        self.root.set_pos((MARGIN + _WIDTH / 2) * scale, -top, 0)
        self.root.set_scale(scale)
        pull = clamp(controls.pull + controls.trim, -1, 1)
        self._stick.root.set_pos(controls.right * _TRAVEL, -pull * _TRAVEL, 0)
        self._pedals.root.set_x(controls.pedal * _TRAVEL)


def _show(stage: Stage) -> None:
    stage.display(StickDisplay(stage).show, Screen, Hud, Controls)


VIEW = View(hud=_show)
