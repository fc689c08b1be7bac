"""An aircraft as its pilot sees it. All here is measured from the eye, which never moves from its place."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from components.cameras import GAZE_TILT
from components.liveries import Livery
from components.space import Triple
from components.terrain import Floats
from game.world.machines import aerobat, biplane, glider, trainer, warplanes
from game.world.machines.airframe import TYRE, Aircraft, Paint, body, round_body
from game.world.machines.catalogue import MODELS
from game.world.mesh import Mesh, block, cross, cut_cells, fan, joined, loft, rgba, rod, sheet, unit

#: The panel faces the eye, this many metres from it.
PANEL_DISTANCE = 0.62
#: The panel's unit of length, which is the screen's height at the usual field of view.
PANEL_UNIT = 2 * PANEL_DISTANCE * math.tan(math.radians(55 / 2))
_SILL = -0.37
_FLOOR = -0.75
_HALF_WIDTH = 0.36
_BACK = 0.42
#: Where the stick, the left pedal and the throttle lever are hinged.
STICK_PIVOT = (0, _FLOOR - 0.01, -0.45)
PEDAL_PLACE = (-0.125, _FLOOR, -1.0)
THROTTLE_PIVOT = (-0.325, -0.54, -0.3)
#: In the panel's units: half the width of the gap for the legs, its top, and the panel's lower edge.
_GAP = 0.185
_GAP_TOP = 0.34
_PANEL_FOOT = 0.58
#: The nose is this many degrees below the eye, which leaves the runway in sight on an approach.
_OVER_THE_NOSE = 12.4
#: What lies nearer the centre line than this is fuselage, which the cabin takes the place of.
_FUSELAGE = 0.63
_METAL = rgba("#aab2bb")
_DARK = rgba("#191c22")


class _Style(NamedTuple):
    livery: Livery
    panel: str
    padding: str
    walls: str


_STYLES = {
    "trainer": _Style(trainer.LIVERY, "#6d7684", "#262a31", "#b9ab94"),
    "biplane": _Style(biplane.LIVERY, "#9a6233", "#54341c", "#8a9a7b"),
    "aerobat": _Style(aerobat.LIVERY, "#4a515d", "#1d2026", "#c9ced4"),
    "glider": _Style(glider.LIVERY, "#4a515d", "#23303f", "#d9dde2"),
    "turner": _Style(warplanes.LIVERY, "#39424a", "#2b2018", "#7d9478"),
    "climber": _Style(warplanes.LIVERY, "#30343b", "#1d2026", "#8b9a6a"),
}


def from_inside(model: str, livery: Livery, eye: Triple) -> Aircraft:
    """The built-in model, with a cabin in place of the front of its fuselage."""
    aircraft = MODELS[model](livery)
    style = _STYLES[model]
    paint = Paint.of(livery.over(style.livery))
    x, y, z = (aircraft.body.corners - np.array(eye)).transpose(2, 0, 1)
    in_the_way = (np.abs(x).max(axis=1) < _FUSELAGE) & (y.min(axis=1) < 0.05) & (z.min(axis=1) < _BACK)
    frames = {"trainer": _windows, "biplane": _windscreen}.get(model, _canopy)
    nose = aircraft.propeller_z - eye[2] + 0.15
    cabin = joined([_panel(style), _cowling(paint, nose), _tub(style), frames(style, paint)])
    return replace(aircraft, body=joined([aircraft.body.only(~in_the_way), cabin.moved(*eye)]), pilot=None)


def stick() -> Mesh:
    rings = ((0.37, 0.012), (0.375, 0.024), (0.39, 0.016), (0.43, 0.019), (0.465, 0.023), (0.48, 0.012))
    grip = round_body([(-up, size) for up, size in (*rings, (0.481, 0.001))], TYRE).turned(90, "x")
    button = block(0.013, 0.008, 0.013, rgba("#e5372b")).faceted().moved(y=0.478)
    return joined([rod((0, 0, 0), (0, 0.38, 0), 0.012, _METAL, 8), grip, button])


def pedal() -> Mesh:
    ribs = [block(0.1, 0.008, 0.024, _DARK).moved(y=up) for up in (0.03, 0.06, 0.09)]
    return joined([block(0.12, 0.13, 0.016, _METAL), *ribs]).faceted().turned(-25, "x")


def throttle() -> Mesh:
    knob = rod((-0.015, 0.17, 0), (0.05, 0.17, 0), 0.02, rgba("#e5372b"), 8)
    cap = block(0.004, 0.034, 0.034, rgba("#e5372b")).faceted().moved(0.05, 0.153)
    return joined([rod((0, 0, 0), (0, 0.17, 0), 0.007, _METAL), knob, cap])


def _on_panel(points: ArrayLike, nearer: float = 0) -> Floats:
    """From the panel's units, to the right and down from the middle of the view."""
    right, down = np.moveaxis(np.asarray(points, float) * PANEL_UNIT, -1, 0)
    ahead = PANEL_DISTANCE - nearer
    cos = math.cos(math.radians(GAZE_TILT))
    sin = math.sin(math.radians(GAZE_TILT))
    return np.stack([right, -down * cos - ahead * sin, down * sin - ahead * cos], axis=-1)


