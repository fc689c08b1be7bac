"""Cuts any machine's model into the parts that it breaks into. Its nose is toward -Z."""

from collections.abc import Iterator

import numpy as np

from components.space import Vector
from components.terrain import Floats
from components.wreckage import Fragment
from game.world.mesh import Mesh, joined, unit

_X, _Y, _Z = range(3)
#: A part's outermost corner is looked for each of these ways.
_WAYS = np.array([(x, y, z) for x in (-1, 1) for y in (-1, 1) for z in (-1, 1)] + [*np.eye(3), *-np.eye(3)])
#: The inside of the skin, as a share of its paint; and what fire leaves of the paint.
_INSIDE = 0.16
_SCORCHED = 0.55
#: A part with less than this share of the whole skin is left out.
_LEAST_SKIN = 0.004


def fragments_of(model: Mesh) -> Iterator[tuple[Mesh, Fragment]]:
    """Each part about its own centre. They come one at a time, so that the work can be spread over frames."""
    whole = model if model.normals is not None else model.faceted()
    least = whole.areas().sum() * _LEAST_SKIN
    for part, burns in _parts(whole):
        areas = part.areas()
        if areas.sum() > least:
            centre = areas @ part.corners.mean(axis=1) / areas.sum()
            part = part.moved(*-centre)
            yield _with_inside(part, burns), _measured(part, centre, burns)


def split(mesh: Mesh, normal: tuple[float, float, float], offset: float) -> tuple[Mesh, Mesh]:
    """What lies behind a plane, and what lies before it. A triangle across it is cut in three."""
    assert mesh.normals is not None
    rows = np.concatenate([mesh.corners, mesh.colours, mesh.normals], axis=-1)
    heights = mesh.corners @ np.array(normal, np.float32) - np.float32(offset)
    before = heights > 0
    count = before.sum(axis=1)
    across = (count == 1) | (count == 2)
    tip_is_before = count[across] == 1
    # Turned so that the corner which is alone on its side comes first.
    order = ((before[across] == tip_is_before[:, None]).argmax(axis=1)[:, None] + np.arange(3)) % 3
    tip, second, third = np.take_along_axis(rows[across], order[..., None], axis=1).transpose(1, 0, 2)
    at_tip, at_second, at_third = np.take_along_axis(heights[across], order, axis=1).T[..., None]
    near = tip + (second - tip) * at_tip / (at_tip - at_second)
    far = tip + (third - tip) * at_tip / (at_tip - at_third)
    tips = np.stack([tip, near, far], axis=1)
    bases = np.stack([near, second, third], axis=1), np.stack([near, third, far], axis=1)

    def side(is_before: bool) -> Mesh:
        has_tip = tip_is_before == is_before
        kept = np.concatenate(
            [rows[count == 3 * is_before], tips[has_tip], *(base[~has_tip] for base in bases)]
        )
        return Mesh(kept[..., :3], kept[..., 3:7], unit(kept[..., 7:]))

    return side(False), side(True)


def _parts(whole: Mesh) -> Iterator[tuple[Mesh, bool]]:
    """Each with whether it burns. The cuts are aslant, and unlike on the two sides, to look torn."""
    low = whole.corners.min(axis=(0, 1))
    size = whole.corners.max(axis=(0, 1)) - low
    middle = low + size / 2
    root = max(0.1 * size[_X], 0.11 * size[_Z])
    left, rest = split(whole, (1, 0.1, -0.05), middle[_X] - root)
    fuselage, right = split(rest, (1, -0.1, 0.1), middle[_X] + root)
    tail_from = low[_Z] + 0.68 * size[_Z]
    fuselage, tail = split(fuselage, (0.2, 0.35, 1), tail_from - 0.08 * size[_Z])
    engine, fuselage = split(fuselage, (-0.15, -0.25, 1), low[_Z] + 0.22 * size[_Z])
    yield engine, True
    yield fuselage, True
    left, left_tail = split(left, (0, 0, 1), tail_from)
    yield joined([tail, left_tail]), False
    right, right_tail = split(right, (0, 0, 1), tail_from)
    yield right_tail, False
    for wing, way, share in ((left, -1, 0.33), (right, 1, 0.22)):
        for layer in _layers(wing, size):
            yield from (
                (part, False) for part in split(layer, (way, 0, 0.3), way * middle[_X] + share * size[_X])
            )
            share = 0.55 - share


def _layers(side: Mesh, size: Floats) -> tuple[Mesh, ...]:
    """A biplane's two wings, or a wing and its wheel."""
    heights = side.corners[..., _Y]
    if not len(heights) or np.ptp(heights) < 0.45 * size[_Y]:
        return (side,)
    return split(side, (0, 1, 0), float(heights.max() - 0.35 * np.ptp(heights)))


def _with_inside(part: Mesh, burns: bool) -> Mesh:
    assert part.normals is not None
    paint = part.colours * np.array((*[_SCORCHED if burns else 1] * 3, 1), np.float32)
    inside = paint * np.array((_INSIDE, _INSIDE, _INSIDE, 1), np.float32)
    outer = Mesh(part.corners, paint, part.normals)
    # A little within the skin, or it would flicker through a sheet that has two sides already.
    return joined(
        [outer, Mesh((part.corners - part.normals * 0.01)[:, ::-1], inside[:, ::-1], -part.normals[:, ::-1])]
    )


def _measured(part: Mesh, centre: Floats, burns: bool) -> Fragment:
    points = part.corners.reshape(-1, 3)
    reach = np.maximum(np.abs(points).max(axis=0), 0.01)
    outermost = points[sorted(set(((points / reach) @ _WAYS.T).argmax(axis=0).tolist()))]
    radius = max(float(np.linalg.norm(outermost, axis=1).max()), 0.1)
    return Fragment(
        Vector(*centre.tolist()), tuple(Vector(*each) for each in outermost.tolist()), radius, burns
    )
