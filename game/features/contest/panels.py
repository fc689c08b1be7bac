"""The contest's part of the HUD: the card, the figure that is due, the wing sight, and each verdict."""

import math

import esper

from components.contest import MAIN_AXIS, Contestant, Programme
from components.hud import Hud
from components.judging import Mark
from components.motion import Pose
from components.replays import Replayed
from components.seats import Rect, Screen
from components.space import FORWARD, UP, clamp
from components.view import Frame
from game.features.contest.calls import CALL_AHEAD
from game.features.contest.marks import reasons_for
from game.features.sequences import roll_symbols
from game.features.sequences.drawing import draw_symbol
from game.features.sequences.symbols import symbol_of
from game.interface.hud.gauges import below_hud_gauges
from game.interface.hud.timeline import BADGE_WIDTH
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.shapes import polar
from game.rendering.stage import Stage
from systems.contest.caller import degrees_of
from systems.contest.planning import turned
from systems.seats.layout import BUTTON, DIAL, GAP, MARGIN, hud_scale
from systems.view.visibility import set_visible

#: In screen heights at size 1. The left column is as wide as the two buttons over it.
_COLUMN = 2 * BUTTON + GAP
_SIGHT_RADIUS = 0.092
_SKY: theme.Colour = (0.33, 0.62, 0.93, 1)
_LAND: theme.Colour = (0.3, 0.45, 0.22, 1)
_BAR = Rect(-0.2, 0, 0.4, 0.018)
#: The share of the bar at which a move ends, and the seconds that a full bar stands for in a wait.
_GOAL = 0.85
_COUNTDOWN = 3
_VERDICT_SECONDS = 4.5
_VERDICT_WIDTH = 0.56
_VERDICT_REASONS = 3


def _symbol_on_card(programme: Programme, at: int) -> list[roll_symbols.Glyph]:
    return symbol_of(turned(programme.plans[at].figure, -MAIN_AXIS), programme.models)


def mark_colour(mark: Mark) -> theme.Colour:
    return theme.GOOD if mark.value >= 8 else theme.ACCENT if mark.value else theme.THREAT


