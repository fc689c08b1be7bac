"""Keeps the cloud around the eye, and finds how near the eye is to being in it."""

from collections.abc import Sequence
from typing import NamedTuple

import esper
import numpy as np
from panda3d.core import NodePath, PTA_LVecBase2f

from components.cameras import Camera
from components.sky import CloudDeck
from components.space import Vector, clamp
from components.terrain import Floats, HeightField
from components.view import Frame, SkyState
from systems.resources import resource
from systems.view.scrolling import tile_x
from systems.view.visibility import set_visible


def is_seen_from_above(frame: Frame) -> bool:
    """That view is a map, and cloud would hide it."""
    return esper.component_for_entity(frame.seat, Camera).view == "top"


def _tell(frame: Frame, above: float, depth: float) -> None:
    state = esper.component_for_entity(frame.seat, SkyState)
    state.above = clamp(above, 0, 1)
    state.depth = depth


class Face(NamedTuple):
    """A closed deck's top or underside, and its heights where the cloud is thinnest and thickest."""

    node: NodePath
    thinnest: float
    thickest: float

    def height(self, thickness: float) -> float:
        return self.thinnest + (self.thickest - self.thinnest) * thickness


class ClosedDeck(esper.Processor):
    """Its rings move by whole steps over the drifting map, so that no billow changes its shape."""

    def __init__(
        self, top: Face, underside: Face, thickness: HeightField, drift: Vector, step: float
    ) -> None:
        """`thickness` is one period of the map, from 0 to 1, with a corner at the middle of each cell."""
        self.top = top
        self.underside = underside
        self.thickness = thickness
        self.drift = drift
        self.step = step
        self._holder = top.node.get_parent()
        self._centre = PTA_LVecBase2f.empty_array(1)
        self._offset = PTA_LVecBase2f.empty_array(1)
        self._holder.set_shader_inputs(deck_centre=self._centre, deck_offset=self._offset)

    def process(self, frame: Frame) -> None:
        if is_seen_from_above(frame):
            self._holder.hide()
            _tell(frame, 0, -np.inf)
            return
        self._holder.show()
        drifted = self.drift * frame.seconds
        eye = frame.eye.position - drifted
        self._follow(eye, drifted)
        half = self.thickness.half_width
        x, z = ((along - self.thickness.cell / 2) % (2 * half) - half for along in (eye.x, eye.z))
        thickness = self.thickness.land_at(x, z)
        bottom = self.underside.height(thickness)
        top = self.top.height(thickness)
        _tell(frame, (eye.y - bottom) / (top - bottom), min(eye.y - bottom, top - eye.y))
        set_visible(self.top.node, eye.y > top)
        set_visible(self.underside.node, eye.y < bottom)

    def _follow(self, eye: Vector, drifted: Vector) -> None:
        x = round(eye.x / self.step) * self.step
        z = round(eye.z / self.step) * self.step
        period = 2 * self.thickness.half_width
        self._offset[0] = (x % period, z % period)
        self._centre[0] = (x + drifted.x, z + drifted.z)
        self._holder.set_pos(x + drifted.x, 0, z + drifted.z)


class CumulusField(esper.Processor):
    """Lays a square of tiles around the eye, and lets it drift."""

    def __init__(
        self, tiles: Sequence[Sequence[tuple[NodePath, Floats]]], width: float, drift: Vector
    ) -> None:
        """`tiles` are by row and column. Each has its puffs, as rows of x, y, z and radius."""
        self.tiles = tiles
        self.width = width
        self.drift = drift
        self._holder = tiles[0][0][0].get_parent()
        self._laid_for: tuple[float, float] | None = None
        self._near = np.zeros((0, 4))

    def process(self, frame: Frame) -> None:
        if is_seen_from_above(frame):
            self._holder.hide()
            _tell(frame, 0, -np.inf)
            return
        self._holder.show()
        drifted = self.drift * frame.seconds
        self._holder.set_pos(drifted.x, 0, drifted.z)
        eye = frame.eye.position - drifted
        square = (eye.x // self.width, eye.z // self.width)
        if square != self._laid_for:
            self._lay(square)
        deck = resource(CloudDeck)
        gaps = np.linalg.norm(self._near[:, :3] - (eye.x, eye.y, eye.z), axis=1) - self._near[:, 3]
        _tell(frame, (eye.y - deck.base) / (deck.top - deck.base), min(-float(gaps.min()), eye.y - deck.base))

    def _lay(self, square: tuple[float, float]) -> None:
        self._laid_for = square
        x, z = ((number + 0.5) * self.width for number in square)
        near = []
        for row, tiles in enumerate(self.tiles):
            for column, (node, puffs) in enumerate(tiles):
                west = tile_x(column, len(tiles), self.width, x)
                north = tile_x(row, len(self.tiles), self.width, z)
                node.set_pos(west, 0, north)
                if max(abs(west + self.width / 2 - x), abs(north + self.width / 2 - z)) < 1.5 * self.width:
                    near.append(puffs + np.array((west, 0, north, 0)))
        self._near = np.concatenate(near)
