"""The time of day and the weather. A ground's view lights its land by them."""

from components.sky import CloudDeck, Rain
from components.terrain import HeightField
from game.errors import UserError
from game.files.clock_times import NAMED_TIMES, ClockTime, read_clock_time
from game.files.options import Chosen, Option
from game.rounds.feature import Feature
from game.rounds.setup import Setup
from game.world.conditions import CLOUD_BASE, WEATHER_KINDS, chosen_kind, chosen_time, is_sunset
from systems.pilots import first_start
from systems.resources import add_resource, resource
from systems.wind import seeded_gusts

_OFFERED = ("dawn", "morning", "noon", "afternoon", "evening", "dusk", "night")


def _add_time(setup: Setup) -> None:
    if time := chosen_time(setup.options):
        add_resource(time)


def _check_time(chosen: Chosen) -> None:
    if chosen["time"] and is_sunset(chosen):
        raise UserError("weather=sunset has a time of its own; leave out the time, or choose another weather")


def _add_weather(setup: Setup) -> None:
    kind = chosen_kind(setup.options)
    if not kind.cover:
        return
    start = first_start().position
    base = max(resource(HeightField).surface_at(start.x, start.z), 0) + CLOUD_BASE
    deck = CloudDeck(base, base + kind.depth, kind.cover)
    add_resource(deck)
    if kind.rain:
        add_resource(Rain(kind.rain, kind.lightning))
    if kind.gusts:
        add_resource(seeded_gusts(setup.seed, kind.gusts, deck.top))


TIME_OF_DAY = Feature(
    "time_of_day",
    build=_add_time,
    options={
        "time": Option(
            None,
            read=read_clock_time,
            label="Time",
            offered=((None, "Default"), *((ClockTime(NAMED_TIMES[name]), name.title()) for name in _OFFERED)),
            check=_check_time,
            inherited=True,
            shown_if=lambda chosen: not is_sunset(chosen),
        )
    },
)
WEATHER = Feature(
    "weather",
    needs=("ground",),
    build=_add_weather,
    options={"weather": Option.of_words("Weather", tuple(WEATHER_KINDS), inherited=True)},
    view=f"{__name__}.view:VIEW",
)