class CardStrip:
    """Along the top, between the buttons."""

    def __init__(self, stage: Stage) -> None:
        self.canvas = Canvas(stage.window, stage.hud)
        self.side_room = BADGE_WIDTH if esper.has_component(stage.seat, Replayed) else _COLUMN

    def show(self, screen: Screen, programme: Programme, contestant: Contestant) -> None:
        scale = hud_scale(screen.aspect, screen.ui_scale)
        if not self.canvas.is_stale(scale, contestant.due, contestant.newest):
            return
        room = screen.aspect / scale - 2 * (MARGIN + self.side_room + GAP)
        marks: dict[int, Mark | None] = dict.fromkeys(range(len(programme.plans)))
        marks |= {mark.figure: mark for mark in contestant.marks if mark.figure in marks}
        count = min(len(marks), int(room / BUTTON))
        first = int(clamp(contestant.due - count // 3, 0, len(marks) - count))
        self.canvas.place(screen.aspect / 2, MARGIN * scale, scale)
        with self.canvas.redraw():
            self.canvas.panel(Rect(-count * BUTTON / 2, 0, count * BUTTON, BUTTON), theme.GLASS)
            for at in range(first, first + count):
                cell = Rect((at - first - count / 2) * BUTTON, 0, BUTTON, BUTTON)
                self._draw_cell(cell, programme, at, marks[at], at == contestant.due)

    def _draw_cell(self, cell: Rect, programme: Programme, at: int, mark: Mark | None, is_due: bool) -> None:
        symbol = _symbol_on_card(programme, at)
        if is_due:
            self.canvas.outline(cell.inset(0.003), 0.004, theme.ACCENT)
        if mark is None:
            draw_symbol(self.canvas, symbol, cell.inset(0.017))
            return
        draw_symbol(self.canvas, symbol, cell.inset(0.014)._replace(height=0.046), theme.MUTED)
        self.canvas.text(f"{mark.value:g}", cell.centre[0], 0.081, 0.03, mark_colour(mark), "centre")


class LeftColumn:
    """The figure that is due, and under it the wing sight."""

    def __init__(self, stage: Stage) -> None:
        self.hints = stage.hints
        self.root = stage.hud.attach_new_node("figure")
        self._figure = Canvas(stage.window, self.root)
        self._sight = self.root.attach_new_node("sight")
        self._sight.set_pos(_COLUMN / 2, -(1.5 * _COLUMN + GAP), 0)
        self._ground, self._horizon, self._spokes = (Canvas(stage.window, self._sight, at) for at in range(3))
        self._draw_sight()

    def show(
        self, screen: Screen, hud: Hud, programme: Programme, contestant: Contestant, pose: Pose
    ) -> None:
        scale = hud_scale(screen.aspect, screen.ui_scale)
        is_shown = contestant.due < len(programme.plans) and not self.hints.has_first_help
        set_visible(self.root, is_shown)
        top = below_hud_gauges(screen, hud)
        self.hints.left_column_bottom = (top + (_COLUMN + GAP) * scale) * is_shown
        if not is_shown:
            return
        self.root.set_pos(MARGIN * scale, -top, 0)
        room = 1 - top - (MARGIN + DIAL + GAP) * scale  # Down to the attitude indicator.
        self.root.set_scale(min(scale, room / (2 * _COLUMN + GAP)))
        if self._figure.is_stale(contestant.due):
            figure = programme.plans[contestant.due].figure
            with self._figure.redraw():
                self._figure.panel(Rect(0, 0, _COLUMN, _COLUMN), theme.GLASS)
                symbol = _symbol_on_card(programme, contestant.due)
                draw_symbol(self._figure, symbol, Rect(0.025, 0.022, 0.174, 0.15))
                self._figure.text(figure.olan, 0.014, 0.2, 0.026, theme.MUTED, room=0.13)
                self._figure.text(f"K {figure.k}", _COLUMN - 0.014, 0.2, 0.026, theme.ACCENT, "right")
        set_visible(self._sight, not programme.is_automatic)
        nose, top = (pose.orientation.xform(axis).y for axis in (FORWARD, UP))
        self._horizon.root.set_r(math.degrees(math.atan2(nose, top)))

    def _draw_sight(self) -> None:
        """It is the view along the left wing: the nose is to the right, and the horizon turns behind it."""
        with self._ground.redraw(), self._horizon.redraw(), self._spokes.redraw():
            self._ground.panel(Rect(-_COLUMN / 2, -_COLUMN / 2, _COLUMN, _COLUMN), theme.GLASS)
            for start, colour in ((-90, _SKY), (90, _LAND)):
                self._horizon.polygon(
                    [polar(0, 0, _SIGHT_RADIUS, start + at) for at in range(0, 181, 10)], colour
                )
            for degrees in range(0, 180, 45):
                ends = [polar(0, 0, _SIGHT_RADIUS, degrees + turn) for turn in (0, 180)]
                self._spokes.line(ends, 0.003, theme.TEXT)
            self._spokes.arc(0, 0, _SIGHT_RADIUS, 0.004, theme.TEXT)
            for grow, colour in ((0.003, theme.INK), (0, theme.ACCENT)):
                self._spokes.polygon(
                    [(0.05 + 2 * grow, 0), (-0.04 - grow, 0.007 + grow), (-0.04 - grow, -0.009 - grow)],
                    colour,
                )
                self._spokes.polygon(
                    [(-0.04 - grow, 0), (-0.046 - grow, -0.028 - 2 * grow), (-0.02 + grow, 0)], colour
                )


class CueBar:
    """It runs down to the next call, and then fills as the move is flown."""

    def __init__(self, stage: Stage) -> None:
        self.hints = stage.hints
        self.mixer = stage.mixer
        self.root = stage.hud.attach_new_node("cue")
        ground, self._waiting, self._flown, self._goal = (
            Canvas(stage.window, self.root, at) for at in range(4)
        )
        with ground.redraw(), self._waiting.redraw(), self._flown.redraw(), self._goal.redraw():
            ground.panel(_BAR.inset(-0.005), theme.GLASS, 0.008)
            self._waiting.panel(_BAR, theme.TEXT, 0.001)
            self._flown.panel(_BAR._replace(left=0), theme.ACCENT, 0.001)
            self._goal.panel(
                Rect(_BAR.left + _GOAL * _BAR.width - 0.003, -0.01, 0.006, 0.038), theme.TEXT, 0.002
            )
        self._flown.root.set_x(_BAR.left)
        self._called: tuple[int, int] | None = None

    def show(self, screen: Screen, programme: Programme, contestant: Contestant) -> None:
        cue = contestant.cue
        if cue is None or cue.obstacle:
            self.root.hide()
            self._called = None
            return
        scale = hud_scale(screen.aspect, screen.ui_scale)
        self.root.show()
        self.root.set_pos(screen.aspect / 2, -self.hints.banners_bottom - 0.008 * scale, 0)
        self.root.set_scale(scale)
        is_due = cue.wait <= CALL_AHEAD
        if is_due and self._called != cue[:2]:
            self._called = cue[:2]
            self.mixer.play("click", 0.5, 1.6)
        whole = abs(degrees_of(programme.plans[cue.figure].moves[cue.move]))
        self._waiting.root.set_sx(clamp((cue.wait - CALL_AHEAD) / _COUNTDOWN, 0.001, 1))
        self._flown.root.set_sx(clamp(_GOAL * cue.done / whole, 0.001, 1))
        set_visible(self._goal.root, is_due)


class Verdict:
    """The newest mark with its reasons, for a few seconds."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.canvas = Canvas(stage.window, stage.hud)
        self._mark: Mark | None = None
        self._given_at = 0.0

    def show(self, frame: Frame, screen: Screen, programme: Programme, contestant: Contestant) -> None:
        stage = self.stage
        mark = contestant.newest[0] if contestant.newest else None
        if mark != self._mark:
            self._mark = mark
            self._given_at = frame.seconds
            if mark and frame.step:
                stage.mixer.play(
                    *(("star", 0.3, 0.8 + mark.value / 15) if mark.value else ("click", 0.7, 0.35))
                )
        is_fresh = 0 <= frame.seconds - self._given_at < _VERDICT_SECONDS
        if mark is None or mark.figure >= len(programme.plans) or not is_fresh:
            self.canvas.root.hide()
            return
        scale = hud_scale(screen.aspect, screen.ui_scale)
        self.canvas.root.show()
        self.canvas.place(screen.aspect / 2, stage.hints.banners_bottom + 0.05 * scale, scale)
        if self.canvas.is_stale(mark, scale, stage.settings.units):
            with self.canvas.redraw():
                self._draw(mark, programme.plans[mark.figure].figure.name)

    def _draw(self, mark: Mark, name: str) -> None:
        canvas = self.canvas
        reasons = reasons_for(mark, self.stage.settings.units)[:_VERDICT_REASONS]
        half = _VERDICT_WIDTH / 2
        canvas.panel(Rect(-half, 0, _VERDICT_WIDTH, 0.076 + 0.038 * len(reasons)), theme.GLASS)
        canvas.text(name, 0.022 - half, 0.038, 0.036, room=_VERDICT_WIDTH - 0.18)
        canvas.text(f"{mark.value:.1f}", half - 0.022, 0.038, 0.056, mark_colour(mark), "right")
        for number, (reason, cost) in enumerate(reasons):
            y = 0.088 + 0.038 * number
            canvas.text(
                reason, 0.022 - half, y, 0.028, room=_VERDICT_WIDTH - 0.06 - canvas.width_of(cost, 0.028)
            )
            canvas.text(cost, half - 0.022, y, 0.028, theme.ACCENT, "right")
