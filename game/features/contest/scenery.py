"""What stands under the box: its markers, a grass strip, and the judging line."""

from dataclasses import replace

import numpy as np

from components.judging import BOX_SIDE
from components.terrain import Floats
from game.features.contest import plan
from game.world.cache import cached
from game.world.land.countryside import cell_measures, countryside
from game.world.land.landscape import Landscape
from game.world.land.lowlands import beyond
from game.world.machines.aerobat import LIVERIES, aerobat
from game.world.mesh import Mesh, blend, block, joined, lathe, rgba, rod
from game.world.props import aerodrome
from game.world.props.aerodrome import RED, WHITE
from game.world.props.prop import Prop

_HALF = BOX_SIDE / 2
#: In metres. Real markers are a fifth of this, and a screen is no match for an eye.
_PANEL = (70, 12)
_PAINT = rgba("#ffffff") * (1.25, 1.25, 1.25, 1)
_MOWN, _STRIP, _BLUE, _DARK = (rgba(code) for code in ("#6fae45", "#a3d466", "#2c6fc4", "#39414d"))
_SHIRTS = [rgba(code) for code in ("#f4f2ec", "#2f7be0", "#ffd21f", "#e8322a", "#19a88a")]
_SKINS = [rgba(code) for code in ("#e8b48c", "#8d5a3b", "#f0c8a8", "#b9805a", "#5f3d29")]
_JUDGES = 5
_JUDGES_APART = 7


@cached
def surroundings(seed: int) -> Landscape:
    field = plan.grounds(seed)
    land = countryside(field, seed, ((-1250, -800), (1150, 650)))
    x, z, _, _ = cell_measures(field)
    ground = blend(land.ground, _MOWN, beyond(x, z, plan.AIRFIELD) == 0)
    ground = blend(ground, _STRIP, (np.abs(x - plan.JUDGES.x - 70) < 20) & (np.abs(z) < 380))
    x, _, z = land.trees[:, :3].T
    to_marker = np.min([np.hypot(x - east, z - south) for east, south in marker_places()], axis=0)
    kept = (beyond(x, z, plan.AIRFIELD) > 25) & (to_marker > _PANEL[0] + 20)
    return replace(
        land, ground=ground, trees=land.trees[kept], props=[*land.props, *_markers(), *_buildings()]
    )


def marker_places() -> list[tuple[float, float]]:
    return [(x, z) for x in (-_HALF, 0, _HALF) for z in (-_HALF, 0, _HALF)]


def _markers() -> list[Prop]:
    """An L in each corner, a T in the middle of each side, and a cross at the centre."""
    length, width = _PANEL
    props = []
    for x, z in marker_places():
        for east, south in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            if max(abs(x + east), abs(z + south)) <= _HALF:
                arm = block(length if east else width, 0.6, length if south else width, _PAINT)
                reach = (length - width) / 2
                props.append(Prop("marker", arm.moved(x + east * reach, 0, z + south * reach), soft=True))
    return props


def _buildings() -> list[Prop]:
    x = plan.JUDGES.x
    hangars = [
        aerodrome.hangar(26, 26, trim).turned(180).moved(x - 90, 0, z)
        for trim, z in ((RED, -60), (_BLUE, -25))
    ]
    tower = aerodrome.control_tower(3.4).moved(x - 80, 0, 20)
    return [*(Prop("hangar", each) for each in hangars), Prop("tower", tower)]


def flight_line() -> Mesh:
    """The other competitors' aircraft."""
    parked = (aerobat(livery).parked().turned(-90) for livery in LIVERIES[1:])
    return joined(each.moved(plan.JUDGES.x + 26, 0, 12 * at - 14) for at, each in enumerate(parked))


def judging_line() -> Mesh:
    """Each judge leans back in a deckchair, beside a parasol and a table."""
    stations = (_station(_SHIRTS[at], _SKINS[at], (RED, _BLUE)[at % 2]) for at in range(_JUDGES))
    middle = (_JUDGES - 1) / 2
    return joined(
        each.moved(plan.JUDGES.x, 0, (at - middle) * _JUDGES_APART) for at, each in enumerate(stations)
    )


def _station(shirt: Floats, skin: Floats, cloth: Floats) -> Mesh:
    """It faces east."""
    ball = [(np.sin(angle), -np.cos(angle)) for angle in np.linspace(0, np.pi, 6)]
    hat = lathe(((0, 0), (0.24, 0), (0.13, 0.03), (0.11, 0.13), (0, 0.14)), 10, rgba("#ecd9a4"))
    body = [
        rod((0, 0.45, 0), (-0.3, 0.95, 0), 0.19, shirt, 8),
        lathe(ball, 8, shirt).scaled(0.19, 0.1, 0.22).moved(-0.3, 0.95, 0),
        lathe(ball, 8, skin).scaled(0.115, 0.13, 0.11).moved(-0.38, 1.14, 0),
        hat.turned(22, "z").moved(-0.41, 1.2, 0),
    ]
    for side in (-1, 1):
        body += [
            rod((0, 0.42, side * 0.1), (0.48, 0.52, side * 0.14), 0.08, _DARK),
            rod((0.48, 0.52, side * 0.14), (0.75, 0.05, side * 0.14), 0.06, _DARK),
            rod((-0.27, 0.9, side * 0.24), (0, 0.62, side * 0.3), 0.055, shirt),
            rod((0, 0.62, side * 0.3), (0.22, 0.74, side * 0.14), 0.04, skin),
            rod((0.45, 0, side * 0.3), (-0.62, 1.05, side * 0.3), 0.02, WHITE, 4),
            rod((-0.5, 0, side * 0.3), (0.4, 0.42, side * 0.3), 0.02, WHITE, 4),
        ]
    canvas = block(0.03, 0.85, 0.56, cloth).turned(32, "z").moved(-0.15, 0.3, 0).two_sided()
    stripes = np.array([cloth, WHITE] * 5)
    parasol = lathe(((1.3, 2.05), (0.75, 2.35), (0, 2.5)), 10, stripes).two_sided().moved(-0.5, 0, -1.5)
    table = lathe(((0.2, 0), (0.03, 0.03), (0.03, 0.55), (0.35, 0.55), (0.35, 0.6), (0, 0.6)), 8, WHITE)
    pole = rod((-0.5, 0, -1.5), (-0.5, 2.6, -1.5), 0.025, WHITE, 5)
    return joined([*body, canvas, parasol, pole, table.moved(0.1, 0, -0.85)])
