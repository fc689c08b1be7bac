"""Announces each discovery with a star and a fanfare. As a flight begins, it suggests one to try."""

import math
from collections.abc import Callable
from typing import NamedTuple

import esper

from components.discoveries import Discoveries, Discovery, Explorer
from components.landing_aids import Approach
from components.real_flight import Wheels
from components.seats import Rect, Screen
from components.space import TICK, clamp
from components.view import Frame
from game.interface.widgets import icons, theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.shapes import polar
from game.rendering.stage import Stage, View
from systems.resources import resource
from systems.seats.layout import hud_scale

_SHOWN_SECONDS = 4.5
_FADE_SECONDS = 0.4
_POP_SECONDS = 0.35
_BURST_SECONDS = 1.1
#: When the suggestion appears, and for how long.
_SUGGESTED_AT = 1.5
_SUGGESTED_SECONDS = 6
#: A newcomer is shown the controls first.
_FIRST_SUGGESTED_AT = 12.5
#: A replay that has jumped further past a discovery does not sound it.
_STALE_SECONDS = 0.5
#: In screen heights at size 1: the panel about its middle, the star's place, and the middle over the bottom.
_PANEL = Rect(-0.36, -0.075, 0.72, 0.15)
_STAR_X = -0.275
_TEXT_LEFT = -0.195
_ABOVE_BOTTOM = 0.235
_ABOVE_TRAY = 0.34
_UNDER_DIALS = 0.09


class _Notice(NamedTuple):
    heading: str
    discovery: Discovery
    second: float
    #: How many have been made, counting earlier rounds; and how many there are.
    made: int
    total: int
    is_made: bool
    is_new: bool


def _latest(discoveries: Discoveries, explorer: Explorer) -> _Notice | None:
    by_name = {discovery.name: discovery for discovery in discoveries.listed}
    name, tick = explorer.found[-1] if explorer.found else ("", 0)
    if name not in by_name:
        return None
    known = discoveries.known or frozenset()
    count = len(by_name.keys() & {*known, *dict(explorer.found)})
    total = len(by_name)
    is_new = name not in known
    heading = f"Discovery {count} of {total}" if count < total else f"All {total} discoveries made!"
    return _Notice(
        heading if is_new else "Done again", by_name[name], tick * TICK, count, total, True, is_new
    )


def _suggestion(discoveries: Discoveries, has_wheels: bool) -> _Notice | None:
    if discoveries.known is None:
        return None
    total = len(discoveries.listed)
    left = [each for each in discoveries.listed if each.name not in discoveries.known]
    within_reach = next((each for each in left if has_wheels or not each.needs_wheels), None)
    if within_reach is None:
        return None
    second = _SUGGESTED_AT if discoveries.known else _FIRST_SUGGESTED_AT
    return _Notice("Something to try", within_reach, second, total - len(left), total, False, False)


