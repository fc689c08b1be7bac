"""Places the touch buttons for the screen's shape."""

from functools import lru_cache

import esper

from components.touch import Rect, Screen, TouchButton, Tray
from systems.input.tray import NEXT_PAGE
from systems.piloting.catalogue import Catalogue
from systems.queries import the

MARGIN = 0.025
GAP = 0.014
BUTTON = 0.105
#: The side of the attitude indicator, and of the map.
DIAL = 0.21
_TRAY_CELL_WIDTH = 0.3
_TRAY_ROWS = 2
#: The flight HUD's width at size 1, in screen heights. Narrower screens shrink it to fit.
_NARROWEST = 1.2

_ROW = (("bank_left", "L"), ("pitch_up", "U"), ("restart", "Re"), ("pitch_down", "D"), ("bank_right", "R"))


def hud_scale(aspect: float, ui_scale: float) -> float:
    return min(ui_scale, aspect / _NARROWEST)


def corner_button(action: str, label: str, aspect: float, scale: float, place: int = 0) -> TouchButton:
    """A square button in the top right corner, or `place` buttons to the left of it."""
    left = aspect - (MARGIN + BUTTON + place * (BUTTON + GAP)) * scale
    return TouchButton(action, label, Rect(left, MARGIN * scale, BUTTON * scale, BUTTON * scale))


def fire_button(aspect: float, scale: float) -> TouchButton:
    """Large, and under the right thumb."""
    size, margin = (2 * BUTTON + GAP) * scale, MARGIN * scale
    return TouchButton(
        "fire", "Fire", Rect(aspect - margin - size, 1 - margin - size, size, size), lockable=True
    )


class FlightButtonLayout(esper.Processor):
    def __init__(self, with_row: bool = True) -> None:
        self.with_row = with_row

    def process(self) -> None:
        screen, tray, catalogue = the(Screen), the(Tray), the(Catalogue)
        scale = hud_scale(screen.aspect, screen.ui_scale)
        screen.buttons = _top_row(screen.aspect, scale, tray.open, self.with_row)
        if tray.open:
            screen.buttons += _tray_cells(screen.aspect, scale, tray.selected, catalogue)


@lru_cache(maxsize=4)
def _top_row(aspect: float, scale: float, tray_open: bool, with_row: bool) -> tuple[TouchButton, ...]:
    size, step, margin = BUTTON * scale, (BUTTON + GAP) * scale, MARGIN * scale
    left = aspect / 2 - 2 * step - size / 2
    row = (
        TouchButton(action, label, Rect(left + place * step, margin, size, size), action != "restart")
        for place, (action, label) in enumerate(_ROW)
    )
    return (
        *(row if with_row else ()),
        TouchButton("tray", "Figures", Rect(margin, margin, size + step, size), highlighted=tray_open),
        corner_button("camera", "View", aspect, scale, place=1),
        corner_button("pause", "II", aspect, scale),
    )


def _tray_cells(aspect: float, scale: float, selected: int, catalogue: Catalogue) -> tuple[TouchButton, ...]:
    margin, gap, height = MARGIN * scale, GAP * scale, BUTTON * scale
    columns = max(2, int((aspect - 2 * margin + gap) / (_TRAY_CELL_WIDTH * scale + gap)))
    width = (aspect - 2 * margin + gap) / columns - gap

    def cell(place: int) -> Rect:
        row, column = divmod(place, columns)
        top = 1 - margin + gap - (_TRAY_ROWS - row) * (height + gap)
        return Rect(margin + column * (width + gap), top, width, height)

    figures, room = catalogue.figures, columns * _TRAY_ROWS
    per_page = room if len(figures) <= room else room - 1
    first = selected - selected % per_page
    cells = [
        TouchButton(figure.name, figure.message, cell(place), True, first + place == selected)
        for place, figure in enumerate(figures[first : first + per_page])
    ]
    if per_page < room:
        following = first + per_page if first + per_page < len(figures) else 0
        cells.append(TouchButton(f"{NEXT_PAGE}{following}", "More", cell(per_page)))
    return tuple(cells)
