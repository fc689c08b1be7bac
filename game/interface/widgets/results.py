"""Draws a `Result`: its award, its amount, and how that compares."""

import math

import numpy as np

from components.races import MEDALS
from components.seats import Rect
from components.space import clamp
from game.interface.screens.results import (
    COUNT_ENDS,
    LINE_HEIGHT,
    MARKS_HEIGHT,
    MEDALS_HEIGHT,
    STAR_TIMES,
    STILL,
    TOP_HEIGHT,
    Goal,
    Record,
    Result,
)
from game.interface.widgets import icons, theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.shapes import polar
from game.world.mesh import Mesh

#: The height of the award's middle, and the space at the sides of the lines.
_AWARD = 0.185
_INSET = 0.06
_POP_SECONDS = 0.4
_RAYS = 14
_CONFETTI = 90
_CONFETTI_COLOURS = (theme.ACCENT, theme.TEXT, theme.GOOD, theme.RIBBON, (1, 0.4, 0.35, 1))
#: More tasks than this are counted, and not drawn one by one.
_MOST_MARKS = 14


def draw_result(result: Result, canvas: Canvas) -> None:
    width = result.size[0]
    middle = width / 2
    room = width - _INSET
    ink = theme.MEDALS[MEDALS.index(result.medal)] if result.medal else theme.ACCENT
    if result.won:
        canvas.mesh(_rays(middle, result.age, ink))
        _draw_award(canvas, result, middle)
        canvas.text(result.headline, middle, 0.375, 0.062, ink, "centre", room)
    else:
        canvas.disc(middle, _AWARD - 0.01, 0.105, theme.DANGER)
        canvas.disc(middle, _AWARD - 0.01, 0.092, theme.INK)
        icons.cross(canvas, middle, _AWARD - 0.01, 0.055, theme.DANGER)
        canvas.panel(Rect(0, 0.322, width, 0.086), theme.DANGER, 0.001)
        canvas.text(result.headline, middle, 0.365, 0.054, theme.TEXT, "centre", room)
    if result.amount:
        size = 0.082 if result.won else 0.06
        # From where it will end up, or it would jitter as its figures change.
        final = canvas.width_of(result.amount.measure.text(result.amount.value), size)
        canvas.text(result.counted, middle - final / 2, 0.458, size, theme.TEXT)
    else:
        canvas.text(result.reason, middle, 0.505, 0.044, theme.TEXT, "centre", room)
    if result.record and result.age >= COUNT_ENDS:
        _draw_record(canvas, result.record, middle, room)
    _draw_table(canvas, result)
    if result.won and result.age < STILL:
        canvas.mesh(_confetti(middle, result.age))


def _popped(age: float) -> float:
    """From 0 to 1, overshooting on the way."""
    left = 1 - clamp(age / _POP_SECONDS, 0, 1)
    return max(1 - 3.6 * left**3 + 2.6 * left**2, 0.01)


def _draw_award(canvas: Canvas, result: Result, middle: float) -> None:
    if result.podium:
        _draw_podium(canvas, result, middle)
    elif result.stars:
        earned = sum(star.met for star in result.stars)
        for number, second in enumerate(STAR_TIMES[: len(result.stars)]):
            side = number - (len(result.stars) - 1) / 2
            x = middle + side * 0.225
            y = _AWARD - 0.01 + abs(side) * 0.035
            radius = 0.125 - abs(side) * 0.028
            icons.earned_star(canvas, x, y, radius, False)
            if number < earned and result.age > second:
                icons.earned_star(canvas, x, y, radius * _popped(result.age - second), True)
    elif result.medal:
        _draw_medal(canvas, middle, 0.105 * _popped(result.age), result.medal)
    else:
        icons.chequered_flag(canvas, middle, _AWARD, 0.125 * _popped(result.age))


def _draw_medal(canvas: Canvas, x: float, radius: float, name: str) -> None:
    y = _AWARD + 0.025
    metal = theme.MEDALS[MEDALS.index(name)]
    for side, shade in ((-1, 0.72), (1, 1)):
        for half, colour in ((0.036, theme.RIBBON), (0.009, theme.TEXT)):
            ends = ((x + side * 0.085, 0.0), (x, y - 0.07))
            corners = [(at - half, height) for at, height in ends]
            corners += [(at + half, height) for at, height in reversed(ends)]
            canvas.polygon(corners, theme.shaded(colour, shade))
    for degrees in range(0, 360, 20):
        canvas.disc(*polar(x, y, radius, degrees), radius * 0.15, theme.shaded(metal, 0.85))
    canvas.disc(x, y, radius, theme.shaded(metal, 0.85))
    icons.medal(canvas, x, y, radius * 0.9, name)
    canvas.arc(x, y, radius * 0.64, radius * 0.07, theme.FADED, -80, -20)
    for side in (-1, 1):
        icons.star(canvas, x + side * radius * 0.46, y, radius * 0.14, theme.shaded(metal, 0.6))


def _draw_podium(canvas: Canvas, result: Result, middle: float) -> None:
    width = 0.24
    floor = 0.31
    columns = (1, 0, 2) if len(result.podium) > 1 else (0,)
    for column, (place, name, score) in zip(columns, result.podium, strict=False):
        height = (0.26 - 0.05 * place) * _popped(result.age - 0.1 * (3 - place))
        x = middle + (column - (len(result.podium) - 1) / 2) * width
        canvas.panel(Rect(x - width * 0.48, floor - height, width * 0.96, height), theme.MEDALS[place - 1])
        canvas.text(name, x, floor - height - 0.03, 0.036, align="centre", room=width * 0.98)
        canvas.text(str(place), x, floor - height + 0.035, 0.05, theme.INK, "centre")
        canvas.text(score, x, floor - 0.022, 0.028, theme.INK, "centre", width * 0.9)


