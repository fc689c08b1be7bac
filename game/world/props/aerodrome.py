"""The things that stand on an airfield, each built at the origin."""

import numpy as np

from components.terrain import Floats
from game.world.mesh import Mesh, block, fan, joined, lathe, rgba, rod, sheet, window_pane

WHITE = rgba("#f4f2ec")
RED = rgba("#d8452f")
GLASS = rgba("#35607f")
_TOWER_GLASS = window_pane("#35607f")
_STEEL = rgba("#b9c3cb")
_WOOD = rgba("#9a7650")


def hangar(width: float, depth: float, trim: Floats) -> Mesh:
    """An arched shed, open toward -X."""
    angles = np.linspace(0, np.pi, 13)
    arch = [
        (0, width / 2),
        *zip(3.6 + 4.6 * np.sin(angles), width / 2 * np.cos(angles), strict=True),
        (0, -width / 2),
    ]

    def ring(x: float, size: float = 1) -> Floats:
        return np.array([(x, y * size, z * size) for y, z in arch])

    ribs = [ring(x) for x in np.linspace(-depth / 2, depth / 2, 17)]
    stripes = np.where(np.arange(16)[:, None, None] % 2, 1, (0.92, 0.92, 0.92, 1))
    inner = rgba("#8794a3") * stripes * (0.8, 0.8, 0.8, 1)
    door_top = 5.4
    brow = [(-depth / 2, y, z) for y, z in arch if y >= door_top - 0.1]
    emblem = lathe(((0, 0), (0.6, 0), (0.6, 0), (1.05, 0)), 14, np.array([trim, trim, WHITE])[:, None])
    doors = [
        block(0.25, brow[0][1], 2.6, trim).moved(-depth / 2 + 0.2, 0, side * (width / 2 - 2.3))
        for side in (-1, 1)
    ]
    return joined(
        [
            sheet(ribs, _STEEL * stripes),
            sheet(ribs[::-1], inner),
            sheet(
                [ring(-depth / 2 - 0.15, 0.94), ring(-depth / 2 - 0.15, 1.03), ring(0.8 - depth / 2, 1.03)],
                trim,
            ).two_sided(),
            fan(ring(depth / 2), rgba("#76828f")).two_sided(),
            fan(brow, _STEEL).two_sided(),
            emblem.turned(90, "z").two_sided().moved(-depth / 2 - 0.1, 6.75),
            *doors,
        ]
    )


def control_tower(radius: float) -> Mesh:
    profile = (
        (1, 0),
        (0.93, 3),
        (0.89, 4.6),
        (0.85, 6.2),
        (0.8, 8.6),
        (1.35, 9.2),
        (1.35, 10),
        (1.1, 10),
        (1.3, 12.4),
        (1.5, 12.4),
        (1.5, 12.8),
        (0, 13.8),
    )
    colours = np.array([WHITE, RED, WHITE, RED, WHITE, WHITE, _STEEL, _TOWER_GLASS, WHITE, RED, _STEEL])[
        :, None
    ]
    return joined(
        [
            lathe([(size * radius, y) for size, y in profile], 8, colours),
            rod((0, 13, 0), (0, 18, 0), 0.07, WHITE),
        ]
    )


def windsock() -> Mesh:
    """The sock alone, streaming toward +X from the origin."""
    profile = [(0.55 - 0.065 * band, 0.75 * band) for band in range(6)]
    stripes = np.array([rgba("#ff6a1f"), WHITE] * 3)[:5, None]
    return lathe(profile, 10, stripes).two_sided().turned(-100, "z").faceted()


def drum(colour: Floats) -> Mesh:
    profile = ((0.31, 0), (0.31, 0.3), (0.31, 0.6), (0.31, 0.9), (0, 0.9))
    return lathe(profile, 10, np.array([colour, WHITE, colour, colour])[:, None])


def cone() -> Mesh:
    orange = rgba("#ff6a1f")
    return lathe(
        ((0.26, 0.05), (0.17, 0.12), (0.12, 0.32), (0.08, 0.48), (0, 0.7)),
        7,
        np.array([orange, orange, WHITE, orange])[:, None],
    )


def fence(posts: Floats) -> Mesh:
    """Two rails on posts, along a line of places."""
    rails = [
        sheet([posts + np.array((0, y, 0)) for y in (low, low + 0.13)], WHITE).two_sided()
        for low in (0.5, 0.95)
    ]
    post = lathe(((0.11, 0), (0.09, 1.25)), 3, _WOOD)
    return joined([*rails, *(post.moved(*place) for place in posts)])


def tuft() -> Mesh:
    blades = [
        fan([(-0.035, 0, 0), (0.035, 0, 0), (0.12, 0.3, 0.07)], WHITE).turned(angle)
        for angle in (0, 125, 235)
    ]
    return joined(blades).two_sided()


def cast_shadow(solid: Mesh, sun: tuple[float, float, float]) -> Mesh:
    """The shadow of a roughly convex thing on level ground."""
    points = solid.corners.reshape(-1, 3)
    flat = points - np.maximum(points[:, 1:2], 0) * np.array(sun) / sun[1]
    angles = np.linspace(0, 2 * np.pi, 48, endpoint=False)
    outermost = np.argmax(flat[:, (0, 2)] @ np.array([np.cos(angles), np.sin(angles)]), axis=0)
    return fan(flat[list(dict.fromkeys(outermost.tolist()))] * (1, 0, 1), rgba("#10202c", 0.36))
