"""Lays a sequence out in the box: how fast, how high and where each figure should begin."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from components.contest import MAIN_AXIS, FigurePlan, Move, Roll
from components.judging import BOX_SIDE, AerobaticBox
from components.motion import Pose
from components.sequences import Bend, Custom, Level, SequenceFigure, Turn
from components.space import Vector, clamp, heading_vector, orientation_of
from systems.contest.energy import LOOP_RADIUS, SLOWEST, acceleration_on
from systems.contest.moves import expected_path, moves_of
from systems.sequences.geometry import orientation_at

#: Seconds of level flight between two figures, at the least.
GAP_SECONDS = 1.4
#: Metres kept above the floor.
FLOOR_MARGIN = 90
#: A figure may go this many times as far down as it is expected to; and one that dives through two loops,
#: so many metres further.
_DEPTH_MARGIN = 1.17
_SECOND_LOOP = 110
#: Metres that are lost in each turn of a snap.
_SNAP_SINK = 25
#: A maneuver's model is slower than a real flight, which goes this many times as far down, up to a limit.
_REAL_DEPTH = 2.5
_DEEPEST_MANEUVER = 750
_FIGURES_FOR_HEIGHT = 12
_LAST_EXIT = 60
#: Metres a second, each second. A slow wing's own drag takes off this much.
_LEAST_GAIN = 0.8


class _Draft(NamedTuple):
    figure: SequenceFigure
    moves: tuple[Move, ...]
    speed: float
    path: list[Pose]
    exit_speed: float


def plan_sequence(
    figures: Sequence[SequenceFigure], box: AerobaticBox, models: Mapping[str, list[Pose]]
) -> tuple[FigurePlan, ...]:
    drafts: list[_Draft] = []
    speed: float = _LAST_EXIT
    for figure in (turned(each, MAIN_AXIS) for each in reversed(figures)):
        moves, speed = moves_of(figure, speed)
        drafts.insert(0, _drafted(figure, moves, speed, models))
    _choose_sides(drafts, models)
    plans = []
    for at, draft in enumerate(drafts):
        depth = _depth_of(draft, models)
        start = _best_start(drafts[at:], box, depth)
        plans.append(
            FigurePlan(draft.figure, draft.moves, draft.speed, draft.path, start, _reach_of(draft), depth)
        )
    return tuple(plans)


def _drafted(
    figure: SequenceFigure, moves: tuple[Move, ...], speed: float, models: Mapping[str, list[Pose]]
) -> _Draft:
    return _Draft(figure, moves, speed, *expected_path(moves, orientation_at(figure.entry), speed, models))


def turned(figure: SequenceFigure, degrees: int) -> SequenceFigure:
    """A card's directions are from the main axis, and a plan's from north."""
    entry, leaving = (
        Level((level.direction + degrees) % 360, level.inverted) for level in (figure.entry, figure.exit)
    )
    return replace(figure, entry=entry, exit=leaving)


def _choose_sides(drafts: list[_Draft], models: Mapping[str, list[Pose]]) -> None:
    """A half turn may go either way, so it goes back toward the middle."""
    place = Vector(0)
    for at, draft in enumerate(drafts):
        turn = draft.moves[0].part
        if isinstance(turn, Turn) and turn.degrees % 180 == 0 and place.xz.dot(_way_of(draft).xz) > 0:
            other_way = replace(draft.moves[0], part=replace(turn, degrees=-turn.degrees))
            drafts[at] = _drafted(draft.figure, (other_way,), draft.speed, models)
        place += _way_of(drafts[at])


def _way_of(draft: _Draft) -> Vector:
    return draft.path[-1].position


def metres_to_reach(speed: float, wanted: float) -> float:
    """In level flight."""
    gain = acceleration_on(orientation_of(), wanted > speed, (speed + wanted) / 2)
    return abs(wanted**2 - speed**2) / (2 * max(abs(gain), _LEAST_GAIN))


def _best_start(drafts: Sequence[_Draft], box: AerobaticBox, depth: float) -> Vector:
    """It centres the figures that follow, flown one after another, as far as the first stays in the box."""
    spans = []
    place = Vector(0)
    for at, draft in enumerate(drafts):
        if at and draft.figure.begins_part:
            break
        if at:
            speed = drafts[at - 1].exit_speed
            gaining = metres_to_reach(speed, draft.speed) if speed < draft.speed else 0
            place += heading_vector(draft.figure.entry.direction) * max(GAP_SECONDS * speed, gaining / 2)
        spans.append([place + corner for corner in _corners_of(draft.path)])
        place += _way_of(draft)
    x, _, z = (_centring([(low[axis], high[axis]) for low, high in spans]) for axis in range(3))
    lowest = min(low.y for low, _ in spans[:_FIGURES_FOR_HEIGHT])
    _, own_high = spans[0]
    height = min(FLOOR_MARGIN - lowest, BOX_SIDE - FLOOR_MARGIN - own_high.y)
    return Vector(x, box.floor + max(height, FLOOR_MARGIN + depth), z)


def _corners_of(path: Sequence[Pose]) -> tuple[Vector, Vector]:
    places = [pose.position for pose in path]
    return Vector(*map(min, *places)), Vector(*map(max, *places))


def _centring(spans: Sequence[tuple[float, float]]) -> float:
    """Along one axis, up to the first figure that does not fit."""
    low, high = own_low, own_high = spans[0]
    for lower, higher in spans:
        if high - low > BOX_SIDE:
            break
        low = min(low, lower)
        high = max(high, higher)
    half = max(BOX_SIDE, own_high - own_low) / 2
    return clamp(-(low + high) / 2, -half - own_low, half - own_high)


def _reach_of(draft: _Draft) -> float:
    ahead = heading_vector(draft.figure.entry.direction)
    return max(pose.position.dot(ahead) for pose in draft.path)


def _depth_of(draft: _Draft, models: Mapping[str, list[Pose]]) -> float:
    """With its down lines as short as they can be."""
    moves, _ = moves_of(draft.figure, SLOWEST)
    depth = -min(pose.position.y for pose in _drafted(draft.figure, moves, draft.speed, models).path)
    if isinstance(moves[0].part, Custom):
        return min(_REAL_DEPTH * depth, _DEEPEST_MANEUVER)
    loops = sum(isinstance(move.part, Bend) and abs(move.part.degrees) > 180 for move in moves)
    rolls = (move.part for move in moves if isinstance(move.part, Roll))
    snapped = sum(abs(roll.degrees) for roll in rolls if roll.rotation.kind == "snap")
    return (
        _DEPTH_MARGIN * depth
        + _SNAP_SINK * snapped / 360
        + _SECOND_LOOP * (loops > 1 and depth > LOOP_RADIUS)
    )