def _arch(half_width: float, foot: float, top: float, squareness: float = 0.5) -> Floats:
    """From left to right, as pairs of across and height."""
    angles = np.linspace(-np.pi / 2, np.pi / 2, 21)
    across, up = (np.sign(wave) * np.abs(wave) ** squareness for wave in (np.sin(angles), np.cos(angles)))
    across = np.sin(angles) * 0.4 + across * 0.6
    return np.stack([across * half_width, foot + (top - foot) * up], axis=1)


def _panel_outline() -> Floats:
    return _arch(_HALF_WIDTH / PANEL_UNIT, 0.4, 0.068, 0.42)


def _facing_eye(mesh: Mesh) -> Mesh:
    away = (mesh.face_normals() * mesh.corners[:, 0]).sum(axis=1) > 0
    return Mesh(np.where(away[:, None, None], mesh.corners[:, ::-1], mesh.corners), mesh.colours).faceted()


def _tube(path: ArrayLike, radius: float, colour: ArrayLike) -> Mesh:
    points = np.asarray(path, float)
    along = unit(np.gradient(points, axis=0))
    across = unit(cross(along, points))  # No frame runs toward the eye.
    angles = np.linspace(0, 2 * np.pi, 6, endpoint=False)[:, None, None]
    rings = points + radius * (np.cos(angles) * across + np.sin(angles) * cross(along, across))
    return loft(rings.transpose(1, 0, 2), colour)


def _panel(style: _Style) -> Mesh:
    outline = _panel_outline()
    edge = outline[-1, 0]
    wing = [(edge, 0.4), (edge, _PANEL_FOOT), (_GAP + 0.03, _PANEL_FOOT), (_GAP, _GAP_TOP + 0.04)]
    right = [(_GAP - 0.03, _GAP_TOP), (0, _GAP_TOP), *outline[10:-1], *wing]
    board = _facing_eye(fan(_on_panel(right), rgba(style.panel)))
    # It is darker toward the floor, where less light falls.
    shade = np.interp(board.corners[..., 1:2], (_SILL - 0.1, -0.2), (0.55, 1.1))
    board = replace(
        board, colours=np.concatenate([board.colours[..., :3] * shade, np.ones_like(shade)], axis=2)
    )
    padding = _tube(_on_panel(outline, 0.008), 0.011, rgba(style.padding))
    lip = _tube(_on_panel([*wing[2:], *right[:2]]), 0.004, rgba(style.padding))
    return joined([joined([board, lip]).with_mirror_image(), padding])


def _cowling(paint: Paint, nose: float) -> Mesh:
    first = _on_panel(_panel_outline())
    slope = math.tan(math.radians(_OVER_THE_NOSE))
    rings = [first]
    for share, half_width, drop in ((0.2, 0.4, 0.015), (0.55, 0.48, 0), (0.85, 0.52, 0.005), (1, 0.3, 0.1)):
        z = first[10, 2] + (nose - first[10, 2]) * share
        arch = _arch(half_width, z * slope - 0.42, z * slope - drop, 0.5)
        rings.append(np.column_stack([arch, np.full(len(arch), z)]))
    grid = np.array(rings)
    colours = np.tile(paint.body, (len(rings) - 1, len(first) - 1, 1))
    colours[:, [7, 12]] = paint.stripe
    normals = unit(cross(np.gradient(grid, axis=1), np.gradient(grid, axis=0)))
    return Mesh(cut_cells(grid)[:, ::-1], sheet(grid, colours).colours, cut_cells(normals)[:, ::-1])


