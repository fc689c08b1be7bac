"""Brackets round what the gun will fire at, and how the mission's stars stand."""

import esper

from components.heli import Rotorcraft, Sortie
from components.missions import Mission, Unit
from components.motion import Pose
from components.seats import Rect, Screen
from components.space import TICK, Vector
from components.view import Frame, Model
from game.interface.hud.pointer import screen_point
from game.interface.widgets import icons, theme
from game.interface.widgets.canvas import Canvas
from game.modes.heli.records import CAREFUL
from game.rendering.stage import Stage
from game.rounds.units import short_clock_text
from systems.seats.layout import BUTTON, MARGIN, hud_scale

#: In metres, between a unit and its brackets.
_SPARE = 1.6


class TargetBrackets:
    def __init__(self, stage: Stage) -> None:
        self.canvas = Canvas(stage.window, stage.hud)

    def show(self, frame: Frame, craft: Rotorcraft) -> None:
        canvas = self.canvas
        canvas.root.hide()
        if craft.target is None or not esper.entity_exists(craft.target):
            return
        unit = esper.component_for_entity(craft.target, Unit).tuning
        pose: Pose = esper.component_for_entity(craft.target, Model).shown
        middle = screen_point(frame, pose.position)
        corner = screen_point(
            frame, pose.position + Vector(unit.length / 2 + _SPARE, -unit.height / 2 - _SPARE, 0)
        )
        if middle and corner:
            canvas.root.show()
            canvas.place(*middle)
            half_width, half_height = (round(far - near, 3) for near, far in zip(middle, corner, strict=True))
            if canvas.is_stale(craft.target):
                _draw_brackets(canvas, half_width, half_height)


def _draw_brackets(canvas: Canvas, half_width: float, half_height: float) -> None:
    with canvas.redraw():
        for width, colour in ((0.0075, theme.INK), (0.004, theme.TEXT)):
            icons.brackets(canvas, half_width, half_height, width, colour)


class StarsInReach:
    """Each star is solid until it has been lost."""

    def __init__(self, stage: Stage) -> None:
        self.canvas = Canvas(stage.window, stage.hud)

    def show(self, screen: Screen, mission: Mission, sortie: Sortie) -> None:
        canvas = self.canvas
        scale = hud_scale(screen.aspect, screen.ui_scale)
        seconds = sortie.ticks * TICK
        goals = (
            (sortie.lowest_armour >= CAREFUL, f"Keep {CAREFUL:.0%} armour"),
            (seconds <= mission.par, f"{short_clock_text(int(seconds))} / {short_clock_text(mission.par)}"),
        )
        if mission.endless or not canvas.is_stale(goals, scale):
            return
        canvas.place(MARGIN * scale, MARGIN * scale, scale)
        with canvas.redraw():
            canvas.panel(Rect(0, 0, 0.31, BUTTON), theme.GLASS)
            for number, (in_reach, words) in enumerate(goals):
                y = 0.03 + 0.045 * number
                icons.earned_star(canvas, 0.032, y, 0.018, in_reach)
                canvas.text(words, 0.06, y, 0.028, theme.TEXT if in_reach else theme.FADED, room=0.24)
