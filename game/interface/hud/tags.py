"""Name tags over other aircraft."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import esper

from components.seats import Rect
from components.view import Frame, Model
from game.interface.hud.pointer import marker_scale, screen_point, turn_to
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.shapes import Point, polar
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
    #: True for one that, out of sight, shows which way to turn.
    points_the_way: bool = False


class Tags:
    def __init__(self, stage: Stage, tags: Callable[[], Mapping[int, Tag]]) -> None:
        """`tags` gives them by entity."""
        self.window = stage.window
        self.root = stage.hud.attach_new_node("tags", -1)
        self.tags = tags
        self._canvases: list[Canvas] = []

    def show(self, frame: Frame) -> None:
        tags = self.tags()
        scale = marker_scale(frame)
        self._canvases += [Canvas(self.window, self.root) for _ in range(len(tags) - len(self._canvases))]
        for canvas in self._canvases:
            canvas.root.hide()
        for canvas, (entity, tag) in zip(self._canvases, tags.items(), strict=False):
            model = esper.try_component(entity, Model)
            if model is None:
                continue
            place = model.shown.position
            point = screen_point(frame, place)
            if point and 0 < point[0] < frame.aspect and 0 < point[1] < 1:
                metres = max((place - frame.eye.position).length(), 15)
                y = point[1] - 0.028 * scale - _RISE * frame.focal_length / metres
                _show(canvas, tag, (point[0], y), (1 - 0.25 * min(metres / _FAR, 1)) * scale, 180)
            elif tag.points_the_way:
                degrees = turn_to(frame, place)
                x, y = polar(0, 0, 1, degrees)
                edge = (frame.aspect / 2 + x * max(frame.aspect / 2 - 0.2, 0.1), 0.5 + 0.22 * y)
                _show(canvas, tag, edge, 0.8 * scale, round(degrees / 15) * 15)


def _show(canvas: Canvas, tag: Tag, point: Point, zoom: float, degrees: float) -> None:
    """Its arrow points some degrees clockwise from the top."""
    if canvas.is_stale(tag, degrees):
        _draw(canvas, tag, degrees)
    canvas.root.show()
    canvas.place(*point, zoom)


def _draw(canvas: Canvas, tag: Tag, degrees: float) -> None:
    width = min(canvas.width_of(tag.text, _SIZE), _WIDEST)
    with canvas.redraw():
        canvas.panel(Rect(-width / 2 - 0.01, -0.018, width + 0.02, 0.036), theme.GLASS, 0.01)
        canvas.text(tag.text, 0, 0, _SIZE, align="centre", room=_WIDEST)
        x, y = polar(0, 0, 1, degrees)
        for size, ink in ((0.013, theme.INK), (0.01, tag.colour)):
            canvas.arrow(x * (width / 2 + 0.026), y * 0.029, size, degrees, ink)
