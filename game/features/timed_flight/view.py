"""The aerobat and its wingmen, and the sound of it."""

import itertools
from collections.abc import Iterator

import esper

from components.aerobatics import Maneuver
from game.features.paint import worn_livery
from game.rendering.aircraft import show_aircraft
from game.rendering.stage import Stage, View
from game.rounds.setup import Setup
from game.world.machines.aerobat import LIVERIES, aerobat
from systems.view.sound import EngineSound


def _prepare(setup: Setup) -> Iterator[float]:
    yield 0.9
    for livery in LIVERIES[: len(setup.pilots) + setup.options.get("wingmen", 0)]:
        aerobat(livery)


def _show(stage: Stage) -> None:
    for (entity, _), livery in zip(sorted(esper.get_component(Maneuver)), itertools.cycle(LIVERIES)):
        own = worn_livery(stage.setup).over(livery) if entity == stage.seat else livery
        show_aircraft(stage, entity, aerobat(own))


VIEW = View(_prepare, _show, sound=lambda stage: stage.systems.append(EngineSound(stage.mixer)))
