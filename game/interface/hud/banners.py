"""The HUD's words: objective, message, warning and notice, each in its own place."""

from components.hud import Hud, Message, verbatim
from components.scoring import Score
from components.seats import Rect, Screen
from components.space import clamp
from components.view import KeyCap, Prompt
from game.interface.widgets import theme
from game.interface.widgets.canvas import LINE_SPACING, Canvas
from game.rendering.stage import Stage
from game.rounds.wording import DOT
from systems.seats.layout import BUTTON, GAP, MARGIN, hud_scale

_LONGEST_MESSAGE = 34
_MOST_LINES = 8
#: Left free at the two sides together, for the first-play help. In screen heights.
_SIDES = 1.08
#: On a narrow screen, about this share of the width is clear of what stands at the sides.
_WIDEST = 0.44


def _wrapped(canvas: Canvas, text: str, size: float, room: float) -> list[str]:
    """It breaks at a dot where it can, and the break takes the dot's place."""
    first, *rest = text.split(DOT)
    groups = [first]
    for part in rest:
        if canvas.width_of(groups[-1] + DOT + part, size) <= room:
            groups[-1] += DOT + part
        else:
            groups.append(part)
    return [line.strip() for group in groups for line in canvas.wrapped(group, size, room)]


def pill(
    canvas: Canvas, text: str, top: float, size: float, fill: theme.Colour, ink: theme.Colour = theme.TEXT
) -> float:
    """Centred text on a rounded ground, wrapped to fit. Returns where the next one may begin."""
    middle = canvas.window.aspect / 2
    room = min(clamp(canvas.window.aspect - _SIDES, 0.5, 1.3), _WIDEST * canvas.window.aspect + 4 * size)
    lines = _wrapped(canvas, text, size, room)[:_MOST_LINES]
    width = max(canvas.width_of(line, size) for line in lines) + size * 1.4
    height = size * (LINE_SPACING * len(lines) + 0.4)
    canvas.panel(Rect(middle - width / 2, top, width, height), fill)
    for number, line in enumerate(lines):
        canvas.text(line, middle, top + size * (0.2 + LINE_SPACING * (number + 0.5)), size, ink, "centre")
    return top + height + size * 0.3


def _draw_prompt(canvas: Canvas, prompt: Prompt, top: float, size: float) -> float:
    """Returns where the next banner may begin."""
    words = [part.label if isinstance(part, KeyCap) else part for part in prompt.parts]
    paddings = [size * 0.9 * isinstance(part, KeyCap) for part in prompt.parts]
    widths = [canvas.width_of(word, size) + padding for word, padding in zip(words, paddings, strict=True)]
    space = size * 0.35
    width = sum(widths) + space * (len(widths) + 2)
    rect = Rect((canvas.window.aspect - width) / 2, top, width, size * 1.9)
    fill, ink = (theme.ACCENT, theme.INK) if prompt.urgent else (theme.GLASS, theme.TEXT)
    canvas.panel(rect, fill)
    left = rect.left + 1.5 * space
    y = rect.centre[1]
    for word, padding, wide in zip(words, paddings, widths, strict=True):
        if padding:
            canvas.panel(Rect(left, y - size * 0.68, wide, size * 1.36), ink, size * 0.28)
        on_cap = theme.ACCENT if prompt.urgent else theme.INK
        canvas.text(word, left + wide / 2, y, size, on_cap if padding else ink, "centre")
        left += wide + space
    return top + rect.height + size * 0.3


class Banners:
    def __init__(self, stage: Stage) -> None:
        self.canvas = Canvas(stage.window, stage.hud)
        self.settings = stage.settings
        self.wording = stage.wording
        self.hints = stage.hints
        name = "" if stage.setup.is_shared else stage.setup.pilots[0].name
        #: In a party, whose turn it is.
        self._player = (verbatim(name),) if name else ()

    def show(self, screen: Screen, hud: Hud, score: Score | None) -> None:
        scale = hud_scale(screen.aspect, screen.ui_scale)
        units = self.settings.units
        earned = score.points if score else 0
        prompt = self.hints.prompt()
        if not self.canvas.is_stale(
            prompt, hud.objective, earned, hud.warnings, hud.message, hud.notice, scale, units
        ):
            return
        points = (Message("points", points=earned),) if earned else ()
        objective = self.wording.objective((*self._player, *hud.objective, *points), units)
        warning = self.wording.warnings(hud.warnings, units)
        texts = [
            self.wording.text(message, units)
            for message in (hud.message, hud.notice)
            if message and message.id not in self.hints.shown_elsewhere and message not in hud.objective
        ]
        with self.canvas.redraw():
            below_buttons = (MARGIN + BUTTON + GAP) * scale
            top = below_buttons if self.hints.has_top_row else MARGIN * scale
            if objective:
                top = pill(self.canvas, objective, top, 0.032 * scale, theme.GLASS, theme.ACCENT)
            top = max(top, below_buttons)
            if prompt:
                top = _draw_prompt(self.canvas, prompt, top, 0.034 * scale)
            if warning:
                top = pill(self.canvas, f"!  {warning}  !", top, 0.036 * scale, theme.DANGER)
            for text in filter(None, dict.fromkeys(texts)):
                size = 0.042 if len(text) <= _LONGEST_MESSAGE else 0.031
                top = pill(self.canvas, text, top, size * scale, theme.GLASS)
        self.hints.banners_bottom = top
