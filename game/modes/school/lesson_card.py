"""The card beside a list of lessons: a map of the one in focus, what it teaches, and the best score."""

from dataclasses import dataclass

from components.lessons import Land, Lesson, Reach
from components.races import MEDALS
from components.seats import Rect
from game.features.island.plan import LONG_STRIP
from game.interface.widgets import icons, theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.cards import draw_card
from game.interface.widgets.charts import Chart, area_around, draw_chart
from game.interface.widgets.shapes import Point

_WIDTH = 0.66
_INSET = 0.035
_MAP = Rect(_INSET, 0.03, _WIDTH - 2 * _INSET, 0.36)
_WAYS = {
    "buttons": "Flown by buttons",
    "arcade": "Flown by hand",
    "real": "In real air",
    "contest": "For the judges",
    "dogfight": "With guns",
}


@dataclass(frozen=True)
class LessonCard:
    chart: Chart
    lesson: Lesson
    best: int | None
    size = (_WIDTH, 0.8)


def _route(lesson: Lesson) -> list[Point]:
    places = [lesson.start.place if lesson.start else LONG_STRIP.centre]
    for step in lesson.steps:
        if isinstance(step.goal, Reach):
            places.append(step.goal.ring.centre)
        elif isinstance(step.goal, Land):
            places.append(LONG_STRIP.centre)
    return [(place.x, place.z) for place in places] if len(places) > 1 else []


@draw_card.register
def _draw(card: LessonCard, canvas: Canvas) -> None:
    lesson = card.lesson
    route = _route(lesson)
    square = area_around(route or [(-1300, -1300), (1300, 1300)], 1500)
    tall = max(z for _, z in route) - min(z for _, z in route) if route else square.width
    width = max(square.width, 1.25 * tall * _MAP.width / _MAP.height)
    height = width * _MAP.height / _MAP.width
    x, z = square.centre
    draw_chart(canvas, _MAP, card.chart, Rect(x - width / 2, z - height / 2, width, height), route)
    room = _MAP.width
    canvas.text(lesson.title, _INSET, 0.44, 0.044, room=room * 0.68)
    canvas.text(_WAYS[lesson.way], _INSET + room, 0.44, 0.026, theme.ACCENT, "right", room * 0.3)
    for number, line in enumerate(canvas.wrapped(lesson.about, 0.03, room)[:5]):
        canvas.text(line, _INSET, 0.497 + 0.039 * number, 0.03, theme.MUTED)
    for place, (medal, least) in enumerate(zip(MEDALS, lesson.medal_scores, strict=True)):
        left = _INSET + 0.024 + 0.115 * place
        icons.medal(canvas, left, 0.745, 0.023, medal)
        canvas.text(str(least), left + 0.032, 0.745, 0.03)
    best = f"Best: {card.best}" if card.best else "Not passed"
    canvas.text(best, _INSET + room, 0.745, 0.034, theme.ACCENT if card.best else theme.MUTED, "right")
