"""What the flying modes put on a stage: aircraft, gates and the HUD."""

from dataclasses import replace

import esper
import numpy as np
from panda3d.core import ColorWriteAttrib, NodePath

from components.challenge import Airshow, GateCourse, Score
from components.hud import Hud
from components.replay import Ghost
from components.space import Vector
from components.terrain import HeightField
from components.touch import Screen, Tray
from components.view import Hinge, Hinges, Model, Shadow, Spinner
from game.engine.nodes import node_of, translucent
from game.scenery.land.landscape import Landscape
from game.scenery.land.region import Region
from game.scenery.machines.airframe import Aircraft
from game.scenery.mesh import Mesh, fan, joined, rgba
from game.staging.hud import show_buttons_and_messages
from game.staging.outdoors import IN_ORDER, overlay
from game.staging.stage import Stage
from game.widgets.hud.instruments import InstrumentPanel
from systems.queries import the
from systems.view.display import Display
from systems.view.markers import GateMarkers, GhostFading
from systems.view.sound import EngineSound
from systems.view.supply import ModelSupply

_PROPELLER_DEGREES_PER_SECOND = 1730
#: Half the width, in metres.
_SMALLEST_MAP = 500
_GHOST = rgba("#c4f1ff")
_AXES = {"x": Vector(1, 0, 0), "y": Vector(0, 1, 0)}


def show_aircraft(stage: Stage, entity: int, aircraft: Aircraft, hidden_in: tuple[str, ...] = ()) -> None:
    body = node_of(aircraft.body)

    def part(mesh: Mesh, place: tuple[float, float, float]) -> NodePath:
        node = node_of(mesh)
        node.reparent_to(body)
        node.set_pos(place)
        return node

    hub, radius = (0, 0, aircraft.propeller_z), np.abs(aircraft.propeller.corners).max()
    rim = [(radius * np.cos(angle), radius * np.sin(angle), 0) for angle in np.linspace(0, 2 * np.pi, 17)[1:]]
    hinges = [
        Hinge(part(flap.mesh, flap.hinge), _AXES[flap.axis], Vector(*flap.gains))
        for flap in aircraft.surfaces
    ]
    backs = aircraft.propeller.only(aircraft.propeller.face_normals()[:, 2] > 0.3)
    half_seen = replace(backs, colours=backs.colours * (1, 1, 1, 0.38))
    blades = translucent(part(joined([fan(rim, rgba("#e9eef5", 0.16)).faceted(), half_seen]), hub))
    blades.set_bin(IN_ORDER, 20)
    pilot = part(aircraft.pilot, (0, 0, 0)) if aircraft.pilot else None
    for component in (
        Spinner(blades, _PROPELLER_DEGREES_PER_SECOND),
        Hinges(hinges),
        Model(stage.entity("aircraft", body, "machine", moves=True), hidden_in, pilot),
        Shadow(overlay(stage, "shadow", aircraft.shadow, "plain", 5)),
    ):
        esper.add_component(entity, component)


def show_ghosts(stage: Stage, aircraft: Aircraft) -> None:
    holder = NodePath("ghosts")
    stage.entity("ghosts", holder, "machine", moves=True)

    def make(entity: int, ghost: Ghost) -> Model:
        shape = joined(
            [aircraft.body, *(flap.mesh.moved(*flap.hinge) for flap in (*aircraft.surfaces, *aircraft.flaps))]
        )
        node = holder.attach_new_node("ghost")
        # Its depth is drawn first and alone, so that only its nearest skin is blended and no insides show.
        depth, skin = (
            node_of(replace(shape, colours=shape.colours * 0.25 + _GHOST * 0.75)) for _ in range(2)
        )
        depth.set_attrib(ColorWriteAttrib.make(ColorWriteAttrib.C_off))
        translucent(skin).set_depth_offset(1)
        for order, part in enumerate((depth, skin), 21):
            part.set_bin(IN_ORDER, order)
            part.reparent_to(node)
        return Model(node)

    stage.systems.insert(0, ModelSupply(Ghost, make))
    stage.systems.append(GhostFading())


def show_gates(stage: Stage, frame: Mesh) -> None:
    nodes = [overlay(stage, "gate", frame, "machine") for _ in the(GateCourse).gates]
    for node in nodes:
        node.set_two_sided(False)
        node.set_depth_write(True)
    stage.systems.append(GateMarkers(nodes))


def show_flight_hud(stage: Stage, landscape: Landscape | Region) -> None:
    half_width = max(the(HeightField).half_width, the(HeightField).half_depth, _SMALLEST_MAP)
    panel = InstrumentPanel(stage, landscape.chart(half_width), half_width)
    stage.systems += [
        Display(panel.show, Screen, Hud, Tray),
        Display(panel.show_goal, Score, GateCourse, Airshow),
        EngineSound(stage.mixer),
    ]
    show_buttons_and_messages(stage, under_row=True)
