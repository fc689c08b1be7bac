"""A figure as a pilot's moves, each with the speed that it needs."""

import math
from collections.abc import Iterator, Mapping, Sequence

from components.contest import Lead, Move, Roll
from components.motion import Pose
from components.sequences import Bend, Custom, Line, Reversal, Rotation, SequenceFigure, Stage, Turn
from components.space import FORWARD, Quaternion, Vector, clamp, rotation, then
from systems.contest import energy
from systems.contest.energy import LinePlan
from systems.sequences.geometry import orientation_at
from systems.sequences.stages import frame_after, shape_of, stages_of, steps_of

#: Metres a second: to enter a spin, a turn, a rolling turn and a maneuver; to roll on a level line; to
#: begin a pivot or a slide; and as they, and a spin, end.
SPIN_ENTRY = 35
_TURN_ENTRY = {"turn": 52, "rolling": 62, "wingover": 70}
_MANEUVER_ENTRY = 72
_LEVEL_ROLL = 41
_REVERSAL_ENTRY = 16
_FALLING = 38
#: A figure that ends above its start is not asked to end faster than this.
_HIGH_EXIT = 42
#: A faster turn is too wide for the box, and a snap costs this much.
_FASTEST_TURN = 68
_SNAP_LOSS = 10
#: Metres that are lost in a pivot or a slide, and in each quarter of a spin and its recovery.
_REVERSAL_DROP = 45
_SPIN_DROP = (16, 70)
_POINTS_IN_A_ROLL = 6


def moves_of(figure: SequenceFigure, exit_speed: float) -> tuple[tuple[Move, ...], float]:
    """Also the speed at which to enter it."""
    stages = stages_of(figure)
    frames = [orientation_at(figure.entry)]
    for stage in stages:
        frames.append(frame_after(frames[-1], stage))
    if frames[max(len(stages) - 2, 0)].xform(FORWARD).y > 0.1 or _ends_high(stages, frames):
        exit_speed = min(exit_speed, _HIGH_EXIT)
    speeds = [exit_speed]
    for at in reversed(range(len(stages))):
        is_inner = 0 < at < len(stages) - 1
        speeds.insert(0, _speed_before(stages[at], frames[at], speeds[0], is_inner))
    if len(stages) == 1:
        speeds[0] = clamp(speeds[0], _LEVEL_ROLL, _MANEUVER_ENTRY)
    return tuple(_moves(stages, frames, speeds)), min(speeds[0], energy.FASTEST)


def _ends_high(stages: Sequence[Stage], frames: Sequence[Quaternion]) -> bool:
    """With a loop that rises."""
    if len(stages) < 2 or not isinstance(last := stages[-2], Bend):
        return False
    return bool(shape_of(last, frames[-3], 1)[-1][0].y > 0.1)


def _speed_before(stage: Stage, frame: Quaternion, after: float, is_inner: bool) -> float:
    match stage:
        case Line() if is_inner:
            seconds = energy.seconds_of(_rolls_of(stage.rotations))
            return energy.speed_before_line(frame, seconds, _rolling_speed(stage, after))
        case Line():
            return max(after, _LEVEL_ROLL + _snap_loss(stage)) if stage.rotations else after
        case Bend(degrees):
            return energy.speed_before(frame, degrees, energy.radius_of(stage, frame), after)
        case Rotation():
            return SPIN_ENTRY
        case Reversal():
            return _REVERSAL_ENTRY
        case Turn(kind):
            return max(_TURN_ENTRY[kind], min(after, _FASTEST_TURN))
    return _MANEUVER_ENTRY


def _rolls_of(rotations: tuple[Rotation, ...]) -> list[Roll]:
    return [Roll(*step) for step in steps_of(rotations)]


def _rolling_speed(line: Line, after: float) -> float:
    """The speed to plan on at the end of a line, for its rolls to have theirs."""
    return max(after, energy.SLOWEST_ROLL) + _snap_loss(line) if line.rotations else after


def _snap_loss(line: Line) -> float:
    return _SNAP_LOSS * sum(each.kind == "snap" for each in line.rotations)


