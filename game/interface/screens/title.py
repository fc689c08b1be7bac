"""The title screen: a card for each mode, in two columns where one is too short, over a row of buttons."""

import math
from functools import partial

from components.seats import Rect
from game.interface.screens.cards import MARGIN
from game.interface.screens.host import Host
from game.interface.screens.menu import GAP, PADDING, ROW_HEIGHT, Layout, Menu, Row, Target
from game.interface.screens.replays import replays_menu
from game.interface.screens.settings import settings_menu
from game.rounds.mode import Mode

_LOGO_HEIGHT = 0.15
_CARD_HEIGHT = 0.102
#: Of the panel, with one column and with two.
_WIDTHS = {1: 0.76, 2: 1.16}
#: The height of all but the cards.
_AROUND_CARDS = 2 * PADDING + _LOGO_HEIGHT + GAP + ROW_HEIGHT


class TitleMenu(Menu):
    """The footer is on every page. Cards run down the first column, and then down the second."""

    _columns = 1
    _per_column = 1

    def layout(self, aspect: float, ui_scale: float) -> Layout:
        count = len(self.rows()) - self.footer
        self.focus = min(self.focus, count + self.footer - 1)
        scale = min(ui_scale, aspect / (_WIDTHS[1] + 0.1))
        gap = GAP * scale
        step = (_CARD_HEIGHT + GAP) * scale
        most = max(int((1 - 2 * MARGIN - _AROUND_CARDS * scale) / step), 1)
        self._columns = 2 if count > most and _WIDTHS[2] * scale <= aspect - 2 * MARGIN else 1
        self._per_column = min(math.ceil(count / self._columns), most)
        width = _WIDTHS[self._columns] * scale
        height = _AROUND_CARDS * scale + self._per_column * step
        left = MARGIN if aspect <= 1.5 or self._columns > 1 else 0.07 * aspect
        panel = Rect(left, (1 - height) / 2, width, height)
        padding = PADDING * scale
        heading = Rect(left + padding, panel.top + padding, width - 2 * padding, _LOGO_HEIGHT * scale)

        def cell(line: int, place: int, places: int, tall: float) -> Rect:
            share = (heading.width + gap) / places
            top = heading.top + heading.height + gap + line * step
            return Rect(heading.left + place * share, top, share - gap, tall * scale)

        per_page = self._columns * self._per_column
        first = min(self.focus, count - 1) // per_page * per_page
        placed = {}
        for at in range(first, min(first + per_page, count)):
            column, line = divmod(at - first, self._per_column)
            placed[at] = cell(line, column, self._columns, _CARD_HEIGHT)
        for place in range(self.footer):
            placed[count + place] = cell(self._per_column, place, self.footer, ROW_HEIGHT)
        targets = [Target(rect, "accept", at) for at, rect in placed.items()]
        if count > per_page:
            following = first + per_page if first + per_page < count else 0
            targets.append(self._page_target(heading, ROW_HEIGHT * scale, gap, following))
        return Layout(panel, heading, placed, targets, scale)

    def command(self, command: str) -> None:
        count = len(self.rows()) - self.footer
        if command in ("left", "right") and self._columns > 1 and self.focus < count:
            beside = self.focus + (self._per_column if command == "right" else -self._per_column)
            self.focus = self.focus if beside < 0 else min(beside, count - 1)
        else:
            super().command(command)


def title_menu(host: Host) -> Menu:
    def choose(mode: Mode) -> None:
        if mode.mod or (mode.offers_options and mode.options_first and not mode.intro):
            host.open_options(mode)
        else:
            host.enter(mode)

    footer = [
        Row("Replays", lambda: host.open(replays_menu(host)), centred=True),
        Row("Settings", lambda: host.open(settings_menu(host)), centred=True),
        Row("Quit", host.quit, centred=True),
    ]

    def rows() -> list[Row]:
        """Mods come and go while the title is up."""
        modes = host.mods.modes.values()
        return [*(Row(mode.title, partial(choose, mode), detail=mode.blurb) for mode in modes), *footer]

    return TitleMenu("Wingover", rows, is_title=True, footer=len(footer))
