"""A figure in Aresti's symbols, as the judges see it: the wind blows from the right."""

import cmath
import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from components.motion import Pose
from components.sequences import Arc, Custom, Element, Level, Line, Reversal, Rotation, SequenceFigure, Turn
from components.space import FORWARD, UP, Quaternion, Vector, orientation_of
from game.features.sequences.roll_symbols import (
    Glyph,
    Label,
    Shape,
    Stretch,
    Stroke,
    place_rotations,
    room_for,
)
from systems.sequences.geometry import after, orientation_at, orientations, rolled, slope_of
from systems.sequences.reading import MOST_FIGURES

#: The axis that leads away from the judges is drawn aslant, and shortened.
_AWAY = cmath.rect(0.62, 0.5)
_LOOP_RADIUS = 1.5
_HUMPTY_RADIUS = 0.65
_TURN_RADIUS = 2.4
#: The least length of a line, by its slope.
_LENGTHS = {0: 0.9, 45: 3, 90: 2.8}
#: A line that comes back to the height of the entry goes this far past it, so that the two stay apart.
_PAST_ENTRY = 0.6
_PATH_SIZE = 6
_PATH_POINTS = 150
_STEP_DEGREES = 5


def flattened(place: Vector) -> complex:
    return complex(-place.z, place.y) - place.x * _AWAY


