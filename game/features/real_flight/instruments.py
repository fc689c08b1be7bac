"""Real flight's own instruments: the airspeed indicator, the throttle lever, and climb, load and trim."""

import itertools
import math

from components.real_flight import Airflow, Airframe, Controls, TouchLever
from components.seats import Rect, Screen
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.shapes import Point
from game.rendering.stage import Stage
from game.rounds.units import height_in, speed_in
from systems.real_flight.touch import ROW_BUTTON
from systems.real_flight.wing import stall_speed
from systems.seats.layout import BUTTON, DIAL, GAP, MARGIN, hud_scale

#: The scale runs this many degrees to each side of the top, and up to this many times the cruising speed.
_SWEEP, _TOP_SPEED = 150, 1.65
_GREEN: theme.Colour = (0.3, 0.78, 0.42, 1)
_CELL = 0.125


def _on_dial(degrees: float, radius: float) -> Point:
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def _angle(airframe: Airframe, speed: float) -> float:
    return (2 * min(speed / (airframe.cruise_speed * _TOP_SPEED), 1) - 1) * _SWEEP


class AirspeedIndicator:
    """As on a real one, green begins at the stall speed, and white at the stall speed with flaps."""

    def __init__(self, stage: Stage) -> None:
        self.settings = stage.settings
        self.root = stage.hud.attach_new_node("airspeed")
        self._face, self._needle, self._figure = (
            Canvas(stage.window, self.root, layer) for layer in range(3)
        )

    def show(self, screen: Screen, lever: TouchLever, airframe: Airframe, air: Airflow) -> None:
        scale = hud_scale(screen.aspect, screen.ui_scale)
        rect = lever.rect
        self.root.set_pos(rect.left - (GAP + DIAL / 2) * scale, DIAL / 2 * scale - rect.top - rect.height, 0)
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
        stall = stall_speed(airframe)
        flapped = stall_speed(airframe, flaps=1)
        fast = airframe.cruise_speed * 1.25
        top = airframe.cruise_speed * _TOP_SPEED
        bands = ((0, flapped, theme.DANGER), (flapped, stall, theme.TEXT), (stall, fast, _GREEN))
        with face.redraw(), self._needle.redraw():
            face.disc(0, 0, DIAL / 2, theme.PANEL)
            for low, high, colour in (*bands, (fast, top, theme.ACCENT)):
                if high > low:
                    self._arc(_angle(airframe, low), _angle(airframe, high), colour)
            per_unit = 1000 / speed_in(self.settings.units, 1000)[0]
            for mark in range(0, int(top / per_unit) + 1, 20):
                angle = _angle(airframe, mark * per_unit)
                corners = ((-0.9, 0.084), (0.9, 0.084), (1, 0.074), (-1, 0.074))
                face.polygon([_on_dial(angle + side, radius) for side, radius in corners], theme.MUTED)
            face.text("AIR", 0, 0.078, 0.022, theme.MUTED, "centre")
            self._needle.polygon([(0, -0.101), (0.012, -0.052), (-0.012, -0.052)], theme.INK)
            self._needle.polygon([(0, -0.094), (0.008, -0.055), (-0.008, -0.055)], theme.TEXT)

    def _arc(self, start: float, end: float, colour: theme.Colour) -> None:
        steps = math.ceil((end - start) / 10)
        for first, last in itertools.pairwise(
            start + (end - start) * step / steps for step in range(steps + 1)
        ):
            # Each piece laps the next, or their soft edges would show as seams.
            corners = ((first, 0.097), (last + 1, 0.097), (last + 1, 0.087), (first, 0.087))
            self._face.polygon([_on_dial(*corner) for corner in corners], colour)


class ThrottleLever:
    def __init__(self, stage: Stage) -> None:
        self._canvas = Canvas(stage.window, stage.hud)

    def show(self, lever: TouchLever, controls: Controls) -> None:
        canvas = self._canvas
        rect = lever.rect
        percent = round(controls.throttle * 100)
        if not canvas.is_stale(rect, percent):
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
            canvas.text("POWER", x, y - size * 0.17, size * 0.19, theme.INK, "centre")
            canvas.text(f"{percent}%", x, y + size * 0.12, size * 0.29, theme.INK, "centre")


class Readings:
    """Beside the row of buttons."""

    def __init__(self, stage: Stage) -> None:
        self.settings = stage.settings
        self._canvas = Canvas(stage.window, stage.hud)

    def show(self, screen: Screen, air: Airflow, controls: Controls) -> None:
        canvas = self._canvas
        scale = hud_scale(screen.aspect, screen.ui_scale)
        feet_a_minute, unit = height_in(self.settings.units, air.motion.y * 60)
        climb = (
            ("FT/MIN", f"{round(feet_a_minute, -1):+}")
            if unit == "ft"
            else ("CLIMB", f"{air.motion.y:+z.1f}")
        )
        cells = (climb, ("LOAD", f"{air.load:z.1f} g"), ("TRIM", f"{controls.trim * 100:+z.0f}"))
        if not canvas.is_stale(cells, scale):
            return
        canvas.root.set_pos((MARGIN + 3 * (ROW_BUTTON + GAP)) * scale, -MARGIN * scale, 0)
        canvas.root.set_scale(scale)
        with canvas.redraw():
            canvas.panel(Rect(0, 0, _CELL * len(cells), BUTTON), theme.GLASS)
            for place, (label, value) in enumerate(cells):
                canvas.text(label, (place + 0.5) * _CELL, 0.027, 0.022, theme.MUTED, "centre")
                canvas.text(value, (place + 0.5) * _CELL, 0.068, 0.036, align="centre", room=_CELL - 0.01)
