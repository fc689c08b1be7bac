"""The campaign as a map: every mission, its stars, and what the chosen one's stars are for."""

import itertools
from dataclasses import dataclass
from typing import NamedTuple

from components.seats import Rect
from game.interface.screens.results import Goal
from game.interface.widgets import icons, theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.cards import draw_card
from game.interface.widgets.charts import draw_land, on_chart
from game.interface.widgets.shapes import Point
from game.modes.heli.campaign_land import country, mission_places

_MAP = Rect(0.02, 0.02, 0.88, 0.704)
#: The part of the country that it shows.
_AREA = Rect(-1, -0.8, 2, 1.6)
_RADIUS = 0.04
_TOUCH = 0.172
#: For each look: a landmark's half width, its height and its colour.
_LANDMARKS: dict[str, tuple[float, float, theme.Colour]] = {
    "green": (0.009, 0.026, (0.22, 0.52, 0.27, 1)),
    "desert": (0.018, 0.011, (0.82, 0.62, 0.36, 1)),
    "dusk": (0.009, 0.026, (0.36, 0.33, 0.5, 1)),
    "snow": (0.02, 0.032, (0.72, 0.79, 0.9, 1)),
}


class Stop(NamedTuple):
    look: str
    stars: int
    is_open: bool


@dataclass(frozen=True)
class CampaignMap:
    stops: tuple[Stop, ...]
    #: None while a mission outside the campaign is chosen.
    chosen: int | None
    goals: tuple[Goal, ...]
    size = (0.92, 0.9)


def touch_areas(count: int) -> list[Rect]:
    return [
        Rect(x - _TOUCH / 2, y - _TOUCH / 2, _TOUCH, _TOUCH) for x, y in map(_on_map, mission_places(count))
    ]


def _on_map(place: Point) -> Point:
    return on_chart(_MAP, _AREA, place)


@draw_card.register
def _draw(card: CampaignMap, canvas: Canvas) -> None:
    land = country(tuple(stop.look for stop in card.stops))
    draw_land(canvas, _MAP, land.chart, _AREA)
    for place, look in land.landmarks:
        x, y = _on_map(place)
        half, height, colour = _LANDMARKS[look]
        canvas.polygon([(x - half, y), (x, y - height), (x + half, y)], colour)
        canvas.polygon([(x, y), (x, y - height), (x + half, y)], theme.shaded(colour, 0.8))
    places = [_on_map(place) for place in mission_places(len(card.stops))]
    for (start, end), stop in zip(itertools.pairwise(places), card.stops[1:], strict=True):
        _draw_road(canvas, start, end, stop.is_open)
    for number, (place, stop) in enumerate(zip(places, card.stops, strict=True)):
        _draw_stop(canvas, place, number + 1, stop, number == card.chosen)
    _draw_goals(canvas, card)


def _draw_road(canvas: Canvas, start: Point, end: Point, is_open: bool) -> None:
    """Dotted, until it is open."""
    if is_open:
        canvas.line((start, end), 0.015, theme.INK)
        canvas.line((start, end), 0.008, theme.ACCENT)
        return
    for share in (step / 10 for step in range(1, 10)):
        x, y = (first + (last - first) * share for first, last in zip(start, end, strict=True))
        canvas.disc(x, y, 0.0045, theme.GLASS)


def _draw_stop(canvas: Canvas, place: Point, number: int, stop: Stop, is_chosen: bool) -> None:
    x, y = place
    radius = _RADIUS * (1.2 if is_chosen else 1)
    if is_chosen:
        canvas.disc(x, y, radius + 0.017, theme.INK)
        canvas.disc(x, y, radius + 0.013, theme.TEXT)
    canvas.disc(x, y, radius + 0.005, theme.INK)
    fill = theme.RIBBON if stop.stars else theme.ACCENT if stop.is_open else theme.ROW
    canvas.disc(x, y, radius, fill)
    ink = theme.TEXT if stop.stars else theme.INK if stop.is_open else theme.MUTED
    canvas.text(str(number), x, y - 0.003, radius * 1.1, ink, "centre")
    below = y + radius + 0.012
    if stop.is_open:
        canvas.panel(Rect(x - 0.061, below - 0.022, 0.122, 0.042), theme.INK, 0.021)
        icons.star_row(canvas, x, below, 0.017, stop.stars)
    else:
        canvas.disc(x, below - 0.007, 0.02, theme.INK)
        icons.padlock(canvas, x, below - 0.006, 0.0095, theme.MUTED)


def _draw_goals(canvas: Canvas, card: CampaignMap) -> None:
    for number, (met, label, value) in enumerate(card.goals):
        y = 0.76 + 0.05 * number
        icons.earned_star(canvas, 0.055, y, 0.021, met)
        words = f"{label}  ({value})" if value else label
        canvas.text(words, 0.09, y, 0.034, theme.TEXT if met else theme.MUTED, room=0.58)
    total = f"{sum(stop.stars for stop in card.stops)} of {3 * len(card.stops)}"
    icons.earned_star(canvas, 0.8, 0.785, 0.038, True)
    canvas.text(total, 0.8, 0.855, 0.036, align="centre")
