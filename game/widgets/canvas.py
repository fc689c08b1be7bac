"""A layer of 2D shapes and text, drawn in two batches and redrawn only when what it shows changes.

Places are in screen heights from the top left.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal

import numpy as np
from panda3d.core import NodePath, TextNode

from components.touch import Rect
from game.engine.nodes import node_of
from game.engine.window import Window
from game.scenery.mesh import Mesh, cut_cells, joined, unit
from game.widgets.theme import RADIUS, TEXT, Colour

type Point = tuple[float, float]
type Align = Literal["left", "centre", "right"]

_ALIGNMENTS: dict[Align, Literal[0, 1, 2]] = {
    "left": TextNode.A_left,
    "centre": TextNode.A_center,
    "right": TextNode.A_right,
}
#: From the middle of a capital letter to its baseline, for a letter size of 1.
_HALF_CAP = 0.36
_SMALL_RADIUS = 0.005
_SMALLEST_SHRINK = 0.72
LINE_SPACING = 1.3


class Canvas:
    def __init__(self, window: Window, parent: NodePath, layer: int = 0) -> None:
        self.window = window
        self.root = parent.attach_new_node("canvas", layer)
        self._shown: object = self
        self._shapes: list[Mesh] = []
        self._letters = NodePath("letters")
        self._typesetter = TextNode("typesetter")
        self._typesetter.set_font(window.font)

    def is_stale(self, *content: object) -> bool:
        """True, once, whenever the content or the window's size is not what was last drawn."""
        shown, self._shown = self._shown, (self.window.size, *content)
        return shown != self._shown

    @contextmanager
    def redraw(self) -> Iterator[None]:
        self._shapes, self._letters = [], NodePath("letters")
        yield
        self.root.node().remove_all_children()
        if self._shapes:
            node_of(joined(self._shapes)).reparent_to(self.root)
        self._letters.flatten_strong()
        self._letters.set_shader(self.window.shader("text"))
        self._letters.reparent_to(self.root)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        """A convex shape."""
        self._shapes.append(_soft_polygon(tuple(points), colour, self.window.size[1]))

    def panel(self, rect: Rect, colour: Colour, radius: float = RADIUS) -> None:
        self.polygon(_rounded(rect, min(radius, rect.width / 2.01, rect.height / 2.01)), colour)

    def disc(self, x: float, y: float, radius: float, colour: Colour) -> None:
        sides = 40 if radius > 0.02 else 10
        angles = [step * math.tau / sides for step in range(sides)]
        self.polygon(
            [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles], colour
        )

    def arrow(self, x: float, y: float, size: float, degrees: float, colour: Colour) -> None:
        """A triangle that points up, turned clockwise."""
        angles = [math.radians(degrees + corner) for corner in (0, 125, 235)]
        self.polygon([(x + size * math.sin(angle), y - size * math.cos(angle)) for angle in angles], colour)

    def width_of(self, text: str, size: float) -> float:
        return self._typesetter.calc_width(_printable(text)) * size

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: Colour = TEXT,
        align: Align = "left",
        room: float = 9,
    ) -> None:
        """One line, centred on y. A line wider than `room` is made smaller, and then cut short."""
        text = _printable(text)
        size *= max(min(room / max(self.width_of(text, size), 1e-6), 1), _SMALLEST_SHRINK)
        while len(text) > 4 and self.width_of(text, size) > room * 1.001:
            text = text[:-4] + "..."
        self._typesetter.set_text(text)
        self._typesetter.set_align(_ALIGNMENTS[align])
        self._typesetter.set_text_color(colour)
        line = self._letters.attach_new_node(self._typesetter.generate())
        line.set_pos_hpr_scale((x, -y - _HALF_CAP * size, 0), (0, 0, 0), (size, size, size))

    def wrapped(self, text: str, size: float, room: float) -> list[str]:
        self._typesetter.set_text(_printable(text))
        self._typesetter.set_wordwrap(room / size)
        lines = self._typesetter.get_wordwrapped_text().split("\n")
        self._typesetter.clear_wordwrap()
        return lines


def _printable(text: str) -> str:
    """Panda3D reads some control characters as markup. A user's text must stay text."""
    return "".join(letter if letter.isprintable() else " " for letter in text[:600])


def _rounded(rect: Rect, radius: float) -> list[Point]:
    left, top = rect.left + radius, rect.top + radius
    right, bottom = rect.left + rect.width - radius, rect.top + rect.height - radius
    steps = 3 if radius > _SMALL_RADIUS else 1
    centres = ((right, bottom), (left, bottom), (left, top), (right, top))
    return [
        (x + radius * math.cos(angle), y + radius * math.sin(angle))
        for quarter, (x, y) in enumerate(centres)
        for angle in ((quarter + step / steps) * math.pi / 2 for step in range(steps + 1))
    ]


@lru_cache(maxsize=512)
def _soft_polygon(points: tuple[Point, ...], colour: Colour, pixels_high: int) -> Mesh:
    """The shape, with a rim one pixel wide that fades out: smooth edges without multisampling."""
    outline = np.array([(x, -y, 0) for x, y in points])
    onward = unit(np.roll(outline, -1, axis=0) - outline)
    backward = np.roll(onward, 1, axis=0)
    outward = np.cross(onward + backward, (0, 0, 1)) / np.maximum(
        1 + (onward * backward).sum(1, keepdims=True), 0.3
    )
    outward *= np.sign(np.sum(outward * (outline - outline.mean(axis=0)))) * 0.55 / pixels_high
    rings = np.stack([outline - outward, outline + outward])
    rings = np.concatenate([rings, rings[:, :1]], axis=1)
    colours = np.broadcast_to(np.array([colour, (*colour[:3], 0)])[:, None], (2, rings.shape[1], 4))
    return joined(
        [
            Mesh.of(rings[0][np.array(_fat_triangles(len(outline)))], colour),
            Mesh.of(cut_cells(rings), cut_cells(colours)),
        ]
    )


def _fat_triangles(corners: int) -> list[tuple[int, int, int]]:
    """Fills a convex outline by cutting off every other corner. A fan's slivers cost far more to draw."""
    left, triangles = list(range(corners)), []
    while len(left) > 2:
        triangles += [(left[at - 1], left[at], left[(at + 1) % len(left)]) for at in range(1, len(left), 2)]
        left = left[::2]
    return triangles
