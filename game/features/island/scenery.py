"""Colours the island, and builds its lighthouse, arch, village and strip."""

import numpy as np

from components.real_flight import Strip
from components.terrain import HeightField
from game.features.island import plan
from game.features.island.landmarks import landmark_props, landmarks_on
from game.world.cache import cached
from game.world.land.countryside import boats, cell_measures, plant
from game.world.land.landscape import Landscape
from game.world.mesh import Mesh, blend, fan, joined, lathe, loft, rgba, unit
from game.world.noise import ripples, smoothstep
from game.world.props.aerodrome import GLASS, RED, WHITE, cone, hangar
from game.world.props.buildings import house, village
from game.world.props.prop import Prop
from game.world.traffic.roads import with_road

SAND = rgba("#ecd9a4")
_GRASS, _HEATH, _WOOD, _MOWN = (rgba(code) for code in ("#68ad45", "#93ad55", "#3f7d3b", "#94cf5c"))
_EARTH = rgba("#b08d5e")
_ROCK = rgba("#8f8375")
_PALE_ROCK = rgba("#b9a68c")
_SUMMIT = rgba("#cfcac2")
#: No tree stands within this many metres of the middle of the stone circle.
_GLADE = 65


@cached
def landscape(seed: int, real: bool = False) -> Landscape:
    field = plan.island(seed, real)
    generator = np.random.default_rng([seed, 4])
    x, z, height, slope = cell_measures(field)
    size = field.cells
    from_strip = plan.off_strip(x, z, plan.strip_of(real))
    open_ground = (from_strip < 70) | (np.hypot(x - plan.LIGHTHOUSE[0], z - plan.LIGHTHOUSE[1]) < 150)
    open_ground |= real & (np.abs(z - plan.LONG_STRIP.centre.z) < 50)  # No trees under the approaches.
    settled = np.hypot(x - plan.VILLAGE[0], z - plan.VILLAGE[1]) < 140
    fertile = (height > 4) & (height < 270) & (slope < 0.85) & ~open_ground
    wildness = ripples(generator, size, 22) + 0.5 * ripples(generator, size, 64) + np.minimum(slope, 0.4)
    wooded = fertile & (wildness > 0.25) & ~settled
    ground = blend(_GRASS, _HEATH, smoothstep(60, 300, height + 70 * ripples(generator, size, 30)))
    ground = blend(ground, _WOOD, wooded * 0.8)
    strata = blend(_ROCK, _PALE_ROCK, 0.5 + 0.5 * np.sin(height / 9 + ripples(generator, size, 20)))
    ground = blend(ground, strata, np.maximum(smoothstep(0.7, 1.05, slope), smoothstep(290, 350, height)))
    ground = blend(ground, _SUMMIT, smoothstep(370, 430, height))
    ground = blend(ground, SAND, (1 - smoothstep(2, 4.2, height)) * ((slope < 0.7) | (height < -2)))
    ground = blend(ground, _MOWN, (from_strip == 0) * (0.7 + 0.3 * (x // 32 % 2)))
    if real:  # Worn to bare earth down the middle.
        ground = blend(ground, _EARTH, (from_strip == 0) & (np.abs(z - plan.LONG_STRIP.centre.z) < 16))
    chance = np.where(wooded, 0.9, 0.03) * fertile
    conifers = wooded & (height + 60 * wildness > 110)
    trees = plant(field, generator.random(height.shape) < chance, conifers, ~wooded, generator)
    stones_x, _, stones_z = landmarks_on(field).stones
    trees = trees[np.hypot(trees[:, 0] - stones_x, trees[:, 2] - stones_z) > _GLADE]
    props = [
        *village(field, *plan.VILLAGE, generator),
        Prop("lighthouse", _lighthouse(), lasting=True),
        Prop("arch", _arch(generator), lasting=True),
        *_strip(plan.strip_of(real), marked=real),
        *_road_ends(field),
        *boats(field, generator, 26),
        *landmark_props(field),
    ]
    edged = np.pad(ground, ((1, 1), (1, 1), (0, 0)), "edge")
    at_corners = (edged[1:, 1:] + edged[1:, :-1] + edged[:-1, 1:] + edged[:-1, :-1]) / 4
    land = Landscape(field, ground, trees, props, relief=1.2, corner_colours=at_corners, sea_bed=SAND)
    return with_road(land, plan.road())


def _road_ends(field: HeightField) -> list[Prop]:
    """An inn at each end of the road, for it to lead to."""
    inn = house(12, 20, 7, WHITE, RED)
    road = plan.road()
    places = road[[0, -1]] + unit(road[[0, -1]] - road[[1, -2]]) * 30
    return [Prop("house", inn.moved(x, field.land_at(x, z), z)) for x, z in places]


def _lighthouse() -> Mesh:
    bands = [(6 - 0.4 * band, 6 * band) for band in range(6)]
    lantern = [(5.6, 30.5), (5.6, 31.8), (3, 31.8), (3, 36), (4, 36), (0, 40)]
    colours = np.array([WHITE, RED, WHITE, RED, WHITE, GLASS, GLASS, GLASS, rgba("#ffe9a0") * 1.3, RED, RED])
    colours[:, 3] = 1
    tower = joined(
        [lathe([*bands, *lantern], 10, colours[:, None]), house(8, 13, 4, WHITE, RED).moved(15, 0, -9)]
    )
    return tower.moved(plan.LIGHTHOUSE[0], plan.HEADLAND_HEIGHT - 0.5, plan.LIGHTHOUSE[1])


def _arch(generator: np.random.Generator) -> Mesh:
    rocks = plan.arch()[::2]
    spine = np.array([tuple(rock.centre) for rock in rocks])
    along = np.gradient(spine, axis=0)
    outward = np.cross(along, (0, 0, 1)) / np.linalg.norm(along, axis=1, keepdims=True)
    angles = np.linspace(0, 2 * np.pi, 8, endpoint=False)[:, None]
    rings = [
        centre
        + (np.cos(angles) * out + np.sin(angles) * np.array((0, 0, 1.2)))
        * rock.radius
        * generator.uniform(0.9, 1.25, (8, 1))
        for centre, out, rock in zip(spine, outward, rocks, strict=True)
    ]
    shape = loft(rings, _ROCK)
    heights = shape.corners[..., 1].mean(axis=1)
    colours = blend(_ROCK, _PALE_ROCK, 0.5 + 0.5 * np.sin(heights / 5))
    return Mesh.of(
        shape.corners, blend(colours, _GRASS, (shape.face_normals()[:, 1] > 0.75) & (heights > 40))
    )


def _strip(strip: Strip, marked: bool) -> list[Prop]:
    length = strip.half_length
    width = strip.half_width
    # Seen from the ground, the markers need not be so large.
    marker = cone().scaled(2, 1.6, 2) if marked else cone().scaled(4, 3, 4)
    markers = [
        marker.moved(along, 0, side * width)
        for along in np.linspace(-length, length, 17 if marked else 11)
        for side in (-1, 1)
    ]
    paint = joined([*markers, *(_markings(length) if marked else ())])
    shed = hangar(plan.HANGAR_SIDE, plan.HANGAR_SIDE, RED).turned(90).moved(*plan.hangar_place(strip))
    return [Prop("marker", paint.moved(*strip.centre), soft=True), Prop("hangar", shed)]


def _markings(half_length: float) -> list[Mesh]:
    """The centre line, and bars at each threshold."""

    def patch(x: float, z: float, length: float, width: float, lift: float = 0.07) -> Mesh:
        corners = ((-1, -1), (-1, 1), (1, 1), (1, -1))
        return fan([(x + east * length / 2, lift, z + south * width / 2) for east, south in corners], WHITE)

    dashes = [patch(x, 0, 16, 0.9) for x in np.linspace(60 - half_length, half_length - 60, 17)]
    bars = [patch(end * (half_length - 16), z, 24, 2.2) for end in (-1, 1) for z in np.linspace(-14, 14, 8)]
    # Distant land is too coarse to show the earth. Short pieces, as each is drawn with one chunk of land.
    earth = joined(patch(x + 16, 0, 32, 32, 0.02) for x in np.arange(-half_length, half_length, 32))
    # Bands of two shades give a sense of speed on the ground.
    shades = blend(_EARTH, SAND, np.arange(len(earth.corners)) // 2 % 2 * 0.13)
    return [Mesh.of(earth.corners, shades), *dashes, *bars]
