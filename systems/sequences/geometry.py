"""Follows the attitude through a figure, and chooses the side of each quarter roll and turn."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from components.sequences import Arc, Element, Level, Line, Reversal, Turn
from components.space import (
    FORWARD,
    RIGHT,
    UP,
    Quaternion,
    attitude_of,
    orientation_of,
    rotation,
    then,
)

#: The way in which a figure leaves the main axis, unless it is marked otherwise.
_USUAL_CROSSING = 270


def orientation_at(level: Level) -> Quaternion:
    return orientation_of(level.direction, 0, 180 * level.inverted)


def rolled(orientation: Quaternion, quarters: int) -> Quaternion:
    return then(rotation(-FORWARD * 90 * quarters), orientation)


def after(orientation: Quaternion, element: Element) -> Quaternion:
    match element:
        case Arc(degrees):
            return then(rotation(RIGHT * degrees), orientation)
        case Line():
            return rolled(orientation, element.quarters)
        case Turn(_, degrees):
            return then(orientation, rotation(UP * degrees))
        case Reversal(kind):
            return then(rotation((UP if kind == "pivot" else RIGHT) * 180), orientation)
    return orientation


def orientations(elements: Sequence[Element], entry: Level) -> list[Quaternion]:
    """At the start of each element, and at the end of the last."""
    return list(itertools.accumulate(elements, after, initial=orientation_at(entry)))


def exit_of(elements: Sequence[Element], entry: Level) -> Level:
    yaw, _, roll = attitude_of(orientations(elements, entry)[-1])
    return Level(round(yaw) % 360, abs(roll) > 90)


def slope_of(orientation: Quaternion) -> int:
    """In degrees, from -90 to 90."""
    return round(attitude_of(orientation).pitch / 45) * 45


def last_travel(elements: Sequence[Element], entry: Level, earlier: int) -> int:
    """The last way, 0 or 180, that it has moved along the main axis. The top of an arc counts."""
    along = [north for each in _passed(elements, entry) if abs(north := -each.xform(FORWARD).z) > 0.1]
    if not along:
        return earlier
    return 0 if along[-1] > 0 else 180


def _passed(elements: Sequence[Element], entry: Level) -> Iterator[Quaternion]:
    for orientation, element in itertools.zip_longest(orientations(elements, entry), elements):
        yield orientation
        if isinstance(element, Arc):
            step = 45 if element.degrees > 0 else -45
            yield from (after(orientation, Arc(degrees)) for degrees in range(step, element.degrees, step))


def directed(elements: Sequence[Element], entry: Level, travel: int, switches: str) -> tuple[Element, ...]:
    """With its last change of axis to the side that OLAN means. `travel` is `last_travel` so far."""
    changes = [at for at, element in enumerate(elements) if _changes_axis(element)]
    if not changes:
        return tuple(elements)
    at = changes[-1]
    direction = exit_of(elements, entry).direction
    crosses = direction % 180 == 90
    wanted = _USUAL_CROSSING if crosses else last_travel(elements[:at], entry, travel) + 180
    if switches and (isinstance(elements[at], Turn) or ("^" if crosses else ">") in switches):
        wanted += 180
    if direction == wanted % 360:
        return tuple(elements)
    return (*elements[:at], _mirrored(elements[at]), *elements[at + 1 :])


def _changes_axis(element: Element) -> bool:
    if isinstance(element, Turn):
        return element.degrees % 180 != 0
    return isinstance(element, Line) and element.quarters % 2 == 1


def _mirrored(element: Element) -> Element:
    if isinstance(element, Turn):
        return replace(element, degrees=-element.degrees)
    assert isinstance(element, Line)
    other_way = (replace(each, quarters=-each.quarters) for each in element.rotations)
    return replace(element, rotations=tuple(other_way))