def _draw_record(canvas: Canvas, record: Record, middle: float, room: float) -> None:
    y = 0.547
    if record.gain > 0:
        width = min(canvas.width_of(record.text, 0.032), room) + 0.05
        canvas.panel(Rect(middle - width / 2, y - 0.025, width, 0.05), theme.GOOD, 0.025)
    canvas.text(record.text, middle, y, 0.032, theme.INK if record.gain > 0 else theme.MUTED, "centre", room)


def _draw_table(canvas: Canvas, result: Result) -> None:
    width = result.size[0]
    top = TOP_HEIGHT
    if result.marks:
        _draw_marks(canvas, result.marks, width, top + MARKS_HEIGHT / 2)
        top += MARKS_HEIGHT
    if result.medal_targets:
        _draw_targets(canvas, result, Rect(_INSET / 2, top + 0.004, width - _INSET, MEDALS_HEIGHT - 0.012))
        top += MEDALS_HEIGHT
    for number, (met, label, value) in enumerate(result.stars):
        y = top + (number + 0.5) * LINE_HEIGHT
        icons.earned_star(canvas, _INSET + 0.018, y, 0.02, met)
        canvas.text(label, _INSET + 0.052, y, 0.031, theme.TEXT if met else theme.MUTED, room=width * 0.6)
        canvas.text(value, width - _INSET, y, 0.031, align="right")
    for number, (label, value) in enumerate(result.details, len(result.stars)):
        y = top + (number + 0.5) * LINE_HEIGHT
        canvas.text(label, _INSET, y, 0.031, theme.MUTED, room=width * 0.45)
        canvas.text(value, width - _INSET, y, 0.031, align="right", room=width * 0.4)
    y = top + (len(result.stars) + len(result.details) + 0.5) * LINE_HEIGHT
    canvas.text(result.advice, width / 2, y, 0.029, theme.ACCENT, "centre", width - _INSET)


def _draw_marks(canvas: Canvas, marks: tuple[Goal, ...], width: float, y: float) -> None:
    if len(marks) > _MOST_MARKS:
        passed = sum(mark.met for mark in marks)
        canvas.text(f"{passed} of {len(marks)} passed", width / 2, y, 0.036, align="centre")
        return
    labelled = any(mark.label for mark in marks)
    step = min((width - _INSET) / len(marks), 0.145 if labelled else 0.066)
    for number, mark in enumerate(marks):
        x = width / 2 + (number - (len(marks) - 1) / 2) * step
        icons.verdict(canvas, x, y - 0.019 * labelled, 0.023, mark.met)
        canvas.text(mark.label, x, y + 0.026, 0.026, theme.MUTED, "centre", step * 0.95)


def _draw_targets(canvas: Canvas, result: Result, rect: Rect) -> None:
    step = rect.width / len(MEDALS)
    for number, (name, target) in enumerate(zip(MEDALS, result.medal_targets, strict=True)):
        cell = Rect(rect.left + number * step + 0.004, rect.top, step - 0.008, rect.height)
        y = cell.centre[1]
        canvas.panel(cell, theme.ROW)
        if name == result.medal:
            canvas.outline(cell, 0.004, theme.MEDALS[number])
        icons.medal(canvas, cell.left + 0.036, y, 0.022, name)
        canvas.text(target, cell.centre[0] + 0.028, y, 0.031, align="centre", room=cell.width - 0.075)


def _rays(middle: float, age: float, colour: theme.Colour) -> Mesh:
    """A sunburst that turns, and slows to a stop."""
    turn = 0.6 * (1 - age / STILL) ** 2
    angles = (np.arange(_RAYS)[:, None] + (0, 0.5)) * math.tau / _RAYS - turn
    reach = _popped(age) * np.stack([0.42 * np.sin(angles), -_AWARD * np.cos(angles), 0 * angles], axis=-1)
    corners = np.concatenate([np.zeros((_RAYS, 1, 3)), reach], axis=1)
    colours = np.tile([(*colour[:3], alpha) for alpha in (0.75, 0, 0)], (_RAYS, 1, 1))
    return Mesh.of(corners, colours).moved(middle, _AWARD)


def _confetti(middle: float, age: float) -> Mesh:
    """Thrown from behind the award. Air slows each piece, and it tumbles down."""
    bearing, throw, spin, fall = np.random.default_rng(7).random((4, _CONFETTI))
    flung = (0.15 + 0.6 * throw) * (1 - math.exp(-4 * age)) * np.exp(1j * math.tau * bearing)
    centres = (
        flung.real
        + 0.02 * np.sin(age * 5 + 9 * spin)
        + 1j * (0.45 * flung.imag + (0.02 + 0.03 * fall) * age**2)
    )
    sides = np.array([-1, 1, 1, -1, 1, -1]) * 0.009
    ends = np.array([-1, -1, 1, -1, 1, 1]) * 0.006 * np.cos(age * (6 + 7 * spin))[:, None]
    corners = centres[:, None] + (sides + 1j * ends) * np.exp(1j * (age + 2) * (8 * spin - 4))[:, None]
    colours = np.resize(np.array(_CONFETTI_COLOURS, float), (_CONFETTI, 4))
    colours[:, 3] = np.clip((STILL - age - 1.5 * fall) * 2, 0, 1)
    places = np.stack([corners.real, corners.imag, 0 * corners.real], axis=-1)
    return Mesh.of(places, colours.repeat(2, axis=0)).moved(middle, _AWARD)
