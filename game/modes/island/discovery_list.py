"""The list of the island's discoveries, with a map and a hint for the one in focus."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass

from components.discoveries import Discovery
from components.seats import Rect
from game.features.discoveries.records import found_names
from game.interface.screens.menu import Menu, Row
from game.interface.screens.services import AppServices
from game.interface.widgets import icons, theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.cards import draw_card
from game.interface.widgets.charts import Chart, draw_chart, on_chart
from game.interface.widgets.shapes import Point, polar

_MAP = Rect(0.05, 0.03, 0.54, 0.54)
_WHOLE = Rect(-1750, -1750, 3500, 3500)
#: In metres: a hidden thing is somewhere in a circle so wide, and so far from its middle.
_SEARCH_RADIUS = 380
_OFF_CENTRE = 200


@dataclass(frozen=True)
class DiscoveryCard:
    chart: Chart
    listed: tuple[Discovery, ...]
    found: frozenset[str]
    shown: Discovery
    size = (0.64, 0.84)


def discoveries_row(app: AppServices, listed: tuple[Discovery, ...], chart: Callable[[], Chart]) -> Row:
    found = frozenset(found_names(app.progress)) & {each.name for each in listed}
    tally = f"{len(found)} of {len(listed)}"

    def open_list() -> None:
        rows = [Row(each.title, value="Found" if each.name in found else "") for each in listed]
        menu = Menu(f"Found {tally}", lambda: rows, app.back, width=0.72)
        menu.card = lambda: DiscoveryCard(chart(), listed, found, listed[menu.focus])
        menu.focus = next((at for at, each in enumerate(listed) if each.name not in found), 0)
        app.open(menu)

    return Row("Discoveries", open_list, value=tally)


def _on_map(place: tuple[float, float]) -> Point:
    return on_chart(_MAP, _WHOLE, place)


@draw_card.register
def _draw(card: DiscoveryCard, canvas: Canvas) -> None:
    draw_chart(canvas, _MAP, card.chart, _WHOLE)
    for each in card.listed:
        if each.name in card.found:
            icons.star(canvas, *_on_map(each.place), 0.02, theme.INK)
            icons.star(canvas, *_on_map(each.place), 0.015, theme.MEDALS[0])
    shown = card.shown
    is_found = shown.name in card.found
    if shown.hidden and not is_found:
        x, y = _on_map(polar(*shown.place, _OFF_CENTRE, zlib.crc32(shown.name.encode())))
        radius = _SEARCH_RADIUS * _MAP.width / _WHOLE.width
        canvas.disc(x, y, radius, theme.THIN_GLASS)
        canvas.text("?", x, y, 0.06, align="centre")
    else:
        x, y = _on_map(shown.place)
        radius = 0.028
    canvas.arc(x, y, radius, 0.009, theme.INK)
    canvas.arc(x, y, radius, 0.005, theme.TEXT)
    icons.earned_star(canvas, _MAP.left + 0.03, 0.635, 0.032, is_found)
    ink = theme.ACCENT if is_found else theme.TEXT
    canvas.text(shown.title, _MAP.left + 0.08, 0.635, 0.044, ink, room=_MAP.width - 0.08)
    for number, line in enumerate(canvas.wrapped(shown.hint, 0.034, _MAP.width)):
        canvas.text(line, _MAP.left, 0.705 + 0.044 * number, 0.034, theme.MUTED)
