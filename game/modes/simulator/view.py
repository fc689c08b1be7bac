"""The simulator's picture and sound."""

from collections.abc import Iterator
from functools import lru_cache

import esper
import numpy as np
from panda3d.core import NodePath

from components.challenge import Airshow, Box, GateCourse, Score
from components.hud import Hud, Player
from components.maneuver import Maneuver
from components.terrain import HeightField
from components.touch import Screen, Tray
from game.engine.nodes import node_of
from game.engine.outdoors import overlay, puff_batch, set_outdoors, show_aircraft
from game.engine.stage import Stage
from game.modes.mode import Setup
from game.scenery.aerobat import LIVERIES, aerobat
from game.scenery.countryside import countryside
from game.scenery.landscape import Country
from game.scenery.lowlands import lowlands
from game.scenery.markers import box_frame, gate_frame
from game.scenery.mesh import Mesh
from game.scenery.mountains import surrounded
from game.scenery.weather import CLEAR
from game.widgets.banners import Banners
from game.widgets.buttons import ButtonPad
from game.widgets.canvas import Canvas
from game.widgets.instruments import InstrumentPanel
from systems.phases import any_of, the
from systems.view.display import Display
from systems.view.machines import GroundShadows, Propellers
from systems.view.markers import BoxMarker, GateMarkers
from systems.view.puffs import CrashBurst, TrailPuffs
from systems.view.sound import Cues, EngineSound

#: Cells of scenery beyond the edge of the map, which mirror those within it.
_BORDER = 64
_VILLAGES = ((170, 1450), (-420, 500), (650, -350), (-900, -1200), (1300, 1100), (-1400, 1500), (300, -1600))


@lru_cache(maxsize=1)
def _country(seed: int) -> Country:
    flown = lowlands(seed)
    seen = HeightField(np.pad(flown.heights, _BORDER, "reflect"), flown.cell, flown.water_level)
    return surrounded(countryside(seen, seed, _VILLAGES), CLEAR, seed)


def prepare(setup: Setup) -> Iterator[float]:
    lowlands(setup.seed)
    yield 0.3
    _country(setup.seed)
    yield 0.9
    aerobat()


def show_world(stage: Stage, setup: Setup) -> None:
    set_outdoors(stage, _country(setup.seed), near=1.2)
    for (entity, _), livery in zip(sorted(esper.get_component(Maneuver)), LIVERIES, strict=False):
        show_aircraft(
            stage, entity, aerobat(livery), ("cockpit",) if esper.has_component(entity, Player) else ()
        )
    stage.systems += [
        Propellers(),
        GroundShadows(CLEAR.sun_vector),
        TrailPuffs(puff_batch(stage)),
        CrashBurst(puff_batch(stage), stage.mixer.play),
    ]
    if course := any_of(GateCourse):
        frame = gate_frame(course.gates[0].width, course.gates[0].height)
        stage.systems.append(GateMarkers([_gate_node(stage, frame) for _ in course.gates]))
    if any_of(Airshow):
        holder = NodePath("box")
        stage.entity("box", holder, "machine")
        stage.systems.append(BoxMarker(holder, _box_node))


def _gate_node(stage: Stage, frame: Mesh) -> NodePath:
    node = overlay(stage, "gate", frame, "machine")
    node.set_two_sided(False)
    node.set_depth_write(True)
    return node


def _box_node(box: Box) -> NodePath:
    return node_of(box_frame((box.half_size.x, box.half_size.y, box.half_size.z)))


def show_hud(stage: Stage, setup: Setup) -> None:
    half_width = the(HeightField).half_width
    panel = InstrumentPanel(stage, _country(setup.seed).landscape.chart(half_width, CLEAR), half_width)
    stage.systems += [
        Display(panel.show, Screen, Hud, Tray),
        Display(panel.show_goal, Score, GateCourse, Airshow),
        Display(ButtonPad(Canvas(stage.window, stage.hud), stage.key_for).show, Screen, Hud),
        Display(Banners(Canvas(stage.window, stage.hud), stage.settings).show, Screen, Hud, Score),
        EngineSound(stage.mixer),
        Cues(stage.mixer.play),
    ]
