"""The sky's dome, its sun and its clouds. All are built around the eye."""

import numpy as np

from components.terrain import Floats
from game.world.mesh import Mesh, cut_cells, joined, lathe, rgba, unit
from game.world.noise import smoothstep
from game.world.weather import Weather

RADIUS = 26_000
_ELEVATIONS = (0, 1.5, 4, 8, 13, 19, 26, 33, 41, 50, 62, 76, 90)
_CLOUDS = 30
_PUFF = ((0, -0.22), (0.85, -0.2), (1, 0.1), (0.72, 0.55), (0, 0.78))


def sky_colour(weather: Weather, directions: Floats) -> Floats:
    """At the horizon this is exactly the colour that distant land fades to."""
    height = np.clip(directions[..., 1:2], 0, 1)
    blue = 1 - (1 - height) ** 3.4
    colour = rgba(weather.horizon) + (rgba(weather.zenith) - rgba(weather.horizon)) * blue
    nearness = np.maximum(directions @ np.array(weather.sun_vector), 0)[..., None]
    glow = weather.sunny * (0.3 * nearness**6 + 0.45 * nearness**50) * smoothstep(0, 0.12, height)
    glowing: Floats = colour + (rgba("#fff6dc") - colour) * glow
    return glowing


def dome(weather: Weather) -> Mesh:
    up, around = np.meshgrid(np.radians(_ELEVATIONS), np.linspace(2 * np.pi, 0, 41), indexing="ij")
    directions = np.stack([np.cos(up) * np.cos(around), np.sin(up), np.cos(up) * np.sin(around)], axis=-1)
    vault = Mesh.of(cut_cells(directions * RADIUS), cut_cells(sky_colour(weather, directions)))
    return joined([vault, _sun(weather)]) if weather.sunny else vault


def _sun(weather: Weather) -> Mesh:
    centre = np.array(weather.sun_vector)
    across = unit(np.cross(centre, (0, 1, 0)))
    angles = np.linspace(2 * np.pi, 0, 21)[:, None]
    rim = np.cos(angles) * across + np.sin(angles) * np.cross(centre, across)
    directions = unit(np.array([centre + rim * radius for radius in (0, 0.03, 0.036, 0.07, 0.15)]))
    whiteness = np.array((1, 1, 0.7, 0.3, 0))[:, None, None]
    colours = sky_colour(weather, directions) * (1 - whiteness) + rgba("#fffdf2") * whiteness
    return Mesh.of(cut_cells(directions * RADIUS * 0.95), cut_cells(colours))


def clouds(weather: Weather, seed: int) -> Mesh:
    generator = np.random.default_rng(seed)
    puff = lathe(_PUFF, 7, rgba("#ffffff"))
    puffs = []
    for cloud in range(_CLOUDS):
        bearing = cloud * 2.4
        elevation = np.radians(7.5 + 36 * generator.random() ** 2.4)
        outward, along = np.array(
            [(np.cos(bearing), 0, np.sin(bearing)), (-np.sin(bearing), 0, np.cos(bearing))]
        )
        centre = (
            (outward * np.cos(elevation) + (0, np.sin(elevation), 0)) * RADIUS * generator.uniform(0.6, 0.75)
        )
        size = generator.uniform(330, 560) * (1 + elevation * 1.5)
        for offset in (-1.7, -0.9, 0, 0.9, 1.6)[cloud % 2 :]:
            radius = size * (1.15 - 0.33 * abs(offset)) * generator.uniform(0.8, 1.2)
            place = (
                centre
                + (along * offset + outward * generator.uniform(-0.5, 0.5)) * size
                + (0, radius * 0.2, 0)
            )
            puffs.append(puff.corners * radius + place)
    shape = Mesh.of(np.concatenate(puffs), rgba("#ffffff"))
    facing_the_eye = (shape.face_normals() * shape.corners[:, 0]).sum(axis=1) < 0
    shape = shape.only(facing_the_eye)
    brightness = smoothstep(-1, 0.5, shape.face_normals() @ unit(np.add(weather.sun, (0, 0.9, 0))))
    shaded = np.append(np.array(weather.skylight) + 0.16, 1)
    sunny = np.append(np.add(weather.skylight, weather.sunlight), 1)
    colours = (shaded + (np.minimum(sunny, 1) - shaded) * brightness[:, None])[:, None]
    directions = unit(shape.corners)
    veil = 0.55 * (1 - smoothstep(0.05, 0.35, directions[..., 1:2]))
    return Mesh.of(shape.corners, colours + (sky_colour(weather, directions) - colours) * veil)
