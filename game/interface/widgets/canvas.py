"""A layer of 2D shapes and text, drawn in two batches and redrawn only when what it shows changes.

Places are in screen heights from the top left.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

from panda3d.core import GeomVertexFormat, NodePath, TextNode, Texture, TransparencyAttrib

from components.seats import Rect
from game.interface.widgets.shapes import (
    Point,
    circle,
    filling,
    moved,
    polar,
    rounded,
    soft_line,
    soft_polygon,
)
from game.interface.widgets.theme import RADIUS, TEXT, Colour
from game.rendering.engine.lettering import Line
from game.rendering.engine.nodes import empty_node, node_of, packed_geom, vertex_rows
from game.rendering.engine.window import Window
from game.world.mesh import Mesh

type Align = Literal["left", "centre", "right"]

#: The share of a line that lies to the left of its place.
_ALIGNMENTS: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
#: From the middle of a capital letter to its baseline, for a letter size of 1.
_HALF_CAP = 0.36
_SMALLEST_SHRINK = 0.72
#: The scene's depths are still there. This is nearer than all of them: the lens begins at -1000.
_MODEL_DEPTH = -900
LINE_SPACING = 1.3


class Canvas:
    def __init__(self, window: Window, parent: NodePath, layer: int = 0) -> None:
        self.window = window
        self.root = parent.attach_new_node("canvas", layer)
        self._shown: object = None
        self._zoom = 1.0
        self._shapes: list[bytes] = []
        self._lines: list[Line] = []
        self._pictures: list[NodePath] = []
        self._ground = empty_node("shapes")
        self._letters = empty_node("letters")
        self._letters.set_shader(window.shader("text"))
        for node in (self._ground, self._letters):
            node.reparent_to(self.root)

    def is_stale(self, *content: object) -> bool:
        """True, once, whenever the content or the window's size is not what was last drawn."""
        shown = self._shown
        self._shown = (self.window.size, *content)
        return shown != self._shown

    def place(self, x: float, y: float, zoom: float = 1) -> None:
        """Move its origin, and magnify all of it. That needs no redrawing."""
        self.root.set_pos(x, -y, 0)
        self.root.set_scale(zoom, zoom, 1)
        self._zoom = zoom

    @contextmanager
    def redraw(self) -> Iterator[None]:
        drawn = self._shapes
        self._shapes = []
        self._lines = []
        while self._pictures:
            self._pictures.pop().remove_node()
        yield
        if self._shapes != drawn:  # Mostly it is only a figure that has changed.
            self._ground.node().remove_all_geoms()
            if self._shapes:
                self._ground.node().add_geom(packed_geom(b"".join(self._shapes), GeomVertexFormat.get_v3c4()))
        self.window.lettering.fill(self._letters.node(), self._lines)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        """A convex shape."""
        self._shapes.append(soft_polygon(tuple(points), colour, self.window.size[1] * self._zoom))

    def stamp(self, points: tuple[Point, ...], x: float, y: float, colour: Colour) -> None:
        """A convex shape about the origin, put in a place. It is for a shape that moves."""
        self._shapes.append(moved(soft_polygon(points, colour, self.window.size[1] * self._zoom), x, y))

    def line(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        self._shapes.append(soft_line(tuple(points), width, colour, self.window.size[1] * self._zoom))

    def arc(
        self,
        x: float,
        y: float,
        radius: float,
        width: float,
        colour: Colour,
        start: float = 0,
        end: float = 360,
    ) -> None:
        """A ring, or the part of one between two angles, in degrees clockwise from straight up."""
        steps = math.ceil((end - start) / 10)
        angles = (start + (end - start) * step / steps for step in range(steps + 1))
        self.line([polar(x, y, radius, degrees) for degrees in angles], width, colour)

    def outline(self, rect: Rect, width: float, colour: Colour) -> None:
        corners = rounded(rect, self._radius(rect, RADIUS))
        self.line((*corners, corners[0]), width, colour)

    def mesh(self, mesh: Mesh) -> None:
        """Triangles, the last on top. Their z is not used, and their edges are not smoothed."""
        self._shapes.append(vertex_rows(Mesh(mesh.corners * (1, -1, 0), mesh.colours)).tobytes())

    def image(self, rect: Rect, texture: Texture, part: Rect) -> None:
        """It lies under all the shapes. The texture runs from -1 to 1 each way, and `part` of it is shown."""
        zoom = rect.width / part.width
        outline = [(x, -y, 0) for x, y in rounded(part, self._radius(rect, RADIUS) / zoom)]
        image = node_of(Mesh.of([outline[at] for at in filling(len(outline))], TEXT))
        image.set_transparency(TransparencyAttrib.M_none)
        image.reparent_to(self.root, -1)
        image.set_shader(self.window.shader("map"))
        image.set_texture(texture)
        image.set_scale(zoom)
        image.set_pos(rect.left - part.left * zoom, part.top * zoom - rect.top, 0)
        self._pictures.append(image)

    def model(self, mesh: Mesh) -> None:
        """Triangles of which the one with the greatest z is seen. They lie over all the shapes."""
        model = node_of(Mesh(mesh.corners * (1, -1, -1), mesh.colours))
        model.reparent_to(self.root)
        model.set_z(_MODEL_DEPTH)
        model.set_depth_test(True)
        model.set_depth_write(True)
        self._pictures.append(model)

    def panel(self, rect: Rect, colour: Colour, radius: float = RADIUS) -> None:
        self.polygon(rounded(rect, self._radius(rect, radius)), colour)

    def _radius(self, rect: Rect, radius: float) -> float:
        """On an upright screen all is smaller for its height, and so are the corners."""
        if self._zoom == 1:
            radius *= min(self.window.aspect, 1)
        return min(radius, rect.width / 2.01, rect.height / 2.01)

    def disc(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self.stamp(circle(radius), x, y, colour)

    def arrow(self, x: float, y: float, size: float, degrees: float, colour: Colour) -> None:
        """A triangle that points up, turned clockwise."""
        self.polygon([polar(x, y, size, degrees + corner) for corner in (0, 125, 235)], colour)

    def width_of(self, text: str, size: float) -> float:
        return self.window.lettering.width_of(_printable(text)) * size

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
        width = self.width_of(text, 1)
        size *= max(min(room / max(width * size, 1e-6), 1), _SMALLEST_SHRINK)
        while len(text) > 4 and width * size > room * 1.001:
            text = text[:-4] + "..."
            width = self.width_of(text, 1)
        left = x - width * size * _ALIGNMENTS[align]
        self._lines.append(Line(text, left, -y - _HALF_CAP * size, size, colour))

    def wrapped(self, text: str, size: float, room: float) -> list[str]:
        wrapper = TextNode("wrapper")
        wrapper.set_font(self.window.lettering.font)
        wrapper.set_wordwrap(room / size)
        wrapper.set_text(_printable(text))
        return wrapper.get_wordwrapped_text().split("\n")


def _printable(text: str) -> str:
    """Panda3D reads some control characters as markup. A user's text must stay text."""
    text = text[:600]
    return text if text.isprintable() else "".join(letter if letter.isprintable() else " " for letter in text)
