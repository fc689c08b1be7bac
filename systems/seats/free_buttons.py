"""Touch buttons that find a free place by themselves, under the top row and clear of the middle."""

from collections.abc import Callable, Iterator
from functools import lru_cache

import esper

from components.real_flight import TouchLever
from components.seats import Rect, Screen, TouchButton
from systems.seats.layout import BUTTON, GAP, MARGIN, hud_scale

#: In screen heights at size 1.
_WIDTH = 0.16
_ROWS = 3


class FreeButtons(esper.Processor):
    """Add it after the features whose buttons have places of their own."""

    def __init__(self, labels: Callable[[], tuple[tuple[str, str], ...]]) -> None:
        """`labels` gives each button's action and label."""
        self.labels = labels

    def process(self) -> None:
        for entity, screen in esper.get_component(Screen):
            taken = tuple(button.rect for button in screen.buttons)
            if lever := esper.try_component(entity, TouchLever):
                taken += (lever.rect,)
            scale = hud_scale(screen.aspect, screen.ui_scale)
            screen.buttons += _placed(self.labels(), taken, screen.aspect, scale)


@lru_cache(maxsize=8)
def _placed(
    labels: tuple[tuple[str, str], ...], taken: tuple[Rect, ...], aspect: float, scale: float
) -> tuple[TouchButton, ...]:
    free = (place for place in _places(aspect, scale) if not any(map(place.overlaps, taken)))
    pairs = zip(labels, free, strict=False)
    return tuple(TouchButton(action, label, place, holds=True) for (action, label), place in pairs)


def _places(aspect: float, scale: float) -> Iterator[Rect]:
    """Two columns at the right, row by row, and then further columns."""
    columns = int((aspect / scale - 2 * MARGIN) / (_WIDTH + GAP))
    cells = [(row, column) for row in range(1, _ROWS + 1) for column in range(1, columns + 1)]
    for row, column in sorted(cells, key=lambda cell: max(cell[1], 2)):
        left = aspect - (MARGIN + column * (_WIDTH + GAP) - GAP) * scale
        yield Rect(left, (MARGIN + row * (BUTTON + GAP)) * scale, _WIDTH * scale, BUTTON * scale)
