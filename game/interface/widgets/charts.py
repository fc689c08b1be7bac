"""A map: a picture of the land from above, with a route on it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from panda3d.core import Texture

from components.seats import Rect
from components.terrain import Floats
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.shapes import Point
from game.rendering.engine.nodes import texture_of

#: Around a route, as a share of its extent.
_BORDER = 0.16


@dataclass(frozen=True, eq=False)
class Chart:
    """A square of land about the origin. Beyond it, the colours of its edge go on."""

    #: Rows of RGBA, north first, as `Landscape.chart` gives them.
    colours: Floats
    half_width: float

    @cached_property
    def texture(self) -> Texture:
        return texture_of(self.colours)


def area_around(places: Sequence[Point], least_side: float) -> Rect:
    """A square that holds the places, in metres east and south."""
    west, north = map(min, zip(*places, strict=True))
    east, south = map(max, zip(*places, strict=True))
    side = max(max(east - west, south - north) * (1 + 2 * _BORDER), least_side)
    return Rect((west + east - side) / 2, (north + south - side) / 2, side, side)


def on_chart(rect: Rect, area: Rect, place: Point) -> Point:
    """Where a place lies on a map that shows `area` in `rect`."""
    zoom = rect.width / area.width
    return rect.left + (place[0] - area.left) * zoom, rect.top + (place[1] - area.top) * zoom


def draw_land(canvas: Canvas, rect: Rect, chart: Chart, area: Rect) -> None:
    """Shows `area` in `rect`, which has the same shape."""
    canvas.image(rect, chart.texture, Rect(*(metres / chart.half_width for metres in area)))
    canvas.outline(rect, 0.012, theme.ROW)


def draw_chart(canvas: Canvas, rect: Rect, chart: Chart, area: Rect, route: Sequence[Point] = ()) -> None:
    """The same with a north arrow. A route is its start, and then each place to be passed."""
    draw_land(canvas, rect, chart, area)
    canvas.text("N", rect.left + rect.width - 0.032, rect.top + 0.058, 0.028, theme.TEXT, "centre")
    canvas.arrow(rect.left + rect.width - 0.032, rect.top + 0.031, 0.012, 0, theme.TEXT)
    points = [on_chart(rect, area, place) for place in route]
    if len(points) > 1:
        _draw_route(canvas, points)
    if points:
        _draw_finish(canvas, *points[-1])


def _draw_route(canvas: Canvas, points: list[Point]) -> None:
    canvas.line(points, 0.009, theme.GLASS)
    canvas.line(points, 0.0045, theme.TEXT)
    for point in points[1:-1]:
        canvas.disc(*point, 0.0095, theme.INK)
        canvas.disc(*point, 0.0068, theme.ACCENT)
    (x, y), (next_x, next_y) = points[:2]
    degrees = math.degrees(math.atan2(next_x - x, y - next_y))
    canvas.arrow(x, y, 0.025, degrees, theme.INK)
    canvas.arrow(x, y, 0.018, degrees, theme.GOOD)


def _draw_finish(canvas: Canvas, x: float, y: float) -> None:
    cell = 0.0085
    canvas.panel(Rect(x - 1.9 * cell, y - 1.9 * cell, 3.8 * cell, 3.8 * cell), theme.INK, 0.003)
    for right, down in ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)):
        canvas.panel(Rect(x + (right - 0.5) * cell, y + (down - 0.5) * cell, cell, cell), theme.TEXT, 0.0005)
