"""Real flight's aircraft, windsock, instruments and sound."""

import math
from collections.abc import Iterator
from typing import Any

import esper

from components.real_flight import Airflow, Airframe, Controls, Stress, Strip, TouchLever
from components.seats import DragStick, Screen
from game.features.real_flight.aircraft import aircraft_or_default
from game.features.real_flight.instruments import AirspeedIndicator, GMeter, ReadingsStrip, ThrottleLever
from game.features.real_flight.windsock import mast, mast_place
from game.interface.hud.guides import DragGuide
from game.rendering.aircraft import show_aircraft
from game.rendering.engine.nodes import node_of
from game.rendering.stage import Stage, View
from game.rounds.setup import Setup
from game.world.machines.catalogue import model_of
from game.world.mesh import Mesh, joined
from game.world.props.aerodrome import windsock
from systems.resources import optional_resource
from systems.view.machines import Flaps
from systems.view.sound import RealFlightSound
from systems.wind import wind_velocity

#: Metres a second.
_FULL_SOCK = 7


def _prepare(setup: Setup) -> Iterator[float]:
    yield 0.9
    model_of(aircraft_or_default(setup.options["aircraft"]))


def _show(stage: Stage) -> None:
    for entity, airframe in esper.get_component(Airframe):
        show_aircraft(stage, entity, model_of(airframe))
    stage.systems.append(Flaps())
    if strip := optional_resource(Strip):
        _show_windsock(stage, strip)


def sock_in_wind() -> Mesh:
    """It hangs in a calm, and stands straight out in a fresh wind."""
    wind = wind_velocity()
    droop = 75 * max(1 - wind.length() / _FULL_SOCK, 0)
    return windsock().turned(-droop, "z").turned(math.degrees(math.atan2(-wind.z, wind.x)))


def _show_windsock(stage: Stage, strip: Strip) -> None:
    whole = joined([sock_in_wind().moved(y=7), mast()])
    stage.entity("windsock", node_of(whole.moved(*mast_place(strip))), "machine")


def _show_unless_on_panel(stage: Stage, dial: AirspeedIndicator | GMeter, *kinds: type) -> None:
    def show(*components: Any) -> None:
        if stage.hints.has_panel:
            dial.root.hide()
        else:
            dial.root.show()
            dial.show(*components)

    stage.display(show, *kinds)


def show_dials(stage: Stage) -> None:
    stage.display(DragGuide(stage).show, DragStick)
    _show_unless_on_panel(stage, AirspeedIndicator(stage), Screen, TouchLever, Airframe, Airflow)
    _show_unless_on_panel(stage, GMeter(stage), Screen, TouchLever, Airframe, Airflow, Stress)
    stage.display(ThrottleLever(stage).show, TouchLever, Controls)


def _show_hud(stage: Stage) -> None:
    show_dials(stage)
    stage.display(ReadingsStrip(stage).show, Screen, Airframe, Airflow, Controls)


VIEW = View(_prepare, _show, _show_hud, lambda stage: stage.systems.append(RealFlightSound(stage.mixer)))
