"""The gunner's crosshairs, lead mark, ammunition and bearing."""

import math

import esper

from components.cameras import Camera
from components.combat import Guns, Health
from components.flak import Turret
from components.hud import Gauge, Hud
from components.replays import ORBIT
from components.seats import Rect, Screen
from components.space import TICK
from components.view import Frame
from game.interface.hud.gauges import draw_gauges
from game.interface.hud.pointer import screen_point
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.rendering.stage import Stage
from game.rounds.units import compass_heading
from systems.seats.layout import hud_scale

_RING = 0.075
_LEAD_RING = 0.013
#: Figures that changed more often could not be read, and setting them takes time.
_READING_SECONDS = 0.08


def _ring(canvas: Canvas, radius: float, width: float, colour: theme.Colour, sides: int) -> None:
    for side in range(sides):
        corners = (
            (side, radius - width),
            (side, radius + width),
            (side + 1, radius + width),
            (side + 1, radius - width),
        )
        canvas.polygon(
            [
                (far * math.sin(at * math.tau / sides), far * math.cos(at * math.tau / sides))
                for at, far in corners
            ],
            colour,
        )


class AimingDot:
    """In a replay, where the gun points."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas

    def show(self, screen: Screen, camera: Camera) -> None:
        if self.canvas.is_stale(camera.view, screen.aspect):
            with self.canvas.redraw():
                if camera.view != ORBIT:
                    self.canvas.disc(screen.aspect / 2, 0.5, 0.006, theme.INK)
                    self.canvas.disc(screen.aspect / 2, 0.5, 0.004, theme.TEXT)


class Gunsight:
    def __init__(self, stage: Stage, shows_health: bool) -> None:
        self.shows_health = shows_health
        self._read_at = -math.inf
        self._cross, self._lead, self._gauges = (Canvas(stage.window, stage.hud) for _ in range(3))

    def show(self, frame: Frame, screen: Screen, turret: Turret, hud: Hud) -> None:
        if self._cross.is_stale():
            self._draw_marks()
            self._cross.root.set_pos(frame.aspect / 2, -0.5, 0)
        if point := turret.lead and screen_point(frame, frame.eye.position + turret.lead):
            self._lead.root.show()
            self._lead.place(*point)
        else:
            self._lead.root.hide()
        if abs(frame.seconds - self._read_at) >= _READING_SECONDS or not frame.step:
            self._read_at = frame.seconds
            self._show_gauges(frame.seat, screen, hud)

    def _show_gauges(self, seat: int, screen: Screen, hud: Hud) -> None:
        gauges = [Gauge("BEARING", f"{compass_heading(hud.attitude.yaw):03}°   {hud.attitude.pitch:+z.0f}°")]
        if found := esper.try_components(seat, Guns, Health):
            guns, health = found
            gun = guns.mounted[0]
            filled = (
                1 - gun.reload_ticks * TICK / gun.weapon.reload_seconds
                if gun.reload_ticks
                else gun.ammo / gun.weapon.magazine
            )
            rounds = "Reloading" if gun.reload_ticks else f"{gun.ammo // 2} + {gun.ammo - gun.ammo // 2}"
            gauges.append(Gauge("ROUNDS", rounds, round(filled, 2)))
            if self.shows_health:
                gauges.append(Gauge("ARMOUR", f"{math.ceil(health.points)}%", health.share))
        draw_gauges(self._gauges, gauges, hud_scale(screen.aspect, screen.ui_scale))

    def _draw_marks(self) -> None:
        pixel = 1 / self._cross.window.size[1]
        line = max(0.0014, 0.8 * pixel)  # Half its width.
        with self._cross.redraw(), self._lead.redraw():
            # Outlined, to show against cloud.
            for grow, colour in (
                (max(0.0011, 0.8 * pixel), theme.GLASS),
                (0, theme.TEXT),
            ):
                _ring(self._cross, _RING, line + grow, colour, 36)
                half = line + grow
                length = 0.085 + 2 * grow
                for start in (0.014 - grow, grow - 0.014 - length):
                    self._cross.panel(Rect(start, -half, length, 2 * half), colour, 0.0005)
                    self._cross.panel(Rect(-half, start, 2 * half, length), colour, 0.0005)
            _ring(self._lead, _LEAD_RING, 0.0036, theme.INK, 4)
            _ring(self._lead, _LEAD_RING, 0.002, theme.ACCENT, 4)
