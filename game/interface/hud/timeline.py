"""What a replay shows in place of the HUD: the timeline, and a few readings."""

from components.cameras import Camera
from components.hud import Hud
from components.motion import Clock
from components.replays import Transport
from components.seats import Rect, Screen
from components.space import TICK
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.rendering.stage import Stage
from game.rounds.units import height_in, short_clock_text, speed_in
from systems.replays.viewer import TIMELINE_INSET
from systems.seats.layout import BUTTON, MARGIN, hud_scale

_LINE = 0.009

#: Of the panel at the top left, which says that this is a replay.
BADGE_WIDTH = 0.3


class Timeline:
    def __init__(self, stage: Stage) -> None:
        self.settings = stage.settings
        self.hints = stage.hints
        self._readings = stage.hints.replay_readings or self._speed_and_altitude
        self._panels, self._played, self._knob, self._words = (
            Canvas(stage.window, stage.hud, layer) for layer in range(4)
        )

    def _speed_and_altitude(self, hud: Hud) -> str:
        units = self.settings.units
        return "{} {}   {} {}".format(*speed_in(units, hud.speed), *height_in(units, hud.altitude))

    def show(self, screen: Screen, transport: Transport, clock: Clock, camera: Camera, hud: Hud) -> None:
        rect = transport.timeline
        scale = hud_scale(screen.aspect, screen.ui_scale)
        self.hints.has_top_row |= screen.aspect < 1  # The objective has no room beside the badge.
        left = rect.left + TIMELINE_INSET
        width = rect.width - 2 * TIMELINE_INSET
        y = rect.top + rect.height * 0.68
        badge = Rect(MARGIN * scale, MARGIN * scale, BADGE_WIDTH * scale, BUTTON * scale)
        if self._panels.is_stale(rect):
            with self._panels.redraw(), self._played.redraw(), self._knob.redraw():
                self._panels.panel(rect, theme.GLASS)
                self._panels.panel(badge, theme.GLASS)
                self._panels.panel(Rect(left, y - _LINE / 2, width, _LINE), theme.FADED, 0.001)
                self._played.panel(Rect(0, -_LINE / 2, 1, _LINE), theme.ACCENT, 0.001)
                self._knob.disc(0, 0, 0.016 * scale, theme.ACCENT)
        played = max(width * clock.ticks / max(transport.length, 1), 1e-4)
        self._played.root.set_pos_hpr_scale((left, -y, 0), (0, 0, 0), (played, 1, 1))
        self._knob.root.set_pos(left + played, -y, 0)
        times = " / ".join(short_clock_text(ticks * TICK) for ticks in (clock.ticks, transport.length))
        readings = self._readings(hud)
        if self._words.is_stale(rect, times, transport.speed, camera.view, readings):
            with self._words.redraw():
                top = rect.top + rect.height * 0.29
                size = 0.03 * scale
                room = badge.width - 0.03 * scale
                self._words.text(times, left, top, size)
                self._words.text(f"{transport.speed:g}x", left + width, top, size, theme.ACCENT, "right")

                x, middle = badge.centre
                self._words.text(
                    f"Replay: {camera.view}", x, middle - 0.021 * scale, size, theme.ACCENT, "centre", room
                )
                self._words.text(readings, x, middle + 0.021 * scale, size, theme.TEXT, "centre", room)
