"""Real flight's own instruments: airspeed, the g meter, the throttle lever, and climb, load and trim."""

import math

import esper

from components.real_flight import Airflow, Airframe, Controls, Stress, TouchLever
from components.seats import Rect, Screen
from components.space import clamp
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.shapes import Point, polar
from game.rendering.stage import Stage
from game.rounds.units import height_in, speed_in
from systems.real_flight.touch import ROW_BUTTON
from systems.real_flight.wing import stall_speed
from systems.seats.layout import BUTTON, DIAL, GAP, MARGIN, hud_scale

#: The scale runs this many degrees to each side of the top, and up to this many times the cruising speed.
_SWEEP = 150
_TOP_SPEED = 1.65
#: Or, where the aircraft has a top speed, to this many times that.
_PAST_LIMIT = 1.1
GREEN: theme.Colour = (0.3, 0.78, 0.42, 1)
_CELL = 0.125
#: The g meter reads this many g each way.
_TOP_LOAD = 12


def _on_dial(degrees: float, radius: float) -> Point:
    return polar(0, 0, radius, degrees)


def _full_scale(airframe: Airframe) -> float:
    limit = airframe.limits.top_speed
    return limit * _PAST_LIMIT if math.isfinite(limit) else airframe.cruise_speed * _TOP_SPEED


def speed_bands(airframe: Airframe) -> list[tuple[float, float, theme.Colour]]:
    """As on a real dial, green begins at the stall speed, and white at the stall speed with flaps."""
    stall = stall_speed(airframe)
    flapped = stall_speed(airframe, flaps=1)
    top = _full_scale(airframe)
    limit = min(airframe.limits.top_speed, top)
    fast = min(airframe.cruise_speed * 1.25, limit)
    return [
        (0, flapped, theme.DANGER),
        (flapped, stall, theme.TEXT),
        (stall, fast, GREEN),
        (fast, limit, theme.ACCENT),
        (limit, top, theme.DANGER),
    ]


def _angle(airframe: Airframe, speed: float) -> float:
    return (2 * min(speed / _full_scale(airframe), 1) - 1) * _SWEEP


def _airspeed_place(lever: TouchLever, scale: float) -> Point:
    """The dial's middle, beside the foot of the throttle."""
    rect = lever.rect
    return rect.left - (GAP + DIAL / 2) * scale, rect.top + rect.height - DIAL / 2 * scale


def _load_angle(load: float) -> float:
    return clamp(load / _TOP_LOAD, -1, 1) * _SWEEP


def _band(face: Canvas, start: float, end: float, colour: theme.Colour) -> None:
    if end > start:
        face.arc(0, 0, 0.092, 0.01, colour, start, end)


def _mark(face: Canvas, angle: float, colour: theme.Colour) -> None:
    corners = ((-0.9, 0.084), (0.9, 0.084), (1, 0.074), (-1, 0.074))
    face.polygon([_on_dial(angle + side, radius) for side, radius in corners], colour)


def _draw_needle(needle: Canvas) -> None:
    with needle.redraw():
        needle.polygon([(0, -0.101), (0.012, -0.052), (-0.012, -0.052)], theme.INK)
        needle.polygon([(0, -0.094), (0.008, -0.055), (-0.008, -0.055)], theme.TEXT)


class AirspeedIndicator:
    def __init__(self, stage: Stage) -> None:
        self.settings = stage.settings
        self.root = stage.hud.attach_new_node("airspeed")
        self._face, self._needle, self._figure = (
            Canvas(stage.window, self.root, layer) for layer in range(3)
        )

    def show(self, screen: Screen, lever: TouchLever, airframe: Airframe, air: Airflow) -> None:
        scale = hud_scale(screen.aspect, screen.ui_scale)
        x, y = _airspeed_place(lever, scale)
        self.root.set_pos(x, -y, 0)
        self.root.set_scale(scale)
        if self._face.is_stale(self.settings.units):
            self._draw_face(airframe)
        self._needle.root.set_r(_angle(airframe, air.indicated))
        value, unit = speed_in(self.settings.units, air.indicated)
        if self._figure.is_stale(value, unit):
            with self._figure.redraw():
                self._figure.text(str(value), 0, -0.004, 0.046, align="centre")
                self._figure.text(unit, 0, 0.033, 0.022, theme.ACCENT, "centre")

    def _draw_face(self, airframe: Airframe) -> None:
        face = self._face
        top = _full_scale(airframe)
        with face.redraw():
            face.disc(0, 0, DIAL / 2, theme.PANEL)
            for low, high, colour in speed_bands(airframe):
                _band(face, _angle(airframe, low), _angle(airframe, high), colour)
            per_unit = 1000 / speed_in(self.settings.units, 1000)[0]
            for mark in range(0, int(top / per_unit) + 1, 20):
                _mark(face, _angle(airframe, mark * per_unit), theme.MUTED)
            face.text("AIR", 0, 0.078, 0.022, theme.MUTED, "centre")
        _draw_needle(self._needle)


