"""The faces and needles of round instruments. Sizes are in the panel's units."""

from collections.abc import Iterable
from typing import NamedTuple

from components.space import clamp
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.shapes import polar

FACE: theme.Colour = (0.04, 0.05, 0.07, 1)
BEZEL: theme.Colour = (0.62, 0.65, 0.7, 1)
_RIM = 0.004
_NUMERAL = 0.025
_LABEL = 0.021


class Place(NamedTuple):
    """From the middle of the view, to the right and down."""

    x: float
    y: float
    radius: float


class Scale(NamedTuple):
    """Its ends, and their angles clockwise from straight up."""

    low: float
    high: float
    start: float = -135
    end: float = 135

    def angle(self, value: float) -> float:
        share = clamp((value - self.low) / (self.high - self.low), 0, 1)
        return self.start + (self.end - self.start) * share


def draw_case(canvas: Canvas, place: Place, label: str = "") -> None:
    x, y, radius = place
    canvas.arc(x, y, radius - _RIM, 2 * _RIM, BEZEL)
    canvas.disc(x, y, radius - _RIM, FACE)
    canvas.text(label, x, y + 0.024, _LABEL, theme.MUTED, "centre")


def draw_marks(canvas: Canvas, place: Place, marks: Iterable[tuple[float, str]]) -> None:
    """Each is an angle and its numeral, if it has one."""
    x, y, radius = place
    for angle, numeral in marks:
        inner = radius - _RIM - (0.013 if numeral else 0.008)
        canvas.line([polar(x, y, at, angle) for at in (inner, radius - _RIM)], 0.003, theme.TEXT)
        reach = radius - 0.026 - canvas.width_of(numeral, _NUMERAL) * (0.1 + abs(polar(0, 0, 0.3, angle)[0]))
        canvas.text(numeral, *polar(x, y, reach, angle), _NUMERAL, align="centre")


def draw_bands(
    canvas: Canvas, place: Place, scale: Scale, bands: Iterable[tuple[float, float, theme.Colour]]
) -> None:
    for low, high, colour in bands:
        if scale.angle(high) > scale.angle(low):
            canvas.arc(*place[:2], place.radius - _RIM - 0.004, 0.008, colour, *map(scale.angle, (low, high)))


def draw_needle(canvas: Canvas, length: float, width: float = 0.0042) -> None:
    """It points up, and turns about the canvas's origin."""
    shoulder = -length + 3 * width
    with canvas.redraw():
        canvas.polygon(
            [(0, -length), (width, shoulder), (width * 0.8, 0.01), (-width * 0.8, 0.01), (-width, shoulder)],
            theme.ACCENT,
        )
        canvas.disc(0, 0, 0.007, BEZEL)
