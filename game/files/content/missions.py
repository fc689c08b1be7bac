"""Helicopter missions: the campaign's, and those in `missions/` of the user's folder."""

import itertools
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np

from components.mission import KINDS, LOOKS, Mission, Placement
from components.tuning.heli import HeliTuning
from game.files.content.shelf import Shelf, title_in, with_keys
from game.files.tuning import load_tuning
from game.mistakes import Mistake, choose, number, whole_number

REACH = 4000
MOST_UNITS = 200
MOST_POINTS = 400
_REQUIRED = ("kind", "briefing", "pay", "ground", "units")
_SPACING = 2.2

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


def _mission(raw: dict[str, Any], name: str) -> Mission:
    table = with_keys(raw, (*_REQUIRED, "title", "look", "seconds"), _REQUIRED)
    ground = _ground(table["ground"])
    if not isinstance(table["units"], list):
        raise Mistake("units must be a list")
    units: list[Placement] = []
    for count, entry in enumerate(table["units"], 1):
        try:
            units += _placements(entry, ground)
        except Mistake as mistake:
            raise Mistake(f"unit {count}: {mistake}") from None
        if len(units) > MOST_UNITS:
            raise Mistake(f"there are more than {MOST_UNITS} units")
    if not any(unit.target or unit.type in ("person", "crate", "convoy") for unit in units):
        raise Mistake("there is nothing to do: mark an enemy target = true, or add a person, crate or convoy")
    return Mission(
        name,
        title_in(table, name),
        choose(str(table["kind"]).lower().replace("nse", "nce"), KINDS, "kind"),
        " ".join(str(table["briefing"]).split())[:240],
        whole_number(str(table["pay"]), "pay", 0, 5000),
        choose(str(table.get("look", LOOKS[0])), LOOKS, "look"),
        ground,
        tuple(sorted(units, key=lambda unit: unit.at)),
        number(str(table["seconds"]), "seconds", 10, 3600) if "seconds" in table else None,
    )


def _sketch(table: dict[str, Any], name: str) -> Mission:
    look = str(table.get("look")).lower()
    ground = _ground(table.get("ground"))
    return replace(
        FREE_FLIGHT,
        name=name,
        title=title_in(table, name),
        look=look if look in LOOKS else LOOKS[0],
        ground=ground,
    )


def _ground(value: Any) -> tuple[tuple[float, float], ...]:
    if (
        not isinstance(value, list)
        or not 2 <= len(value) <= MOST_POINTS
        or any(not isinstance(point, list) or len(point) != 2 for point in value)
    ):
        raise Mistake(f"ground must be 2 to {MOST_POINTS} pairs, [x, height], with points for decimals")
    points = tuple(
        (number(str(x), "a ground x", -REACH, REACH), number(str(y), "a ground height", -40, 150))
        for x, y in value
    )
    for (x, y), (next_x, next_y) in itertools.pairwise(points):
        if next_x - x < max(abs(next_y - y) * 1.2, 1):
            raise Mistake(
                f"the ground from x = {x:g} to {next_x:g} must run eastward, no steeper than 1 in 1.2"
            )
    if not points[0][0] <= 0 <= points[-1][0] or height_at(points, 0) < 2:
        raise Mistake("the ground must be at least 2 m high at x = 0, where the base is")
    return points


def height_at(ground: tuple[tuple[float, float], ...], x: float) -> float:
    xs, heights = np.array(ground).T
    return float(np.interp(x, xs, heights))


def _placements(entry: Any, ground: tuple[tuple[float, float], ...]) -> list[Placement]:
    table, span = (
        with_keys(entry, ("type", "x", "to", "at", "count", "target"), ("type", "x")),
        (ground[0][0], ground[-1][0]),
    )
    kind = choose(str(table["type"]), heli_tuning().units, "type")
    tuning, x = heli_tuning().units[kind], number(str(table["x"]), "x", *span)
    goal = number(str(table["to"]), "to", *span) if "to" in table else None
    target = choose(str(table.get("target", False)), ("true", "false"), "value for target") == "true"
    if target and tuning.friendly:
        raise Mistake(f"a {kind} is ours, and cannot be a target")
    if kind == "convoy" and goal is None:
        raise Mistake("a convoy needs a place to go `to`")
    places = [
        x + (tuning.length + 2) * _SPACING * at
        for at in range(whole_number(str(table.get("count", 1)), "count", 1, 20))
    ]
    number(f"{places[-1]:g}", "the last one's x", *span)
    route = np.linspace(places[-1], goal, 400).tolist() if kind == "convoy" and goal is not None else []
    if not tuning.flies and any((height_at(ground, place) < 0) != tuning.floats for place in places + route):
        raise Mistake(f"a {kind} must be on {'water' if tuning.floats else 'land'}")
    return [
        Placement(kind, place, goal, number(str(table.get("at", 0)), "at", 0, 3600), target)
        for place in places
    ]


MISSIONS = Shelf("mission", "missions", 1, _mission, _sketch)