def _tub(style: _Style) -> Mesh:
    def section(z: float, half_width: float, top: float) -> list[Triple]:
        return [(half_width, top, z), (half_width, -0.55, z), (half_width - 0.07, _FLOOR, z), (0, _FLOOR, z)]

    walls = rgba(style.walls)
    sections = [
        section(-1.4, 0.33, -0.5),
        section(-0.57, _HALF_WIDTH, _SILL),
        section(_BACK, _HALF_WIDTH, _SILL),
    ]
    shaded = walls * (0.4, 0.4, 0.4, 1)
    colours = np.array([[shaded, shaded, _DARK * 1.6], [walls, walls * (0.8, 0.8, 0.8, 1), _DARK * 1.6]])
    colours[..., 3] = 1
    ends = [fan([*sections[0], (0, -0.5, -1.4)], _DARK), fan([*sections[2], (0, _SILL, _BACK)], walls)]
    rail = [(_HALF_WIDTH, _SILL, z) for z in (-0.6, -0.2, 0.2, _BACK - 0.1)]
    rail += [(_HALF_WIDTH - 0.1, _SILL + 0.03, _BACK), (0, _SILL + 0.06, _BACK)]
    ribs = [_tube(section(z, _HALF_WIDTH - 0.005, _SILL)[:3], 0.012, shaded) for z in (-0.42, -0.05, 0.3)]
    half = [_facing_eye(joined([sheet(sections, colours), *ends])), _tube(rail, 0.018, rgba(style.padding))]
    quadrant = block(0.04, 0.1, 0.24, _DARK).faceted().moved(*THROTTLE_PIVOT).moved(x=-0.015)
    return joined([joined([*half, *ribs]).with_mirror_image(), quadrant])


def _windows(style: _Style, paint: Paint) -> Mesh:
    """The posts of a cabin, which carry its roof."""
    posts = [
        [(_HALF_WIDTH, _SILL, -0.6), (0.45, -0.1, -0.62), (0.47, 0.12, -0.58), (0.43, 0.3, -0.5)],
        [(_HALF_WIDTH, _SILL, 0.25), (0.47, -0.05, 0.25), (0.45, 0.3, 0.25)],
        [(0.43, 0.29, -0.5), (0.45, 0.28, -0.1), (0.45, 0.28, _BACK)],
    ]
    walls = rgba(style.walls)
    roof = fan([(0, 0.26, -0.45), (0.44, 0.27, -0.48), (0.45, 0.27, _BACK), (0, 0.26, _BACK)], walls)
    frames = (_tube(post, 0.011, walls) for post in posts)
    return joined([joined([*frames, _facing_eye(roof)]).with_mirror_image(), _turtle_deck(paint)])


def _windscreen(style: _Style, paint: Paint) -> Mesh:
    frame = _arch(0.32, -0.28, 0.1, 0.6)
    rim = _tube(np.column_stack([frame, -0.72 + 0.25 * (frame[:, 1] + 0.1)]), 0.0035, _METAL)
    return joined([rim, _turtle_deck(paint)])


def _canopy(style: _Style, paint: Paint) -> Mesh:
    bow = _arch(_HALF_WIDTH + 0.07, _SILL + 0.17, 0.3, 0.7)
    bow = np.array([(-_HALF_WIDTH, _SILL), *bow, (_HALF_WIDTH, _SILL)])
    frame = _tube(np.column_stack([bow, -0.58 + 0.25 * (bow[:, 1] - _SILL)]), 0.008, paint.body)
    return joined([frame, _turtle_deck(paint)])


def _turtle_deck(paint: Paint) -> Mesh:
    """Behind the seat, it runs down into what is left of the fuselage."""
    stations = (
        (0, 0.01, -0.6, -0.5),
        (0.01, 0.38, -0.9, -0.27),
        (1.1, 0.42, -1.2, -0.33),
        (2.6, 0.12, -1, -0.5),
    )
    return body(stations, paint.body).moved(z=_BACK)
