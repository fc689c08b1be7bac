"""A sequence's card: each figure's symbol in a box of its own, with its numbers and K."""

import math
from collections.abc import Sequence

import numpy as np
from panda3d.core import PNMImage
from PIL import Image, ImageDraw, ImageFont

from components.sequences import SequenceFigure
from game.features.sequences.fitting import dashes, fitted
from game.features.sequences.library import NamedSequence
from game.features.sequences.roll_symbols import Glyph, Label, Shape, Stroke
from game.files.folders import FONT
from game.files.pictures import image_of

#: In pixels.
_BOX = (300, 330)
_MARGIN = 30
_HEADER = 110
_FOOTER = 62
_LARGEST_UNIT = 38
_DASH = 7
#: Drawn this many times larger and then reduced, for smooth lines.
_OVERSAMPLE = 3
_COLOURS = {
    "ink": "#14233a",
    "paper": "#ffffff",
    "negative": "#d92f2a",
    "muted": "#66768c",
    "rule": "#cfd8e3",
}


def card_image(sequence: NamedSequence, symbols: Sequence[list[Glyph]]) -> PNMImage:
    count = len(symbols)
    columns = 3 if count <= 6 else 4 if count <= 16 else 6
    width = 2 * _MARGIN + columns * _BOX[0]
    sheet = _Sheet(width, _HEADER + _MARGIN + math.ceil(count / columns) * _BOX[1])
    sheet.write(complex(_MARGIN, 42), sequence.title, 34, room=width - 340)
    facts = f"{count} figure{'s' * (count > 1)}, K {sequence.k}. {sequence.credit}"
    sheet.write(complex(_MARGIN, 82), facts.strip(" ."), 17, "muted")
    tip = complex(width - _MARGIN - 130, 70)
    sheet.draw(Stroke([tip + 10, tip + 130]))
    sheet.draw(Shape([tip, tip + 22 + 9j, tip + 22 - 9j], "ink"))
    sheet.write(tip + 74 - 22j, "Wind", 19, anchor="mm")
    for number, (figure, marks) in enumerate(zip(sequence.figures, symbols, strict=True)):
        row, column = divmod(number, columns)
        corner = complex(_MARGIN + column * _BOX[0], _HEADER + row * _BOX[1])
        _draw_box(sheet, corner, number + 1, figure)
        _draw_symbol(sheet, corner, marks)
    return image_of(np.asarray(sheet.image.reduce(_OVERSAMPLE), np.float32) / 255)


class _Sheet:
    """It takes points in pixels from the top left, as complex numbers."""

    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("RGB", (width * _OVERSAMPLE, height * _OVERSAMPLE), _COLOURS["paper"])
        self._pen = ImageDraw.Draw(self.image)

    def write(
        self,
        at: complex,
        text: str,
        size: int,
        colour: str = "ink",
        anchor: str = "lm",
        room: float = math.inf,
    ) -> None:
        # No ligatures.
        font = ImageFont.truetype(FONT, size * _OVERSAMPLE, layout_engine=ImageFont.Layout.BASIC)
        if (length := font.getlength(text) / _OVERSAMPLE) > room:
            font = font.font_variant(size=max(font.size * room / length, 1))
        self._pen.text(_pixels([at])[0], text, _COLOURS[colour], font, anchor)

    def line(self, points: Sequence[complex], colour: str, width: float) -> None:
        self._pen.line(_pixels(points), _COLOURS[colour], round(width * _OVERSAMPLE), joint="curve")

    def draw(self, mark: Glyph) -> None:
        match mark:
            case Stroke(points, negative=True):
                for dash in dashes(points, _DASH):
                    self.line(dash, "negative", 2.5)
            case Stroke(points, thin=thin):
                self.line(points, "ink", 1.5 if thin else 2.5)
            case Shape(points, fill):
                self._pen.polygon(_pixels(points), _COLOURS[fill])
                self.line([*points, *points[:2]], "ink", 1.5)
            case Label(point, text):
                self.write(point, text, 15, anchor="mm")


def _pixels(points: Sequence[complex]) -> list[tuple[float, float]]:
    return [(point.real * _OVERSAMPLE, point.imag * _OVERSAMPLE) for point in points]


def _draw_box(sheet: _Sheet, corner: complex, number: int, figure: SequenceFigure) -> None:
    width, height = _BOX
    sheet.line([corner + step for step in (0, width, complex(width, height), height * 1j, 0)], "rule", 1)
    sheet.write(corner + 12 + 22j, str(number), 22)
    sheet.write(corner + width - 12 + 22j, figure.olan, 16, "muted", "rm", room=width - 70)
    foot = corner + complex(12, height - 20)
    sheet.write(foot - 24j, figure.name, 17, room=width - 90)
    sheet.write(foot + width - 24 - 24j, f"K {figure.k}", 19, anchor="rm")
    sheet.write(foot, "   ".join(figure.aresti), 14, "muted", room=width - 24)


def _draw_symbol(sheet: _Sheet, corner: complex, marks: list[Glyph]) -> None:
    room = (_BOX[0] - 56, _BOX[1] - _FOOTER - 60)
    centre = corner + complex(_BOX[0], _BOX[1] - _FOOTER + 36) / 2
    for mark in fitted(marks, centre, room, _LARGEST_UNIT):
        sheet.draw(mark)
