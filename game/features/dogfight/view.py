"""Puts a battle's machines on a stage."""

from collections.abc import Iterator
from functools import cache, partial

import esper
from panda3d.core import LODNode, NodePath

from components.dogfight import FIGHTERS, Battle, Combatant, Entry
from components.pilots import OURS, THEIRS, Team
from components.real_flight import Airframe, Controls, TouchLever
from components.seats import DragStick
from components.space import Vector
from game.features.dogfight.hud import show_hud, show_replay_hud
from game.features.dogfight.machines import DESIGNS, airframe_of, blueprint_of, livery_of, mesh_of
from game.features.real_flight.instruments import ThrottleLever
from game.interface.hud.guides import DragGuide
from game.rendering.aircraft import propeller_blur, show_aircraft
from game.rendering.engine.draw_order import Layer, draw_in
from game.rendering.engine.nodes import node_of, translucent
from game.rendering.engine.trails import TrailLines
from game.rendering.lights import add_lights
from game.rendering.stage import Stage, View
from game.rounds.setup import Setup
from game.world.fragments import split
from game.world.lights import navigation_lights
from game.world.machines.airframe import TYRE, Paint
from game.world.machines.catalogue import MODELS, model_of
from game.world.machines.warplanes import LIVERY, from_afar
from game.world.mesh import Mesh, joined, rod
from systems.dogfight.arrivals import sort_of
from systems.dogfight.harm import WING_NAMES, WING_ROOT
from systems.pilots import pilots
from systems.resources import resource
from systems.view.dogfight import TRAIL_POINTS, LostWings, PassingEngines, VapourTrails
from systems.view.sound import RealFlightSound
from systems.wreckage.breakups import part_name

#: An aircraft is drawn in full within so many of its spans.
_NEAR_SPANS = 22
_CABLE = 320


def _prepare_aircraft(setup: Setup) -> Iterator[float]:
    yield 0.9
    for sort in FIGHTERS:
        blueprint_of(sort)
        mesh_of(sort, THEIRS)


def _show_pilots(stage: Stage) -> None:
    for entity in pilots():
        show_aircraft(stage, entity, model_of(esper.component_for_entity(entity, Airframe)))


def _show_controls(stage: Stage) -> None:
    stage.display(DragGuide(stage).show, DragStick)
    if esper.has_component(stage.seat, TouchLever):
        stage.display(ThrottleLever(stage).show, TouchLever, Controls)


def _halves(sort: str, team: int, side: int) -> tuple[Mesh, Mesh]:
    """What is left, and the wing that comes off. The cut is aslant, and misses the tail."""
    root = 1.3 * WING_ROOT * airframe_of(sort).wing.span
    return split(mesh_of(sort, team), (side, 0, -0.12), root)


def _wing(sort: str, team: int, side: int) -> Mesh:
    return _halves(sort, team, side)[1]


def _propeller_disc(sort: str) -> NodePath:
    disc = propeller_blur(DESIGNS[sort].propeller[0])
    nose = disc.moved(z=MODELS[sort](livery_of(OURS)).propeller_z)
    wings = [disc.moved(3.4, -0.55, -4.25).with_mirror_image()] if sort == "bomber" else []
    node = translucent(node_of(joined([nose, *wings])))
    draw_in(node, Layer.PROPELLERS)
    return node


def _original(sort: str, team: int) -> NodePath:
    mesh = mesh_of(sort, team)
    if sort == "balloon":
        return node_of(joined([mesh, rod((0, -10, -3), (0, -_CABLE, -3), 0.16, TYRE, 3)]))
    if sort not in DESIGNS:
        return node_of(mesh)
    switch = LODNode("detail")
    near = _NEAR_SPANS * airframe_of(sort).wing.span
    switch.add_switch(near, 0)
    switch.add_switch(1e5, near)
    node = NodePath(switch)
    full = node_of(mesh)
    full.reparent_to(node)
    _propeller_disc(sort).reparent_to(full)
    paint = Paint.of(livery_of(team).over(LIVERY))
    node_of(from_afar(DESIGNS[sort], paint)).reparent_to(node)
    return node


def _show_others(stage: Stage) -> None:
    original = cache(_original)
    without_wing = cache(lambda sort, team, side: node_of(_halves(sort, team, side)[0]))

    def make(entity: int, entry: Entry) -> NodePath:
        holder = NodePath(entry.sort)
        original(entry.sort, entry.team).copy_to(holder)
        if entry.sort in DESIGNS:
            add_lights(stage, navigation_lights(mesh_of(entry.sort, entry.team)), holder)
        _let_break(stage, entity, entry.sort, entry.team)
        if entry.sort != "balloon":  # It goes up in flames, and leaves no parts.
            stage.breakable[sort_of(entry)] = partial(mesh_of, entry.sort, entry.team)
        return stage.machine(entry.sort, holder)

    def maimed_model(entity: int, side: int) -> NodePath:
        return without_wing(
            esper.component_for_entity(entity, Combatant).sort, esper.component_for_entity(entity, Team), side
        )

    for entry in resource(Battle).plan.entries:  # Made now, so that no arrival makes a frame long.
        original(entry.sort, entry.team)
    for entity in pilots():
        _let_break(stage, entity, stage.setup.options["aircraft"], esper.component_for_entity(entity, Team))
    stage.model_each(Entry, make)
    stage.systems.append(LostWings(maimed_model))
    _show_vapour(stage)


def _show_vapour(stage: Stage) -> None:
    tips = {sort: Vector(*DESIGNS[sort].wing[-1][:3]) for sort in FIGHTERS}
    holder = stage.entity("vapour", NodePath("vapour"), "plain")
    draw_in(holder, Layer.SMOKE)
    for are_near in (True, False):
        stage.systems.append(
            VapourTrails(tips, TrailLines(holder, TRAIL_POINTS, stage.weather.tint, 0.8), are_near)
        )


def _let_break(stage: Stage, entity: int, sort: str, team: int) -> None:
    for side, name in WING_NAMES.items() if sort in DESIGNS else ():
        stage.breakable[part_name(entity, name)] = partial(_wing, sort, team, side)


AIRCRAFT = View(
    _prepare_aircraft,
    _show_pilots,
    _show_controls,
    lambda stage: stage.systems.append(RealFlightSound(stage.mixer)),
)
BATTLE = View(
    world=_show_others,
    hud=show_hud,
    sound=lambda stage: stage.systems.append(PassingEngines(stage.mixer)),
    replay_hud=show_replay_hud,
)
