"""Makes a lesson's steps from its file's, and refuses those that cannot be flown."""

import math

from components.gates import Gate
from components.lessons import (
    FULL_SCORE,
    Band,
    FlyFigure,
    FlySequence,
    Goal,
    HoldBands,
    Land,
    Reach,
    ShootDown,
    Step,
    Way,
)
from components.space import Vector, yaw_of
from game.errors import UserError
from game.modes.school.lesson_file import BandsTable, LessonFile, StepTable

#: For each goal: the ways of flying that have it, its weight, and the most seconds that it may take.
_GOALS: dict[str, tuple[tuple[Way, ...], float, float]] = {
    "reach": (("buttons", "arcade", "real"), 1, 75),
    "hold": (("arcade", "real"), 1, 90),
    "land": (("real",), 5, 300),
    "figure": (("buttons", "arcade", "real"), 1, 90),
    "sequence": (("contest",), 1, 900),
    "hit": (("dogfight",), 1, 180),
    "win": (("dogfight",), 1, 400),
}
#: Keys that only one goal has a use for.
_OWN_KEYS = {"radius": "reach", "seconds": "hold", "spot": "land"}
_USUAL_HOLD = 5
_USUAL_SPOT = 90
_LEAST_LEG = 10
#: In metres a second. A far ring may be flown to as slowly as this.
_SLOWEST = 20


def steps_of(file: LessonFile, start: Vector) -> tuple[Step, ...]:
    kinds = []
    for number, table in enumerate(file.steps, 1):
        try:
            kinds.append(_kind_of(table, file))
        except UserError as error:
            raise UserError(f"step {number}: {error}") from None
    weights = [table.weight or _GOALS[kind][1] for table, kind in zip(file.steps, kinds, strict=True)]
    rings = iter(_rings(file, start))
    steps: list[Step] = []
    say = ""
    place = start
    for table, kind, weight in zip(file.steps, kinds, weights, strict=True):
        goal = Reach(next(rings)) if kind == "reach" else _goal(table, kind)
        say = table.say or (say if steps and type(goal) is type(steps[-1].goal) else "")
        way = (goal.ring.centre - place).length() if isinstance(goal, Reach) else 0
        place = goal.ring.centre if isinstance(goal, Reach) else place
        limit = table.limit or max(
            _GOALS[kind][2], 3 * (table.par or 0), 3 * (table.seconds or 0), way / _SLOWEST
        )
        points = FULL_SCORE * weight / sum(weights)
        cuts_engine = table.engine == "off"
        steps.append(Step(goal, say, _bands(table.hold), points, table.par, limit, cuts_engine, table.assist))
    return tuple(steps)


def _kind_of(table: StepTable, file: LessonFile) -> str:
    kinds = [kind for kind in _GOALS if getattr(table, kind) and kind != "hold"]
    if not kinds and _bands(table.hold):
        kinds = ["hold"]
    if len(kinds) != 1:
        raise UserError(f"it must have one of {', '.join(_GOALS)}; only hold may go with another")
    (kind,) = kinds
    if file.flight not in _GOALS[kind][0]:
        raise UserError(f"{kind} needs flight to be {' or '.join(_GOALS[kind][0])}")
    if kind in ("sequence", "win") and (
        table is not file.steps[-1] or (kind == "sequence" and len(file.steps) > 1)
    ):
        raise UserError(f"{kind} must be the {'only' if kind == 'sequence' else 'last'} step")
    if kind == "land" and table is file.steps[0] and file.start is None:
        raise UserError("land needs a start in the air, or a step before it in which to take off")
    for key, owner in _OWN_KEYS.items():
        if getattr(table, key) and kind != owner:
            raise UserError(f"{key} is for a step whose goal is {owner}")
    for key, value in (
        ("engine", table.engine),
        ("assist", table.assist),
        ("aoa", table.hold and table.hold.aoa),
        ("speed in a hold", table.hold and table.hold.speed),
    ):
        if value is not None and file.flight != "real":
            raise UserError(f"{key} needs flight to be real")
    if kind == "hold" and table.limit and table.limit <= (table.seconds or _USUAL_HOLD):
        raise UserError("its limit must be longer than the seconds for which it is to be held")
    for quantity, low, high in _bands(table.hold):
        if low >= high and (quantity != "heading" or low == high):
            raise UserError(f"hold: {quantity} must be the lowest and then the highest")
    return kind


def _goal(table: StepTable, kind: str) -> Goal:
    match kind:
        case "hold":
            return HoldBands(table.seconds or _USUAL_HOLD)
        case "land":
            return Land(table.spot or _USUAL_SPOT)
        case "figure":
            return FlyFigure(str(table.figure).lower().replace(" ", "_").replace("-", "_"))
        case "sequence":
            return FlySequence()
    return ShootDown(table.hit)


def _bands(table: BandsTable | None) -> tuple[Band, ...]:
    given = table._asdict() if table else {}
    return tuple(Band(quantity, *ends) for quantity, ends in given.items() if ends)  # type: ignore[arg-type]


def _rings(file: LessonFile, start: Vector) -> list[Gate]:
    """Each faces the way from the last one. Between two rings it is turned a little toward the next."""
    numbered = [
        (number, table, Vector(*table.reach)) for number, table in enumerate(file.steps, 1) if table.reach
    ]
    places = [start, *(centre for _, _, centre in numbered)]
    rings = []
    for (number, table, centre), before, after in zip(numbered, places, [*places[2:], None], strict=False):
        if math.dist(before.xz, centre.xz) < _LEAST_LEG:
            raise UserError(
                f"step {number}: its ring must be at least {_LEAST_LEG} m on from the place before it"
            )
        way = (centre - before).normalized()
        if after and file.flight != "buttons":
            way += (after - centre).normalized() * 0.5
        size = 2 * (table.radius or file.radius)
        rings.append(Gate(centre, yaw_of(way), size, size))
    return rings
