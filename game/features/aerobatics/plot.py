"""Draws a maneuver's path in three dimensions, with a small aircraft showing the attitude along it."""

import math
from collections.abc import Sequence

import numpy as np
from panda3d.core import PNMImage, StringStream
from PIL import Image, ImageDraw, ImageFont

from components.motion import Pose
from components.space import Vector, orientation_of
from game.features.aerobatics.inspection import Findings, finite_poses, loads_of, velocities_of
from game.files.folders import FONT
from systems.aerobatics.rehearsal import Rehearsal

_SIZE = (1140, 600)
#: The path takes this much of the width, and the charts stand to its right.
_PATH_WIDTH = 860
_CHART = (220, 110)
#: Drawn this many times larger and then reduced, for smooth lines.
_OVERSAMPLE = 2
_PAPER = "#f6f9fc"
_GRID = "#dbe3ec"
_SHADOW = "#b9c5d2"
_INK = "#14233a"
_PATH = "#2a7de1"
_TOP_SIDE = "#e8452c"
_UNDERSIDE = "#ffc53d"
_VIEW = orientation_of(yaw=62, pitch=-20).conjugate()
_WINGS = (
    (0, 0, -1),
    (0.14, 0, -0.35),
    (1, 0, -0.1),
    (1, 0, 0.15),
    (0.1, 0, 0.2),
    (0.08, 0, 0.7),
    (0.42, 0, 1),
)
_FIN = ((0, 0, 0.45), (0, 0.6, 1.05), (0, 0, 1))
_MARKS = 13


class _Sheet:
    """A picture that takes points in metres, and fits all of `points` in."""

    def __init__(self, points: Sequence[Vector]) -> None:
        self.image = Image.new("RGB", (_SIZE[0] * _OVERSAMPLE, _SIZE[1] * _OVERSAMPLE), _PAPER)
        self.pen = ImageDraw.Draw(self.image)
        flat = np.array([tuple(_VIEW.xform(point))[:2] for point in points])
        self._middle = (flat.min(axis=0) + flat.max(axis=0)) / 2
        room = np.array((0.9 * _PATH_WIDTH * _OVERSAMPLE, 0.72 * self.image.height))
        self.scale = float((room / np.maximum(np.ptp(flat, axis=0), 1)).min())

    def at(self, point: Vector) -> tuple[float, float]:
        x, y = (np.array(tuple(_VIEW.xform(point))[:2]) - self._middle) * self.scale
        return _PATH_WIDTH * _OVERSAMPLE / 2 + x, self.image.height * 0.56 - y

    def line(self, points: Sequence[Vector], colour: str, width: int) -> None:
        self.pen.line([self.at(point) for point in points], colour, width * _OVERSAMPLE, joint="curve")

    def write(self, place: tuple[float, float], text: str, size: int) -> None:
        self.pen.text(place, text, _INK, ImageFont.truetype(FONT, size * _OVERSAMPLE))

    def chart(self, row: int, title: str, values: Sequence[float], digits: int = 0) -> None:
        """Over time, with a line at zero."""
        width, height = (side * _OVERSAMPLE for side in _CHART)
        left = (_PATH_WIDTH + 20) * _OVERSAMPLE
        top = (125 + row * 160) * _OVERSAMPLE
        low = min(*values, 0)
        span = max(max(*values, 0) - low, 1)
        ys = top + height * (1 - (np.array([0, *values]) - low) / span)
        xs = np.linspace(left, left + width, len(values))
        self.write((left, top - 60), f"{title}: {min(values):z.{digits}f} to {max(values):z.{digits}f}", 16)
        self.pen.rectangle((left, top, left + width, top + height), outline=_GRID, width=_OVERSAMPLE)
        self.pen.line((left, ys[0], left + width, ys[0]), _SHADOW, _OVERSAMPLE)
        self.pen.line(list(zip(xs, ys[1:], strict=True)), _INK, 2 * _OVERSAMPLE, joint="curve")

    def aircraft(self, pose: Pose) -> None:
        size = 27 * _OVERSAMPLE / self.scale
        top_seen = _VIEW.xform(pose.orientation.xform(Vector(0, 1, 0))).z > 0
        wings = (*_WINGS, *((-x, y, z) for x, y, z in reversed(_WINGS)))
        parts = [(_FIN, _INK), (wings, _TOP_SIDE if top_seen else _UNDERSIDE)]
        for outline, colour in reversed(parts) if top_seen else parts:
            corners = [self.at(pose.position + pose.orientation.xform(Vector(*at) * size)) for at in outline]
            self.pen.polygon(corners, colour, _INK, _OVERSAMPLE)


def plot_track(title: str, track: Rehearsal, findings: Findings) -> PNMImage:
    poses = finite_poses(track)
    path = [pose.position for pose in poses]
    points = np.array([tuple(point) for point in path])
    low = points.min(axis=0)
    high = points.max(axis=0)
    square = 25 * 2 ** max(0, math.ceil(math.log2(max((high - low).max(), 1) / 400)))
    floor = low[1] - square
    xs, zs = (np.arange(low[axis] // square - 1, high[axis] // square + 2.5) * square for axis in (0, 2))
    grid = [[Vector(x, floor, zs[0]), Vector(x, floor, zs[-1])] for x in xs]
    grid += [[Vector(xs[0], floor, z), Vector(xs[-1], floor, z)] for z in zs]
    sheet = _Sheet([*path, *(end for line in grid for end in line)])
    for line in grid:
        sheet.line(line, _GRID, 1)
    sheet.line([Vector(point.x, floor, point.z) for point in path], _SHADOW, 3)
    marks = [poses[round(index)] for index in np.linspace(0, len(poses) - 1, _MARKS)]
    for mark in marks:
        sheet.line([mark.position, Vector(mark.position.x, floor, mark.position.z)], _SHADOW, 1)
    sheet.line(path, _PATH, 3)
    for mark in sorted(marks, key=lambda pose: _VIEW.xform(pose.position).z):
        sheet.aircraft(mark)
    start_x, start_y = sheet.at(path[0])
    sheet.write((start_x - 60, start_y + 36), "start", 16)
    sheet.write((48, 30), f"{title}, in the {track.aircraft}" if track.aircraft else title, 34)
    sheet.chart(0, "Speed, m/s", [velocity.length() for velocity in velocities_of(poses)] or [track.speed])
    sheet.chart(1, "Load, g", [load.y for load in loads_of(poses)] or [1], digits=1)
    sheet.chart(2, "Height, m", [point.y for point in path])
    facts = f"heading {findings.heading_change:+z.0f}°, height {findings.height_change:+z.0f} m"
    sheet.write(
        (50, 122), f"{findings.seconds:.1f} s, {facts}. Squares of {square} m; red on top, yellow below.", 16
    )
    picture = PNMImage()
    header = b"P6 %d %d 255\n" % _SIZE
    picture.read(StringStream(header + sheet.image.reduce(_OVERSAMPLE).tobytes()), "plot.ppm")
    return picture
