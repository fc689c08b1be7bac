"""Draws a shared game's scoreboard."""

import math

from components.liveries import PLAYER_COLOURS
from components.seats import Rect
from game.interface.screens.scoreboard import CODE_HEIGHT, HEADING_HEIGHT, LINE_HEIGHT, Line, Scoreboard
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.world.mesh import rgba

_INSET = 0.03
_OPTION_LINES = 3


def player_colour(index: int) -> theme.Colour:
    red, green, blue, _ = rgba(list(PLAYER_COLOURS.values())[index]).tolist()
    return red, green, blue, 1


def draw_scoreboard(card: Scoreboard, canvas: Canvas) -> None:
    width = card.size[0] - 2 * _INSET
    middle = card.size[0] / 2
    top = CODE_HEIGHT * bool(card.code)
    if card.code:
        canvas.panel(Rect(_INSET, 0.02, width, CODE_HEIGHT - 0.02), theme.ROW)
        canvas.text(f"Code {card.code}", middle, 0.07, 0.075, theme.ACCENT, "centre", width - 0.04)
        canvas.text(
            card.way_in,
            middle,
            0.133,
            0.028,
            theme.MUTED,
            "centre",
            width - 0.04,
        )
    canvas.text(card.title, _INSET + 0.01, top + 0.05, 0.048, room=width)
    for number, text in enumerate(canvas.wrapped(card.options, 0.026, width - 0.02)[:_OPTION_LINES]):
        canvas.text(text, _INSET + 0.01, top + 0.1 + 0.034 * number, 0.026, theme.MUTED, room=width)
    rows = math.ceil(len(card.lines) / card.columns)
    step = width / card.columns
    for number, line in enumerate(card.lines):
        column, row = divmod(number, rows)
        rect = Rect(
            _INSET + column * step,
            top + HEADING_HEIGHT + row * LINE_HEIGHT,
            step - 0.006,
            LINE_HEIGHT - 0.005,
        )
        _draw_line(canvas, line, rect)


def _draw_line(canvas: Canvas, line: Line, rect: Rect) -> None:
    y = rect.centre[1]
    canvas.panel(rect, theme.ROW, 0.012)
    if line.is_own:
        canvas.outline(rect, 0.003, theme.ACCENT)
    canvas.disc(rect.left + 0.03, y, 0.017, theme.TEXT)
    canvas.disc(rect.left + 0.03, y, 0.014, player_colour(line.colour))
    canvas.text(line.name, rect.left + 0.06, y, 0.032, room=rect.width * 0.53 - 0.06)
    canvas.text(line.team, rect.left + rect.width * 0.55, y, 0.026, theme.MUTED, room=rect.width * 0.1)
    room = rect.width * (0.3 if line.team else 0.43)
    canvas.text(line.status, rect.left + rect.width - 0.018, y, 0.029, theme.ACCENT, "right", room)
