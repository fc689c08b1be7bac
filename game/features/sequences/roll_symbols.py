"""The parts of a drawing in Aresti's symbols, and the symbol of each roll, snap and spin.

A point is a complex number, x + yj with y upward, so that multiplying by a direction turns it.
"""

import cmath
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.sequences import Rotation

#: Along its line: the room for one turn of a rotation.
_STEP = 0.5
#: How far a symbol reaches to each side of its line.
_REACH = 0.55
#: What is this near its line is a part of that; and a symbol needs no more room than this.
_ON_LINE = 0.05
_CLEAR = 0.4


class Stroke(NamedTuple):
    points: list[complex]
    #: Flight under a negative load, which is dashed.
    negative: bool = False
    thin: bool = False


class Shape(NamedTuple):
    points: list[complex]
    #: "ink", "paper" or "negative".
    fill: str


class Label(NamedTuple):
    point: complex
    text: str


type Glyph = Stroke | Shape | Label


class Stretch(NamedTuple):
    """A line of the drawing, and the rotations that are flown on it. On a loop it has no length."""

    rotations: tuple[Rotation, ...]
    start: complex
    end: complex
    #: The way of flight, one long.
    along: complex


def room_for(rotation: Rotation) -> float:
    return _STEP * (1 + (abs(rotation.quarters) > 4)) + 0.15


def place_rotations(stretch: Stretch, others: Sequence[Glyph]) -> tuple[complex, list[Glyph]]:
    """Their centre, and their symbols. That is the line's middle, unless another place is clearer."""
    taken = np.concatenate([points_of(mark) for mark in others])
    off_line = np.abs(((taken - stretch.start) / stretch.along).imag) > _ON_LINE
    taken = np.append(taken[off_line], np.inf)

    def clearance(marks: list[Glyph]) -> float:
        points = np.concatenate([points_of(mark) for mark in marks])
        return min(float(np.abs(points[:, None] - taken).min()), _CLEAR)

    spare = max(abs(stretch.end - stretch.start) - sum(map(room_for, stretch.rotations)) - 0.5, 0)
    middle = (stretch.start + stretch.end) / 2
    centres = (middle + stretch.along * spare * shift for shift in (0, -0.25, 0.25, -0.45, 0.45))
    choices = ((centre, _in_a_row(stretch, centre, side)) for centre in centres for side in (1, -1))
    return max(choices, key=lambda choice: clearance(choice[1]))


def points_of(mark: Glyph) -> NDArray[np.complex128]:
    """Close enough together to stand for the whole of it."""
    if isinstance(mark, Label):
        return mark.point + np.linspace(-0.08, 0.08, 3).astype(complex) * len(mark.text)
    return np.linspace(mark.points[:-1], mark.points[1:], 8, dtype=np.complex128).ravel()


def _in_a_row(stretch: Stretch, centre: complex, side: int) -> list[Glyph]:
    marks = []
    offset = -sum(map(room_for, stretch.rotations)) / 2
    for rotation in stretch.rotations:
        middle = centre + stretch.along * (offset + room_for(rotation) / 2)
        marks += _symbol(rotation, middle, stretch.along, side if rotation.quarters > 0 else -side)
        offset += room_for(rotation)
    return marks


def _symbol(rotation: Rotation, centre: complex, along: complex, side: int) -> list[Glyph]:
    quarters = abs(rotation.quarters)

    def placed(points: list[complex], shift: float) -> list[complex]:
        return [centre + along * complex(point.real + shift, point.imag * side) for point in points]

    wholes = [quarters >= 4] if quarters <= 4 else [True, quarters == 8]
    shifts = [_STEP * (number - (len(wholes) - 1) / 2) for number in range(len(wholes))]
    marks: list[Glyph] = []
    for whole, shift in zip(wholes, shifts, strict=True):
        glyph = _arrow(whole) if rotation.kind == "roll" else _triangle(rotation, whole)
        marks += [mark._replace(points=placed(mark.points, shift)) for mark in glyph]
    if len(wholes) > 1:
        link = [complex(shift, _REACH + 0.2) for shift in (shifts[0] - 0.1, shifts[1] + 0.25)]
        marks.append(Stroke(placed(link, 0), thin=True))
    if text := _caption(rotation):
        beyond = _REACH + 0.5 + 0.12 * len(text) * abs(along.imag)
        marks.append(Label(centre + along * beyond * side * 1j, text))
    return marks


def _arrow(whole: bool) -> list[Stroke | Shape]:
    """It is hollow toward the way of flight. Less than a whole roll is drawn on one side only."""
    radius = _REACH * 1.25
    curve = [radius - cmath.rect(radius, -step * 0.115) for step in range(-8 if whole else 0, 9)]
    way = (curve[-1] - curve[-2]) / abs(curve[-1] - curve[-2])
    head = [curve[-1] + way * point for point in (0.12, -0.17 + 0.11j, -0.17 - 0.11j)]
    return [Stroke(curve, thin=True), Shape(head, "ink")]


def _triangle(rotation: Rotation, whole: bool) -> list[Stroke | Shape]:
    """A snap's has equal sides, and a spin's a right angle. The tail at the tip shows the way of flight."""
    base = -_REACH * 0.8j if whole else 0
    tip = complex(0.2 if rotation.kind == "spin" else 0, _REACH)
    corners = [base - 0.2, base + 0.2, tip]
    return [
        Shape(corners, "negative" if rotation.negative else "paper"),
        Stroke([tip, tip + 0.22], thin=True),
    ]


def _caption(rotation: Rotation) -> str:
    quarters = abs(rotation.quarters)
    if rotation.points:
        whole_turns = quarters % 4 == 0 or (quarters > 4 and quarters % 2 == 0)
        return str(rotation.points) if whole_turns else f"{quarters * rotation.points // 4}x{rotation.points}"
    return str(Fraction(quarters % 4, 4)) if quarters % 2 else ""
