"""Helicopter missions: the campaign's, and those in `missions/` of the user's folder."""

import itertools
from dataclasses import replace
from functools import cache
from typing import Annotated, Any, NamedTuple

import numpy as np

from components.missions import KINDS, LOOKS, Mission, Placement
from components.tuning.heli import HeliTuning
from game.errors import UserError, choose, number
from game.files.content import ContentLoader, Title, one_line
from game.files.schema import Between, Length, load_value
from game.files.tuning import load_tuning

REACH = 4000
MOST_UNITS = 200
MOST_POINTS = 400
_SPACING = 2.2
#: For a file with no `par`: the seconds allowed after the last unit appears.
_USUAL_PAR = 120

type Distance = Annotated[float, Between(-REACH, REACH)]
type Point = Annotated[tuple[Distance, Annotated[float, Between(-40, 150)]], Length(item="number")]
type Ground = Annotated[tuple[Point, ...], Length(2, MOST_POINTS, "point")]


class UnitTable(NamedTuple):
    type: Annotated[str, one_line]
    x: Distance
    to: Distance | None = None
    at: Annotated[float, Between(0, 3600)] = 0.0
    count: Annotated[int, Between(1, 20)] = 1  # type: ignore[assignment]
    target: bool = False


class MissionFile(NamedTuple):
    kind: Annotated[str, one_line]
    briefing: Annotated[str, one_line]
    pay: Annotated[int, Between(0, 5000)]
    ground: Ground
    units: Annotated[list[UnitTable], Length(0, MOST_UNITS, "unit")]
    title: Title = ""
    look: Annotated[str, one_line] = LOOKS[0]
    seconds: Annotated[float, Between(10, 3600)] | None = None
    par: Annotated[int, Between(10, 3600)] | None = None


FREE_FLIGHT = Mission(
    "free",
    "Free flight",
    "",
    "No enemies and no end. Fly as you like.",
    0,
    "green",
    (
        (-500, 20),
        (-300, 44),
        (-120, 8),
        (120, 8),
        (330, 36),
        (520, -12),
        (760, -12),
        (930, 30),
        (1150, 75),
        (1400, 14),
    ),
)


@cache
def heli_tuning() -> HeliTuning:
    return load_tuning(HeliTuning, "heli")


def find_mission(typed: str) -> Mission:
    return MISSIONS.find(typed, FREE_FLIGHT.name) or FREE_FLIGHT


def _mission(file: MissionFile, name: str) -> Mission:
    _check_ground(file.ground)
    units: list[Placement] = []
    for count, entry in enumerate(file.units, 1):
        try:
            units += _placements(entry, file.ground)
        except UserError as error:
            raise UserError(f"unit {count}: {error}") from None
        if len(units) > MOST_UNITS:
            raise UserError(f"there are more than {MOST_UNITS} units")
    if not any(unit.target or unit.type in ("person", "crate", "convoy") for unit in units):
        raise UserError(
            "there is nothing to do: mark an enemy target = true, or add a person, crate or convoy"
        )
    usual_par = round(max(unit.at for unit in units)) + _USUAL_PAR
    return Mission(
        name,
        file.title or name.title(),
        choose(file.kind.lower().replace("nse", "nce"), KINDS, "kind"),
        file.briefing[:240],
        file.pay,
        choose(file.look, LOOKS, "look"),
        file.ground,
        tuple(sorted(units, key=lambda unit: unit.at)),
        file.seconds,
        file.par or min(usual_par, file.seconds or usual_par),
    )


def _sketch(table: dict[str, Any], name: str) -> Mission:
    look = one_line(table.get("look")).lower()
    ground = load_value(Ground, table.get("ground"), "ground")
    _check_ground(ground)
    return replace(
        FREE_FLIGHT,
        name=name,
        title=load_value(Title, table.get("title", ""), "title") or name.title(),
        look=look if look in LOOKS else LOOKS[0],
        ground=ground,
    )


def _check_ground(points: Ground) -> None:
    for (x, y), (next_x, next_y) in itertools.pairwise(points):
        if next_x - x < max(abs(next_y - y) * 1.2, 1):
            raise UserError(
                f"the ground from x = {x:g} to {next_x:g} must run eastward, no steeper than 1 in 1.2"
            )
    if not points[0][0] <= 0 <= points[-1][0] or height_at(points, 0) < 2:
        raise UserError("the ground must be at least 2 m high at x = 0, where the base is")


def height_at(ground: Ground, x: float) -> float:
    xs, heights = np.array(ground).T
    return float(np.interp(x, xs, heights))


def _placements(unit: UnitTable, ground: Ground) -> list[Placement]:
    kind = choose(unit.type, heli_tuning().units, "type")
    tuning = heli_tuning().units[kind]
    if unit.target and tuning.friendly:
        raise UserError(f"a {kind} is ours, and cannot be a target")
    if kind == "convoy" and unit.to is None:
        raise UserError("a convoy needs a place to go `to`")
    places = [unit.x + (tuning.length + 2) * _SPACING * index for index in range(unit.count)]
    for what, x in (("x", unit.x), ("to", unit.to), ("the last one's x", places[-1])):
        if x is not None:
            number(f"{x:.10g}", what, ground[0][0], ground[-1][0])
    if not tuning.flies and any((height_at(ground, place) < 0) != tuning.floats for place in places):
        raise UserError(f"a {kind} must be on {'water' if tuning.floats else 'land'}")
    route = np.linspace(places[-1], unit.to, 400).tolist() if kind == "convoy" and unit.to is not None else []
    if wet := [place for place in route if height_at(ground, place) < 0]:
        raise UserError(f"a convoy must be on land all the way, and meets water at x = {wet[0]:.0f}")
    return [Placement(kind, place, unit.to, unit.at, unit.target) for place in places]


MISSIONS = ContentLoader("mission", "missions", 1, MissionFile, _mission, _sketch)
