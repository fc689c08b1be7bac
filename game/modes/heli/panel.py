"""The helicopter's gauges, and markers for what is off the screen."""

import math

import esper

from components.combat import Guns, Health
from components.heli import Cabin
from components.hud import Gauge, Message
from components.missions import MissionState, Unit
from components.motion import Pose
from components.seats import Rect, Screen
from components.view import Frame
from game.interface.hud.gauges import draw_gauge_row
from game.interface.hud.pointer import screen_point
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.rendering.stage import Stage
from game.rounds.units import height_in
from systems.seats.layout import hud_scale

_MARKER = (0.27, 0.046)
_MARKERS_TOP = 0.5
#: A unit whose middle is this near, in screen heights, counts as behind something.
_NEAR = 0.02
_FAINT = 0.35


class MissionPanel:
    def __init__(self, stage: Stage) -> None:
        self.settings = stage.settings
        self.wording = stage.wording
        self.hints = stage.hints
        self._gauges = Canvas(stage.window, stage.hud)
        self._markers = Canvas(stage.window, stage.hud)

    def show(self, frame: Frame, screen: Screen, state: MissionState, cabin: Cabin) -> None:
        gauges = []
        if found := esper.try_components(frame.seat, Health, Guns):
            health, guns = found
            gun, rockets = guns.mounted
            gauges += [
                Gauge("ARMOUR", str(math.ceil(health.points)), round(health.share, 2)),
                Gauge(
                    "GUN + ROCKETS", f"{gun.ammo} + {rockets.ammo}", round(gun.ammo / gun.weapon.magazine, 2)
                ),
            ]
        gauges.append(Gauge("SEATS TAKEN", f"{sum(cabin.aboard)} of {cabin.seats}"))
        for _, (unit, health) in esper.get_components(Unit, Health):
            if unit.type == "outpost" and len(gauges) < 4:
                gauges.append(Gauge("OUTPOST", f"{health.share:.0%}", round(health.share, 2)))
        scale = hud_scale(screen.aspect, screen.ui_scale)
        row = draw_gauge_row(self._gauges, gauges, scale)
        self._uncover_units(frame, screen, row)
        self._show_markers(frame, state, scale)

    def _uncover_units(self, frame: Frame, screen: Screen, gauges: Rect) -> None:
        """The ground sinks behind the gauges and the fire button as the helicopter climbs."""
        places = (screen_point(frame, pose.position) for _, (_, pose) in esper.get_components(Unit, Pose))
        points = list(filter(None, places))

        def covers(rect: Rect) -> bool:
            wider = Rect(rect.left - _NEAR, rect.top - _NEAR, rect.width + 2 * _NEAR, rect.height + 2 * _NEAR)
            return any(wider.contains(*point) for point in points)

        self._gauges.root.set_alpha_scale(_FAINT if covers(gauges) else 1)
        self.hints.see_through = frozenset(
            button.action for button in screen.buttons if button.face and covers(button.face)
        )

    def _words(self, label: Message, metres: float) -> str:
        distance, unit = height_in(self.settings.units, metres)
        return f"{self.wording.text(label)} {round(distance / 50) * 50} {unit}"

    def _show_markers(self, frame: Frame, state: MissionState, scale: float) -> None:
        eye = frame.eye.position
        half_view = eye.z * frame.aspect / 2 / frame.focal_length
        nearest = {}
        for label, x in sorted(state.marks, key=lambda mark: -abs(mark[1] - eye.x)):
            if abs(x - eye.x) > half_view:
                nearest[x > eye.x, label.id, *label.values.values()] = label, abs(x - eye.x)
        markers = sorted((key[0], self._words(*mark)) for key, mark in nearest.items())
        if not self._markers.is_stale(markers, scale):
            return
        width, height = _MARKER
        canvas = self._markers
        canvas.place(0, _MARKERS_TOP, scale)
        with canvas.redraw():
            for east in (False, True):
                for row, text in enumerate(words for is_east, words in markers if is_east == east):
                    rect = Rect(
                        frame.aspect / scale - width - 0.01 if east else 0.01,
                        row * (height + 0.006),
                        width,
                        height,
                    )
                    x, y = rect.centre
                    side = 1 if east else -1
                    canvas.panel(rect, theme.GLASS, 0.012)
                    canvas.arrow(x + side * (width / 2 - 0.022), y, 0.013, 90 * side, theme.ACCENT)
                    canvas.text(text, x - side * 0.014, y, 0.027, align="centre", room=width - 0.05)
