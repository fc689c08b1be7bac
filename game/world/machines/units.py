"""A mission's people, vehicles and buildings. Each stands on the origin and faces -Z."""

from collections.abc import Callable
from functools import cache

import numpy as np

from components.terrain import Floats
from game.world.machines.airframe import TYRE, body, round_body, wheel
from game.world.mesh import Mesh, block, fan, joined, lathe, rgba, rod
from game.world.props.buildings import house

_RUST = rgba("#a8433c")
_DARK = rgba("#4a3f47")
_STEEL = rgba("#aab4bf")
_BLUE = rgba("#2f7fd6")
_CREAM = rgba("#fff3dc")
_GLASS = rgba("#8fd4f5")
_SKIN = rgba("#e8b48c")
_WOOD = rgba("#d39a4a")
_SACKING = rgba("#c4ae7e")


def _solid(*parts: Mesh) -> Mesh:
    return joined(part if part.normals is not None else part.faceted() for part in parts)


def _capsule(length: float, half_width: float, bottom: float, top: float, colour: Floats) -> Mesh:
    middle = (bottom + top) / 2
    half = (top - bottom) / 2
    shape = ((-1, 0.02), (-0.94, 0.6), (-0.7, 1), (0.7, 1), (0.94, 0.6), (1, 0.02))
    return body(
        [
            (z * length / 2, half_width * size, middle - half * size, middle + half * size)
            for z, size in shape
        ],
        colour,
        8,
    )


def _wheels(radius: float, *places: float) -> Mesh:
    return joined(wheel(radius, 0.3, _STEEL).moved(1.55, radius, z) for z in places).with_mirror_image()


def _figure(coat: Floats, hat: Floats, holding: Mesh) -> Mesh:
    profile = (
        (0.35, 0),
        (0.5, 1.3),
        (0.62, 1.35),
        (0.6, 2.3),
        (0.25, 2.5),
        (0.5, 2.75),
        (0.5, 3.1),
        (0.62, 3.1),
        (0.4, 3.5),
        (0, 3.6),
    )
    return _solid(
        lathe(profile, 7, np.array([_DARK, coat, coat, coat, _SKIN, _SKIN, hat, hat, hat])[:, None]), holding
    ).scaled(1.3, 1.3, 1.3)


def _lorry(paint: Floats, canvas: Floats) -> Mesh:
    cab = _capsule(3.4, 1.5, 0.9, 3.9, paint).moved(z=-2.7)
    window = block(3.1, 0.9, 1.4, _GLASS).moved(0, 2.5, -3.1)
    return _solid(
        cab,
        window,
        _capsule(5.8, 1.65, 1.3, 4.6, canvas).moved(z=1.7),
        block(2.6, 0.7, 8.4, _DARK).moved(y=0.8),
        _wheels(0.9, -2.7, 1, 3),
    )


def _tank() -> Mesh:
    turret = lathe(((2, 2.7), (1.9, 3.7), (1.1, 4.5), (0, 4.6)), 9, _RUST).moved(z=0.6)
    return _solid(
        _capsule(9.6, 1.6, 0, 1.9, TYRE),
        _capsule(9.4, 1.9, 1.4, 3, _RUST),
        turret,
        rod((0, 3.6, 0), (0, 4.2, -6), 0.27, _DARK),
        _wheels(0.72, -3, -1, 1, 3),
    )


def _flak() -> Mesh:
    barrels = (rod((0, 2.4, z), (0, 6, z - 2.8), 0.2, _DARK) for z in (0, 0.7))
    return _solid(
        lathe(((3.3, -1), (3.1, 1.4), (2.3, 1.5)), 9, _SACKING),
        lathe(((1.6, 0), (1.5, 2.6), (0, 3.5)), 8, _RUST),
        *barrels,
    )


def _missiles() -> Mesh:
    shape = ((-3.4, 0.01), (-2.3, 0.42), (2, 0.42), (2.7, 0.75), (2.75, 0.01))
    missile = round_body(shape, np.array([_RUST, _CREAM, _RUST, _DARK])[:, None], 6).turned(42, "x")
    return _solid(
        _capsule(7.6, 1.6, 0.8, 2.4, _RUST),
        _wheels(0.8, -2.4, 2.4),
        missile.moved(0, 4, -0.5),
        missile.moved(0, 4.2, 1),
    )


def _boat() -> Mesh:
    hull = body(
        (
            (-7.8, 0.02, 1.9, 2.2),
            (-5, 1.5, -0.6, 2),
            (0, 2.1, -1, 1.7),
            (6.8, 1.8, -0.6, 1.6),
            (6.9, 0.02, 0.5, 0.6),
        ),
        _RUST,
        8,
    )
    cabin = _capsule(5, 1.4, 1.2, 4.2, _STEEL).moved(z=1.5)
    return _solid(
        hull,
        cabin,
        block(2.9, 0.7, 2.2, _DARK).moved(0, 2.9, 0.8),
        rod((0, 4, 2), (0, 6.5, 2.4), 0.12, _DARK),
        rod((0, 1.8, -3), (0, 3.6, -5.5), 0.25, _DARK),
    )


def _radar() -> Mesh:
    dish = (
        lathe(((0, 0), (2.2, 0.45), (4, 1.6)), 10, _CREAM).two_sided().turned(-55, "x").turned(35).moved(y=9)
    )
    legs = (rod((x, 0, z), (0, 9, 0), 0.2, _DARK) for x, z in ((-2, -2), (2, -2), (-2, 2), (2, 2)))
    return _solid(block(4, 4, 6, _RUST).moved(y=-1), dish, *legs)


def _depot() -> Mesh:
    colours = np.array([_STEEL, _RUST, _STEEL, _STEEL])[:, None]
    tanks = (
        lathe(((3.4, -2), (3.4, top - 3.5), (3.4, top - 2), (3.4, top - 1), (0, top)), 10, colours).moved(z=z)
        for z, top in ((-3.8, 8), (3.8, 6.5))
    )
    return _solid(*tanks, rod((0, 2, -4), (0, 2, 4), 0.4, _DARK))


def outpost() -> Mesh:
    flag = fan([(0, 13, 6), (0, 12, 9.5), (0, 10.8, 6)], _BLUE).two_sided()
    return _solid(house(8, 14, 5, _CREAM, _BLUE), rod((0, 0, 6), (0, 13, 6), 0.14, _STEEL), flag)


_BUILDERS: dict[str, Callable[[], Mesh]] = {
    "person": lambda: _figure(_CREAM, _BLUE, rod((0, 2.2, -0.4), (0, 3.9, -1), 0.16, _CREAM)),
    "infantry": lambda: _figure(_RUST, _DARK, rod((0.6, 1.7, 0.4), (0.6, 2.5, -1.7), 0.14, TYRE)),
    "crate": lambda: _solid(block(3, 3.4, 3, _WOOD).moved(y=-0.4), block(3.1, 0.6, 3.1, _BLUE).moved(y=1.2)),
    "convoy": lambda: _lorry(_BLUE, _CREAM),
    "truck": lambda: _lorry(_RUST, _DARK * (1.4, 1.4, 1.4, 1)),
    "tank": _tank,
    "flak": _flak,
    "missiles": _missiles,
    "boat": _boat,
    "radar": _radar,
    "depot": _depot,
    "outpost": outpost,
}


@cache
def unit_model(kind: str) -> Mesh:
    return _BUILDERS[kind]()


@cache
def chevron(colour: str) -> Mesh:
    """Hangs over what a mission is about."""
    return lathe(((0, 0), (1.3, 2), (0, 2)), 4, rgba(colour)).faceted()
