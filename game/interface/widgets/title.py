"""Draws the title screen's logo, and each mode's tile."""

from collections import Counter
from functools import cache

from panda3d.core import Texture

from components.races import MEDALS
from components.seats import Rect
from game.files.folders import ASSETS
from game.interface.screens.layout import Layout
from game.interface.screens.menu import Row
from game.interface.screens.title import PLATE_SHARE, TitleMenu
from game.interface.widgets import icons, theme
from game.interface.widgets.canvas import Canvas
from game.rendering.engine.nodes import read_texture


def draw_title(canvas: Canvas, menu: TitleMenu, layout: Layout) -> None:
    rect = layout.heading
    scale = layout.scale
    canvas.panel(layout.panel, theme.PANEL, 0.03)
    canvas.text(menu.title, rect.left + 0.015, rect.top + 0.052 * scale, 0.115 * scale)
    left = rect.left + 0.02
    y = rect.top + 0.135 * scale
    right = left + 0.52 * scale
    # Its tip has some thickness, or it would break up into dashes.
    stroke = [(left, y), (right, y - 0.007 * scale), (right, y - 0.004 * scale), (left, y + 0.014 * scale)]
    canvas.polygon(stroke, theme.ACCENT)
    row = menu.rows()[menu.focus]
    if row.picture:
        tile = layout.rows[menu.focus]
        top = min(place.top for at, place in layout.rows.items() if menu.rows()[at].picture) - 0.06 * scale
        width = min(canvas.width_of(row.detail, 0.03 * scale) + 0.04 * scale, canvas.window.aspect - 0.04)
        x = min(max(tile.centre[0], width / 2 + 0.02), canvas.window.aspect - width / 2 - 0.02)
        canvas.panel(Rect(x - width / 2, top, width, 0.05 * scale), theme.PANEL)
        canvas.text(
            row.detail, x, top + 0.025 * scale, 0.03 * scale, align="centre", room=width - 0.02 * scale
        )


@cache
def _picture(name: str) -> Texture:
    return read_texture(ASSETS / "tiles" / f"{name}.png")


def draw_tile(canvas: Canvas, row: Row, rect: Rect, focused: bool) -> None:
    """Its picture, its name, and how many medals it has given."""
    plate = rect._replace(top=rect.top + rect.height * (1 - PLATE_SHARE), height=rect.height * PLATE_SHARE)
    shown = min(rect.width / rect.height, 1)
    canvas.image(
        rect,
        _picture(row.picture),
        Rect(-shown, -shown * rect.height / rect.width, 2 * shown, 2 * shown * rect.height / rect.width),
    )
    canvas.panel(plate, theme.ACCENT if focused else theme.INK)
    canvas.outline(rect, rect.height * (0.035 if focused else 0.014), theme.ACCENT if focused else theme.INK)
    ink = theme.INK if focused else theme.TEXT
    size = plate.height * 0.36
    x = rect.centre[0]
    counts = Counter(row.medals)
    canvas.text(
        row.label,
        x,
        plate.top + plate.height * (0.3 if counts else 0.5),
        size,
        ink,
        "centre",
        rect.width * 0.92,
    )
    if counts:
        y = plate.top + plate.height * 0.73
        _draw_tally(canvas, counts, x, y, size, rect.width * 0.92, ink if focused else theme.MUTED)


def _draw_tally(
    canvas: Canvas,
    counts: Counter[str | None],
    x: float,
    y: float,
    size: float,
    room: float,
    ink: theme.Colour,
) -> None:
    """Such as "3 of 12", and then one of each medal that is among them."""
    won = [medal for medal in MEDALS if counts[medal]]
    words = f"{counts.total() - counts[None]} of {counts.total()}" + ("" if won else " medals")
    step = size * 0.95
    room -= step * len(won)
    width = min(canvas.width_of(words, size * 0.72), room)
    left = x - (width + step * len(won)) / 2
    canvas.text(words, left, y, size * 0.72, ink, room=room)
    for place, medal in enumerate(won):
        icons.medal(canvas, left + width + step * (place + 0.7), y, size * 0.42, medal)
