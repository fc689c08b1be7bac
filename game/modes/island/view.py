"""The aircraft behind the island's options."""

from collections.abc import Iterator

from game.features.real_flight.aircraft import aircraft_or_default
from game.rendering.aircraft import show_aircraft
from game.rendering.stage import Stage, View
from game.rounds.setup import Setup
from game.world.machines.airframe import Aircraft
from game.world.machines.catalogue import model_of


def _chosen_model(setup: Setup) -> Aircraft:
    real = setup.options["flight"] == "real"
    return model_of(aircraft_or_default(setup.options["aircraft"]) if real else None)


def _prepare_aircraft(setup: Setup) -> Iterator[float]:
    yield 0.9
    _chosen_model(setup)


def _show_aircraft(stage: Stage) -> None:
    show_aircraft(stage, stage.seat, _chosen_model(stage.setup).with_flaps_fixed())


INTRO_AIRCRAFT = View(_prepare_aircraft, _show_aircraft)
