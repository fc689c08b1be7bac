"""The helicopter mode's picture and sound."""

import zlib
from collections.abc import Iterator, Sequence
from functools import partial

import esper
from panda3d.core import NodePath

from components.heli import Cabin, Rotorcraft, Sortie
from components.missions import Mission, MissionState, Unit
from components.seats import DragStick, Screen
from components.space import UP
from components.terrain import Profile
from components.tuning.heli import UnitTuning
from components.view import Frame, Rotors, Shadow
from game.interface.hud.guides import DragGuide
from game.modes.heli import diorama
from game.modes.heli.battle import mission_of
from game.modes.heli.craft import upgrade_levels
from game.modes.heli.fittings import fittings
from game.modes.heli.lights import light_base, light_helicopter
from game.modes.heli.missions import heli_tuning
from game.modes.heli.panel import MissionPanel
from game.modes.heli.plan import profile_of
from game.modes.heli.ranges import RANGES, range_tiles
from game.modes.heli.sights import StarsInReach, TargetBrackets
from game.rendering.engine.draw_order import Layer, draw_in
from game.rendering.engine.nodes import node_in_parts, node_of
from game.rendering.outdoors import overlay, set_sky
from game.rendering.stage import Stage, View
from game.rounds.setup import Setup
from game.world.cache import cached
from game.world.machines.helicopter import MAIN_HUB, OURS, TAIL_HUB, THEIRS, helicopter, helicopter_shadow
from game.world.machines.units import chevron, unit_model
from game.world.mesh import Mesh, joined
from game.world.sky import clouds, dome
from systems.view.heli import RotorBlades, RotorSound
from systems.view.scrolling import Scrolling
from systems.wreckage.breakups import machine_name

_TARGET = "#ff4a36"
_FRIEND = "#ffe14a"
#: The foreground is drawn in pieces of this many metres.
_STRETCH = 150
#: Only longer units are machines or buildings, which break into parts.
_LONGEST_PERSON = 3


@cached
def _scenery(mission: Mission, look: diorama.Look, seed: int) -> tuple[Profile, Mesh, Mesh]:
    profile = profile_of(mission, seed)
    return profile, diorama.strip(profile, look, seed), clouds(look.weather, seed)


def _prepare(setup: Setup) -> Iterator[float]:
    mission = mission_of(setup)
    _scenery(mission, diorama.look_for(mission.look, setup.options), setup.seed)
    yield 0.7
    helicopter()


def _show_mission(stage: Stage) -> None:
    setup = stage.setup
    mission = mission_of(setup)
    look = diorama.look_for(mission.look, setup.options)
    profile, strip, cloud = _scenery(mission, look, setup.seed)
    set_sky(stage, look.weather, dome(look.weather), cloud, near=20, shadows_from=UP)
    foreground = node_in_parts(strip.in_stretches(_STRETCH))
    if look.weather.darkness:
        light_base(stage, foreground, float(profile.heights[0]))
    land = stage.terrain(profile.heights, "plain")
    _scroll(stage, land, [foreground, foreground.copy_to(NodePath())], profile.period)
    for number, shape in enumerate(RANGES):
        tiles = range_tiles(number, look, setup.seed + zlib.crc32(mission.name.encode()))
        holder = NodePath("range")
        stage.entity("range", holder, "plain")
        _scroll(stage, holder, [node_of(tile) for tile in tiles], shape.tile_width)
    # Made now, so that no arrival makes a frame long.
    originals = {kind: _unit_node(kind, tuning) for kind, tuning in heli_tuning().units.items()}
    stage.model_each(Unit, partial(_unit_model, stage, originals))
    stage.systems.append(RotorBlades())
    for kind in {unit.type for unit in mission.units}:
        tuning = heli_tuning().units[kind]
        if tuning.length > _LONGEST_PERSON:
            stage.breakable[kind] = partial(_whole_unit, kind, tuning)


def _show_helicopters(stage: Stage) -> None:
    fitted = fittings(upgrade_levels(stage.setup))
    for entity, _ in esper.get_component(Rotorcraft):
        model = _copy_of(_helicopter_node(OURS, fitted), entity)
        if stage.weather.darkness:
            light_helicopter(stage, model)
        stage.attach(entity, stage.machine("helicopter", model))
        esper.add_component(
            entity, Shadow(overlay(stage, "shadow", helicopter_shadow(), "plain", Layer.SHADOWS))
        )
        stage.breakable[machine_name(entity)] = partial(_whole_helicopter, OURS)


def _scroll(stage: Stage, holder: NodePath, tiles: list[NodePath], width: float) -> None:
    for tile in tiles:
        tile.reparent_to(holder)
    draw_in(holder, Layer.LAND)
    stage.systems.append(Scrolling(tiles, width))


def _helicopter_node(livery: tuple[str, str], fitted: Sequence[Mesh] = ()) -> NodePath:
    hull, *rotors = helicopter(livery)
    body, main, tail = map(node_of, (joined([hull, *fitted]), *rotors), ("body", "main", "tail"))
    for rotor, hub in ((main, MAIN_HUB), (tail, TAIL_HUB)):
        rotor.reparent_to(body)
        rotor.set_pos(hub)
    return body


def _whole_helicopter(livery: tuple[str, str]) -> Mesh:
    body, main, tail = helicopter(livery)
    return joined([body, main.moved(*MAIN_HUB), tail.moved(*TAIL_HUB)])


def _whole_unit(kind: str, tuning: UnitTuning) -> Mesh:
    return _whole_helicopter(THEIRS) if tuning.flies else unit_model(kind).moved(y=-tuning.height / 2)


def _unit_node(kind: str, tuning: UnitTuning) -> NodePath:
    return _helicopter_node(THEIRS) if tuning.flies else node_of(_whole_unit(kind, tuning))


def _copy_of(original: NodePath, entity: int) -> NodePath:
    node = original.copy_to(NodePath())
    if main := node.find("main"):
        esper.add_component(entity, Rotors(main, node.find("tail")))
    return node


def _unit_model(stage: Stage, originals: dict[str, NodePath], entity: int, unit: Unit) -> NodePath:
    node = _copy_of(originals[unit.type], entity)
    if unit.target or unit.tuning.seats:
        marker = node_of(chevron(_TARGET if unit.target else _FRIEND))
        marker.reparent_to(node)
        marker.set_y(unit.tuning.height / 2 + 2.5)
    return stage.machine(unit.type, node)


def _show_panel(stage: Stage) -> None:
    stage.display(MissionPanel(stage).show, Frame, Screen, MissionState, Cabin)
    stage.display(TargetBrackets(stage).show, Frame, Rotorcraft)
    stage.display(StarsInReach(stage).show, Screen, Mission, Sortie)
    stage.display(DragGuide(stage).show, DragStick)


MISSION = View(_prepare, _show_mission)
HELICOPTER = View(
    world=_show_helicopters,
    hud=_show_panel,
    sound=lambda stage: stage.systems.append(RotorSound(stage.mixer)),
)
