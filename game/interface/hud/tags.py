"""Name tags over other aircraft."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import esper

from components.seats import Rect
from components.view import Frame, Model
from game.interface.hud.pointer import screen_point
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.rendering.stage import Stage

#: In screen heights.
_SIZE = 0.026
_WIDEST = 0.3
#: In metres: how far over the aircraft a tag floats, and the distance from which it is drawn at its smallest.
_RISE = 3
_FAR = 600


class Tag(NamedTuple):
    text: str
    colour: theme.Colour


class Tags:
    def __init__(self, stage: Stage, tags: Callable[[], Mapping[int, Tag]]) -> None:
        """`tags` gives them by entity."""
        self.window = stage.window
        self.root = stage.hud.attach_new_node("tags", -1)
        self.tags = tags
        self._canvases: list[Canvas] = []

    def show(self, frame: Frame) -> None:
        tags = self.tags()
        self._canvases += [Canvas(self.window, self.root) for _ in range(len(tags) - len(self._canvases))]
        for canvas in self._canvases:
            canvas.root.hide()
        for canvas, (entity, tag) in zip(self._canvases, tags.items(), strict=False):
            model = esper.try_component(entity, Model)
            if model is None or not (point := screen_point(frame, model.shown.position)):
                continue
            if canvas.is_stale(tag):
                _draw(canvas, tag)
            metres = max((model.shown.position - frame.eye.position).length(), 15)
            canvas.root.show()
            canvas.place(
                point[0],
                point[1] - 0.028 - _RISE * frame.focal_length / metres,
                1 - 0.25 * min(metres / _FAR, 1),
            )


def _draw(canvas: Canvas, tag: Tag) -> None:
    width = min(canvas.width_of(tag.text, _SIZE), _WIDEST)
    with canvas.redraw():
        canvas.panel(Rect(-width / 2 - 0.01, -0.018, width + 0.02, 0.036), theme.GLASS, 0.01)
        canvas.text(tag.text, 0, 0, _SIZE, align="centre", room=_WIDEST)
        canvas.polygon([(-0.011, 0.018), (0.011, 0.018), (0, 0.031)], tag.colour)
