"""Throws a machine's fragments apart, and follows them and their smoke as far in time as is asked."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from random import Random

from components.obstacles import Obstacles
from components.space import TICK, TICKS_PER_SECOND, UP, Vector, slerp
from components.wreckage import Breakup, Debris, Fragment, Piece, PiecePose, Puff
from systems.wreckage.breakups import LASTING_TICKS, is_ditched, is_lasting, unpacked
from systems.wreckage.motion import is_resting, move

#: What a falling wreck loses to the air, so that the heavy parts stay with its smoke.
HEAVY_DRAG = 0.3
#: By then all has stopped, or is far below; and the fire has gone out.
_MOVING_TICKS = 12 * TICKS_PER_SECOND
_BURNING_TICKS = 40 * TICKS_PER_SECOND
#: An impact of so many metres a second is heard, and raises dust.
_LOUD = 3.5
_LONGEST_PUFF_SECONDS = 3
#: How far over a piece's centre these begin, in metres.
_LIFTS = {"flames": 0.4, "wreck smoke": 1.3}


def thrown(breakup: Breakup, fragments: Sequence[Fragment]) -> Debris:
    chance = Random(breakup.tick)
    pose = unpacked(breakup.pose)
    pieces = []
    for fragment in fragments:
        offset = pose.orientation.xform(fragment.centre)
        force = breakup.force * (0.35 if fragment.burns else 1)
        outward = Vector(offset.x, 0, offset.z).normalized() * chance.uniform(2, 7)
        kick = outward + _any_way(chance) * 2 + UP * chance.uniform(1, 6)
        piece = Piece(
            fragment,
            pose.position + offset,
            pose.orientation,
            velocity=Vector(*breakup.motion) + kick * force,
            spin=_any_way(chance)
            * (chance.uniform(7, 14) * min(breakup.force, 1) / (0.5 + fragment.radius / 2)),
            drag=HEAVY_DRAG if fragment.burns else chance.uniform(0.3, 0.9),
            buoyant_seconds=chance.uniform(0.1, 0.4) if fragment.burns else chance.uniform(0.3, 0.8),
        )
        pieces.append(piece)
    return Debris(breakup, pieces, [_poses(pieces)])


def poses_at(debris: Debris, ticks: float, obstacles: Obstacles) -> list[PiecePose]:
    """Some ticks after the breakup. They are the same in whatever order the moments are asked for."""
    ticks = max(ticks, 0)
    while debris.ticks < min(ticks, _BURNING_TICKS):
        _advance(debris, obstacles)
    whole, blend = divmod(ticks, 1)
    if whole + 1 >= len(debris.history):
        return debris.history[-1]
    return [
        PiecePose(
            before.position + (after.position - before.position) * blend,
            slerp(before.orientation, after.orientation, blend),
        )
        for before, after in zip(debris.history[int(whole)], debris.history[int(whole) + 1], strict=True)
    ]


def puffs_at(debris: Debris, second: float) -> list[Puff]:
    """Those that may be showing then, of what `poses_at` has reached."""
    since = second - _LONGEST_PUFF_SECONDS
    first, last = (bisect(debris.puffs, each, key=lambda puff: puff.second) for each in (since, second))
    return debris.puffs[first:last]


def _advance(debris: Debris, obstacles: Obstacles) -> None:
    debris.ticks += 1
    moving = debris.ticks == len(debris.history) < _MOVING_TICKS and not all(map(is_resting, debris.pieces))
    second = (debris.breakup.tick + debris.ticks) * TICK
    # The last smoke of a wreck that is to go has time to clear.
    smoking = is_lasting(debris.breakup) or debris.ticks < LASTING_TICKS - _LONGEST_PUFF_SECONDS / TICK
    alight = not is_ditched(debris.breakup, obstacles.ground)
    for number, piece in enumerate(debris.pieces):
        if moving:
            move(piece, obstacles)
        else:
            piece.impact = 0
        for kind, size in _given_off(piece, debris.ticks, number, alight) if smoking else ():
            x, y, z = piece.position
            height = obstacles.ground.water_level if piece.wet else y + _LIFTS.get(kind, 0)
            debris.puffs.append(Puff(second, kind, (x, height, z), size))
    if moving:
        debris.history.append(_poses(debris.pieces))


def _given_off(piece: Piece, ticks: int, number: int, alight: bool) -> Iterator[tuple[str, float]]:
    size = 0.45 + 0.3 * piece.fragment.radius
    beat = ticks + 3 * number
    if piece.wet:
        if piece.impact > _LOUD:
            yield "plunge", size
        elif beat % 9 == 0 and piece.buoyant_seconds > -1.5 and not is_resting(piece):
            yield "foam", size
        return
    speed = 0 if is_resting(piece) else piece.velocity.length()
    if piece.impact > _LOUD:
        yield "thud", size
    elif piece.touching and speed > 3 and beat % 5 == 0:
        yield "furrow", size
    if not alight:
        return
    if piece.fragment.burns:
        # The faster it goes the more often, or its trail would be a row of separate balls.
        interval = 1 if speed > 25 else 2 if speed > 6 else 3
        if beat % interval == 0:
            yield "flames", size
        if beat % (2 * interval if speed > 6 else 8) == 0:
            yield "wreck smoke", size
    elif number % 3 == 0 and ticks < 45 and beat % 2 == 0:
        yield "embers", size * (1 - ticks / 70)


def _poses(pieces: list[Piece]) -> list[PiecePose]:
    return [PiecePose(piece.position, piece.orientation) for piece in pieces]


def _any_way(chance: Random) -> Vector:
    return Vector(chance.gauss(), chance.gauss(), chance.gauss()).normalized()
