"""The stick that is drawn under a dragging finger."""

from components.seats import DragStick
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.rendering.stage import Stage

_DRAG_RADIUS = 0.11


class DragGuide:
    def __init__(self, stage: Stage) -> None:
        self.root = stage.hud.attach_new_node("drag")
        self._base = Canvas(stage.window, self.root)
        self._knob = Canvas(stage.window, self.root, 1)

    def show(self, stick: DragStick) -> None:
        if stick.finger is None or not stick.dragged:
            self.root.hide()
            return
        self.root.show()
        self.root.set_pos(stick.centre[0], -stick.centre[1], 0)
        self._knob.root.set_pos(stick.right * _DRAG_RADIUS, stick.forward * _DRAG_RADIUS, 0)
        if self._base.is_stale():
            with self._base.redraw(), self._knob.redraw():
                self._base.disc(0, 0, _DRAG_RADIUS, theme.THIN_GLASS)
                self._base.disc(0, 0, 0.007, theme.TEXT)
                self._knob.disc(0, 0, 0.035, theme.FADED)
