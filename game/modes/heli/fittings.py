"""What each upgrade adds to the helicopter's model. The nose is toward -Z, and sizes are in metres."""

from collections.abc import Callable, Mapping
from functools import cache

import numpy as np

from components.terrain import Floats
from game.world.machines.airframe import TYRE, body
from game.world.mesh import Mesh, block, joined, rgba, rod

_STEEL = rgba("#aab4c2")
_METAL = rgba("#59616d")
_RED = rgba("#e2432f")
_ORANGE = rgba("#ff8a2b")


def _pod(front: float, back: float, radius: float, nose: Floats, colour: Floats) -> Mesh:
    girths = ((front, 0.05), (front + radius, 1), (back - radius / 2, 1), (back, 0.6), (back + 0.01, 0.05))
    stations = [(z, radius * girth, -radius * girth, radius * girth) for z, girth in girths]
    return body(stations, np.array([nose, colour, colour, TYRE])[:, None], 8)


def _plate(front: float, back: float) -> Mesh:
    """A band of the lower side, just proud of the cabin."""
    shell = body([(z, 1.72, -1.72, 1.7) for z in (front, (front + back) / 2, back)], _STEEL, 12)
    x, y, _ = shell.corners.mean(axis=1).T
    return shell.only((x > 0.7) & (y < 0))


def _barrel(x: float, y: float, length: float) -> Mesh:
    return joined(
        [
            rod((x, y, -3.4), (x, y, -length), 0.11, TYRE),
            _pod(-length - 0.5, -length, 0.18, _METAL, _METAL).moved(x, y),
        ]
    )


def _seat(z: float) -> Mesh:
    """Outside, on a rail behind the door."""
    seat = joined([block(0.7, 0.16, 0.62, _ORANGE), block(0.14, 0.85, 0.62, _ORANGE).moved(x=-0.3)]).faceted()
    return joined(
        [seat.moved(1.85, -0.9, z), rod((1.55, -0.95, z - 0.8), (1.55, -0.95, z + 0.3), 0.08, _METAL)]
    )


#: For each upgrade, the right-hand part that each level adds.
_PARTS: dict[str, tuple[Callable[[], Mesh], ...]] = {
    "engine": (
        lambda: _pod(-1.1, 1.3, 0.42, TYRE, _STEEL).moved(1.05, 1.85),
        lambda: _pod(1.0, 3.0, 0.3, _METAL, _ORANGE).moved(1.05, 1.85),
        lambda: _pod(-2.3, -0.7, 0.5, TYRE, _RED).moved(1.0, 1.95),
    ),
    "armour": (
        lambda: _plate(-2.3, -0.95),
        lambda: _plate(-0.85, 0.7),
        lambda: body([(2.2, 0.8, -0.2, 1.5), (3.4, 0.64, 0.1, 1.45), (4.6, 0.5, 0.36, 1.38)], _STEEL, 8),
    ),
    "gun": (
        lambda: _pod(-4.1, -2.7, 0.5, _METAL, _METAL).moved(0, -1.6),
        lambda: _barrel(0.3, -1.6, 5.3),
        lambda: _barrel(0.17, -1.92, 5.9),
    ),
    "rockets": (
        lambda: joined(
            [
                rod((1.4, -0.4, -0.6), (2.7, -0.4, -0.6), 0.13, _METAL),
                _pod(-2.2, 0.6, 0.33, _RED, _STEEL).moved(2.7, -0.4),
            ]
        ),
        lambda: _pod(-2.2, 0.6, 0.33, _RED, _STEEL).moved(2.7, -1.1),
        lambda: _pod(-2.2, 0.6, 0.33, _RED, _STEEL).moved(3.3, -0.75),
    ),
    "cabin": (lambda: _seat(0.9), lambda: _seat(1.65), lambda: _seat(2.4)),
}


@cache
def fitting(upgrade: str, level: int) -> Mesh:
    """What that level adds to the one before, on both sides."""
    return _PARTS[upgrade][level - 1]().with_mirror_image()


def fittings(levels: Mapping[str, int]) -> list[Mesh]:
    return [
        fitting(upgrade, level)
        for upgrade, parts in _PARTS.items()
        for level in range(1, min(levels.get(upgrade, 0), len(parts)) + 1)
    ]
