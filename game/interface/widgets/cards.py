"""Draws a menu's card. Each kind of card registers its own way with `draw_card`."""

from functools import singledispatch

from components.seats import Rect
from game.interface.screens.cards import Card
from game.interface.widgets.canvas import Canvas


@singledispatch
def draw_card(card: Card, canvas: Canvas) -> None:
    """From (0, 0) to the card's `size`, over a panel that is already there."""
    raise TypeError(f"no way to draw a {type(card).__name__} is registered with draw_card")


def show_card(canvas: Canvas, card: Card | None, place: Rect | None) -> None:
    if canvas.is_stale(type(card), card, place):
        with canvas.redraw():
            if card and place:
                canvas.place(place.left, place.top, place.width / card.size[0])
                draw_card(card, canvas)