def symbol_of(figure: SequenceFigure, models: Mapping[str, Sequence[Pose]]) -> list[Glyph]:
    """A maneuver has no symbol, and is drawn as the path of its model."""
    first = figure.elements[0]
    if not isinstance(first, Custom):
        return figure_symbol(figure)
    if first.name not in models:
        return [*path_symbol([Vector(0), FORWARD], figure.entry), Label(1j, figure.name)]
    path = [pose.position for pose in models[first.name]]
    return path_symbol(path[:: len(path) // _PATH_POINTS + 1], figure.entry)


@lru_cache(maxsize=2 * MOST_FIGURES)
def figure_symbol(figure: SequenceFigure) -> list[Glyph]:
    pen = _Pen(orientation_at(figure.entry))
    elements = figure.elements
    if not isinstance(elements[0], Line):
        pen.line(Line(), _LENGTHS[0] * 2.2)
    starts = orientations(elements, figure.entry)
    sloping = [at for at, part in enumerate(elements) if isinstance(part, Line) and slope_of(starts[at])]
    for at, element in enumerate(elements):
        match element:
            case Line(takes="curved"):
                pen.line(element, 0)
            case Line():
                length = _length_of(elements, at, slope_of(starts[at]))
                pen.line(element, max(length, pen.way_back() if [at] == sloping[-1:] else 0))
            case Arc():
                pen.arc(element, _radius_of(elements, at, slope_of(starts[at])))
            case Turn():
                pen.turn(element)
            case Reversal():
                pen.reverse(element)
    if not isinstance(elements[-1], Line):
        pen.line(Line(), _LENGTHS[0] * 1.4)
    marks = [*pen.marks, *_end_marks(flattened(pen.place), pen.heading)]
    for middle, stretch in pen.stretches.items():
        # The load changes where the roll is drawn.
        pen.points[middle], symbols = place_rotations(stretch, [*pen.strokes(), *marks])
        marks += symbols
    return [*pen.strokes(), *marks]


def path_symbol(path: Sequence[Vector], entry: Level) -> list[Glyph]:
    """For any path that begins at the origin, heading north."""
    facing = orientation_of(entry.direction)
    points = [flattened(facing.xform(place)) for place in path]
    scale = _PATH_SIZE / max(*map(abs, points), 1)
    points = [point * scale for point in points]
    last_step = points[-1] - points[max(len(points) - 2, 0)]
    return [Stroke(points), *_end_marks(points[-1], cmath.rect(1, cmath.phase(last_step)))]


def _end_marks(end: complex, heading: complex) -> list[Glyph]:
    """A figure begins at a dot, and ends at a bar."""
    dot = [cmath.rect(0.15, step * cmath.tau / 16) for step in range(16)]
    return [Shape(dot, "ink"), Stroke([end + heading * 0.25j, end - heading * 0.25j])]


def _length_of(elements: Sequence[Element], at: int, slope: int) -> float:
    line = elements[at]
    assert isinstance(line, Line)
    is_inner = 0 < at < len(elements) - 1
    least = _LENGTHS[abs(slope) or 90 * is_inner]
    length = max(least, sum(map(room_for, line.rotations)) + 1.3 * bool(line.rotations))
    # The two lines of a three-quarter loop cross, and a roll must stand clear of the crossing.
    is_crossed = Arc(270) in elements[max(at - 1, 0) : at + 2] and slope != -45
    return length + 1.6 * (is_crossed and bool(line.rotations))


def _radius_of(elements: Sequence[Element], at: int, slope: int) -> float:
    """Less than a half loop is drawn as a corner, unless it is a part of a loop."""
    arc = elements[at]
    assert isinstance(arc, Arc)
    before = elements[at - 1] if at else None
    if isinstance(before, Arc) or (isinstance(before, Line) and before.takes == "curved"):
        return _LOOP_RADIUS
    if abs(arc.degrees) < 180:
        return 0
    return _HUMPTY_RADIUS if abs(slope) == 90 and abs(arc.degrees) < 270 else _LOOP_RADIUS


class _Pen:
    def __init__(self, orientation: Quaternion) -> None:
        self.orientation = orientation
        self.place = Vector(0)
        self.points = [0j]
        #: For each step from one point to the next.
        self._negative: list[bool] = []
        self.marks: list[Glyph] = []
        #: By the index of the point in the middle of each.
        self.stretches: dict[int, Stretch] = {}
        #: The load on a vertical line is that of the last arc.
        self._pushed = False

    @property
    def nose(self) -> Vector:
        return self.orientation.xform(FORWARD)

    @property
    def heading(self) -> complex:
        flat = flattened(self.nose)
        return flat / abs(flat)

    def strokes(self) -> Iterator[Stroke]:
        first = 0
        for negative, steps in itertools.groupby(self._negative):
            last = first + len(list(steps))
            yield Stroke(self.points[first : last + 1], negative)
            first = last

    def way_back(self) -> float:
        """How far the present line must go to pass the height of the entry, if it leads there."""
        return float(-self.place.y / self.nose.y + _PAST_ENTRY) if self.place.y * self.nose.y < -0.1 else 0

    def line(self, line: Line, length: float) -> None:
        if not slope_of(self.orientation):
            length /= abs(flattened(self.nose)) ** 0.7
        half = self.nose * length / 2
        start = flattened(self.place)
        if line.rotations:
            end = start + 2 * flattened(half)
            self.stretches[len(self.points)] = Stretch(line.rotations, start, end, self.heading)
        self._go([self.place + half], self._is_negative() if length else self._pushed)
        self.orientation = rolled(self.orientation, line.quarters)
        self._go([self.place + half], self._is_negative() if length else self._pushed)

    def arc(self, arc: Arc, radius: float) -> None:
        self._pushed = arc.degrees < 0
        sign = -1 if self._pushed else 1
        centre = self.place + self.orientation.xform(UP) * radius * sign
        steps = (after(self.orientation, Arc(part * sign)) for part in _parts_of(abs(arc.degrees)))
        self._go([centre - step.xform(UP) * radius * sign for step in steps], self._pushed)
        self.orientation = after(self.orientation, arc)

    def turn(self, turn: Turn) -> None:
        sign = 1 if turn.degrees > 0 else -1
        centre = self.place + UP.cross(self.nose) * _TURN_RADIUS * sign
        places = []
        for part in _parts_of(abs(turn.degrees)):
            nose = after(self.orientation, Turn("turn", part * sign)).xform(FORWARD)
            rise = 2.4 * math.sin(math.radians(part)) ** 2 if turn.kind == "wingover" else 0
            places.append(centre - UP.cross(nose) * _TURN_RADIUS * sign + UP * rise)
        self._go(places, self._is_negative())
        if turn.kind == "rolling":
            middle = len(self.points) - len(places) // 2
            here, following = self.points[middle : middle + 2]
            along = (following - here) / abs(following - here)
            self.stretches[middle] = Stretch((Rotation("roll", 4),), here, here, along)
        if turn.kind != "wingover":
            self.marks.append(Label(flattened(centre), f"{abs(turn.degrees)}\N{DEGREE SIGN}"))
        self.orientation = after(self.orientation, turn)

    def reverse(self, reversal: Reversal) -> None:
        """The line goes on past the rolls of both ways, to a flag for a pivot or a hook for a slide."""
        top = flattened(self.place) + 0.3j
        hook = [top - 0.4j + cmath.rect(0.4, cmath.pi / 2 - step * 0.26) for step in range(-2, 11)]
        flag = [top - 0.3j, top, top + 0.45 - 0.45j]
        self.marks.append(Stroke(flag if reversal.kind == "pivot" else hook))
        self.orientation = after(self.orientation, reversal)
        self._pushed = False

    def _is_negative(self) -> bool:
        up = self.orientation.xform(UP).y
        return self._pushed if abs(up) < 0.1 else up < 0

    def _go(self, places: list[Vector], negative: bool) -> None:
        self.points += map(flattened, places)
        self._negative += [negative] * len(places)
        self.place = places[-1]


def _parts_of(degrees: int) -> range:
    return range(_STEP_DEGREES, degrees + 1, _STEP_DEGREES)
