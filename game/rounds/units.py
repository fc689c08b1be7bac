"""Figures in the player's chosen units."""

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


def length_text(units: str, metres: float) -> str:
    return "{} {}".format(*height_in(units, metres))


def speed_text(units: str, metres_per_second: float) -> str:
    return "{} {}".format(*speed_in(units, metres_per_second))


def sink_text(units: str, metres_per_second: float) -> str:
    if units == "aviation":
        return f"{round(metres_per_second / _FOOT * 60, -1):.0f}\N{NO-BREAK SPACE}ft/min"
    return f"{metres_per_second:.1f}\N{NO-BREAK SPACE}m/s"


def climb_text(units: str, metres_per_second: float) -> str:
    if units == "aviation":
        return f"{metres_per_second / _KNOT:+z.1f} kt"
    return f"{metres_per_second:+z.1f} m/s"


def compass_heading(yaw: float) -> int:
    """Degrees clockwise from north."""
    return round(-yaw) % 360


def clock_text(seconds: float) -> str:
    minutes, hundredths = divmod(round(seconds * 100), 6000)
    return f"{minutes}:{hundredths / 100:05.2f}"


def short_clock_text(seconds: float) -> str:
    """Minutes and whole seconds."""
    return clock_text(seconds)[:-3]
