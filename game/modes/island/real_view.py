"""What real flight adds to the island's picture and sound."""

import math
from collections.abc import Mapping
from typing import Any

import esper

from components.aero import Airflow, Airframe, Controls, Strip, TouchLever, Wind
from components.space import UP, heading_vector
from components.touch import Screen
from components.view import Model
from game.engine.nodes import node_of
from game.files.content.aircraft import aircraft_or_default
from game.scenery.machines.airframe import Aircraft
from game.scenery.machines.biplane import biplane
from game.scenery.machines.trainer import trainer
from game.scenery.mesh import joined, rod
from game.scenery.props.aerodrome import WHITE, windsock
from game.staging.flying import show_aircraft
from game.staging.stage import Stage
from game.widgets.hud.cockpit import AirspeedIndicator, Readings, ThrottleLever
from systems.queries import any_of, the
from systems.view.display import Display
from systems.view.machines import Flaps
from systems.view.sound import RealFlightSound

_MODELS = {"trainer": trainer, "biplane": biplane}
#: Metres a second.
_FULL_SOCK = 7


def model_for(options: Mapping[str, Any]) -> Aircraft:
    if options["flight"] != "real":
        return biplane()
    return _MODELS[aircraft_or_default(options["aircraft"]).shape.model]()


def show_airframe(stage: Stage, entity: int, aircraft: Aircraft) -> None:
    show_aircraft(stage, entity, aircraft)
    nodes = [node_of(flap.mesh) for flap in aircraft.flaps]
    for node, flap in zip(nodes, aircraft.flaps, strict=True):
        node.reparent_to(esper.component_for_entity(entity, Model).node)
        node.set_pos(flap.hinge)
    stage.systems.append(Flaps(nodes))


def show_windsock(stage: Stage) -> None:
    """Beside the touchdown zone. It hangs in a calm, and stands straight out in a fresh wind."""
    if (strip := any_of(Strip)) is None:
        return
    wind, heading = the(Wind).velocity, heading_vector(strip.yaw)
    droop = 75 * max(1 - wind.length() / _FULL_SOCK, 0)
    sock = windsock().turned(-droop, "z").turned(math.degrees(math.atan2(-wind.z, wind.x))).moved(y=7)
    mast = rod((0, 0, 0), (0, 7.3, 0), 0.1, WHITE)
    place = strip.centre - heading * (strip.half_length - 100) - heading.cross(UP) * (strip.half_width + 4)
    stage.entity("windsock", node_of(joined([sock, mast]).moved(*place)), "machine")


def show_cockpit(stage: Stage) -> None:
    stage.systems += [
        Display(AirspeedIndicator(stage).show, Screen, TouchLever, Airframe, Airflow),
        Display(ThrottleLever(stage).show, TouchLever, Controls),
        Display(Readings(stage).show, Screen, Airflow, Controls),
        RealFlightSound(stage.mixer),
    ]
