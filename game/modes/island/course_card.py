"""The card beside the island's options: a map, and the medals to be won."""

import itertools
import math
from dataclasses import dataclass

from components.races import MEDALS, Course, medal_within
from components.seats import Rect
from game.interface.widgets import icons, theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.cards import draw_card
from game.interface.widgets.charts import Chart, area_around, draw_chart
from game.interface.widgets.shapes import Point
from game.rounds.units import clock_text, height_in, short_clock_text

_SIZE = (0.8, 0.47)
_MAP = Rect(0.025, 0.025, 0.42, 0.42)
#: The column of text.
_LEFT = 0.475
_RIGHT = 0.77
#: In metres: the least that the map shows around a course, and what it shows of the whole island.
_LEAST_AREA = 1500
_WHOLE = Rect(-1700, -1700, 3400, 3400)


@dataclass(frozen=True)
class CourseCard:
    chart: Chart
    course: Course
    medal_times: tuple[float, ...]
    best: float | None
    units: str
    size = _SIZE

    @property
    def route(self) -> list[Point]:
        return [(x, z) for x, _, z in filter(None, (self.course.start, *self.course.rings))]


@dataclass(frozen=True)
class IslandCard:
    """For free flight."""

    chart: Chart
    #: The title of each built-in course, and the medal won on it.
    medals: tuple[tuple[str, str | None], ...]
    size = _SIZE


def target_text(seconds: float) -> str:
    return clock_text(seconds) if seconds % 1 else short_clock_text(seconds)


@draw_card.register
def _draw_course(card: CourseCard, canvas: Canvas) -> None:
    route = card.route
    draw_chart(canvas, _MAP, card.chart, area_around(route, _LEAST_AREA), route)
    room = _RIGHT - _LEFT
    rings = len(card.course.rings)
    length, unit = height_in(card.units, sum(itertools.starmap(math.dist, itertools.pairwise(route))))
    canvas.text(card.course.title, _LEFT, 0.055, 0.042, room=room)
    extent = f"{rings} rings, {round(length, -2)} {unit}" if rings > 1 else "1 ring"
    canvas.text(extent, _LEFT, 0.105, 0.031, theme.MUTED, room=room)
    held = None if card.best is None else medal_within(card.best, card.medal_times)
    for number, (name, seconds) in enumerate(zip(MEDALS, card.medal_times, strict=True)):
        y = 0.18 + 0.068 * number
        if name == held:
            canvas.outline(Rect(_LEFT - 0.01, y - 0.032, room + 0.022, 0.064), 0.004, theme.MEDALS[number])
        icons.medal(canvas, _LEFT + 0.025, y, 0.025, name)
        canvas.text(name.title(), _LEFT + 0.062, y, 0.031, theme.MUTED)
        canvas.text(target_text(seconds), _RIGHT, y, 0.036, align="right", room=0.12)
    canvas.text("Best", _LEFT, 0.41, 0.031, theme.MUTED)
    best = "None yet" if card.best is None else clock_text(card.best)
    canvas.text(best, _RIGHT, 0.41, 0.036, theme.ACCENT, "right", 0.2)


@draw_card.register
def _draw_island(card: IslandCard, canvas: Canvas) -> None:
    draw_chart(canvas, _MAP, card.chart, _WHOLE)
    canvas.text("Your medals", _LEFT, 0.055, 0.042)
    step = min(0.34 / len(card.medals), 0.068)
    for number, (title, medal) in enumerate(card.medals):
        y = 0.105 + step * (number + 0.5)
        icons.medal(canvas, _LEFT + 0.025, y, step * 0.37, medal)
        ink = theme.TEXT if medal else theme.MUTED
        canvas.text(title, _LEFT + 0.062, y, 0.031, ink, room=_RIGHT - _LEFT - 0.055)
