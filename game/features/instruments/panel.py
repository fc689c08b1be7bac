"""The flight instruments along the bottom of the screen: attitude, figures and the map."""

import math

from panda3d.core import NodePath, TransparencyAttrib

from components.aerobatics import Tray
from components.hud import Hud
from components.motion import Pose
from components.seats import Rect, Screen
from components.space import Attitude, Vector, clamp
from components.terrain import Floats
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.rendering.engine.glsl import register_program
from game.rendering.engine.nodes import node_of, texture_of
from game.rendering.stage import Stage
from game.rounds.units import compass_heading, height_in, speed_in
from game.world.mesh import fan
from systems.seats.layout import DIAL, MARGIN, hud_scale
from systems.view.visibility import set_visible

#: One figure's cell, in screen heights at size 1.
_CELL = (0.16, 0.1)
_RIM = 0.007
_ARROW_REACH = 0.022
_POINTS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
_OUTLINED = ((0.002, theme.INK), (0, theme.ACCENT))
_LABELS = ("SPEED", "HEADING", "ALTITUDE", "HEIGHT")

register_program("attitude", "dial.vert", "attitude.frag")


class InstrumentPanel:
    """Laid out once at size 1, in three groups that are then placed and scaled to fit the screen."""

    def __init__(self, stage: Stage, chart: Floats, half_width: float) -> None:
        self.settings = stage.settings
        self.hints = stage.hints
        self.half_width = half_width
        self.root = stage.hud.attach_new_node("instruments")
        self._groups = [self.root.attach_new_node(name) for name in ("attitude", "figures", "map")]
        dial, figures, chart_group = self._groups
        self._frames = Canvas(stage.window, figures), Canvas(stage.window, chart_group)
        self._ball = attitude_ball(stage, dial, DIAL / 2)
        self._map = _face(stage, chart_group, "map", DIAL / 2 - _RIM)
        self._map.set_texture(texture_of(chart))
        self._map.set_transparency(TransparencyAttrib.M_none)
        self._wings, self._figures, self._goal = (Canvas(stage.window, group, 2) for group in self._groups)
        self._others = Canvas(stage.window, self._groups[2], 2)
        self._marker = Canvas(stage.window, self._groups[2], 3)

    def show(self, screen: Screen, hud: Hud, pose: Pose, tray: Tray | None) -> None:
        self.hints.has_tray = tray is not None and tray.open
        if self.hints.has_tray:  # The tray takes the instruments' place.
            self.root.hide()
            return
        self.root.show()
        scale = hud_scale(screen.aspect, screen.ui_scale)
        if self._wings.is_stale(scale, screen.aspect):
            self._lay_out(screen.aspect, scale)
        x, y = self._on_map(pose.position)
        self._marker.root.set_pos_hpr((x, -y, 0), (0, 0, -hud.attitude.yaw))
        for group in self._groups[:2]:
            set_visible(group, not self.hints.has_panel)
        if not self.hints.has_panel:
            tilt_ball(self._ball, hud.attitude)
            self._show_figures(hud)

    def show_goals(self, places: list[Vector]) -> None:
        """The first is the next."""
        if self._goal.is_stale(places):
            with self._goal.redraw():
                self._goal.text("N", 0, -DIAL / 2 + 0.022, 0.024, theme.INK, "centre")
                for number, place in enumerate(places):
                    self._goal.disc(*self._on_map(place), 0.003 if number else 0.0055, theme.DANGER)

    def show_players(self, players: list[tuple[Vector, theme.Colour]]) -> None:
        spots = ((self._on_map(place), colour) for place, colour in players)
        dots = [(round(x, 3), round(y, 3), colour) for (x, y), colour in spots]
        if self._others.is_stale(dots):
            with self._others.redraw():
                for x, y, colour in dots:
                    self._others.disc(x, y, 0.008, theme.TEXT)
                    self._others.disc(x, y, 0.006, colour)

    def _on_map(self, place: Vector) -> tuple[float, float]:
        """What is off the map stays at its edge, far enough in for the arrow to fit."""
        scale = (DIAL / 2 - _RIM) / self.half_width
        edge = DIAL / 2 - _ARROW_REACH
        return clamp(place.x * scale, -edge, edge), clamp(place.z * scale, -edge, edge)

    def _lay_out(self, aspect: float, scale: float) -> None:
        inset = (MARGIN + DIAL / 2) * scale
        width, height = _CELL
        places = ((inset, inset), (aspect / 2, (MARGIN + height / 2) * scale), (aspect - inset, inset))
        for group, (x, above_bottom) in zip(self._groups, places, strict=True):
            group.set_pos(x, above_bottom - 1, 0)
            group.set_scale(scale)
        strip, chart = self._frames
        with strip.redraw(), chart.redraw(), self._wings.redraw(), self._marker.redraw():
            chart.panel(Rect(-DIAL / 2, -DIAL / 2, DIAL, DIAL), theme.PANEL, 0.01)
            strip.panel(Rect(-2 * width, -height / 2, 4 * width, height), theme.GLASS)
            for place, label in enumerate(_LABELS):
                strip.text(label, (place - 1.5) * width, -0.026, 0.022, theme.MUTED, "centre")
            draw_wings(self._wings)
            for grow, colour in _OUTLINED:
                self._marker.polygon(
                    [
                        (0, -0.014 - grow * 3),
                        (0.008 + grow * 1.5, 0.008 + grow),
                        (-0.008 - grow * 1.5, 0.008 + grow),
                    ],
                    colour,
                )

    def _show_figures(self, hud: Hud) -> None:
        units = self.settings.units
        heading = compass_heading(hud.attitude.yaw)
        figures = (
            speed_in(units, hud.speed),
            (f"{heading:03}°", _POINTS[round(heading / 45) % 8]),
            height_in(units, hud.altitude),
            height_in(units, max(hud.altitude - hud.ground, 0)),
        )
        if not self._figures.is_stale(figures):
            return
        with self._figures.redraw():
            for place, (value, unit) in enumerate(figures):
                spare = self._figures.width_of(str(value), 0.04) - self._figures.width_of(unit, 0.023)
                join = (place - 1.5) * _CELL[0] + spare / 2
                self._figures.text(str(value), join - 0.003, 0.016, 0.04, align="right")
                self._figures.text(unit, join + 0.003, 0.022, 0.023, theme.ACCENT)


def attitude_ball(stage: Stage, parent: NodePath, radius: float) -> NodePath:
    ball = _face(stage, parent, "attitude", radius)
    tilt_ball(ball, Attitude())
    return ball


def tilt_ball(ball: NodePath, attitude: Attitude) -> None:
    roll = math.radians(attitude.roll)
    ball.set_shader_input("attitude", (math.sin(roll), math.cos(roll), attitude.pitch))


def draw_wings(canvas: Canvas, x: float = 0, y: float = 0) -> None:
    """The little aeroplane in front of the ball."""
    for grow, colour in _OUTLINED:
        for left in (x - 0.066, x + 0.022):
            canvas.panel(Rect(left - grow, y - 0.003 - grow, 0.044 + 2 * grow, 0.006 + 2 * grow), colour)
        canvas.disc(x, y, 0.005 + grow, colour)


def _face(stage: Stage, parent: NodePath, shader: str, half_side: float) -> NodePath:
    face = node_of(fan([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)], theme.TEXT))
    face.reparent_to(parent, 1)
    face.set_scale(half_side)
    face.set_shader(stage.window.shader(shader))
    return face
