"""The moon and the stars, as directions from the eye."""

import numpy as np

from components.space import Triple
from components.terrain import Floats
from game.world.mesh import Mesh, fan, joined, rgba, unit
from game.world.noise import smoothstep

MOON_RADIUS = 0.036
#: Each of the moon's seas: right, up and radius, as shares of the moon's radius.
_SEAS = ((-0.3, 0.42, 0.3), (-0.55, 0.02, 0.27), (0.2, 0.4, 0.2), (0.42, 0.1, 0.22), (-0.2, -0.38, 0.18))
_SEA_COLOUR = rgba("#d5dae2")
_STARS = 1400
#: Faint ones, along a band.
_MILKY_WAY = 1100
_GALACTIC_POLE = unit(np.array((0.8, 0.5, 0.33)))
_STAR_COLOURS = np.array([rgba(code) for code in ("#ffffff", "#cfe0ff", "#b4ccff", "#ffe9c4", "#ffffff")])


def ring_about(centre: Triple | Floats, corners: int) -> Floats:
    """Unit steps at right angles to a direction, once round it, with the first repeated."""
    across = unit(np.cross(centre, (0, 1, 0)))
    angles = np.linspace(2 * np.pi, 0, corners + 1)[:, None]
    ring: Floats = np.cos(angles) * across + np.sin(angles) * np.cross(centre, across)
    return ring


def moon_seas(moon: Triple) -> Mesh:
    right, up = ring_about(moon, 4)[:2]
    rim = ring_about(moon, 9)[:0:-1]
    return joined(
        fan(moon + (right * x + up * y + rim * radius) * MOON_RADIUS, _SEA_COLOUR) for x, y, radius in _SEAS
    ).two_sided()


def stars(moon: Triple, darkness: float) -> Mesh:
    """Each is a triangle of no size, for `star.vert`. They are the same on every night."""
    generator = np.random.default_rng(0)
    band = generator.normal(size=(_MILKY_WAY, 3))
    band -= (band @ _GALACTIC_POLE)[:, None] * _GALACTIC_POLE * 0.87
    directions = unit(np.concatenate([generator.normal(size=(_STARS, 3)), band]))
    directions *= np.sign(directions[:, 1:2])
    brightness = np.append(
        0.42 + 0.58 * generator.random(_STARS) ** 3, generator.uniform(0.2, 0.5, _MILKY_WAY)
    )
    # The horizon's haze, the moon's glare and the twilight each hide the faintest first.
    brightness *= smoothstep(0.02, 0.22, directions[:, 1])
    brightness *= smoothstep(0.05, 0.24, np.linalg.norm(directions - moon, axis=1))
    brightness -= (1 - darkness) * 1.5
    colours = generator.choice(_STAR_COLOURS, len(directions))
    colours[:, 3] = brightness
    return Mesh.of(directions.repeat(3, axis=0), colours).only(brightness > 0.08)
