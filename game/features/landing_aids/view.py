"""The glide-slope lights beside the runway, and the marker that points to it and repeats them."""

import esper
import numpy as np
from panda3d.core import LQuaternionf, LVector3f, NodePath

from components.landing_aids import Approach
from components.motion import Pose, Velocity
from components.real_flight import Controls, Strip, Wheels
from components.seats import Rect
from components.space import facing
from components.view import Frame
from game.interface.hud.pointer import Pointer
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.rendering.engine.nodes import node_of
from game.rendering.stage import Stage, View
from game.world.mesh import Mesh, fan, joined, rgba
from systems.landing_aids.slope import nearer_end, offset_from, white_lights
from systems.landing_aids.stages import has_task, track_off
from systems.real_flight.wheels import is_airborne
from systems.resources import optional_resource

_RED = rgba("#ff2d22")
_WHITE = rgba("#ffffff")
_HOUSING = rgba("#14171c")
#: Metres from one light to the next. Far off it is this share of the distance, so that each can be told.
_SPACING = 2.0
_LEAST_SPACING = 0.013
#: The marker leaves the view clear within this many metres of the aiming point.
_SHORT_FINAL = 150
#: It hangs higher by this share of its distance, so as not to hide the runway.
_OVER_RUNWAY = 0.025
#: In screen heights. The runway is often far below, and the marker must not then cover the aircraft.
_BELOW_AIRCRAFT = 0.36
#: Degrees off the runway's heading, within which the marker repeats the lights.
_HEADED_IN = 60
#: Its caption is to the left of the distance, unless the screen's edge is nearer than the second.
_CAPTION_ASIDE = 0.135
_CAPTION_ROOM = 0.21


def _board(whites: int | None) -> Mesh:
    """It faces +Z and runs to the left, a unit to each light. The white ones are furthest from the runway."""
    angles = np.linspace(0, 2 * np.pi, 10, endpoint=False)
    parts = [fan([(-4.1, 0, 0), (0.1, 0, 0), (0.1, 1, 0), (-4.1, 1, 0)], _HOUSING)]
    for number in range(4):
        colour = _HOUSING * (3, 3, 3, 1) if whites is None else _WHITE if number < whites else _RED
        lamp = np.stack([0.38 * np.cos(angles), 0.38 * np.sin(angles), 0 * angles], axis=1)
        parts += [fan(lamp, colour).moved(number - 3.5, 0.5, side) for side in (-0.15, 0.15)]
    return joined(parts).two_sided()


class GlideLights:
    """They show what the pilot would see, from whichever side the camera looks."""

    def __init__(self, stage: Stage) -> None:
        holder = NodePath("boards")
        self._boards = {whites: node_of(_board(whites)) for whites in (None, *range(5))}
        self._shown = self._boards[None]
        self._shown.reparent_to(holder)
        self._holder = holder
        stage.entity("glide lights", holder, "plain")

    def show(self, strip: Strip, pose: Pose) -> None:
        end = nearer_end(pose.position)
        offset = offset_from(end, pose.position)
        whites = white_lights(end, offset)
        if self._boards[whites] is not self._shown:
            self._shown.detach_node()
            self._shown = self._boards[whites]
            self._shown.reparent_to(self._holder)
        size = _SPACING if whites is None else max(_SPACING, offset.short * _LEAST_SPACING)
        place = end.aim - end.right * (strip.half_width + 3)
        self._holder.set_pos_quat_scale(LVector3f(*place), LQuaternionf(*facing(end.ahead)), LVector3f(size))


class RunwayMarker:
    def __init__(self, stage: Stage) -> None:
        self.hints = stage.hints
        self._pointer = Pointer(stage, theme.TEXT, depth=_BELOW_AIRCRAFT)
        self._caption = Canvas(stage.window, self._pointer.root)

    def show(self, frame: Frame, strip: Strip, pose: Pose) -> None:
        end = nearer_end(pose.position)
        offset = offset_from(end, pose.position)
        is_down = not is_airborne(frame.seat, esper.component_for_entity(frame.seat, Wheels))
        is_there = (
            abs(offset.right) < 2 * strip.half_width and offset.short < _SHORT_FINAL and offset.above < 60
        )
        is_automatic = esper.component_for_entity(frame.seat, Controls).automatic
        # Past the runway's middle it would point back, while the prompt says to climb away.
        is_going_around = esper.component_for_entity(frame.seat, Approach).stage == "go_around"
        is_engaged = is_automatic or is_going_around or has_task(frame.seat)
        if is_down or is_there or is_engaged or self.hints.has_tray or self.hints.has_bottom_card:
            self._pointer.hide()
            return
        self._pointer.point(frame, end.aim, 8 + abs(offset.short) * _OVER_RUNWAY)
        is_headed_in = (
            abs(track_off(end, esper.component_for_entity(frame.seat, Velocity).linear)) < _HEADED_IN
        )
        whites = white_lights(end, offset) if is_headed_in else None
        self._caption.root.set_x(_CAPTION_ASIDE * (1 if self._pointer.root.get_x() < _CAPTION_ROOM else -1))
        if self._caption.is_stale(whites):
            with self._caption.redraw():
                self._draw_caption(whites)

    def _draw_caption(self, whites: int | None) -> None:
        """Red lights are square too, for whoever cannot tell the colour."""
        caption = self._caption
        caption.panel(
            Rect(-0.0675, -0.07, 0.135, 0.038), theme.GLASS if whites is None else theme.PANEL, 0.012
        )
        if whites is None:
            caption.text("Runway", 0, -0.051, 0.026, align="centre")
            return
        for number in range(4):
            x = 0.031 * (number - 1.5)
            if number < whites:
                caption.disc(x, -0.051, 0.012, theme.TEXT)
            else:
                caption.panel(Rect(x - 0.011, -0.062, 0.022, 0.022), tuple(_RED.tolist()), 0.003)


def _show_lights(stage: Stage) -> None:
    if optional_resource(Strip):
        stage.display(GlideLights(stage).show, Strip, Pose)


def _show_marker(stage: Stage) -> None:
    if optional_resource(Strip):
        stage.display(RunwayMarker(stage).show, Frame, Strip, Pose)


VIEW = View(world=_show_lights, hud=_show_marker)
