"""Draws a menu, and the loading screen."""

from components.seats import Rect
from components.space import clamp
from game.interface.screens.layout import (
    AXES_HEIGHT,
    ENTRY_HEIGHT,
    GAP,
    LINE_HEIGHT,
    Adjuster,
    Layout,
    Target,
    adjuster_of,
)
from game.interface.screens.menu import Menu, Row
from game.interface.screens.results import Result
from game.interface.screens.scoreboard import Scoreboard
from game.interface.screens.title import TitleMenu
from game.interface.widgets import icons, theme
from game.interface.widgets.axes import draw_axes
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.cards import draw_card, show_card
from game.interface.widgets.help import draw_help
from game.interface.widgets.results import draw_result
from game.interface.widgets.scoreboard import draw_scoreboard
from game.interface.widgets.title import draw_tile, draw_title

draw_card.register(Result, draw_result)
draw_card.register(Scoreboard, draw_scoreboard)


def draw_menu(canvas: Canvas, card_canvas: Canvas, menu: Menu | None, ui_scale: float) -> None:
    """The card has a canvas of its own, as it may move while the rows stay still."""
    if menu is None:
        show_card(card_canvas, None, None)
        if canvas.is_stale():
            with canvas.redraw():
                return
        return
    layout = menu.layout(canvas.window.aspect, ui_scale)
    show_card(card_canvas, menu.card(), layout.card)
    rows = menu.rows()
    controls = menu.help() if menu.help else ()
    axes = menu.axes() if menu.axes else None
    if not canvas.is_stale(menu.title, menu.lines, menu.entry, menu.focus, rows, layout, controls, axes):
        return
    with canvas.redraw():
        if isinstance(menu, TitleMenu):
            draw_title(canvas, menu, layout)
        else:
            _draw_heading(canvas, menu, layout)
        if layout.card:
            canvas.panel(layout.card, theme.PANEL, 0.03)
        if axes:
            top = min(rect.top for rect in layout.rows.values()) - (AXES_HEIGHT + GAP) * layout.scale
            draw_axes(canvas, layout.heading._replace(top=top, height=AXES_HEIGHT * layout.scale), axes)
        for at, rect in layout.rows.items():
            if rows[at].picture:
                draw_tile(canvas, rows[at], rect, at == menu.focus)
            else:
                _draw_row(canvas, rows[at], rect, at == menu.focus, layout.scale)
        for target in layout.targets:
            if target.row is None and layout.heading.contains(*target.rect.centre):
                _draw_heading_button(canvas, target, layout)
        if controls and layout.help:
            is_above = layout.help.left == layout.panel.left
            anchor = (0.5, 1) if is_above else (0, 0.5)
            draw_help(canvas, layout.help, controls, 0.029 * min(layout.scale, 1), theme.PANEL, anchor)


def _draw_heading(canvas: Canvas, menu: Menu, layout: Layout) -> None:
    rect = layout.heading
    scale = layout.scale
    x, y = layout.heading.centre
    canvas.panel(layout.panel, theme.PANEL, 0.03)
    buttons = [target.rect for target in layout.targets if rect.contains(*target.rect.centre)]
    left = rect.left + sum(button.width for button in buttons if button.left < x) + 0.01 * scale
    right = rect.left + rect.width - sum(button.width for button in buttons if button.left > x) - 0.01 * scale
    # It leaves the middle only to keep clear of a button.
    half = min(canvas.width_of(menu.title, 0.052 * scale), right - left) / 2
    canvas.text(
        menu.title, clamp(x, left + half, right - half), y, 0.052 * scale, align="centre", room=2 * half
    )
    for number, line in enumerate(menu.lines):
        line_y = rect.top + rect.height + (number + 0.5) * LINE_HEIGHT * scale
        canvas.text(line, x, line_y, 0.033 * scale, theme.MUTED, "centre", rect.width)
    if menu.entry:
        box = rect._replace(top=rect.top + rect.height + GAP * scale, height=ENTRY_HEIGHT * scale)
        canvas.panel(box, theme.TEXT)
        canvas.text(menu.entry, *box.centre, 0.046 * scale, theme.INK, "centre", box.width - 0.03 * scale)


