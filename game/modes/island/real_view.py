"""What real flight adds to the island's picture and sound."""

import esper

from components.aero import Airflow, Airframe, Controls, TouchLever
from components.touch import Screen
from components.view import Model
from game.engine.flying import show_aircraft
from game.engine.nodes import node_of
from game.engine.stage import Stage
from game.scenery.airframe import Aircraft
from game.scenery.biplane import biplane
from game.scenery.trainer import trainer
from game.widgets.cockpit import AirspeedIndicator, Readings, ThrottleLever
from systems.view.display import Display
from systems.view.machines import Flaps
from systems.view.sound import RealFlightSound

_MODELS = {"trainer": trainer, "biplane": biplane}


def model_of(entity: int) -> Aircraft:
    return _MODELS[esper.component_for_entity(entity, Airframe).shape.model]()


def show_airframe(stage: Stage, entity: int) -> None:
    aircraft = model_of(entity)
    show_aircraft(stage, entity, aircraft)
    nodes = [node_of(flap.mesh) for flap in aircraft.flaps]
    for node, flap in zip(nodes, aircraft.flaps, strict=True):
        node.reparent_to(esper.component_for_entity(entity, Model).node)
        node.set_pos(flap.hinge)
    stage.systems.append(Flaps(nodes))


def show_cockpit(stage: Stage) -> None:
    stage.systems += [
        Display(AirspeedIndicator(stage).show, Screen, TouchLever, Airframe, Airflow),
        Display(ThrottleLever(stage).show, TouchLever, Controls),
        Display(Readings(stage).show, Screen, Airflow, Controls),
        RealFlightSound(stage.mixer),
    ]
