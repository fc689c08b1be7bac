"""The time and the weather that a round's options ask for."""

from typing import NamedTuple

from components.sky import TimeOfDay
from game.files.clock_times import ClockTime
from game.files.options import Chosen


class WeatherKind(NamedTuple):
    #: The share of the sky that the deck covers, and its depth in metres.
    cover: float = 0
    depth: float = 0
    #: How much the deck darkens what is below it, from 0 to 1.
    gloom: float = 0
    rain: float = 0
    lightning: bool = False
    #: The speed of a typical gust, in metres a second.
    gusts: float = 0
    fog: bool = False


#: `sunset` is a clear sky in a light of its own.
WEATHER_KINDS = {
    "clear": WeatherKind(),
    "overcast": WeatherKind(cover=1, depth=260, fog=True),
    "sunset": WeatherKind(),
    "cloudy": WeatherKind(cover=0.35, depth=380, gusts=0.9),
    "rain": WeatherKind(cover=1, depth=340, gloom=0.4, rain=0.55, gusts=1.8),
    "storm": WeatherKind(cover=1, depth=480, gloom=1, rain=1, lightning=True, gusts=3.4),
}
#: Metres above the ground at the start. The highest built-in ring and the highest jet are below it.
CLOUD_BASE = 680


def chosen_kind(options: Chosen) -> WeatherKind:
    return WEATHER_KINDS.get(options.get("weather", "clear"), WeatherKind())


def chosen_time(options: Chosen) -> TimeOfDay | None:
    """A mode that lacks the feature may have another option of this name, such as a time limit."""
    time = options.get("time")
    return TimeOfDay(time.hours) if isinstance(time, ClockTime) and not is_sunset(options) else None


def is_sunset(options: Chosen) -> bool:
    return options.get("weather") == "sunset"
