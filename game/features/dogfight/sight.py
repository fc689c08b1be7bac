"""The gunsight: the ring that is steered, the guns' cross, the lead, and a sign of each hit."""

from collections.abc import Callable

import esper
import numpy as np

from components.combat import Guns
from components.dogfight import Greyout, Mind, Record, Ring
from components.space import FORWARD
from components.view import Frame, Model
from game.features.dogfight.markers import on_screen
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.shapes import Point, polar
from game.rendering.stage import Stage
from game.world.mesh import Mesh, cut_cells
from systems.dogfight.gunnery import lead_on, range_of
from systems.dogfight.steering import living_target
from systems.dogfight.touch import is_on_target

#: All three marks stand for directions, and are drawn at this many metres, so that they agree.
_DEPTH = 600
#: The lead is shown from this many times the guns' range.
_LEAD_SHOWN = 1.6
_HIT_SECONDS = 0.16
_KILL_SECONDS = 0.9
_OUTLINED = ((0.0035, theme.GLASS), (0, theme.TEXT))


class Gunsight:
    def __init__(self, stage: Stage) -> None:
        self.play = stage.mixer.play
        self._ring, self._cross, self._lead, self._hit = (Canvas(stage.window, stage.hud) for _ in range(4))
        self._heard: tuple[int, int] | None = None

    def show(self, frame: Frame, model: Model, record: Record) -> None:
        ring = esper.try_component(frame.seat, Ring)
        guns = esper.try_component(frame.seat, Guns)
        own = model.shown
        cross = guns and on_screen(frame, own.position + own.orientation.xform(FORWARD) * _DEPTH)
        is_steered = ring and not esper.has_component(frame.seat, Mind)
        steered = is_steered and ring and on_screen(frame, own.position + ring.frame.xform(FORWARD) * _DEPTH)
        _put(self._cross, cross or None, _draw_cross)
        _put(self._ring, steered or None, _draw_ring)
        self._show_lead(frame, model, guns)
        is_kill = frame.seconds - record.killed_at < _KILL_SECONDS
        is_hit = frame.seconds - record.hit_at < _HIT_SECONDS
        _put(self._hit, (cross or None) if is_hit or is_kill else None, _draw_hit, is_kill)
        self._sound(record)

    def _show_lead(self, frame: Frame, model: Model, guns: Guns | None) -> None:
        target = living_target(frame.seat)
        aim = lead_on(frame.seat, target) if target else None
        reach = aim.length() / range_of(guns.mounted[0].weapon) if aim is not None and guns else _LEAD_SHOWN
        if aim is None or reach >= _LEAD_SHOWN:
            self._lead.root.hide()
            return
        point = on_screen(frame, model.shown.position + aim.normalized() * _DEPTH)
        _put(self._lead, point, _draw_lead, reach < 1, bool(point) and is_on_target(frame.seat))

    def _sound(self, record: Record) -> None:
        hits, kills = self._heard or (record.hits, record.kills)
        if record.kills > kills:
            self.play("pass", 0.5)
        elif record.hits > hits:
            self.play("click", 0.4, 1.7)
        self._heard = record.hits, record.kills


def _put(canvas: Canvas, point: Point | None, draw: Callable[..., None], *state: bool) -> None:
    if point is None:
        canvas.root.hide()
        return
    canvas.root.show()
    canvas.place(*point)
    if canvas.is_stale(*state):
        with canvas.redraw():
            draw(canvas, *state)


def _draw_ring(canvas: Canvas) -> None:
    for grow, colour in _OUTLINED:
        canvas.arc(0, 0, 0.036, 0.0028 + grow, colour)


def _draw_cross(canvas: Canvas) -> None:
    for grow, colour in _OUTLINED:
        for degrees in (0, 90, 180, 270):
            canvas.line([polar(0, 0, out, degrees) for out in (0.008, 0.023)], 0.004 + grow, colour)


def _draw_lead(canvas: Canvas, in_range: bool, is_on: bool) -> None:
    """Dashed out of range, a ring within it, and filled when a shot would hit."""
    colour = theme.GOOD if in_range else theme.FADED
    for start, end in (
        ((0, 360),) if in_range else ((degrees, degrees + 50) for degrees in (20, 110, 200, 290))
    ):
        canvas.arc(0, 0, 0.012, 0.007, theme.GLASS, start, end)
        canvas.arc(0, 0, 0.012, 0.004, colour, start, end)
    if is_on:
        canvas.disc(0, 0, 0.007, colour)


def _draw_hit(canvas: Canvas, is_kill: bool) -> None:
    reach, colour = (0.07, theme.THREAT) if is_kill else (0.046, theme.TEXT)
    for width, ink in ((0.009, theme.INK), (0.0055, colour)):
        for degrees in (45, 135, 225, 315):
            canvas.line([polar(0, 0, out, degrees) for out in (0.026, reach)], width, ink)


class GreyVeil:
    """It closes in from the edges, and costs nothing while sight is clear."""

    def __init__(self, stage: Stage) -> None:
        self.canvas = Canvas(stage.window, stage.hud, -1)
        radii, angles = np.meshgrid((0, 0.45, 0.8, 1.2, 12), np.linspace(0, 2 * np.pi, 25), indexing="ij")
        places = np.stack([radii * np.cos(angles), radii * np.sin(angles), 0 * radii], axis=-1)
        opacity = np.interp(radii, (0, 0.45, 0.8, 1.2), (0.25, 0.4, 0.85, 0.97))
        colours = np.stack([0 * radii + 0.16, 0 * radii + 0.17, 0 * radii + 0.19, opacity], axis=-1)
        with self.canvas.redraw():
            self.canvas.mesh(Mesh.of(cut_cells(places), cut_cells(colours)))

    def show(self, frame: Frame, greyout: Greyout) -> None:
        if greyout.level < 0.08:
            self.canvas.root.hide()
            return
        self.canvas.root.show()
        self.canvas.place(frame.aspect / 2, 0.5, 1.15 - 0.75 * greyout.level)
        self.canvas.root.set_alpha_scale(round(min(1.5 * greyout.level, 1), 2))
