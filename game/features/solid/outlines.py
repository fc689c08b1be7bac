"""The lines by which each machine meets obstacles. A test holds them against the models."""

import numpy as np

from components.obstacles import Outline
from components.real_flight import Airframe
from components.space import Triple


def _outline(across: list[Triple], along: list[tuple[Triple, Triple]]) -> Outline:
    """Each line `across` runs from its right end, which is given, to the mirror image of that."""
    lines = [*(((-x, y, z), (x, y, z)) for x, y, z in across), *along]
    return Outline(np.array(lines, float))


#: By model. Across: the wings and the wheels. Along: the fuselage, and the fin or the rotor.
OUTLINES = {
    "biplane": _outline(
        [(4.3, 1.3, -0.8), (3.8, -0.5, -0.5), (1.0, -1.45, -1.3)],
        [((0, 0, -2.8), (0, 0.1, 3.4)), ((0, 0.1, 3.4), (0, 1.3, 3.3))],
    ),
    "trainer": _outline(
        [(5.5, 1.05, 0), (1.2, -1.15, 0.3)],
        [((0, 0, -2.6), (0, 0.3, 5)), ((0, 0.3, 5), (0, 1.7, 5.2))],
    ),
    "aerobat": _outline(
        [(4.0, -0.15, -0.5), (0.9, -1.35, -1.4)],
        [((0, 0, -3.1), (0, 0.1, 3.9)), ((0, 0.1, 3.9), (0, 1.5, 3.9))],
    ),
    "glider": _outline(
        [(7.4, 0.75, 0.1), (0.1, -0.58, 0.1)],
        [((0, -0.1, -2.45), (0, 0.1, 4.2)), ((0, 0.1, 4.2), (0, 1.42, 4.1))],
    ),
    "helicopter": _outline(
        [(1.45, -2.2, -2.8), (1.45, -2.2, 1.6)],
        [
            ((0, -0.8, -4.8), (0, 1.2, 7.6)),
            ((1.45, -2.2, -2.8), (1.45, -2.2, 1.6)),
            ((-1.45, -2.2, -2.8), (-1.45, -2.2, 1.6)),
            ((0, 2.75, -6.8), (0, 2.75, 8)),
        ],
    ),
}


def outline_of(airframe: Airframe) -> Outline:
    """A user's own model has its shape's outline, at the span in its file.

    A replay does not carry the model, so no rule may depend on it.
    """
    outline = OUTLINES[airframe.shape.model]
    if airframe.model_file is None:
        return outline
    return Outline(outline.lines * airframe.wing.span / np.ptp(outline.lines[..., 0]))
