"""The airfield's paving, buildings and grass, laid out to its plan."""

import itertools
from dataclasses import replace

import numpy as np

from components.heli import SKID_HEIGHT
from components.terrain import Floats, HeightField
from game.modes.airfield import plan
from game.modes.airfield.plan import Area
from game.world.cache import cached
from game.world.land.countryside import cell_measures, countryside
from game.world.land.landscape import Landscape
from game.world.machines.airframe import outline_shadow
from game.world.machines.cannon import towed_cannon
from game.world.machines.catalogue import BUILT_IN
from game.world.machines.helicopter import helicopter, helicopter_shadow
from game.world.mesh import Mesh, blend, fan, joined, rgba, rod, scattered, sheet
from game.world.noise import smoothstep
from game.world.props import aerodrome
from game.world.props.aerodrome import RED, WHITE
from game.world.props.buildings import house
from game.world.props.prop import Prop

_ASPHALT, _CONCRETE, _YELLOW, _MOWN = (rgba(code) for code in ("#565b63", "#b4b1a8", "#f2c230", "#6fae45"))
_SLAB = 6
_PAVED = (plan.RUNWAY, plan.TAXIWAY, plan.APRON, *plan.HANGARS)


@cached
def surroundings(seed: int) -> Landscape:
    field = plan.grounds(seed)
    land = countryside(field, seed, ((-520, -620), (560, 380)))
    x, z, _, _ = cell_measures(field)
    stripes = np.ones((field.cells, 4))
    stripes[::2, :3] = 0.94
    ground = blend(land.ground, _MOWN * stripes, 1 - smoothstep(0, 30, plan.beyond_fence(x, z)))
    x, y, z, height = land.trees[:, :4].T
    kept = (plan.beyond_fence(x, z) > 14) & ~plan.is_in_the_way(x, y + height, z)
    return replace(land, ground=ground, trees=land.trees[kept])


def parked(stand: plan.Stand) -> tuple[Mesh, Mesh]:
    """A machine on its stand, and its outline on the ground."""
    machine, outline = _machine(stand)
    return machine.turned(stand.yaw).moved(stand.x, 0, stand.z), outline.turned(stand.yaw).moved(
        stand.x, 0, stand.z
    )


def _machine(stand: plan.Stand) -> tuple[Mesh, Mesh]:
    mode = stand.exhibit.mode
    if mode == "flak":
        return towed_cannon(), outline_shadow(((0.5, -1.6), (1.1, 0), (0.8, 1.2)))
    if mode == "heli":
        machine = helicopter().whole().moved(y=SKID_HEIGHT)
        return machine.scaled(0.75, 0.75, 0.75), helicopter_shadow().scaled(0.75, 1, 0.75)
    model = dict(stand.exhibit.options).get("aircraft", "biplane" if mode == "island" else "aerobat")
    aircraft = BUILT_IN[model](stand.livery)
    flags = [_flag(stand.flag)] if stand.flag else []
    return joined([aircraft.parked(), *flags]), aircraft.shadow


def _flag(colour: str) -> Mesh:
    """On a pole by the tail."""
    cloth = fan([(0, 6, 0), (0, 4.6, 0), (2.8, 5.3, 0.3)], rgba(colour)).two_sided().faceted()
    return joined([rod((0, 0, 0), (0, 6.1, 0), 0.05, rgba("#f7f7f4")), cloth]).moved(0, 0, 4.6)


def _patch(area: Area, colour: Floats) -> Mesh:
    return fan([(x, 0, z) for x, z in area.corners], colour)


