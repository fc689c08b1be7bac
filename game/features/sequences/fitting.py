"""Fits a symbol into a place on a card or a screen."""

from collections.abc import Sequence

import numpy as np

from game.features.sequences.roll_symbols import Glyph, Label, points_of


def fitted(marks: Sequence[Glyph], centre: complex, room: tuple[float, float], largest: float) -> list[Glyph]:
    """With y downward. `largest` is the most that one of the symbol's own units may measure."""
    points = np.concatenate([points_of(mark) for mark in marks])
    middle = complex(points.real.min() + points.real.max(), points.imag.min() + points.imag.max()) / 2
    unit = min(largest, room[0] / max(np.ptp(points.real), 1), room[1] / max(np.ptp(points.imag), 1))

    def placed(point: complex) -> complex:
        return complex(centre + (point - middle).conjugate() * unit)

    return [
        mark._replace(point=placed(mark.point))
        if isinstance(mark, Label)
        else mark._replace(points=list(map(placed, mark.points)))
        for mark in marks
    ]


def dashes(points: Sequence[complex], length: float) -> list[list[complex]]:
    along = np.concatenate([[0], np.abs(np.diff(points)).cumsum()])
    starts = np.arange(0, along[-1], 1.7 * length)
    return [list(np.interp(np.linspace(at, at + length, 4), along, np.array(points))) for at in starts]
