"""The helicopter's gauges, and markers for what is off the screen."""

import math

import esper

from components.combat import Guns, Health
from components.heli import Cabin
from components.hud import Message
from components.missions import MissionState, Unit
from components.seats import Rect, Screen
from components.view import Frame
from game.interface.hud.gauges import Gauge, draw_gauges
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.rendering.stage import Stage
from game.rounds.units import height_in
from systems.seats.layout import hud_scale

_MARKER = (0.27, 0.046)
_MARKERS_TOP = 0.5


class MissionPanel:
    def __init__(self, stage: Stage) -> None:
        self.settings = stage.settings
        self.wording = stage.wording
        self._gauges = Canvas(stage.window, stage.hud)
        self._markers = Canvas(stage.window, stage.hud)

    def show(self, frame: Frame, screen: Screen, state: MissionState, cabin: Cabin) -> None:
        gauges = []
        if found := esper.try_components(frame.seat, Health, Guns):
            health, guns = found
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
        self._show_markers(frame, state)

    def _words(self, label: Message, metres: float) -> str:
        distance, unit = height_in(self.settings.units, metres)
        return f"{self.wording.text(label)} {round(distance / 50) * 50} {unit}"

    def _show_markers(self, frame: Frame, state: MissionState) -> None:
        eye = frame.eye.position
        half_view = eye.z * frame.aspect / 2 / frame.focal_length
        nearest = {}
        for label, x in sorted(state.marks, key=lambda mark: -abs(mark[1] - eye.x)):
            if abs(x - eye.x) > half_view:
                nearest[x > eye.x, label.id, *label.values.values()] = label, abs(x - eye.x)
        markers = sorted((key[0], self._words(*mark)) for key, mark in nearest.items())
        if not self._markers.is_stale(markers):
            return
        width, height = _MARKER
        canvas = self._markers
        with canvas.redraw():
            for east in (False, True):
                for row, text in enumerate(words for is_east, words in markers if is_east == east):
                    rect = Rect(
                        frame.aspect - width - 0.01 if east else 0.01,
                        _MARKERS_TOP + row * (height + 0.006),
                        width,
                        height,
                    )
                    x, y = rect.centre
                    side = 1 if east else -1
                    canvas.panel(rect, theme.GLASS, 0.012)
                    canvas.arrow(x + side * (width / 2 - 0.022), y, 0.013, 90 * side, theme.ACCENT)
                    canvas.text(text, x - side * 0.014, y, 0.027, align="centre", room=width - 0.05)