class GMeter:
    """Two tell-tales stay at the most and the least load of the flight."""

    def __init__(self, stage: Stage) -> None:
        self.root = stage.hud.attach_new_node("g meter")
        self._face, self._most, self._least, self._needle, self._figures = (
            Canvas(stage.window, self.root, layer) for layer in range(5)
        )

    def show(
        self, screen: Screen, lever: TouchLever, airframe: Airframe, air: Airflow, stress: Stress
    ) -> None:
        if not airframe.equipment.g_meter:
            return
        scale = hud_scale(screen.aspect, screen.ui_scale)
        x, y = _airspeed_place(lever, scale)
        step = (DIAL + GAP) * scale
        room_above = y - step - DIAL / 2 * scale > (MARGIN + BUTTON + GAP) * scale
        self.root.set_pos((x, step - y, 0) if room_above else (x - step, -y, 0))
        self.root.set_scale(scale)
        if self._face.is_stale():
            self._draw_face(airframe)
        self._needle.root.set_r(_load_angle(air.load))
        self._most.root.set_r(_load_angle(stress.most_load))
        self._least.root.set_r(_load_angle(stress.least_load))
        now = f"{air.load:z.1f}"
        extremes = f"{stress.least_load:+z.1f}  {stress.most_load:+z.1f}"
        if self._figures.is_stale(now, extremes):
            with self._figures.redraw():
                self._figures.text(now, 0, -0.004, 0.046, align="centre")
                self._figures.text(extremes, 0, 0.033, 0.022, theme.ACCENT, "centre")

    def _draw_face(self, airframe: Airframe) -> None:
        face = self._face
        least = _load_angle(airframe.limits.least_load)
        most = _load_angle(airframe.limits.most_load)
        with face.redraw():
            face.disc(0, 0, DIAL / 2, theme.PANEL)
            _band(face, -_SWEEP, least, theme.DANGER)
            _band(face, least, most, GREEN)
            _band(face, most, _SWEEP, theme.DANGER)
            for load in range(-_TOP_LOAD, _TOP_LOAD + 1, 2):
                _mark(face, _load_angle(load), theme.MUTED if load else theme.TEXT)
            face.text("G", 0, 0.078, 0.022, theme.MUTED, "centre")
        for tell_tale in (self._most, self._least):
            with tell_tale.redraw():
                tell_tale.polygon([(0, -0.08), (0.011, -0.104), (-0.011, -0.104)], theme.ACCENT)
        _draw_needle(self._needle)


class ThrottleLever:
    def __init__(self, stage: Stage) -> None:
        self._label = "WINCH" if esper.component_for_entity(stage.seat, Airframe).is_glider else "POWER"
        self._key_for = stage.key_for
        self._canvas = Canvas(stage.window, stage.hud)

    def show(self, lever: TouchLever, controls: Controls) -> None:
        canvas = self._canvas
        rect = lever.rect
        percent = round(controls.throttle * 100)
        keys = (self._key_for("throttle_rate+"), self._key_for("throttle_rate-"))
        if not canvas.is_stale(rect, percent, keys):
            return
        full, closed = lever.travel
        x = rect.centre[0]
        size = rect.width
        y = closed + (full - closed) * percent / 100
        with canvas.redraw():
            canvas.panel(rect, theme.GLASS)
            canvas.panel(Rect(x - size * 0.06, full, size * 0.12, closed - full), theme.FADED)
            if percent:
                canvas.panel(Rect(x - size * 0.06, y, size * 0.12, closed - y), theme.ACCENT)
            canvas.panel(
                Rect(x - size * 0.44, y - size * 0.36, size * 0.88, size * 0.72), theme.ACCENT, 0.013
            )
            for key, end in zip(keys, lever.travel, strict=True):
                if abs(end - y) > size * 0.55:  # Else the knob is there.
                    canvas.text(key, x - size * 0.28, end, size * 0.25, theme.ACCENT, "centre", size * 0.4)
            canvas.text(self._label, x, y - size * 0.17, size * 0.19, theme.INK, "centre")
            canvas.text(f"{percent}%", x, y + size * 0.12, size * 0.29, theme.INK, "centre")


class ReadingsStrip:
    """Beside the row of buttons."""

    def __init__(self, stage: Stage) -> None:
        self.settings = stage.settings
        self._canvas = Canvas(stage.window, stage.hud)

    def show(self, screen: Screen, airframe: Airframe, air: Airflow, controls: Controls) -> None:
        canvas = self._canvas
        scale = hud_scale(screen.aspect, screen.ui_scale)
        feet_a_minute, unit = height_in(self.settings.units, air.motion.y * 60)
        climb = (
            ("FT/MIN", f"{round(feet_a_minute, -1):+}")
            if unit == "ft"
            else ("CLIMB", f"{air.motion.y:+z.1f}")
        )
        load = () if airframe.equipment.g_meter else (("LOAD", f"{air.load:z.1f} g"),)
        cells = (climb, *load, ("TRIM", f"{controls.trim * 100:+z.0f}"))
        if not canvas.is_stale(cells, scale):
            return
        canvas.root.set_pos((MARGIN + 3 * (ROW_BUTTON + GAP)) * scale, -MARGIN * scale, 0)
        canvas.root.set_scale(scale)
        with canvas.redraw():
            canvas.panel(Rect(0, 0, _CELL * len(cells), BUTTON), theme.GLASS)
            for place, (label, value) in enumerate(cells):
                canvas.text(label, (place + 0.5) * _CELL, 0.027, 0.022, theme.MUTED, "centre")
                canvas.text(value, (place + 0.5) * _CELL, 0.068, 0.036, align="centre", room=_CELL - 0.01)
