"""The helicopter's gauges, and markers for what is off the screen."""

import math

import esper

from components.combat import Guns, Health
from components.mission import Progress, Unit
from components.rotor import Cabin, Rotorcraft
from components.touch import Rect, Screen
from components.view import Frame
from game.staging.stage import Stage
from game.widgets import theme
from game.widgets.canvas import Canvas
from game.widgets.hud.gauges import Gauge, draw_gauges
from game.widgets.units import height_in
from systems.input.layout import hud_scale

_MARKER = (0.27, 0.046)
_MARKERS_TOP = 0.5


class MissionPanel:
    def __init__(self, stage: Stage) -> None:
        self.settings = stage.settings
        self._gauges, self._markers = Canvas(stage.window, stage.hud), Canvas(stage.window, stage.hud)

    def show(self, frame: Frame, screen: Screen, progress: Progress, cabin: Cabin) -> None:
        gauges = []
        for _, (_, health, guns) in esper.get_components(Rotorcraft, Health, Guns):
            gun, rockets = guns.mounted
            gauges += [
                Gauge("ARMOUR", str(math.ceil(health.points)), round(health.points / health.most, 2)),
                Gauge(
                    "GUN + ROCKETS", f"{gun.ammo} + {rockets.ammo}", round(gun.ammo / gun.weapon.magazine, 2)
                ),
            ]
        gauges.append(Gauge("SEATS TAKEN", f"{sum(cabin.aboard)} of {cabin.seats}"))
        for _, (unit, health) in esper.get_components(Unit, Health):
            if unit.type == "outpost" and len(gauges) < 4:
                gauges.append(
                    Gauge(
                        "OUTPOST", f"{health.points / health.most:.0%}", round(health.points / health.most, 2)
                    )
                )
        draw_gauges(self._gauges, gauges, hud_scale(screen.aspect, screen.ui_scale))
        self._show_markers(frame, progress)

    def _show_markers(self, frame: Frame, progress: Progress) -> None:
        eye = frame.eye.position
        half_view, nearest = eye.z * frame.aspect / 2 / frame.focal_length, {}
        for label, x in sorted(progress.marks, key=lambda mark: -abs(mark[1] - eye.x)):
            if abs(x - eye.x) > half_view:
                distance, unit = height_in(self.settings.units, abs(x - eye.x))
                nearest[x > eye.x, label] = f"{label} {round(distance / 50) * 50} {unit}"
        if not self._markers.is_stale(nearest):
            return
        (width, height), canvas = _MARKER, self._markers
        with canvas.redraw():
            for east in (False, True):
                for row, text in enumerate(nearest[key] for key in sorted(nearest) if key[0] == east):
                    rect = Rect(
                        frame.aspect - width - 0.01 if east else 0.01,
                        _MARKERS_TOP + row * (height + 0.006),
                        width,
                        height,
                    )
                    (x, y), side = rect.centre, 1 if east else -1
                    canvas.panel(rect, theme.GLASS, 0.012)
                    canvas.arrow(x + side * (width / 2 - 0.022), y, 0.013, 90 * side, theme.ACCENT)
                    canvas.text(text, x - side * 0.014, y, 0.027, align="centre", room=width - 0.05)
