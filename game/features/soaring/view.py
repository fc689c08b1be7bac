"""The winch and its cable, a cloud over each thermal, and the variometer."""

import numpy as np
from panda3d.core import LQuaternionf, LVector3f

from components.hud import Gauge, Hud
from components.motion import Velocity
from components.real_flight import Strip, WinchCable
from components.seats import Screen
from components.sky import CloudDeck
from components.space import Vector, clamp, facing
from components.view import Model
from components.wind import Updrafts
from game.features.sky.clouds import show_heaps
from game.interface.hud.gauges import below_hud_gauges, draw_gauges
from game.interface.widgets.canvas import Canvas
from game.rendering.engine.nodes import node_of
from game.rendering.stage import Stage, View
from game.rounds.units import climb_text
from game.world.cumulus import heaps_over
from game.world.machines.airframe import TYRE, wheel
from game.world.mesh import Mesh, block, joined, rgba, rod
from systems.real_flight.winch import winch_place
from systems.resources import optional_resource, resource
from systems.seats.layout import hud_scale
from systems.view.variometer import Variometer
from systems.view.visibility import set_visible

_CLOUD_DEPTH = 260
_HOOK = Vector(0, -0.42, -0.6)
#: The gauge is full at so many metres a second up, and empty at as many down.
_FULL_SCALE = 5
#: In screen heights, with the gap under it.
_GAUGE_HEIGHT = 0.09


def _winch() -> Mesh:
    """A yellow lorry, with its drum toward the strip."""
    paint = rgba("#ffc526")
    wheels = (wheel(0.5, 0.2, paint).moved(x, 0.5, z) for x in (-1.1, 1.1) for z in (-1.8, 1.8))
    bed = block(2.2, 0.5, 5.6, rgba("#3b424e")).moved(y=0.6)
    cab = joined([block(2.2, 1, 1.8, paint), block(2, 0.7, 1.5, rgba("#24496f")).moved(y=1)]).moved(
        0, 1.1, -1.8
    )
    drum = rod((-0.8, 1.8, 1.4), (0.8, 1.8, 1.4), 0.7, rgba("#dc3a2c"), 10)
    return joined([joined([bed, cab]).faceted(), drum, *wheels])


def _show_winch(stage: Stage, strip: Strip) -> None:
    place = winch_place(strip)
    stage.entity("winch", node_of(_winch().turned(strip.yaw).moved(*place)), "machine")
    line = node_of(rod((0, 0, 0), (0, 0, -1), 0.035, TYRE, 3))
    stage.entity("cable", line, "plain")

    def show(cable: WinchCable, model: Model) -> None:
        set_visible(line, cable.hooked)
        hook = model.shown.position + model.shown.orientation.xform(_HOOK)
        along = place + Vector(0, 1.8, 0) - hook
        line.set_pos_quat_scale(
            LVector3f(*hook), LQuaternionf(*facing(along)), LVector3f(1, 1, along.length())
        )

    stage.display(show, WinchCable, Model)


def _show(stage: Stage) -> None:
    updrafts = resource(Updrafts)
    if strip := optional_resource(Strip):
        _show_winch(stage, strip)
    if updrafts.thermals:
        deck = CloudDeck(updrafts.cloud_base, updrafts.cloud_base + _CLOUD_DEPTH, 0)
        places = [(each.x, each.z, each.radius) for each in updrafts.thermals]
        show_heaps(stage, heaps_over(places, np.random.default_rng(stage.setup.seed), deck, stage.weather))


def _show_hud(stage: Stage) -> None:
    canvas = Canvas(stage.window, stage.hud)

    def show(screen: Screen, hud: Hud, velocity: Velocity) -> None:
        climb = round(velocity.linear.y, 1)
        gauge = Gauge(
            "VARIO", climb_text(stage.settings.units, climb), clamp((1 + climb / _FULL_SCALE) / 2, 0, 1)
        )
        scale = hud_scale(screen.aspect, screen.ui_scale)
        top = below_hud_gauges(screen, hud)
        draw_gauges(canvas, [gauge], scale, top)
        stage.hints.left_column_bottom = top + _GAUGE_HEIGHT * scale

    stage.display(show, Screen, Hud, Velocity)
    thermals = [Vector(each.x, 0, each.z) for each in resource(Updrafts).thermals]
    stage.hints.map_goals.append(lambda: thermals)


def _sound(stage: Stage) -> None:
    stage.mixer.load("variometer")
    stage.systems.append(Variometer(stage.mixer))


VIEW = View(world=_show, hud=_show_hud, sound=_sound)
