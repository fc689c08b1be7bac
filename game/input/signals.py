"""What every device is reduced to: named sources, each with a value from 0 to 1.

A source is `device:part`, such as `key:w` or `pad:face_a`. An axis is two sources, `pad:left_x+`
and `pad:left_x-`, so that keys, buttons and sticks can all be bound to anything.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.files.settings import Settings

#: An analogue source counts as pressed above the first value, and as let go again below the second.
PRESS = 0.5
RELEASE = 0.3
#: A pad's y is positive forward. A stick's pitch is positive pulled back, and its rudder to the left.
_SIDEWAYS = ("pad:left_x", "pad:right_x", "stick:roll")
_FORE_AND_AFT = ("pad:left_y", "pad:right_y", "stick:pitch")


class Signal(NamedTuple):
    source: str
    value: float


def family_of(source: str) -> str:
    """`key`, `pad`, `stick` or `tilt`. The mouse goes with the keyboard."""
    device = source.partition(":")[0]
    return "key" if device == "mouse" else device


def shaped(deflection: float, settings: Settings) -> float:
    """Rises from 0 at the edge of the dead zone, with no step, to 1 at full deflection."""
    live = max(min(abs(deflection), 1) - settings.dead_zone, 0) / (1 - settings.dead_zone)
    return float(live**settings.curve) * (1 if deflection > 0 else -1)


def halves(axis: str, deflection: float) -> Iterator[Signal]:
    yield Signal(f"{axis}+", max(deflection, 0))
    yield Signal(f"{axis}-", max(-deflection, 0))


def shaped_axis(axis: str, deflection: float, settings: Settings) -> Iterator[Signal]:
    """Both halves of a pad's or a stick's axis, with the player's dead zone, curve and inversion."""
    flipped = (settings.invert_x and axis in _SIDEWAYS) or (settings.invert_y and axis in _FORE_AND_AFT)
    return halves(axis, shaped(-deflection if flipped else deflection, settings))


def strongest(readings: Iterable[Signal]) -> dict[str, float]:
    """Each source's value, where several devices may give the same source."""
    values: dict[str, float] = {}
    for source, value in readings:
        values[source] = max(values.get(source, 0), value)
    return values


def changes(before: dict[str, float], now: dict[str, float]) -> list[Signal]:
    """A source that is left out is at zero."""
    latest = dict.fromkeys(before, 0.0) | now
    return [Signal(source, value) for source, value in latest.items() if value != before.get(source, 0)]


class Edges:
    """Tells presses from the stream of values, once each, however a stick trembles."""

    def __init__(self) -> None:
        self.down: set[str] = set()

    def change(self, signal: Signal) -> bool | None:
        """True if the source has just gone down, False if it has just come up."""
        if signal.value > PRESS and signal.source not in self.down:
            self.down.add(signal.source)
            return True
        if signal.value < RELEASE and signal.source in self.down:
            self.down.remove(signal.source)
            return False
        return None
