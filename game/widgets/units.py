"""Figures in the player's chosen units."""

import re

_FOOT = 0.3048
_KNOT = 1852 / 3600


def height_in(units: str, metres: float) -> tuple[int, str]:
    return (round(metres / _FOOT), "ft") if units == "aviation" else (round(metres), "m")


def speed_in(units: str, metres_per_second: float) -> tuple[int, str]:
    return (
        (round(metres_per_second / _KNOT), "kt")
        if units == "aviation"
        else (round(metres_per_second * 3.6), "km/h")
    )


def sentence_in(units: str, text: str) -> str:
    """A message from the simulation, which always speaks in metres."""
    return re.sub(r"(-?\d+) m\b", lambda match: "{} {}".format(*height_in(units, int(match[1]))), text)
