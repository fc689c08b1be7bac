"""Small pictures that the screens and the HUD share. Each is drawn about its middle."""

import math

from components.races import MEDALS
from components.seats import Rect
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.shapes import polar

_STAR_WAIST = 0.48


def star(canvas: Canvas, x: float, y: float, radius: float, colour: theme.Colour) -> None:
    """Five kites, each from a point to the far side of the middle, so that no seam shows."""
    waist = radius * _STAR_WAIST
    for tip in range(0, 360, 72):
        corners = ((radius, 0), (waist, 36), (waist * 0.8, 180), (waist, -36))
        canvas.polygon([polar(x, y, far, tip + turn) for far, turn in corners], colour)


def earned_star(canvas: Canvas, x: float, y: float, radius: float, earned: bool) -> None:
    """Solid, or else hollow."""
    star(canvas, x, y, radius, theme.shaded(theme.ACCENT, 0.8) if earned else theme.DIM)
    star(canvas, x, y, radius * (0.8 if earned else 0.66), theme.MEDALS[0] if earned else theme.INK)


def star_row(canvas: Canvas, x: float, y: float, radius: float, earned: int, total: int = 3) -> None:
    for number in range(total):
        earned_star(canvas, x + (number - (total - 1) / 2) * radius * 2.05, y, radius, number < earned)


def medal(canvas: Canvas, x: float, y: float, radius: float, name: str | None) -> None:
    """Stamped with its place, so that colour is not the only sign. None is an empty socket."""
    if name is None:
        canvas.disc(x, y, radius, theme.DIM)
        canvas.disc(x, y, radius * 0.84, theme.INK)
        return
    place = MEDALS.index(name)
    metal = theme.MEDALS[place]
    canvas.disc(x, y, radius, theme.shaded(metal, 0.72))
    canvas.disc(x, y, radius * 0.84, metal)
    canvas.text(str(place + 1), x, y, radius * 1.25, theme.shaded(metal, 0.3), "centre")


def tick(canvas: Canvas, x: float, y: float, size: float, colour: theme.Colour) -> None:
    corners = ((-0.9, 0.05), (-0.3, 0.65), (0.9, -0.6))
    canvas.line([(x + right * size, y + down * size) for right, down in corners], size * 0.42, colour)


def cross(canvas: Canvas, x: float, y: float, size: float, colour: theme.Colour) -> None:
    for degrees in (45, 135):
        canvas.line([polar(x, y, size, degrees), polar(x, y, -size, degrees)], size * 0.42, colour)


def verdict(canvas: Canvas, x: float, y: float, radius: float, passed: bool) -> None:
    canvas.disc(x, y, radius, theme.GOOD if passed else theme.DANGER)
    (tick if passed else cross)(canvas, x, y, radius * 0.56, theme.INK if passed else theme.TEXT)


def padlock(canvas: Canvas, x: float, y: float, size: float, colour: theme.Colour) -> None:
    for left, top, width, height in (
        (-1, -0.3, 2, 1.5),
        (-0.7, -1, 0.35, 0.7),
        (0.35, -1, 0.35, 0.7),
        (-0.6, -1.35, 1.2, 0.35),
    ):
        canvas.panel(Rect(x + left * size, y + top * size, width * size, height * size), colour, size * 0.15)


def chequered_flag(canvas: Canvas, x: float, y: float, size: float) -> None:
    cell = size * 0.3
    left = x - 2.4 * cell
    top = y - size * 0.85
    canvas.line(
        [(left - cell * 0.2, top - cell * 0.2), (left - cell * 0.2, y + size)], cell * 0.3, theme.MUTED
    )
    for column in range(5):
        for row in range(4):
            corners = [(column + right, row + down) for right, down in ((0, 0), (1, 0), (1, 1), (0, 1))]
            canvas.polygon(
                [(left + u * cell, top + (v + 0.3 * math.sin(u * 1.3)) * cell) for u, v in corners],
                theme.ROW if (column + row) % 2 else theme.TEXT,
            )


def brackets(
    canvas: Canvas, half_width: float, half_height: float, width: float, colour: theme.Colour
) -> None:
    """The four corners of a box about the origin, which mark a target."""
    arm = 0.013
    for right, down in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
        x = right * half_width
        y = down * half_height
        canvas.line(((x - right * arm, y), (x, y), (x, y - down * arm)), width, colour)
