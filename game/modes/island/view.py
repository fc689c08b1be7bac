"""The island's traffic, and the aircraft behind its options."""

from collections.abc import Iterator

from game.features.real_flight.aircraft import aircraft_or_default
from game.features.traffic.view import show_inhabitants
from game.modes.island.traffic import inhabitants_of
from game.rendering.aircraft import show_aircraft
from game.rendering.stage import Stage, View
from game.rounds.setup import Setup
from game.world.machines.airframe import Aircraft
from game.world.machines.catalogue import model_of


def _prepare_traffic(setup: Setup) -> Iterator[float]:
    yield 0.95
    inhabitants_of(setup)


def _chosen_model(setup: Setup) -> Aircraft:
    real = setup.options["flight"] == "real"
    return model_of(aircraft_or_default(setup.options["aircraft"]) if real else None)


def _prepare_aircraft(setup: Setup) -> Iterator[float]:
    yield 0.9
    _chosen_model(setup)


def _show_aircraft(stage: Stage) -> None:
    show_aircraft(stage, stage.seat, _chosen_model(stage.setup).with_flaps_fixed())


TRAFFIC = View(_prepare_traffic, lambda stage: show_inhabitants(stage, inhabitants_of(stage.setup)))
INTRO_AIRCRAFT = View(_prepare_aircraft, _show_aircraft)
