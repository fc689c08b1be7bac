"""The liveries and the smoke that a player has earned, and those that are worn."""

from dataclasses import replace
from typing import Any, NamedTuple, TypedDict

import esper

from components.liveries import NO_LIVERY, Livery, player_livery
from components.real_flight import Airframe
from game.files.options import Chosen, Option
from game.files.progress import ProgressFile, Section
from game.rounds.feature import Feature
from game.rounds.setup import Setup
from systems.pilots import equip, seats

WHITE_SMOKE = "#ffffff"


class Scheme(NamedTuple):
    title: str
    livery: Livery
    smoke_title: str
    smoke: str


SCHEMES = {
    "sunrise": Scheme("Sunrise", Livery("#ff8a1e", "#ffd23f", "#e5372b", "#f7f7f4"), "Orange", "#ff9a3c"),
    "lagoon": Scheme("Lagoon", Livery("#11a8a0", "#f7f7f4", "#0d5c8f", "#ffd23f"), "Blue", "#55a8ff"),
    "orchid": Scheme("Orchid", Livery("#7a3fd1", "#f7f7f4", "#ff4fa3", "#ffd23f"), "Pink", "#ff6fb5"),
    "midnight": Scheme("Midnight", Livery("#1b2130", "#2a3348", "#f5c21b", "#f5c21b"), "Gold", "#ffd54a"),
}


class Paint(TypedDict):
    """Each is the name of a scheme. An empty one is the aircraft's own."""

    earned: list[str]
    livery: str
    smoke: str


class _Saved(TypedDict):
    paint: Paint


_SAVED = Section(_Saved, _Saved(paint=Paint(earned=[], livery="", smoke="")))


def paint_of(progress: ProgressFile) -> Paint:
    return progress.read(_SAVED)["paint"]


def earn_scheme(progress: ProgressFile, name: str) -> None:
    """It is put on at once."""

    def add(saved: _Saved) -> None:
        saved["paint"].update({"earned": [*saved["paint"]["earned"], name], "livery": name, "smoke": name})

    if name not in paint_of(progress)["earned"]:
        progress.update(_SAVED, add)


def wear(progress: ProgressFile, livery: str, smoke: str) -> None:
    progress.update(_SAVED, lambda saved: saved["paint"].update({"livery": livery, "smoke": smoke}))


def _carry(progress: ProgressFile, chosen: Chosen) -> dict[str, Any]:
    paint = paint_of(progress)
    if not paint["earned"]:
        return {}
    if chosen.get("paint") in paint["earned"]:
        return {"schemes": list(paint["earned"]), "livery": chosen["paint"], "smoke": chosen["paint"]}
    return {"schemes": list(paint["earned"]), "livery": paint["livery"], "smoke": paint["smoke"]}


def earned_schemes(setup: Setup) -> list[str]:
    earned = setup.carried.get("schemes")
    return [name for name in SCHEMES if isinstance(earned, list) and name in earned]


def worn_livery(setup: Setup) -> Livery:
    if (colour := setup.pilots[setup.first_seat].colour) is not None:
        return player_livery(colour)
    scheme = SCHEMES.get(str(setup.carried.get("livery")))
    return scheme.livery if scheme else NO_LIVERY


def worn_smoke(setup: Setup) -> str:
    scheme = SCHEMES.get(str(setup.carried.get("smoke")))
    return scheme.smoke if scheme else WHITE_SMOKE


def _paint_airframes(setup: Setup) -> None:
    """An aircraft with colours or a model of its own keeps them."""
    livery = worn_livery(setup)
    for entity in seats() if livery != NO_LIVERY else ():
        airframe = esper.try_component(entity, Airframe)
        if airframe and airframe.livery == NO_LIVERY and airframe.model_file is None:
            equip(entity, replace(airframe, livery=livery))


#: It goes after the feature that flies the aircraft.
PAINT = Feature("paint", build=_paint_airframes, changes_rules=False, saved=_SAVED, carry=_carry)
#: For a ground on which each earned scheme can be climbed into.
PAINT_BY_CHOICE = replace(PAINT, options={"paint": Option("worn", ("worn", *SCHEMES))})
