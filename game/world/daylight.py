"""The light of each hour, and what a deck of cloud makes of it."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from components.sky import TimeOfDay
from components.space import Triple, Vector, orientation_of
from components.terrain import Floats
from game.files.options import Chosen
from game.world.conditions import WeatherKind, chosen_kind, chosen_time, is_sunset
from game.world.mesh import colour_code, rgba
from game.world.weather import CLEAR, OVERCAST, SUNSET, Weather


class _Light(NamedTuple):
    """With the sun this many degrees up. Below the horizon, `sunlight` is the afterglow's or the moon's."""

    elevation: float
    sunlight: Triple
    skylight: Triple
    morning_horizon: str
    evening_horizon: str
    zenith: str
    glow: str
    afterglow: float


_LIGHTS = (
    _Light(-15, (0.27, 0.33, 0.41), (0.17, 0.22, 0.38), "#22345c", "#22345c", "#060b22", "#22345c", 0),
    _Light(-8, (0.24, 0.24, 0.33), (0.26, 0.30, 0.49), "#414c84", "#4a467c", "#0e1744", "#c96a5c", 0.6),
    _Light(-2, (0.56, 0.29, 0.20), (0.38, 0.37, 0.57), "#b791ae", "#c4808a", "#222f78", "#ff9440", 1),
    _Light(2, (0.95, 0.48, 0.24), (0.50, 0.46, 0.62), "#f2b4a6", "#f4a074", "#35479a", "#ffc060", 0.9),
    _Light(10, (0.98, 0.63, 0.28), (0.57, 0.56, 0.67), "#f3d8c2", "#f6cd9e", "#3860b8", "#ffe6a8", 0.45),
    _Light(22, (0.74, 0.60, 0.38), (0.61, 0.66, 0.77), "#d5e2ee", "#dbe0e4", "#2d6bcb", "#fff2d0", 0),
    _Light(34, CLEAR.sunlight, CLEAR.skylight, CLEAR.horizon, CLEAR.horizon, CLEAR.zenith, CLEAR.glow, 0),
    _Light(54, (0.54, 0.50, 0.39), (0.60, 0.66, 0.75), "#c6e2f6", "#c6e2f6", "#2270da", "#fffbea", 0),
)
#: With the sun lower than this, the moon lights the land.
_MOONLIT_BELOW = -8
#: Land is lit from at least this many degrees up, as level ground would else be as dull as its shadows.
_LOWEST_SUN = 11
_LOWEST_MOON = 33
_LUMINANCE = np.array((0.3, 0.55, 0.15))
#: The distances of haze under rain, and in the heaviest storm.
_RAIN_HAZE = np.array((2300, 7500))
_STORM_HAZE = np.array((1700, 6000))


def weather_for(options: Chosen, usual: Weather = CLEAR) -> Weather:
    """`usual` is the mode's own light, for a round that names no time."""
    kind = chosen_kind(options)
    if time := chosen_time(options):
        clear = clear_at(time)
    elif is_sunset(options):
        clear = SUNSET
    elif kind.fog and usual == CLEAR:
        return replace(OVERCAST, above=replace(CLEAR, sun=OVERCAST.sun))
    else:
        clear = usual
    return _under_cloud(clear, kind) if kind.cover == 1 else clear


def clear_at(time: TimeOfDay) -> Weather:
    elevation = time.sun_elevation

    def between(values: list[Triple] | list[Floats]) -> Floats:
        elevations = [light.elevation for light in _LIGHTS]
        return np.array([np.interp(elevation, elevations, column) for column in np.transpose(values)])

    def colour(field: str) -> str:
        return colour_code(between([rgba(getattr(light, field)) for light in _LIGHTS]))

    moon = _moon_at(time.hours)
    moonlit = elevation < _MOONLIT_BELOW
    weather = Weather(
        sun=_raised(moon, _LOWEST_MOON) if moonlit else _raised(time.sun, _LOWEST_SUN),
        sunlight=_triple(between([light.sunlight for light in _LIGHTS])),
        skylight=_triple(between([light.skylight for light in _LIGHTS])),
        horizon=colour("morning_horizon" if time.hours < 12 else "evening_horizon"),
        zenith=colour("zenith"),
        haze=CLEAR.haze,
        glow=colour("glow"),
        afterglow=float(between([np.array([light.afterglow]) for light in _LIGHTS])[0]),
        true_sun=_triple(time.sun),
        moon=_triple(moon) if elevation < 0 else None,
        darkness=1 - time.daylight,
    )
    return _tinted(weather)


def _moon_at(hours: float) -> Vector:
    """It crosses the north, low down, because that is the way that every mode begins by facing."""
    past_midnight = (hours + 12) % 24 - 12
    turn = orientation_of(yaw=past_midnight * 6 - 10, pitch=13 - past_midnight**2 / 9)
    return turn.xform(Vector(0, 0, -1))


def _raised(direction: Vector, least_degrees: float) -> Triple:
    level = math.hypot(direction.x, direction.z)
    up = max(direction.y, level * math.tan(math.radians(least_degrees)))
    return _triple(Vector(direction.x, up, direction.z).normalized())


def _under_cloud(clear: Weather, kind: WeatherKind) -> Weather:
    """Grey, and as bright as the day above allows. Night is dimmed less, so that it can still be flown in."""
    brightness = float(np.minimum(clear.level_light @ _LUMINANCE, 1))
    day = 1 - clear.darkness
    dimming = 1 - kind.gloom * (0.12 + 0.26 * day)
    cold = np.array((1 - 0.14 * kind.gloom, 1 - 0.03 * kind.gloom, 1 + 0.12 * kind.gloom))

    def greyed(colour: Floats, kept: float) -> Floats:
        hue = colour / (colour @ _LUMINANCE)
        toned: Floats = (1 + (hue - 1) * kept) * cold * dimming
        return toned

    horizon = rgba(clear.horizon)[:3]
    mist = greyed(horizon, 0.6 - 0.35 * day) * min(horizon @ _LUMINANCE * 0.82, 0.6 if kind.fog else 0.7)
    light = greyed(clear.level_light, 0.9 - 0.6 * day) * brightness
    haze = _RAIN_HAZE + (_STORM_HAZE - _RAIN_HAZE) * kind.gloom
    weather = Weather(
        sun=clear.sun,
        sunlight=_triple(light * 0.42),
        skylight=_triple(light * 0.66),
        horizon=colour_code(mist),
        zenith=colour_code(mist),
        haze=None if kind.fog else (float(haze[0]), float(haze[1])),
        fog=OVERCAST.fog if kind.fog else None,
        sunny=False,
        true_sun=(0, -1, 0),
        darkness=max(clear.darkness, 0.75 * kind.gloom),
        above=clear,
    )
    return _tinted(weather)


def _tinted(weather: Weather) -> Weather:
    return replace(weather, tint=_triple(np.minimum(weather.level_light / CLEAR.level_light, 1)))


def _triple(values: Floats | Vector) -> Triple:
    return float(values[0]), float(values[1]), float(values[2])
