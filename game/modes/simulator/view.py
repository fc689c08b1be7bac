"""The simulator's picture and sound."""

from collections.abc import Iterator

import esper
import numpy as np
from panda3d.core import NodePath

from components.challenge import Airshow, Box, GateCourse
from components.hud import Player
from components.maneuver import Maneuver
from components.terrain import HeightField
from game.engine.nodes import node_of
from game.modes.mode import Setup
from game.scenery.land.country import Country, read_terrain, real_country
from game.scenery.land.countryside import countryside
from game.scenery.land.lowlands import lowlands
from game.scenery.land.mountains import surrounded
from game.scenery.machines.aerobat import LIVERIES, aerobat
from game.scenery.props.markers import box_frame, gate_frame
from game.scenery.store import stored
from game.scenery.weather import CLEAR
from game.staging.effects import show_effects, show_trails
from game.staging.flying import show_aircraft, show_flight_hud, show_gates
from game.staging.outdoors import set_outdoors
from game.staging.stage import Stage
from systems.queries import any_of
from systems.view.machines import Propellers
from systems.view.markers import BoxMarker
from systems.view.shadows import GroundShadows

#: Cells of scenery beyond the edge of the map, which mirror those within it.
_BORDER = 64
_VILLAGES = ((170, 1450), (-420, 500), (650, -350), (-900, -1200), (1300, 1100), (-1400, 1500), (300, -1600))


def _country(setup: Setup) -> Country:
    return real_country(setup.options, CLEAR, setup.seed) or _lake_country(setup.seed)


@stored
def _lake_country(seed: int) -> Country:
    flown = lowlands(seed)
    seen = HeightField(np.pad(flown.heights, _BORDER, "reflect"), flown.cell, flown.water_level)
    return surrounded(countryside(seen, seed, _VILLAGES), CLEAR, seed)


def prepare(setup: Setup) -> Iterator[float]:
    yield from read_terrain(setup.options)
    _country(setup)
    yield 0.9
    for livery in LIVERIES[: 1 + setup.options["wingmen"]]:
        aerobat(livery)


def show_world(stage: Stage, setup: Setup) -> None:
    set_outdoors(stage, _country(setup), near=1.2)
    for (entity, _), livery in zip(sorted(esper.get_component(Maneuver)), LIVERIES, strict=False):
        show_aircraft(
            stage, entity, aerobat(livery), ("cockpit",) if esper.has_component(entity, Player) else ()
        )
    stage.systems += [Propellers(), GroundShadows(CLEAR.sun_vector)]
    show_trails(stage)
    show_effects(stage)
    if course := any_of(GateCourse):
        show_gates(stage, gate_frame(course.gates[0].width, course.gates[0].height))
    if any_of(Airshow):
        holder = NodePath("box")
        stage.entity("box", holder, "machine")
        stage.systems.append(BoxMarker(holder, _box_node))


def _box_node(box: Box) -> NodePath:
    return node_of(box_frame((box.half_size.x, box.half_size.y, box.half_size.z)))


def show_hud(stage: Stage, setup: Setup) -> None:
    show_flight_hud(stage, _country(setup).landscape)
