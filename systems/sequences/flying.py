"""Makes each figure of a sequence an ordinary maneuver."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from components.sequences import Arc, Custom, Element, Line, Reversal, Rotation, SequenceFigure, Turn
from components.space import UP
from systems.aerobatics.conditions import faster_than
from systems.aerobatics.figure import Figure
from systems.aerobatics.flight import Flight
from systems.aerobatics.motions import hold, pull, roll, throttle, turn
from systems.aerobatics.parts import Call
from systems.aerobatics.segments import Segment, Segments, Span, group
from systems.aerobatics.stunts import pivot, slide, snap, spin
from systems.sequences.geometry import after, orientations, slope_of
from systems.sequences.reading import read_sequence

#: Metres a second: to enter a figure that climbs first, one that stays level, and one that dives first.
_FAST = 80
_CRUISING = 55
_SLOW = 42
#: Seconds: a hesitation, the line before and after a roll, and the level flight between figures.
_HESITATION = 0.35
_LINE = 0.5
_BETWEEN = 1
#: The degrees of a loop over which a roll at its top or bottom is spread.
_CURVED = 30


def olan(text: str) -> list[Segments]:
    """The figures of a sequence in OLAN, such as `d iv6s c2`, each from level flight."""
    if not isinstance(text, str):
        raise TypeError(f'olan takes a text in quotes, such as "c2", not {text!r}')
    return [(_call_for(figure), hold(seconds=_BETWEEN)) for figure in read_sequence(text)]


def maneuver_for(figure: SequenceFigure) -> Figure:
    figure = replace(figure, elements=tuple(_with_whole_loops(figure.elements)))
    slopes = _slopes(figure)
    first_slope = next((slope for slope in slopes if slope), 0)
    system = Figure()
    system.name = f"olan {figure.olan}"
    system.message = figure.name
    system.entry_speed = _FAST if first_slope > 0 else _SLOW if first_slope else _CRUISING
    system.starts_inverted = figure.entry.inverted
    system.ends_inverted = figure.exit.inverted
    system.segments = list(_segments(figure, slopes))
    return system


def _call_for(figure: SequenceFigure) -> Call:
    match figure.elements:
        case [Custom(name)] | [Turn("wingover" as name)]:
            return Call(name)
    system = maneuver_for(figure)
    return Call(system.name, given=system)


def _with_whole_loops(elements: Sequence[Element]) -> list[Element]:
    """An arc keeps one radius, so a loop with no roll on it is flown as one."""
    joined: list[Element] = []
    for element in elements:
        match joined[-2:], element:
            case [Arc(first), Line(takes="curved", rotations=())], Arc(second):
                joined[-2:] = [Arc(first + second)]
            case _:
                joined.append(element)
    return joined


def _slopes(figure: SequenceFigure) -> list[int]:
    """Of each element. An arc's is taken an eighth of a loop into it."""
    slopes = []
    for element, start in zip(figure.elements, orientations(figure.elements, figure.entry), strict=False):
        eighth = Arc(int(math.copysign(45, element.degrees))) if isinstance(element, Arc) else Line()
        slopes.append(slope_of(after(start, eighth)))
    return slopes


def _segments(figure: SequenceFigure, slopes: Sequence[int]) -> Iterator[Segments]:
    elements = figure.elements
    starts = orientations(elements, figure.entry)
    for at, element in enumerate(elements):
        before = elements[at - 1] if at else None
        following = elements[at + 1] if at + 1 < len(elements) else None
        match element:
            case Arc(degrees) if not _begins_with_spin(following):
                given_up = _CURVED / 2 * (_is_bent(before) + _is_bent(following))
                yield pull(degrees - math.copysign(given_up, degrees))
            case Line(takes="curved") if _is_bent(element):
                assert isinstance(before, Arc)
                rises = starts[at].xform(UP).y * before.degrees > 0
                yield _bend(_CURVED if rises else -_CURVED) & group(*_rotations(element))
            case Line(takes="curved"):
                yield _rotations(element)
            case Line():
                climbs_again = isinstance(following, Arc) and abs(following.degrees) > abs(slopes[at])
                yield _line(element, slopes[at], climbs_again)
            case Turn("rolling", degrees):
                yield turn(degrees, bank=0) & roll(math.copysign(360, degrees))
            case Turn(_, degrees):
                yield turn(degrees)
            case Reversal(kind):
                yield pivot() if kind == "pivot" else slide()


def _line(line: Line, slope: int, climbs_again: bool) -> list[Segments]:
    if slope == 0:
        return [_rotations(line), hold(seconds=_HESITATION), throttle(1)]
    lead_in = [] if _begins_with_spin(line) else [hold(seconds=_LINE)]
    diving = [hold(until=faster_than(0.85 * _FAST if climbs_again else _SLOW))] if slope < 0 else []
    power = throttle(1 if slope > 0 or climbs_again else None)
    return [power, *lead_in, _rotations(line), hold(seconds=_LINE), *diving]


def _rotations(line: Line) -> list[Segments]:
    """With a stop between the two."""
    return _with_stops([_rotation(rotation) for rotation in line.rotations])


def _rotation(rotation: Rotation) -> Segments:
    degrees = 90 * rotation.quarters
    if rotation.kind == "spin":
        return spin(degrees)
    if rotation.kind == "snap":
        return snap(degrees, negative=rotation.negative)
    steps = abs(rotation.quarters) * rotation.points // 4 or 1
    return _with_stops([roll(degrees / steps)] * steps)


def _with_stops(parts: Sequence[Segments]) -> list[Segments]:
    return [each for part in parts for each in (hold(seconds=_HESITATION), part)][1:]


def _bend(degrees: float) -> Segment:
    """Keeps the path curving up or down, whichever way up the aircraft is."""

    def steer(flight: Flight, span: Span) -> None:
        flight.raise_nose(span.rate(lambda progress: degrees * progress))

    return Segment(steer, lambda start: _LINE)


def _begins_with_spin(element: Element | None) -> bool:
    return isinstance(element, Line) and any(rotation.kind == "spin" for rotation in element.rotations)


def _is_bent(element: Element | None) -> bool:
    """A snap on a loop is over too soon for the path to curve."""
    if not (isinstance(element, Line) and element.takes == "curved"):
        return False
    return {rotation.kind for rotation in element.rotations} == {"roll"}