def _dip_of(stage: Stage, frame: Quaternion) -> float:
    if not isinstance(stage, Bend):
        return 0
    return max(-place.y for place, _ in shape_of(stage, frame, energy.radius_of(stage, frame)))


def _moves(stages: Sequence[Stage], frames: Sequence[Quaternion], speeds: Sequence[float]) -> Iterator[Move]:
    lead: Lead = "none"
    for at, stage in enumerate(stages):
        if not isinstance(stage, Line):
            part = Roll(stage, 90 * stage.quarters) if isinstance(stage, Rotation) else stage
            yield Move(part, lead, speeds[at], 0, _dip_of(stage, frames[at]), speeds[at + 1])
            continue
        rolls = _rolls_of(stage.rotations)
        is_inner = 0 < at < len(stages) - 1
        after_spin = at > 0 and isinstance(stages[at - 1], Rotation)
        lead = "pause" if after_spin else "before" if is_inner else "none"
        dip = _dip_of(stages[at + 1], frames[at + 1]) if is_inner else 0
        ends_standing = is_inner and isinstance(stages[at + 1], Reversal)
        speed = speeds[at + 1] if ends_standing else _rolling_speed(stage, speeds[at + 1])
        for roll in rolls:
            yield Move(roll, lead, speed, energy.seconds_of(rolls), dip)
            lead = "pause"
        if is_inner:
            lead = "after" if rolls and not after_spin else "line"


def frame_after_move(frame: Quaternion, move: Move, side: int = 1) -> Quaternion:
    part = move.part
    if not isinstance(part, Roll):
        return frame_after(frame, part, side)
    if part.rotation.kind == "spin":
        return frame_after(frame, part.rotation, side)
    return then(rotation(-FORWARD * part.degrees * side), frame)


def expected_path(
    moves: Sequence[Move], frame: Quaternion, speed: float, models: Mapping[str, list[Pose]]
) -> tuple[list[Pose], float]:
    """From the origin, at the start of the first move and not of its line. Also the speed at its end."""
    path = [Pose(Vector(0), frame)]
    line = LinePlan(0.6 * speed, 1, speed)
    for at, move in enumerate(moves):
        if at and move.lead != "none":
            line = energy.plan_line(move, frame, speed, line, math.inf)
            metres = energy.metres_of(move, line, speed)
            path.append(Pose(path[-1].position + frame.xform(FORWARD) * metres, frame))
            speed = line.speed
        shape, speed = _shape(move, frame, speed, models)
        start = path[-1].position
        path += [Pose(start + place, attitude) for place, attitude in shape]
        frame = frame_after_move(frame, move)
    return path, speed


def _shape(
    move: Move, frame: Quaternion, speed: float, models: Mapping[str, list[Pose]]
) -> tuple[list[tuple[Vector, Quaternion]], float]:
    match move.part:
        case Bend(degrees) as bend:
            radius = energy.radius_of(bend, frame)
            return shape_of(bend, frame, radius), energy.speed_after(frame, degrees, radius, speed)
        case Roll(Rotation("spin") as spin):
            each, recovery = _SPIN_DROP
            return shape_of(spin, frame, each * abs(spin.quarters) + recovery), _FALLING
        case Roll(_, degrees) as roll:
            seconds = energy.seconds_of([roll])
            gain = energy.acceleration_on(frame, 1, speed) * seconds
            way = frame.xform(FORWARD) * max(speed + gain / 2, 10) * seconds
            shares = [(step + 1) / _POINTS_IN_A_ROLL for step in range(_POINTS_IN_A_ROLL)]
            shape = [(way * share, then(rotation(-FORWARD * degrees * share), frame)) for share in shares]
            return shape, max(speed + gain, 10)
        case Reversal() as reversal:
            return shape_of(reversal, frame_after(frame, reversal), _REVERSAL_DROP), _FALLING
        case Turn() as turn:
            return shape_of(turn, frame, energy.TURN_RADIUS * max(speed / 62, 1) ** 2), speed
        case Custom(name):
            poses = models.get(name, [Pose()])[::20]
            return [(frame.xform(each.position), then(each.orientation, frame)) for each in poses], speed
    raise TypeError(f"{move.part!r} is no move")
