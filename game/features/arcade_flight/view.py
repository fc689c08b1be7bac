"""The biplane, and the sound of it."""

from collections.abc import Iterator

import esper

from components.aerobatics import Maneuver
from components.liveries import NO_LIVERY
from components.pilots import Actor
from components.seats import DragStick
from game.features.paint import worn_livery
from game.interface.hud.guides import DragGuide
from game.rendering.aircraft import show_aircraft
from game.rendering.stage import Stage, View
from game.rounds.setup import Setup
from game.world.machines.biplane import biplane
from systems.pilots import pilots
from systems.view.sound import EngineSound


def _prepare(setup: Setup) -> Iterator[float]:
    yield 0.9
    biplane(worn_livery(setup))


def _show(stage: Stage) -> None:
    flying_figures = (entity for entity, _ in esper.get_components(Actor, Maneuver))  # Such as wingmen.
    for entity in sorted({*pilots(), *flying_figures}):
        livery = worn_livery(stage.setup) if entity == stage.seat else NO_LIVERY
        show_aircraft(stage, entity, biplane(livery).with_flaps_fixed())


VIEW = View(
    _prepare,
    _show,
    hud=lambda stage: stage.display(DragGuide(stage).show, DragStick),
    sound=lambda stage: stage.systems.append(EngineSound(stage.mixer)),
)
