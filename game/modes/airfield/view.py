"""The airfield's picture and sound."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from panda3d.core import DepthTestAttrib

from components.hud import Hud
from components.rotor import SKID_HEIGHT
from components.touch import Screen
from components.view import Frame
from components.walking import Offer
from game.engine.nodes import node_in_parts, node_of
from game.modes.airfield import plan, scenery
from game.modes.mode import Setup
from game.scenery.land.country import Country
from game.scenery.land.mountains import surrounded
from game.scenery.machines.aerobat import LIVERIES, aerobat
from game.scenery.machines.airframe import outline_shadow
from game.scenery.machines.biplane import biplane
from game.scenery.machines.cannon import towed_cannon
from game.scenery.machines.helicopter import helicopter, helicopter_shadow
from game.scenery.mesh import Mesh, joined
from game.scenery.props.aerodrome import cast_shadow, windsock
from game.scenery.store import stored
from game.scenery.weather import CLEAR
from game.staging.outdoors import overlay, set_outdoors
from game.staging.stage import Stage
from game.widgets.canvas import Canvas
from game.widgets.hud.buttons import ButtonPad
from game.widgets.hud.zones import ZoneGuide
from systems.view.airfield import WalkSound, Windsock
from systems.view.display import Display
from systems.view.sound import Cues

#: Paving lies this many metres above the grass, and shadows more, so that the depth test tells them apart.
_LIFT = 0.04


class _Fixtures(NamedTuple):
    paving: Mesh
    standing: Mesh
    machines: list[Mesh]
    shadows: Mesh


@stored
def _country(seed: int) -> Country:
    return surrounded(scenery.surroundings(plan.grounds(seed), seed), CLEAR, seed)


def _machine(stand: plan.Stand) -> tuple[Mesh, Mesh]:
    """The parked machine, and its shadow."""
    if stand.exhibit.mode == "flak":
        return towed_cannon(), outline_shadow(((0.5, -1.6), (1.1, 0), (0.8, 1.2)))
    if stand.exhibit.mode == "heli":
        return helicopter().whole().moved(y=SKID_HEIGHT).scaled(0.75, 0.75, 0.75), helicopter_shadow().scaled(
            0.75, 1, 0.75
        )
    aircraft = biplane() if stand.exhibit.mode == "island" else aerobat(LIVERIES[stand.livery], close_up=True)
    return aircraft.parked(), aircraft.shadow


@stored
def _fixtures(seed: int) -> _Fixtures:
    field, generator, buildings = plan.grounds(seed), np.random.default_rng(seed), scenery.buildings()
    machines, shadows = [], [cast_shadow(building, CLEAR.sun) for building in buildings]
    for stand in plan.STANDS:
        machine, outline = _machine(stand)
        machines.append(machine.turned(stand.yaw).moved(stand.x, _LIFT, stand.z))
        east, _, south = -CLEAR.sun_vector / CLEAR.sun_vector.y * 0.8
        shadows.append(outline.turned(stand.yaw).moved(stand.x + east, 0, stand.z + south))
    standing = joined(
        [CLEAR.baked(joined([*buildings, scenery.fence(field)])), scenery.grass(field, generator)]
    )
    paving = CLEAR.baked(scenery.paving(generator)).moved(y=_LIFT)
    return _Fixtures(paving, standing, machines, joined(shadows).moved(y=1.5 * _LIFT))


def prepare(setup: Setup) -> Iterator[float]:
    plan.grounds(setup.seed)
    yield 0.3
    _country(setup.seed)
    yield 0.7
    _fixtures(setup.seed)


def show_world(stage: Stage, setup: Setup) -> None:
    set_outdoors(stage, _country(setup.seed), near=0.25)
    fixtures = _fixtures(setup.seed)
    stage.entity("buildings", node_in_parts(fixtures.standing.in_sectors()), "land")
    stage.entity("machines", node_in_parts(fixtures.machines), "machine")
    paving = stage.entity("paving", node_of(fixtures.paving), "land")
    # First of all, layer over layer. The grass that it hides then costs next to nothing.
    paving.set_bin("background", 0)
    paving.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_always))
    overlay(stage, "shadows", fixtures.shadows, "plain", 5).set_depth_offset(1)
    sock = node_of(windsock())
    stage.entity("windsock", sock, "machine").set_pos(plan.WINDSOCK[0], 7, plan.WINDSOCK[1])
    stage.systems.append(Windsock(sock))


def show_hud(stage: Stage, setup: Setup) -> None:
    if stage.window.mobile:
        stage.systems.append(Display(ZoneGuide(Canvas(stage.window, stage.hud)).show, Frame, Offer))
    stage.systems += [
        Display(ButtonPad(Canvas(stage.window, stage.hud), stage.key_for).show, Screen, Hud),
        WalkSound(stage.mixer),
        Cues(stage.mixer.play),
    ]