def _draw_heading_button(canvas: Canvas, target: Target, layout: Layout) -> None:
    scale = layout.scale
    x, y = target.rect.centre
    canvas.panel(target.rect, theme.ROW)
    if target.command == "back":
        canvas.arrow(x + 0.003, y, 0.02 * scale, -90, theme.TEXT)
    else:
        page = f"{layout.page + 1} of {len(layout.pages)}"
        canvas.text("More", x - 0.018 * scale, y - 0.015 * scale, 0.032 * scale, align="centre")
        canvas.text(page, x - 0.018 * scale, y + 0.021 * scale, 0.025 * scale, theme.MUTED, "centre")
        canvas.arrow(x + 0.048 * scale, y, 0.013 * scale, 180, theme.ACCENT)


def _draw_row(canvas: Canvas, row: Row, rect: Rect, focused: bool, scale: float) -> None:
    ink, soft = (theme.INK, theme.INK) if focused else (theme.TEXT, theme.ACCENT)
    y = rect.centre[1]
    left = rect.left + 0.045 * scale
    right = rect.left + rect.width - 0.025 * scale
    tall = rect.height > 0.1 * scale
    if row.locked:
        ink = soft = theme.MUTED if focused else theme.DIM
        canvas.panel(rect, theme.INK)
        canvas.outline(rect, (0.005 if focused else 0.002) * scale, theme.ACCENT if focused else theme.ROW)
        icons.padlock(canvas, right - 0.012 * scale, y, 0.013 * scale, ink)
        right -= 0.04 * scale
    else:
        canvas.panel(rect, theme.ACCENT if focused else theme.DANGER if row.alert else theme.ROW)
    for medal in reversed(row.medals):
        icons.medal(canvas, right - 0.018 * scale, y, 0.02 * scale, medal)
        right -= 0.046 * scale
    if row.centred:
        canvas.text(row.label, *rect.centre, 0.036 * scale, ink, "centre", rect.width - 0.015 * scale)
        if focused:  # Colour is never the only sign.
            canvas.panel(
                Rect(rect.centre[0] - 0.02 * scale, y + 0.028 * scale, 0.04 * scale, 0.005 * scale), ink
            )
        return
    if focused:
        canvas.arrow(rect.left + 0.021 * scale, y, 0.011 * scale, 90, ink)
    if row.adjust:
        adjuster = adjuster_of(rect)
        _draw_adjuster(canvas, row, adjuster, focused, ink, soft, scale)
        right = adjuster.less.left + 0.01
    elif row.value:
        room = (right - left) * 0.52
        canvas.text(row.value, right, y - (0.02 * scale if tall else 0), 0.03 * scale, soft, "right", room)
        right -= min(canvas.width_of(row.value, 0.03 * scale), room) + 0.015
    lift = (0.018 if tall else 0.016) * scale if row.detail else 0
    canvas.text(row.label, left, y - lift, (0.043 if tall else 0.035) * scale, ink, room=right - left)
    if row.detail:
        room = right - left if row.adjust or row.medals else rect.width - 0.065 * scale
        canvas.text(
            row.detail,
            left,
            y + lift * 1.4,
            0.026 * scale,
            ink if focused or row.alert or row.locked else theme.MUTED,
            room=room,
        )


def _draw_adjuster(
    canvas: Canvas,
    row: Row,
    parts: Adjuster,
    focused: bool,
    ink: theme.Colour,
    soft: theme.Colour,
    scale: float,
) -> None:
    x, y = parts.track.centre
    canvas.arrow(*parts.less.centre, 0.016 * scale, -90, soft)
    canvas.arrow(*parts.more.centre, 0.016 * scale, 90, soft)
    lift = 0 if row.level is None else 0.01 * scale
    canvas.text(row.value, x, y - lift, 0.033 * scale, ink, "centre", parts.track.width + 0.03 * scale)
    if row.level is not None:
        bar = parts.track._replace(top=y + 0.02 * scale, height=0.007 * scale)
        canvas.panel(bar, theme.THIN_GLASS if focused else theme.INK)
        canvas.panel(bar._replace(width=max(bar.width * row.level, bar.height)), soft)


def draw_loading(canvas: Canvas, title: str, progress: float) -> None:
    if not canvas.is_stale(title, round(progress, 2)):
        return
    middle = canvas.window.aspect / 2
    with canvas.redraw():
        canvas.text(title, middle, 0.44, 0.08, align="centre", room=middle * 1.8)
        canvas.panel(Rect(middle - 0.25, 0.54, 0.5, 0.014), theme.ROW)
        canvas.panel(Rect(middle - 0.25, 0.54, max(0.5 * progress, 0.014), 0.014), theme.ACCENT)
        canvas.text(f"Loading {progress:.0%}", middle, 0.6, 0.03, theme.MUTED, "centre")
