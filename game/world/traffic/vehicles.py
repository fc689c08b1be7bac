"""What a traveller looks like; and the cars, balloons and aircraft among them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from components.liveries import Livery
from components.obstacles import Solid
from components.terrain import Floats
from game.world import lights
from game.world.lights import Light
from game.world.machines.airframe import TYRE
from game.world.machines.trainer import trainer
from game.world.mesh import Mesh, block, joined, lathe, loft, rgba, rod

WHITE = rgba("#f8f8f4")
GLASS = rgba("#27425f")
_WICKER = rgba("#8a5a2e")
#: Road vehicles are drawn larger than life, as the houses are, so that they show from the air.
_CAR_SCALE = 1.35
#: A balloon's envelope, from its mouth up: radius and height.
_ENVELOPE = (
    (1.7, 4),
    (4.4, 7.5),
    (8, 12),
    (10.3, 16),
    (11, 19.5),
    (10.2, 23),
    (7.8, 26),
    (4.2, 28),
    (0, 28.7),
)
_GORES = 16


@dataclass(frozen=True, eq=False)
class Vehicle:
    #: A word for it, such as `boat`.
    kind: str
    #: With its normals. It faces north.
    mesh: Mesh
    #: It is not drawn from further than this many metres.
    seen_within: float
    lights: Sequence[Light] = ()
    #: Foam that it draws over the water.
    wake: Mesh | None = None
    #: The share of its colour that it has with no light on it, for one that light shines through.
    glow: float = 0
    #: Its outline on the ground, for one that flies.
    shadow: Mesh | None = None

    @cached_property
    def solid(self) -> Solid:
        return Solid(self.kind, self.mesh.corners)


def flat_shaded(*parts: Mesh) -> Mesh:
    mesh = joined(parts)
    return mesh.only(mesh.face_normals().any(axis=1)).faceted()


def cabin(width: float, length: float, bands: Sequence[tuple[float, Floats]], rake: float = 0) -> Mesh:
    """Bands of a height and a colour, under a roof. Its ends lean in by `rake` for each metre of height."""
    heights = np.cumsum([0, *(height for height, _ in bands)])
    rings = []
    for y in heights:
        x = width / 2 - y * rake / 5
        front = y * rake - length / 2
        back = length / 2 - y * rake / 2
        nose = [(x * 0.65, y, front), (x, y, front + x * 0.4)]
        rings.append([*nose, (x, y, back), (-x, y, back), *((-x, y, z) for x, y, z in reversed(nose))])
    rings.append([(0, heights[-1] + width / 30, 0)] * len(rings[0]))
    return loft(rings, np.array([*(colour for _, colour in bands), bands[-1][1]])[:, None])


def _road_vehicle(kind: str, width: float, length: float, *parts: Mesh) -> Vehicle:
    axle = lathe(
        ((0, -width / 2 - 0.04), (0.4, -width / 2 - 0.04), (0.4, width / 2 + 0.04), (0, width / 2 + 0.04)),
        6,
        TYRE,
    )
    axles = [axle.turned(90, "z").moved(0, 0.36, end * length * 0.31) for end in (-1, 1)]
    lamps = [
        Light(np.multiply((side * width / 3, 0.8, end * length / 2), _CAR_SCALE).tolist(), colour, size)
        for end, colour, size in ((-1, lights.WHITE, 1.2), (1, lights.RED, 0.6))
        for side in (-1, 1)
    ]
    return Vehicle(kind, flat_shaded(*parts, *axles).scaled(*[_CAR_SCALE] * 3), 1100, lamps)


def car(colour: str) -> Vehicle:
    paint = rgba(colour)
    body = cabin(1.9, 4.6, ((0.45, paint), (0.2, paint)), 0.2).moved(y=0.3)
    top = cabin(1.75, 2.9, ((0.5, GLASS), (0.08, paint)), 0.9).moved(0, 0.95, 0.3)
    return _road_vehicle("car", 1.9, 4.6, body, top)


def lorry(colour: str) -> Vehicle:
    paint = rgba(colour)
    cab = cabin(2.2, 2, ((1, paint), (0.7, GLASS), (0.15, paint)), 0.2).moved(0, 0.45, -2.4)
    return _road_vehicle("lorry", 2.2, 6.8, cab, block(2.3, 2.4, 4.7, WHITE).moved(0, 0.65, 1.05))


def bus(colour: str) -> Vehicle:
    body = cabin(2.5, 9.5, ((1.15, rgba(colour)), (0.9, GLASS), (0.35, WHITE)), 0.15).moved(y=0.4)
    return _road_vehicle("bus", 2.5, 9.5, body)


def balloon(colours: Sequence[str], twist: int) -> Vehicle:
    """The colours take turns from gore to gore, and move on by `twist` gores in each band."""
    bands, gores = np.indices((len(_ENVELOPE) - 1, _GORES))
    paints = np.array([rgba(colour) for colour in colours])
    envelope = lathe(_ENVELOPE, _GORES, paints[(gores + twist * bands) % len(paints)])
    mouth = lathe(((0, 4.6), _ENVELOPE[0]), _GORES, rgba("#ffb347"))
    basket = lathe(((0, 0), (1.1, 0), (1.3, 1.4), (0, 1.2)), 4, _WICKER)
    rope = rod((0.9, 1.4, 0.9), (1.2, 4.1, 1.2), 0.07, TYRE, 3)
    ropes = [rope.turned(side) for side in range(0, 360, 90)]
    burner = Light((0, 3.4, 0), lights.WARM, 4, period=5, duty=0.35, phase=twist / 3)
    return Vehicle("balloon", flat_shaded(envelope, mouth, basket, *ropes), 5000, (burner,), glow=0.45)


def light_aircraft() -> Vehicle:
    """Its place is that of its wheels. A spinning propeller would not be seen, and is left out."""
    model = trainer(Livery(body="#ffd21f", wings="#ffd21f", trim="#1b2f5e", stripe="#f7f7f4"))
    mesh = model.rigid().body.moved(y=model.stance[1])
    return Vehicle("aircraft", mesh, 2000, lights.navigation_lights(mesh), shadow=model.shadow)
