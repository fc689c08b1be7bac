"""The maneuver tray: laying it out, stepping through it and flying its selection."""

import re
from functools import lru_cache

import esper

from components.aerobatics import ButtonRow, Maneuver, Tray
from components.commands import Commands, Press
from components.seats import Rect, Screen, TouchButton
from systems.aerobatics.catalogue import Catalogue, figures_among
from systems.aerobatics.requests import QUEUE
from systems.aerobatics.system import ManeuverSystem
from systems.commands import give
from systems.resources import resource
from systems.seats.layout import BUTTON, GAP, MARGIN, hud_scale

#: Pressing the tray's last cell, when there are more figures than cells.
NEXT_PAGE = "tray page "
_CELL_WIDTH = 0.3
_ROWS = 2


def figures_for(entity: int) -> list[ManeuverSystem]:
    systems = resource(Catalogue).systems.values()
    return figures_among(systems, timed_too=not esper.has_component(entity, ButtonRow), tactics_too=True)


class TrayControl(esper.Processor):
    def process(self) -> None:
        for entity, (tray, commands, maneuver) in esper.get_components(Tray, Commands, Maneuver):
            if commands.pressed and (figures := figures_for(entity)):
                busy = maneuver.name is not None and not maneuver.open_ended
                _work(tray, commands, [system.name for system in figures], busy)


def _work(tray: Tray, commands: Commands, names: list[str], busy: bool) -> None:
    """A figure that is chosen from the open tray while another is being flown, follows that one."""
    for action in tuple(commands.pressed):
        if action == "tray":
            tray.open = not tray.open
        elif action in ("tray_next", "tray_previous"):
            if tray.open:
                tray.selected += 1 if action == "tray_next" else -1
            tray.open = True
        elif page := re.fullmatch(f"{NEXT_PAGE}([0-9]{{1,9}})", action):
            tray.selected = int(page[1])
        elif action == "use" and tray.open:
            give(commands, Press((QUEUE if busy else "") + names[tray.selected % len(names)]))
            tray.open = False
        elif action in names:
            if tray.open and busy:
                give(commands, Press(QUEUE + action))
            tray.selected = names.index(action)
            tray.open = False
    tray.selected %= len(names)


class TrayLayout(esper.Processor):
    def __init__(self, row: int) -> None:
        self.row = row

    def process(self) -> None:
        for entity, (tray, screen) in esper.get_components(Tray, Screen):
            scale = hud_scale(screen.aspect, screen.ui_scale)
            screen.buttons += (_tray_button(scale, self.row, tray.open),)
            if tray.open:
                screen.buttons += _cells(screen.aspect, scale, tray.selected, figures_for(entity))


@lru_cache(maxsize=4)
def _tray_button(scale: float, row: int, is_open: bool) -> TouchButton:
    rect = Rect(
        MARGIN * scale, (MARGIN + row * (BUTTON + GAP)) * scale, (2 * BUTTON + GAP) * scale, BUTTON * scale
    )
    return TouchButton("tray", "Figures", rect, highlighted=is_open)


def _cells(
    aspect: float, scale: float, selected: int, figures: list[ManeuverSystem]
) -> tuple[TouchButton, ...]:
    margin = MARGIN * scale
    gap = GAP * scale
    height = BUTTON * scale
    columns = max(2, int((aspect - 2 * margin + gap) / (_CELL_WIDTH * scale + gap)))
    width = (aspect - 2 * margin + gap) / columns - gap

    def cell(place: int) -> Rect:
        row, column = divmod(place, columns)
        top = 1 - margin + gap - (_ROWS - row) * (height + gap)
        return Rect(margin + column * (width + gap), top, width, height)

    room = columns * _ROWS
    per_page = room if len(figures) <= room else room - 1
    first = selected - selected % per_page
    cells = [
        TouchButton(figure.name, figure.message, cell(place), highlighted=first + place == selected)
        for place, figure in enumerate(figures[first : first + per_page])
    ]
    if per_page < room:
        following = first + per_page if first + per_page < len(figures) else 0
        cells.append(TouchButton(f"{NEXT_PAGE}{following}", "More", cell(per_page)))
    return tuple(cells)
