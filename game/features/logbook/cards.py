"""The pictures beside the logbook's pages."""

from dataclasses import dataclass

import numpy as np

from components.liveries import NO_LIVERY
from components.races import MEDALS
from components.seats import Rect
from game.features.paint import SCHEMES, WHITE_SMOKE
from game.interface.widgets import icons, theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.cards import draw_card
from game.world.machines.aerobat import aerobat
from game.world.mesh import rgba
from game.world.weather import CLEAR

_WIDTH = 0.72
_INSET = 0.05
_LINE = 0.056
_SKY: theme.Colour = (0.3, 0.58, 0.92, 1)


@dataclass(frozen=True)
class TotalsCard:
    #: One for every challenge there is.
    medals: tuple[str | None, ...]
    lines: tuple[tuple[str, str], ...]

    @property
    def size(self) -> tuple[float, float]:
        return _WIDTH, 0.32 + _LINE * len(self.lines)


@dataclass(frozen=True)
class FeatCard:
    title: str
    hint: str
    is_done: bool
    size = (0.62, 0.5)


@dataclass(frozen=True)
class PaintCard:
    livery: str
    smoke: str
    size = (0.8, 0.5)


@draw_card.register
def _draw_totals(card: TotalsCard, canvas: Canvas) -> None:
    for place, medal in enumerate(MEDALS):
        x = _WIDTH * (0.22 + 0.28 * place)
        icons.medal(canvas, x, 0.095, 0.058, medal)
        canvas.text(str(card.medals.count(medal)), x, 0.195, 0.05, align="centre")
    left = card.medals.count(None)
    canvas.text(f"{left} still to win" if left else "All won", _WIDTH / 2, 0.255, 0.03, theme.MUTED, "centre")
    for number, (label, value) in enumerate(card.lines):
        y = 0.3 + (number + 0.5) * _LINE
        canvas.text(label, _INSET, y, 0.034, theme.MUTED)
        canvas.text(value, _WIDTH - _INSET, y, 0.034, align="right")


@draw_card.register
def _draw_feat(card: FeatCard, canvas: Canvas) -> None:
    middle = card.size[0] / 2
    icons.earned_star(canvas, middle, 0.135, 0.1, card.is_done)
    canvas.text(card.title, middle, 0.28, 0.046, theme.ACCENT if card.is_done else theme.TEXT, "centre", 0.56)
    for number, line in enumerate(canvas.wrapped(card.hint, 0.033, 0.54)):
        canvas.text(line, middle, 0.35 + 0.043 * number, 0.033, theme.MUTED, "centre")


@draw_card.register
def _draw_paint(card: PaintCard, canvas: Canvas) -> None:
    livery = SCHEMES[card.livery].livery if card.livery in SCHEMES else NO_LIVERY
    red, green, blue, _ = rgba(SCHEMES[card.smoke].smoke if card.smoke in SCHEMES else WHITE_SMOKE).tolist()
    canvas.panel(Rect(0.02, 0.02, card.size[0] - 0.04, card.size[1] - 0.04), _SKY)
    for share in np.linspace(0, 1, 22).tolist():
        canvas.disc(0.42 - 0.33 * share, 0.24 - 0.1 * share, 0.014 + 0.045 * share, (red, green, blue, 0.4))
    turned = aerobat(livery).rigid().body.turned(-14, "z").turned(-128).turned(24, "x")
    canvas.model(CLEAR.baked(turned).scaled(0.062, -0.062, 1).moved(0.52, 0.28))
