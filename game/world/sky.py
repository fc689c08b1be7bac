"""The sky's dome, its sun, moon and far clouds. All are built around the eye."""

import numpy as np

from components.space import Triple
from components.terrain import Floats
from game.world.mesh import Mesh, cut_cells, joined, lathe, rgba, unit
from game.world.night_sky import MOON_RADIUS, moon_seas, ring_about
from game.world.noise import smoothstep
from game.world.weather import Weather

RADIUS = 26_000
_ELEVATIONS = (0, 1.5, 4, 8, 13, 19, 26, 33, 41, 50, 62, 76, 90)
#: Rings about each one's middle: the radius, and how much of the sky's colour is outshone there.
_SUN = ((0, 1), (0.03, 1), (0.036, 0.7), (0.07, 0.3), (0.15, 0))
_MOON = ((0, 1), (MOON_RADIUS, 1), (MOON_RADIUS + 0.002, 0.26), (0.06, 0.1), (0.13, 0))
_MOON_GLOW = rgba("#7f9fe0")
_CLOUDS = 30
_PUFF = ((0, -0.22), (0.85, -0.2), (1, 0.1), (0.72, 0.55), (0, 0.78))


def sky_colour(weather: Weather, directions: Floats) -> Floats:
    """At the horizon this is exactly the colour that distant land fades to."""
    height = np.clip(directions[..., 1:2], 0, 1)
    blue = 1 - (1 - height) ** 3.4
    colour: Floats = rgba(weather.horizon) + (rgba(weather.zenith) - rgba(weather.horizon)) * blue
    sun = np.array(weather.sun_seen)
    if weather.afterglow:
        sunward = (1 + unit(directions * (1, 0, 1)) @ unit(sun * (1, 0, 1)))[..., None] / 2
        band = smoothstep(0, 0.04, height) * np.exp(-height / (0.05 + 0.17 * sunward))
        colour += (rgba(weather.glow) - colour) * band * weather.afterglow * (0.12 + 1.05 * sunward**3)
    colour += (rgba(weather.glow) - colour) * _glow(directions, sun, height)
    if weather.moon:
        moonlight = _glow(directions, np.array(weather.moon), height) * weather.darkness
        colour += (_MOON_GLOW - colour) * moonlight * 0.42
    return colour


def _glow(directions: Floats, source: Floats, height: Floats) -> Floats:
    nearness = np.maximum(directions @ source, 0)[..., None]
    glow: Floats = (0.3 * nearness**6 + 0.45 * nearness**50) * smoothstep(0, 0.12, height)
    return glow


def dome(weather: Weather) -> Mesh:
    """Over a deck with no gaps, it is the sky that is seen from above the deck."""
    weather = weather.above or weather
    up, around = np.meshgrid(np.radians(_ELEVATIONS), np.linspace(2 * np.pi, 0, 41), indexing="ij")
    directions = np.stack([np.cos(up) * np.cos(around), np.sin(up), np.cos(up) * np.sin(around)], axis=-1)
    parts = [Mesh.of(cut_cells(directions * RADIUS), cut_cells(sky_colour(weather, directions)))]
    if weather.sun_seen[1] > 0:
        parts.append(_disc(weather, weather.sun_seen, _SUN, rgba("#fffdf2")))
    if weather.moon:
        parts.append(_disc(weather, weather.moon, _MOON, rgba("#f3f5f4")))
        parts.append(moon_seas(weather.moon).scaled(*[RADIUS * 0.9] * 3))
    return joined(parts)


def _disc(weather: Weather, centre: Triple, rings: tuple[tuple[float, float], ...], colour: Floats) -> Mesh:
    rim = ring_about(centre, 20)
    directions = unit(np.array([centre + rim * radius for radius, _ in rings]))
    whiteness = np.array([share for _, share in rings])[:, None, None]
    if weather.true_sun:  # A low sun sinks into the haze.
        whiteness = whiteness * smoothstep(0, 0.025, directions[..., 1:2])
    colours = sky_colour(weather, directions) * (1 - whiteness) + colour * whiteness
    return Mesh.of(cut_cells(directions * RADIUS * 0.95), cut_cells(colours))


def clouds(weather: Weather, seed: int) -> Mesh:
    weather = weather.above or weather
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
    shaded = np.append(np.array(weather.skylight) + 0.16 * np.array(weather.tint), 1)
    sunny = np.append(np.add(weather.skylight, weather.sunlight), 1)
    colours = (shaded + (np.minimum(sunny, 1) - shaded) * brightness[:, None])[:, None]
    colours[..., :3] *= 1 - 0.3 * weather.darkness**2
    directions = unit(shape.corners)
    veil = 0.55 * (1 - smoothstep(0.05, 0.35, directions[..., 1:2]))
    return Mesh.of(shape.corners, colours + (sky_colour(weather, directions) - colours) * veil)
