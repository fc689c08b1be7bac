"""Sets lines of text straight into vertex bytes. Panda3D's `TextNode` takes ten times as long."""

import struct
import unicodedata
from functools import lru_cache
from string import ascii_letters, digits
from typing import NamedTuple

from panda3d.core import (
    DynamicTextFont,
    Filename,
    GeomNode,
    GeomVertexFormat,
    LVecBase4f,
    RenderState,
    SamplerState,
    TextGlyph,
)

from game.files.folders import FONT
from game.rendering.engine.nodes import packed_colour, packed_geom

_CORNER = struct.Struct("3f4s2f")
#: Rendered ahead, as each new letter sends its whole page to the GPU again.
_COMMON_LETTERS = digits + ascii_letters + "°·+-/%:.,!"


class Line(NamedTuple):
    text: str
    #: The left end of its baseline, with y up.
    x: float
    y: float
    size: float
    colour: tuple[float, ...]


class _Letter(NamedTuple):
    advance: float
    #: The state that holds its page of the font's texture.
    page: RenderState
    #: Its x, y, u and v at each corner, for a size of 1. A space has none.
    corners: tuple[tuple[float, float, float, float], ...]
    #: The font gives away the room of a glyph that nothing refers to.
    glyph: TextGlyph


class Lettering:
    def __init__(self, detail: int) -> None:
        """`detail` multiplies the resolution at which letters are rendered."""
        self.font = font = DynamicTextFont(Filename.from_os_specific(str(FONT)))
        font.set_pixels_per_unit(56 * detail)
        font.set_page_size(512 * detail, 512 * detail)
        font.set_texture_margin(4 * detail)
        font.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
        # White on black makes grey pages. Core GL draws alpha-only ones as blocks; for RGBA see `texture_of`.
        font.set_bg((0, 0, 0, 1))
        self._letters: dict[str, _Letter] = {}
        self._set = lru_cache(maxsize=256)(self._lay_out)
        #: At a size of 1.
        self.width_of = lru_cache(maxsize=256)(self._measure)
        self.width_of(_COMMON_LETTERS)

    def fill(self, node: GeomNode, lines: list[Line]) -> None:
        """Replace what a node draws, with one batch for each page of the font that the lines use."""
        pages: dict[RenderState, bytes] = {}
        for line in lines:
            for page, corners in self._set(line).items():
                pages[page] = pages.get(page, b"") + corners
        node.remove_all_geoms()
        for page, corners in pages.items():
            node.add_geom(packed_geom(corners, GeomVertexFormat.get_v3c4t2()), page)

    def _measure(self, text: str) -> float:
        return sum(self._letter(character).advance for character in text)

    def _lay_out(self, line: Line) -> dict[RenderState, bytes]:
        text, left, baseline, size, colour = line
        pages: dict[RenderState, bytes] = {}
        ink = packed_colour(colour)
        for letter in map(self._letter, text):
            if letter.corners:
                a, b, c, d = (
                    _CORNER.pack(left + x * size, baseline + y * size, 0, ink, u, v)
                    for x, y, u, v in letter.corners
                )
                pages[letter.page] = b"".join((pages.get(letter.page, b""), a, b, c, a, c, d))
            left += letter.advance * size
        return pages

    def _letter(self, character: str) -> _Letter:
        if character not in self._letters:
            self._letters[character] = self._render(character)
        return self._letters[character]

    def _render(self, character: str) -> _Letter:
        glyph = self.font.get_glyph(ord(character))
        box = LVecBase4f()
        on_page = LVecBase4f()
        if character == " ":
            return _Letter(self.font.get_space_advance(), glyph.get_state(), (), glyph)
        if not glyph.get_quad(box, on_page):  # The font lacks it, but may have it without its accent.
            plain = unicodedata.normalize("NFD", character)[0]
            return self._letter("?" if plain == character else plain)
        sides = ((0, 1), (2, 1), (2, 3), (0, 3))  # Both boxes are left, bottom, right, top.
        corners = tuple((box[x], box[y], on_page[x], on_page[y]) for x, y in sides)
        return _Letter(glyph.get_advance(), glyph.get_state(), corners, glyph)
