"""A figure as it is flown: from a level line to a level line, with each loop in one piece."""

from dataclasses import replace

from components.sequences import Arc, Bend, Line, Rotation, SequenceFigure, Stage, Turn
from components.space import FORWARD, UP, Quaternion, Vector, attitude_of, orientation_of, rotation, then
from systems.sequences.geometry import after

#: Degrees between the points of a curve.
_STEP = 7.5
#: A wingover rises by this share of its radius.
_WINGOVER_RISE = 1.2


def stages_of(figure: SequenceFigure) -> list[Stage]:
    stages: list[Stage] = []
    for element in figure.elements:
        match stages[-2:], element:
            case [Bend(first), Line(takes="curved") as top], Arc(second):
                stages[-2:] = [Bend(first + second, top.rotations, abs(first))]
            case [Bend()], Line(rotations=(Rotation("spin") as spin, *others)):
                stages = [spin, replace(element, rotations=tuple(others))]
            case _, Arc(degrees):
                stages.append(Bend(degrees))
            case _, other:
                stages.append(other)
    if not isinstance(stages[0], Line):
        stages.insert(0, Line())
    if not isinstance(stages[-1], Line):
        stages.append(Line())
    return stages


def steps_of(rotations: tuple[Rotation, ...]) -> list[tuple[Rotation, float]]:
    """Each turn from one stop to the next, in degrees to the left, with the rotation that it is a part of."""
    steps = []
    for each in rotations:
        count = abs(each.quarters) * each.points // 4 or 1
        steps += [(each, 90 * each.quarters / count)] * count
    return steps


def frame_after(frame: Quaternion, stage: Stage, side: int = 1) -> Quaternion:
    """A `side` of -1 has it roll or turn the other way."""
    match stage:
        case Bend(degrees):
            return after(frame, Arc(degrees))
        case Line():
            return then(rotation(-FORWARD * 90 * stage.quarters * side), frame)
        case Rotation(quarters=quarters, negative=inverted):
            return orientation_of(attitude_of(frame).yaw + 90 * quarters * side, -90, 180 * inverted)
        case Turn(kind, degrees):
            return after(frame, Turn(kind, degrees * side))
    return after(frame, stage)


def shape_of(stage: Stage, frame: Quaternion, size: float) -> list[tuple[Vector, Quaternion]]:
    """Places from its start, each with its attitude. `size` is a radius, or a length, in metres."""
    nose = frame.xform(FORWARD)
    match stage:
        case Bend(degrees):
            inward = UP * (size if degrees > 0 else -size)
            frames = (then(orientation_of(pitch=angle), frame) for angle in _angles(degrees))
            return [(frame.xform(inward) - each.xform(inward), each) for each in frames]
        case Turn(kind, degrees):
            inward = UP.cross(nose) * (size if degrees > 0 else -size)
            places = []
            for angle in _angles(degrees):
                turned = orientation_of(angle)
                rise = _WINGOVER_RISE * size * (1 - turned.xform(nose).dot(nose) ** 2) * (kind == "wingover")
                places.append((inward - turned.xform(inward) + UP * rise, then(frame, turned)))
            return places
        case Rotation():
            return [(nose * size / 5 - UP * size / 5, frame), (nose * size / 4 - UP * size, frame)]
    return [(nose * size, frame)]


def _angles(degrees: int) -> list[float]:
    count = round(abs(degrees) / _STEP)
    return [degrees * (step + 1) / count for step in range(count)]