class Announcement:
    def __init__(self, stage: Stage, suggestion: _Notice | None) -> None:
        self.suggestion = suggestion
        self.hints = stage.hints
        self.root = stage.hud.attach_new_node("discovery")
        self._panel = Canvas(stage.window, self.root)
        self._burst = Canvas(stage.window, self.root, 1)
        self._star = Canvas(stage.window, self.root, 2)

    def show(self, frame: Frame, screen: Screen, discoveries: Discoveries, explorer: Explorer) -> None:
        approach = esper.try_component(frame.seat, Approach)
        if approach and approach.stage:  # A pilot who is landing has enough to read.
            self.suggestion = None
        recent = explorer.found and frame.seconds - explorer.found[-1][1] * TICK < _SHOWN_SECONDS
        notice = _latest(discoveries, explorer) if recent else self.suggestion
        age = frame.seconds - notice.second if notice else -1
        left = (_SHOWN_SECONDS if recent else _SUGGESTED_SECONDS) - age
        self.hints.has_bottom_card = notice is not None and age >= 0 and left >= 0
        if notice is None or not self.hints.has_bottom_card:
            self.root.hide()
            return
        if self._panel.is_stale(notice):
            self._draw(notice)
        scale = min(hud_scale(screen.aspect, screen.ui_scale), screen.aspect / (_PANEL.width + 0.04))
        self.root.show()
        self.root.set_pos(screen.aspect / 2, self._above_bottom() * scale - 1, 0)
        self.root.set_scale(scale)
        self.root.set_alpha_scale(round(min(age / 0.12, left / _FADE_SECONDS, 1), 2))
        unpopped = 1 - clamp(age / _POP_SECONDS, 0, 1)
        self._star.root.set_pos_hpr((_STAR_X, 0, 0), (0, 0, 144 * unpopped**2))
        self._star.root.set_scale(1 + notice.is_new * 2.2 * unpopped**2)
        spread = min(age / _BURST_SECONDS, 1)
        self._burst.root.set_pos_hpr((_STAR_X, 0, 0), (0, 0, -30 * spread))
        self._burst.root.set_scale(0.2 + 0.8 * math.sqrt(spread))
        self._burst.root.set_alpha_scale(round(1 - spread**2, 2))

    def _above_bottom(self) -> float:
        if self.hints.has_tray:
            return _ABOVE_TRAY
        return _UNDER_DIALS if self.hints.has_panel else _ABOVE_BOTTOM

    def _draw(self, notice: _Notice) -> None:
        canvas = self._panel
        room = _PANEL.left + _PANEL.width - 0.025 - _TEXT_LEFT
        with canvas.redraw(), self._burst.redraw(), self._star.redraw():
            canvas.panel(_PANEL, theme.PANEL if notice.is_new else theme.GLASS)
            icons.earned_star(self._star, 0, 0, 0.06, notice.is_made)
            canvas.text(notice.heading, _TEXT_LEFT, -0.046, 0.027, theme.ACCENT, room=room)
            if not notice.is_made:
                for number, line in enumerate(canvas.wrapped(notice.discovery.hint, 0.03, room)[:2]):
                    canvas.text(line, _TEXT_LEFT, -0.002 + 0.04 * number, 0.03, room=room)
                return
            canvas.text(notice.discovery.title, _TEXT_LEFT, -0.001, 0.048, room=room)
            step = min(room / notice.total, 0.036)
            for number in range(notice.total):
                x = _TEXT_LEFT + step * (number + 0.4)
                icons.earned_star(canvas, x, 0.049, step * 0.42, number < notice.made)
            if notice.is_new:
                canvas.outline(_PANEL, 0.004, theme.ACCENT)
                for number in range(18):
                    x, y = polar(0, 0, (0.3, 0.19, 0.25)[number % 3], 20 * number)
                    icons.star(
                        self._burst,
                        x,
                        y,
                        (0.02, 0.013)[number % 2],
                        (theme.MEDALS[0], theme.TEXT)[number % 2],
                    )


class Fanfare:
    def __init__(self, play: Callable[[str, float], None], made: int) -> None:
        self.play = play
        self._made = made

    def sound(self, frame: Frame, discoveries: Discoveries, explorer: Explorer) -> None:
        before = self._made
        self._made = len(explorer.found)
        notice = _latest(discoveries, explorer) if self._made > before else None
        if notice is None or frame.seconds - notice.second > _STALE_SECONDS:
            return
        if notice.is_new:
            self.play("triumph" if notice.made == notice.total else "fanfare", 0.7)
        self.play("star", 0.35)


def _announce(stage: Stage, suggests: bool) -> None:
    has_wheels = esper.has_component(stage.seat, Wheels)
    suggestion = _suggestion(resource(Discoveries), has_wheels) if suggests else None
    stage.display(Announcement(stage, suggestion).show, Frame, Screen, Discoveries, Explorer)


def _sound(stage: Stage) -> None:
    fanfare = Fanfare(stage.mixer.play, len(esper.component_for_entity(stage.seat, Explorer).found))
    stage.display(fanfare.sound, Frame, Discoveries, Explorer)


VIEW = View(
    hud=lambda stage: _announce(stage, suggests=True),
    sound=_sound,
    replay_hud=lambda stage: _announce(stage, suggests=False),
)
