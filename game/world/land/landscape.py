"""A piece of country with its colours, woods and buildings, and how it is cut into chunks."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from components.terrain import Floats, HeightField, Mask
from game.world.cache import cached
from game.world.land import palette
from game.world.land.woods import sunlit_share, tree_shadows, woods
from game.world.mesh import Mesh, cut_cells, joined, rgba, sheet, unit
from game.world.noise import smoothstep
from game.world.props.prop import Prop
from game.world.weather import CLEAR, Weather

#: Cells along a chunk's side. Each coarser level has cells, and so chunks, twice as wide.
CHUNK_CELLS = 16
LEVELS = 3
#: One more level, for far off: a coarsest chunk with half as many cells along its side.
FAR = LEVELS
#: In metres. It is the island's arch, which also stands partly beside its chunk.
TALLEST_PROP = 110
#: In metres. A road's long triangles then clear the creases of the ground.
ROAD_LIFT = 0.3
#: In square metres, for each level: smaller triangles of buildings would fall between the pixels.
_SMALLEST_PROP = (0, 3, 14, 25)
#: A skirt hangs this share of a cell's width below the widest crack that it may have to fill.
_HEM = 0.04
#: A sea's bed fades from sight between these depths, and is not drawn below the second.
_BED_FADES = (13, 24)

_WHITE = rgba("#ffffff")
#: Deeper in tone, as a quarter of what is seen is the sand below.
_SEA_SHALLOWS = rgba("#12c0d8")
_SEA_DEEPS = rgba("#0056c2")


@dataclass(frozen=True, eq=False)
class Landscape:
    field: HeightField
    #: Unlit RGBA, by row and column of cells.
    ground: Floats
    #: One row each: x, y, z, height, 1 for a conifer, a rank from 0 to 1, and RGBA.
    trees: Floats
    #: Buildings and the like.
    props: Sequence[Prop]
    #: How much steeper than they are the slopes are lit.
    relief: float = 1
    #: For wild country: RGBA at each corner of the grid, so that colours follow triangles and not squares.
    corner_colours: Floats | None = None
    #: If given, the water is a see-through sea that reaches the horizon, over a bed of this colour.
    sea_bed: Floats | None = None
    #: Lying at the height 0. They are laid over each chunk's own ground, however coarse that is.
    roads: Mesh | None = None

    def __post_init__(self) -> None:
        if self.field.cells % span_of(FAR):
            raise ValueError(
                f"a landscape has a multiple of {span_of(FAR)} cells each way, not {self.field.cells}"
            )

    @cached_property
    def prop_mesh(self) -> Mesh:
        return joined(prop.mesh for prop in self.props)

    @cached_property
    def _prop_areas(self) -> Floats:
        return self.prop_mesh.areas()

    @cached_property
    def _tree_cells(self) -> NDArray[np.int16]:
        return self._cells_of(self.trees)

    @cached_property
    def _prop_cells(self) -> NDArray[np.int16]:
        return self._cells_of(self.prop_mesh.corners[:, 0])

    def _cells_of(self, places: Floats) -> NDArray[np.int16]:
        """Columns, then rows. Every chunk looks through them all, and small whole numbers are quickest."""
        return np.floor(self.field.in_cells(places[:, 0], places[:, 2])).astype(np.int16)

    def chunk(
        self, level: int, row: int, column: int, tree_share: float, weather: Weather, shadows: bool = False
    ) -> Mesh:
        """The chunk whose north-west cell is at this row and column of the finest grid."""
        step = 2**level
        cell = self.field.cell
        span = span_of(level)
        west = column * cell - self.field.half_width
        north = row * cell - self.field.half_width
        x, z = np.meshgrid(*(corner + np.arange(0, span + 1, step) * cell for corner in (west, north)))
        heights = self.field.heights[row : row + span + 1, column : column + span + 1]
        grid = np.stack([x, heights[::step, ::step], z], -1)
        if self.corner_colours is None:
            paint = self.ground[row : row + span, column : column + span]
            surface = sheet(grid, paint.reshape(span // step, step, span // step, step, 4).mean(axis=(1, 3)))
        else:
            corners = self.corner_colours[row : row + span + 1 : step, column : column + span + 1 : step]
            surface = Mesh.of(cut_cells(grid), cut_cells(corners).mean(axis=1))
        ground = self.field.land_under
        land = weather.baked(
            surface,
            self.relief,
            sunlit_share(surface.corners.mean(axis=1), ground, weather) if shadows else 1,
        )
        facets = np.random.default_rng(row * 4096 + column).uniform(0.982, 1.018, (len(land.colours), 1, 1))
        land.colours[..., :3] *= facets

        trees = self.trees[_on_chunk(self._tree_cells, row, column, span)]
        trees = trees[trees[:, 5] <= tree_share]
        here = _on_chunk(self._prop_cells, row, column, span) & (self._prop_areas >= _SMALLEST_PROP[level])
        shell = joined([land, skirt(grid, land, _widest_cracks(heights, step) + _HEM * step * cell)])
        deepest_seen = self.field.water_level - (0 if self.sea_bed is None else _BED_FADES[1])
        seen = shell.corners[..., 1].max(axis=1) >= deepest_seen
        parts = [
            shell.only(seen),
            weather.baked(self.prop_mesh.only(here)),
        ]
        if self.roads:
            parts.append(weather.baked(self._laid(self.roads, level, row, column), self.relief))
        if shadows and level == 0 and weather.sunny:
            columns, rows = (
                np.clip(along, 0, self.field.cells - 1).astype(int)
                for along in self.field.in_cells(trees[:, 0], trees[:, 2])
            )
            parts.append(tree_shadows(trees, self.ground[rows, columns], ground, weather))
        return joined([*parts, woods(trees, min(level, LEVELS - 1), tree_share, weather)])

    def _laid(self, roads: Mesh, level: int, row: int, column: int) -> Mesh:
        here = roads.only(_on_chunk(self._cells_of(roads.corners[:, 0]), row, column, span_of(level)))
        if len(here.corners):
            step = 2**level
            ground = HeightField(self.field.heights[::step, ::step], self.field.cell * step, 0)
            x, _, z = here.corners.transpose(2, 0, 1)
            here.corners[..., 1] += ground.land_under(x, z) + ROAD_LIFT * step
        return here

    def lakes(self, level: int, row: int, column: int, weather: Weather) -> Mesh:
        """A chunk's still water, coloured at its corners, to be drawn as land is."""
        here = np.s_[
            row : row + span_of(level) + 1 : 2**level, column : column + span_of(level) + 1 : 2**level
        ]
        wet = cut_cells(self.field.heights[here][..., None]).min(axis=(1, 2)) < self.field.water_level
        x, z = np.meshgrid(
            *(
                np.arange(at.start, at.stop, at.step) * self.field.cell - self.field.half_width
                for at in here[::-1]
            )
        )
        grid = np.stack([x, np.full_like(x, self.field.water_level), z], axis=-1)
        colours = weather.on_water(self._still_water[here]) * 0.85 + rgba(weather.horizon) * 0.15
        colours[..., 3] = 1
        return Mesh.of(cut_cells(grid), cut_cells(colours)).only(wet)

    def water(self, opacity: float = 1) -> Floats:
        """The water's texture. Its alpha is 1 at the shore and 0.2 from 2 m deep.

        In a sea it falls on to 0 as the real bed fades, and the bed's colour is mixed in instead.
        """
        if self.sea_bed is None:
            return self._still_water.copy()
        depth = (self.field.water_level - self.field.heights).astype(np.float32)[..., None]
        faded = smoothstep(*_BED_FADES, depth)
        colours = _SEA_SHALLOWS + (_SEA_DEEPS - _SEA_SHALLOWS) * smoothstep(-2, 24, depth)
        colours += (self.sea_bed - colours) * faded * (1 - opacity) / (opacity + faded * (1 - opacity))
        colours[..., 3:] = _surf(depth) * (1 - faded)
        return colours

    @cached_property
    def _still_water(self) -> Floats:
        depth = (self.field.water_level - self.field.heights).astype(np.float32)[..., None]
        colours = palette.SHALLOWS + (palette.DEEPS - palette.SHALLOWS) * smoothstep(-2, 10, depth)
        colours[..., 3:] = _surf(depth)
        return colours

    def water_surface(self) -> Mesh:
        """Only where some land is under it: water that is hidden still costs its pixels."""
        field = self.field
        step = 2**FAR
        x, z = np.meshgrid(*[np.arange(0, field.cells + 1, step) * field.cell - field.half_width] * 2)
        plane = sheet(np.stack([x, np.full_like(x, field.water_level), z], axis=-1), _WHITE)
        lowest = sliding_window_view(field.heights, (step + 1, step + 1))[::step, ::step].min(axis=(2, 3))
        return plane.only(np.repeat(lowest.ravel() < field.water_level, 2))

    def far_error(self, row: int, column: int) -> float:
        """How far the ground of a `FAR` chunk typically is from the truth, as a share of its cells' width."""
        span = span_of(FAR)
        step = 2**FAR
        heights = self.field.heights[row : row + span + 1 : step // 2, column : column + span + 1 : step // 2]
        misses = heights[1::2, 1::2] - (heights[:-1:2, 2::2] + heights[2::2, :-1:2]) / 2
        return float(np.sqrt((misses * misses).mean())) / (step * self.field.cell)

    @cached
    def chart(self, half_width: float) -> Floats:
        """A shaded map of the middle of the land, north in the first row."""
        first = round((self.field.half_width - half_width) / self.field.cell)
        shown = (slice(first, self.field.cells - first),) * 2
        heights = self.field.heights[shown]
        south, east = np.gradient(heights, self.field.cell / self.relief)
        colours = self.ground[shown].copy()
        colours[..., :3] *= CLEAR.light_on(unit(np.stack([-east, np.ones_like(east), -south], axis=-1)))
        return np.where((heights < self.field.water_level)[..., None], self._still_water[shown], colours)


def _on_chunk(cells: NDArray[np.int16], row: int, column: int, span: int) -> Mask:
    columns, rows = cells
    return (columns >= column) & (columns < column + span) & (rows >= row) & (rows < row + span)


def _surf(depth: Floats) -> Floats:
    return np.clip(1 - depth / 2, 0.2, 1)


def span_of(level: int) -> int:
    """The finest cells along a chunk's side."""
    return CHUNK_CELLS << min(level, LEVELS - 1)


def skirt(grid: Floats, land: Mesh, drop: Floats | float) -> Mesh:
    """A curtain round a chunk's edge, which fills the crack beside a chunk of another level."""
    cells = land.colours[::2, 0].reshape(len(grid) - 1, -1, 4)
    colours = np.concatenate([cells[0, ::-1], cells[:, 0], cells[-1], cells[::-1, -1]])
    rim = _rim(grid)
    hem = _rim(grid)
    hem[:, 1] -= drop
    return Mesh.of(cut_cells(np.stack([rim, hem])), np.repeat(colours, 2, axis=0))


def _rim(grid: Floats) -> Floats:
    return np.concatenate([grid[0, :0:-1], grid[:-1, 0], grid[-1, :-1], grid[::-1, -1]])


def _widest_cracks(heights: Floats, step: int) -> Floats:
    """At each point of a chunk's rim. No skirt is longer, as what is hidden still costs its pixels."""
    rim = _rim(heights)
    along = np.arange(len(rim))
    edges = {2**level: np.interp(along, along[:: 2**level], rim[:: 2**level]) for level in range(FAR + 1)}
    cracks = edges[step] - np.min(list(edges.values()), axis=0)
    by_side = cracks[:-1].reshape(-1, step).max(axis=1)
    return np.maximum(np.append(by_side, cracks[-1]), np.append(0, by_side))
