"""A card is a picture that goes with a menu, such as a result or a map. It is plain data."""

from typing import NamedTuple, Protocol

from components.seats import Rect

MARGIN = 0.025
_GAP = 0.016
#: On a narrower screen the card goes above the rows, and takes at most this much of its height.
_SIDE_BY_SIDE = 1.15
_STACKED_HEIGHT = 0.45
#: There the rows are as small as those of a menu this wide.
_STACKED_WIDTH = 0.9
#: Beside the rows, a card shrinks this far before they do; and only this far for rows to grow past 100%.
_SMALLEST = 0.55
_SMALLEST_FOR_LARGE_ROWS = 0.8


class Card(Protocol):
    """`draw_card` draws it. It is drawn again whenever it no longer equals what was drawn."""

    @property
    def size(self) -> tuple[float, float]:
        """Its width and height in screen heights, where there is room."""


class Spot(NamedTuple):
    """A part of a card that can be touched, in the card's own measures."""

    rect: Rect
    command: str


class Room(NamedTuple):
    """What is left for a menu's panel, and the scale of its rows."""

    width: float
    height: float
    scale: float


def room_beside(card: Card | None, width: float, aspect: float, ui_scale: float) -> Room:
    """For a panel that is `width` wide at a scale of 1."""
    scale = min(ui_scale, aspect / (width + 0.1))
    height = 1 - 2 * MARGIN
    if card is None:
        return Room(width * scale, height, scale)
    if aspect < _SIDE_BY_SIDE:
        scale = min(scale, aspect / _STACKED_WIDTH)
        card_width, card_height = _stacked_size(card, aspect)
        return Room(max(width * scale, card_width), height - card_height - _GAP, scale)
    usual, large = (
        (aspect - 2 * MARGIN - _GAP) / (width + share * card.size[0])
        for share in (_SMALLEST, _SMALLEST_FOR_LARGE_ROWS)
    )
    scale = min(scale, usual, max(large, 1))
    return Room(width * scale, height, scale)


def arranged(card: Card, panel: Rect, aspect: float, scale: float, aside: bool) -> tuple[Rect, Rect]:
    """The places of the panel and of the card. With `aside` the panel stays at the left."""
    if aspect < _SIDE_BY_SIDE:
        width, height = _stacked_size(card, aspect)
        top = (1 - height - _GAP - panel.height) / 2
        below = panel._replace(left=(aspect - panel.width) / 2, top=top + height + _GAP)
        return below, Rect((aspect - width) / 2, top, width, height)
    width, height = _fitted(card, aspect - 2 * MARGIN - _GAP - panel.width, 1 - 2 * MARGIN, scale)
    left = (aspect - width - _GAP - panel.width) / 2
    top = (1 - max(height, panel.height)) / 2
    if not aside:
        return panel._replace(left=left + width + _GAP, top=top), Rect(left, top, width, height)
    left = min(left, panel.left)
    return panel._replace(left=left), Rect(left + panel.width + _GAP, top, width, height)


def on_screen(part: Rect, card: Card, place: Rect) -> Rect:
    zoom = place.width / card.size[0]
    left, top, width, height = (measure * zoom for measure in part)
    return Rect(place.left + left, place.top + top, width, height)


def _stacked_size(card: Card, aspect: float) -> tuple[float, float]:
    return _fitted(card, aspect - 2 * MARGIN, _STACKED_HEIGHT, 1)


def _fitted(card: Card, most_width: float, most_height: float, most_zoom: float) -> tuple[float, float]:
    width, height = card.size
    zoom = min(most_width / width, most_height / height, most_zoom)
    return width * zoom, height * zoom
