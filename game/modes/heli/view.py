"""The helicopter mode's picture and sound."""

import zlib
from collections.abc import Iterator
from functools import partial

import esper
from panda3d.core import NodePath

from components.mission import Mission, Progress, Unit
from components.rotor import Cabin
from components.space import UP
from components.terrain import Profile
from components.touch import DragStick, Screen
from components.tuning.heli import UnitTuning
from components.view import Frame, Model, Rotors, Shadow
from game.engine.nodes import node_in_parts, node_of
from game.files.content.missions import heli_tuning
from game.modes.heli.plan import profile_of
from game.modes.heli.simulation import mission_of
from game.modes.mode import Setup
from game.scenery.land import diorama
from game.scenery.land.ranges import RANGES, range_tiles
from game.scenery.machines.helicopter import MAIN_HUB, OURS, TAIL_HUB, THEIRS, helicopter, helicopter_shadow
from game.scenery.machines.units import chevron, unit_model
from game.scenery.mesh import Mesh
from game.scenery.sky import clouds, dome
from game.scenery.store import stored
from game.staging.effects import show_effects, show_tracers
from game.staging.hud import show_buttons_and_messages
from game.staging.outdoors import IN_ORDER, overlay, set_sky
from game.staging.stage import Stage
from game.widgets.hud.guides import DragGuide
from game.widgets.hud.mission import MissionPanel
from systems.queries import player_entity
from systems.view.display import Display
from systems.view.machines import RotorBlades
from systems.view.scrolling import Scrolling
from systems.view.shadows import GroundShadows
from systems.view.sound import RotorSound
from systems.view.supply import ModelSupply

_TARGET, _FRIEND = "#ff4a36", "#ffe14a"
#: The foreground is drawn in pieces of this many metres.
_STRETCH = 150


@stored
def _scenery(mission: Mission, seed: int) -> tuple[Profile, Mesh, Mesh]:
    profile, look = profile_of(mission, seed), diorama.LOOKS[mission.look]
    return profile, diorama.strip(profile, look, seed), clouds(look.weather, seed)


def prepare(setup: Setup) -> Iterator[float]:
    _scenery(mission_of(setup), setup.seed)
    yield 0.7
    helicopter()


def show_world(stage: Stage, setup: Setup) -> None:
    mission = mission_of(setup)
    look, (profile, strip, cloud) = diorama.LOOKS[mission.look], _scenery(mission, setup.seed)
    set_sky(stage, look.weather, dome(look.weather), cloud, near=20)
    foreground = node_in_parts(strip.in_stretches(_STRETCH))
    _scroll(stage, "foreground", [foreground, foreground.copy_to(NodePath())], profile.period)
    for number, shape in enumerate(RANGES):
        tiles = range_tiles(number, look, setup.seed + zlib.crc32(mission.name.encode()))
        _scroll(stage, "range", [node_of(tile) for tile in tiles], shape.tile_width)
    units, player = NodePath("units"), player_entity()
    stage.entity("units", units, "machine", moves=True)
    esper.add_component(player, _copy_of(_helicopter_node(OURS), units, player))
    esper.add_component(player, Shadow(overlay(stage, "shadow", helicopter_shadow(), "plain", 5)))
    # Made now, so that no arrival makes a frame long.
    originals = {kind: _unit_node(kind, tuning) for kind, tuning in heli_tuning().units.items()}
    stage.systems.insert(0, ModelSupply(Unit, partial(_unit_model, originals, units)))
    stage.systems += [RotorBlades(), GroundShadows(UP)]
    show_effects(stage)
    show_tracers(stage, thickness=0.0036)


def _scroll(stage: Stage, name: str, tiles: list[NodePath], width: float) -> None:
    holder = NodePath(name)
    for tile in tiles:
        tile.reparent_to(holder)
    stage.entity(name, holder, "plain").set_bin(IN_ORDER, 0)
    stage.systems.append(Scrolling(tiles, width))


def _helicopter_node(livery: tuple[str, str]) -> NodePath:
    body, main, tail = map(node_of, helicopter(livery), ("body", "main", "tail"))
    for rotor, hub in ((main, MAIN_HUB), (tail, TAIL_HUB)):
        rotor.reparent_to(body)
        rotor.set_pos(hub)
    return body


def _unit_node(kind: str, tuning: UnitTuning) -> NodePath:
    return _helicopter_node(THEIRS) if tuning.flies else node_of(unit_model(kind).moved(y=-tuning.height / 2))


def _copy_of(original: NodePath, parent: NodePath, entity: int) -> Model:
    node = original.copy_to(parent)
    if main := node.find("main"):
        esper.add_component(entity, Rotors(main, node.find("tail")))
    return Model(node)


def _unit_model(originals: dict[str, NodePath], parent: NodePath, entity: int, unit: Unit) -> Model:
    model = _copy_of(originals[unit.type], parent, entity)
    if unit.target or unit.tuning.seats:
        marker = node_of(chevron(_TARGET if unit.target else _FRIEND))
        marker.reparent_to(model.node)
        marker.set_y(unit.tuning.height / 2 + 2.5)
    return model


def show_hud(stage: Stage, setup: Setup) -> None:
    stage.systems += [
        Display(MissionPanel(stage).show, Frame, Screen, Progress, Cabin),
        Display(DragGuide(stage).show, DragStick),
        RotorSound(stage.mixer),
    ]
    show_buttons_and_messages(stage, under_row=False)