def paving(stands: tuple[plan.Stand, ...], generator: np.random.Generator) -> Mesh:
    """Flat, and listed bottom to top: it is drawn in order, so the paint needs no height of its own."""
    runway = plan.RUNWAY
    apron = plan.APRON
    parts = [_patch(area, _ASPHALT) for area in _PAVED if area != apron]
    wests = np.arange(apron.west, apron.east, _SLAB)
    norths = np.arange(apron.north, apron.south, _SLAB)
    for west, north in itertools.product(wests, norths):
        shade = generator.uniform(0.94, 1.03)
        parts.append(
            _patch(Area(west, north, west + _SLAB, north + _SLAB), _CONCRETE * (shade, shade, shade, 1))
        )
    joints = [apron._replace(west=x - 0.03, east=x + 0.03) for x in wests[1:]]
    joints += [apron._replace(north=z - 0.03, south=z + 0.03) for z in norths[1:]]
    parts += [_patch(joint, _ASPHALT * (1.5, 1.45, 1.35, 1)) for joint in joints]
    middle = (runway.west + runway.east) / 2
    paint = [
        Area(x - 0.25, runway.north, x + 0.25, runway.south) for x in (runway.west + 0.8, runway.east - 0.8)
    ]
    paint += [
        Area(middle - 0.35, z, middle + 0.35, z + 16)
        for z in np.arange(runway.north + 40, runway.south - 50, 28)
    ]
    for z, x in itertools.product((runway.north + 5, runway.south - 23), np.linspace(-8.5, 8.5, 8)):
        paint.append(Area(middle + x - 0.7, z, middle + x + 0.7, z + 18))
    lane = (plan.TAXIWAY.north + plan.TAXIWAY.south) / 2
    guides = [
        Area(runway.east, lane - 0.12, apron.east, lane + 0.12),
        Area(-9.12, apron.north + 4, -8.88, apron.south - 4),
    ]
    parts += [_patch(area, WHITE) for area in paint] + [_patch(area, _YELLOW) for area in guides]
    angles = np.linspace(0, 2 * np.pi, 41)
    for stand in stands:
        rings = [
            np.stack([size * np.cos(angles), 0 * angles, -size * np.sin(angles)], axis=1)
            for size in (5.1, 5.3)
        ]
        parts.append(sheet(rings, _YELLOW).moved(stand.x, 0, stand.z))
    return joined(parts)


def _at_centre(area: Area, model: Mesh) -> Mesh:
    return model.moved((area.west + area.east) / 2, 0, (area.north + area.south) / 2)


def buildings() -> list[Prop]:
    """One for each thing that casts a shadow."""
    club = plan.CLUBHOUSE
    sock_x, sock_z = plan.WINDSOCK
    sheds = [
        _at_centre(area, aerodrome.hangar(area.south - area.north, area.east - area.west, trim))
        for area, trim in zip(plan.HANGARS, (RED, rgba("#2c6fc4")), strict=True)
    ]
    clubhouse = house(club.east - club.west, club.south - club.north, 4.2, rgba("#f6efe0"), RED)
    drums = [
        aerodrome.drum(RED if number % 2 else rgba("#2c6fc4")).moved(x, 0, z)
        for number, (x, z) in enumerate(plan.DRUMS)
    ]
    cones = [aerodrome.cone().moved(plan.APRON.west + 0.6, 0, z) for z in (-60, -48, -36, -24, -8, 4, 16, 28)]
    return [
        *(Prop("hangar", shed) for shed in sheds),
        Prop("clubhouse", _at_centre(club, clubhouse)),
        Prop("tower", aerodrome.control_tower(plan.TOWER_RADIUS).moved(plan.TOWER[0], 0, plan.TOWER[1])),
        Prop("mast", rod((sock_x, 0, sock_z), (sock_x, 7.6, sock_z), 0.09, WHITE)),
        *(Prop("drum", drum) for drum in drums),
        *(Prop("marker", cone, soft=True) for cone in cones),
    ]


def fence(field: HeightField) -> Mesh:
    corners = plan.FENCE.corners
    sides = [np.linspace(start, end, 45) for start, end in itertools.pairwise([*corners, corners[0]])]
    return joined(aerodrome.fence(np.array([(x, field.land_at(x, z), z) for x, z in side])) for side in sides)


def grass(field: HeightField, generator: np.random.Generator) -> Mesh:
    """Tufts and flowers round the apron, which give a walker a sense of speed. Already lit."""
    spots = generator.normal((0, 0), (38, 62), (1500, 2))
    for area in _PAVED:
        spots = spots[~((spots > (area.west, area.north)) & (spots < (area.east, area.south))).all(axis=1)]
    places = np.array([(x, field.land_at(x, z), z) for x, z in spots])
    tints = np.array([rgba(code) for code in ("#5a9c3c", "#8cc653", "#4f9038", "#7dbb4c", "#f7e27a")])
    return scattered(
        aerodrome.tuft(),
        places,
        generator.uniform(0.7, 1.5, len(places)),
        generator.choice(tints, len(places)),
    )
