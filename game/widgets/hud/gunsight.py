"""The gunner's crosshairs, lead mark, ammunition and bearing."""

import math

import esper

from components.combat import Guns, Health
from components.gunnery import Turret
from components.hud import Hud, Player
from components.space import TICK
from components.touch import Rect, Screen
from components.view import Frame
from game.staging.stage import Stage
from game.widgets import theme
from game.widgets.canvas import Canvas
from game.widgets.hud.gauges import Gauge, draw_gauges
from game.widgets.hud.instruments import compass_heading
from systems.input.layout import hud_scale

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


class Gunsight:
    def __init__(self, stage: Stage, shows_health: bool) -> None:
        self.shows_health, self._read_at = shows_health, -math.inf
        self._cross, self._lead, self._gauges = (Canvas(stage.window, stage.hud) for _ in range(3))

    def show(self, frame: Frame, screen: Screen, turret: Turret, hud: Hud) -> None:
        if self._cross.is_stale():
            self._draw_marks()
            self._cross.root.set_pos(frame.aspect / 2, -0.5, 0)
        offset = turret.lead and frame.eye.orientation.conjugate().xform(turret.lead)
        if offset and offset.z < 0:
            self._lead.root.show()
            self._lead.root.set_pos(
                frame.aspect / 2 - offset.x * frame.focal_length / offset.z,
                -0.5 - offset.y * frame.focal_length / offset.z,
                0,
            )
        else:
            self._lead.root.hide()
        if abs(frame.seconds - self._read_at) >= _READING_SECONDS or not frame.step:
            self._read_at = frame.seconds
            self._show_gauges(screen, hud)

    def _show_gauges(self, screen: Screen, hud: Hud) -> None:
        gauges = [Gauge("BEARING", f"{compass_heading(hud.attitude.yaw):03}°   {hud.attitude.pitch:+z.0f}°")]
        for _, (_, guns, health) in esper.get_components(Player, Guns, Health):
            gun = guns.mounted[0]
            filled = (
                1 - gun.reload_ticks * TICK / gun.weapon.reload_seconds
                if gun.reload_ticks
                else gun.ammo / gun.weapon.magazine
            )
            rounds = "Loading" if gun.reload_ticks else f"{gun.ammo // 2} + {gun.ammo - gun.ammo // 2}"
            gauges.append(Gauge("ROUNDS", rounds, round(filled, 2)))
            if self.shows_health:
                gauges.append(Gauge("GUN", f"{math.ceil(health.points)}%", health.points / health.most))
        draw_gauges(self._gauges, gauges, hud_scale(screen.aspect, screen.ui_scale))

    def _draw_marks(self) -> None:
        pixel = 1 / self._cross.window.size[1]
        line = max(0.0014, 0.8 * pixel)  # Half its width.
        with self._cross.redraw(), self._lead.redraw():
            for grow, colour in (
                (max(0.0011, 0.8 * pixel), theme.GLASS),
                (0, theme.TEXT),
            ):  # Outlined, to show against cloud.
                _ring(self._cross, _RING, line + grow, colour, 36)
                half, length = line + grow, 0.085 + 2 * grow
                for start in (0.014 - grow, grow - 0.014 - length):
                    self._cross.panel(Rect(start, -half, length, 2 * half), colour, 0.0005)
                    self._cross.panel(Rect(-half, start, 2 * half, length), colour, 0.0005)
            _ring(self._lead, _LEAD_RING, 0.0036, theme.INK, 4)
            _ring(self._lead, _LEAD_RING, 0.002, theme.ACCENT, 4)
