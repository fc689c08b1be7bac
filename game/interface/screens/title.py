"""The title screen: the next thing to fly and the game's own pages, over a tile for each mode."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from components.seats import Rect
from game.interface.screens.cards import MARGIN
from game.interface.screens.layout import GAP, PADDING, ROW_HEIGHT, Layout, Target, page_targets, side_by_side
from game.interface.screens.menu import Menu, Row
from game.interface.screens.replays import replays_menu
from game.interface.screens.services import AppServices
from game.interface.screens.settings import settings_menu
from game.interface.screens.together import together_menu
from game.rounds.career import Challenge, career_of, next_goal
from game.rounds.mode import Mode

#: The share of a tile's height that its name and medals take.
PLATE_SHARE = 0.38
_LOGO_HEIGHT = 0.16
_LEAD_HEIGHT = 0.105
_WIDTH = 0.8
_TILE_HEIGHT = 0.235
#: In screen heights, a tile is no narrower than the first, and no wider than the second.
_TILE_WIDTHS = (0.15, 0.27)
_TILE_GAP = 0.012
#: How much a step aside counts against one straight on, when a key moves the focus.
_ASIDE = 2.5
_WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class TitleMenu(Menu):
    """Its rows are the leads, the tiles and the footer, in that order. Too many tiles turn in pages."""

    _shape = (16 / 9, 1.0)

    def layout(self, aspect: float, ui_scale: float) -> Layout:
        self._shape = (aspect, ui_scale)
        rows = self.rows()
        self.focus = min(self.focus, len(rows) - 1)
        tiles = [at for at, row in enumerate(rows) if row.picture]
        scale = min(ui_scale, 1.05, (aspect - 2 * MARGIN) / _WIDTH)
        gap = GAP * scale
        padding = PADDING * scale
        heading = Rect(MARGIN + padding, MARGIN + padding, _WIDTH * scale - 2 * padding, _LOGO_HEIGHT * scale)
        placed: dict[int, Rect] = {}
        top = heading.top + heading.height + gap
        footer = range(tiles[-1] + 1, len(rows))
        for line, height in (
            (range(1), _LEAD_HEIGHT),
            (range(1, tiles[0]), _LEAD_HEIGHT),
            (footer, ROW_HEIGHT),
        ):
            placed |= side_by_side(line, heading._replace(top=top, height=height * scale), gap)
            top += height * scale + gap
        panel = Rect(MARGIN, MARGIN, _WIDTH * scale, top - gap + padding - MARGIN)
        cells = _tile_cells(aspect, len(tiles), 1 - MARGIN - panel.top - panel.height)
        page = (self.focus - tiles[0]) // len(cells) if self.focus in tiles else 0
        placed |= dict(zip(tiles[page * len(cells) :], cells, strict=False))
        pages = tuple(tiles[:: len(cells)])
        targets = [Target(rect, "accept", at) for at, rect in placed.items()]
        targets += page_targets(heading, ROW_HEIGHT * scale, gap, pages, page)
        return Layout(panel, heading, placed, targets, scale, pages=pages, page=page)

    def command(self, command: str) -> None:
        """The focus goes to the nearest row that way. Past the last tile on a page it turns the page."""
        if command not in _WAYS:
            super().command(command)
            return
        placed = self.layout(*self._shape).rows
        right, down = _WAYS[command]
        here = placed[self.focus]

        def cost(at: int) -> float:
            east = placed[at].left - here.left
            south = placed[at].top - here.top
            ahead = east * right + south * down
            aside = abs(east * down + south * right)
            return ahead + _ASIDE * aside if ahead > 1e-6 and (down or not aside) else math.inf

        nearest = min(placed, key=cost)
        self.focus = nearest if cost(nearest) < math.inf else (self.focus + right + down) % len(self.rows())


def _tile_cells(aspect: float, count: int, free_height: float) -> list[Rect]:
    """Along the bottom, in as few lines as hold eight."""
    room = aspect - 2 * MARGIN + _TILE_GAP
    most = int(room / (_TILE_WIDTHS[0] + _TILE_GAP))
    lines = min(math.ceil(min(count, 8) / most), 4)
    columns = min(math.ceil(count / lines), most)
    width = min(room / columns - _TILE_GAP, _TILE_WIDTHS[1])
    height = _TILE_HEIGHT if lines == 1 else min(1.05 * width, 0.19, free_height / lines - _TILE_GAP)
    left = (aspect + _TILE_GAP - columns * (width + _TILE_GAP)) / 2
    top = 1 - MARGIN + _TILE_GAP - lines * (height + _TILE_GAP)
    return [
        Rect(left + column * (width + _TILE_GAP), top + line * (height + _TILE_GAP), width, height)
        for line in range(lines)
        for column in range(columns)
    ]


def start_goal(app: AppServices, mode: Mode, challenge: Challenge) -> None:
    """With the mode's usual options, but for those that make the challenge."""
    app.options_for(mode).update(mode.parse_options(challenge.options, for_player=True))
    app.start_round(mode)


def _leads(app: AppServices) -> list[Row]:
    """The next goal, and whatever a mode offers for today."""
    progress = app.progress
    modes = [mode for mode in app.mods.modes.values() if not mode.mod]
    mode, goal = next_goal(modes, progress)
    is_new = not any(record.medal for each in modes for record in career_of(each).records(progress))
    rows = [
        Row(
            "Fly" if is_new else "Continue",
            partial(start_goal, app, mode, goal),
            detail=f"{mode.title}: {goal.title}",
        )
    ]
    for mode in modes:
        if today := career_of(mode).today(progress):
            start = partial(start_goal, app, mode, today)
            rows.append(Row("Daily", start, detail=today.text, medals=(today.medal,) * bool(today.medal)))
    return rows


def title_menu(app: AppServices, logbook_menu: Callable[[AppServices], Menu]) -> Menu:
    def choose(mode: Mode) -> None:
        if mode.mod or ((mode.offers_options or mode.screens) and mode.options_first and not mode.intro):
            app.open_options(mode)
        else:
            app.enter(mode)

    def opener(menu: Callable[[AppServices], Menu]) -> Callable[[], None]:
        return lambda: app.open(menu(app))

    leads = [*_leads(app), Row("Fly together", opener(together_menu), detail="Host or join a game")]
    medals = {
        mode.key: tuple(record.medal for record in career_of(mode).records(app.progress))
        for mode in app.mods.modes.values()
    }
    footer = [
        Row("Logbook", opener(logbook_menu), centred=True),
        Row("Replays", opener(replays_menu), centred=True),
        Row("Settings", opener(settings_menu), centred=True),
        Row("Quit", app.quit, centred=True),
    ]

    def tile(mode: Mode) -> Row:
        picture = (mode.base or "mod") if mode.mod else mode.name
        return Row(
            mode.title,
            partial(choose, mode),
            detail=mode.blurb,
            medals=medals.get(mode.key, ()),
            picture=picture,
        )

    def rows() -> Sequence[Row]:
        """Mods come and go while the title is up."""
        return [*leads, *map(tile, app.mods.modes.values()), *footer]

    return TitleMenu("Wingover", rows, footer=len(footer))
