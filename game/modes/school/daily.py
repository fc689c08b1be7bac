"""Makes a day's challenge from its date alone, as the values of a lesson's file.

A change here gives everyone another challenge. A replay carries its own, and so still opens.
"""

import datetime
import re
from random import Random
from typing import Any

from components.space import heading_vector
from game.errors import UserError, quoted
from game.features.island.plan import LONG_STRIP

type Table = dict[str, Any]

_WEATHERS = ("clear", "clear", "cloudy", "cloudy", "sunset", "overcast", "rain", "storm")
_TIMES = ("dawn", "morning", "noon", "afternoon", "evening", "dusk", "night")
#: Rings stand over the sea, so many metres from the island's middle and so high.
_RING_DISTANCES = (1560, 1720)
_RING_HEIGHTS = (60, 150)
_RINGS = 11
#: Each of these ends about where it began, so any order of them stays in the box.
_FIGURES = ("o", "h", "c2", "2j", "1", "h")
_SORTIES = {
    "intercept": "Stop the bombers",
    "escort": "Bring the bombers home",
    "balloons": "Burn the balloons",
}


def day_named(typed: str) -> datetime.date | None:
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", typed.strip()):
        return None
    try:
        return datetime.date.fromisoformat(typed.strip())
    except ValueError:
        raise UserError(f"{quoted(typed)} is no date; write the year, the month and the day") from None


def daily_table(day: datetime.date) -> Table:
    """The four kinds come in turn."""
    chance = Random(day.toordinal())
    weather = chance.choice(_WEATHERS)
    sky = {"weather": weather} | ({} if weather == "sunset" else {"time": chance.choice(_TIMES)})
    table = (_race, _landing, _sequence, _sortie)[day.toordinal() % 4](chance, sky)
    return table | {"title": f"{table['title']}, {day.day} {day:%b %Y}"}


def _race(chance: Random, sky: Table) -> Table:
    side = chance.choice((-1, 1))
    bearing = chance.uniform(0, 360)
    places = []
    for _ in range(_RINGS + 1):
        x, _, z = heading_vector(bearing) * chance.uniform(*_RING_DISTANCES)
        places.append([round(x), round(chance.uniform(*_RING_HEIGHTS)), round(z)])
        bearing += side * chance.uniform(11, 15)
    start, *rings = places
    return {
        "title": "Race",
        "about": "Fly through the middle of every ring along the coast, by the shortest way.",
        "flight": "arcade",
        "start": start,
        "radius": 16,
        "options": sky | {"solid": "off"},
        "steps": [{"reach": ring, "say": "Through the middle", "par": 10.5} for ring in rings],
    }


def _landing(chance: Random, sky: Table) -> Table:
    wind = {"wind": chance.randint(1, 6), "wind_from": chance.randrange(200, 341, 10)}
    out = chance.randint(1500, 1900)
    threshold = LONG_STRIP.centre.x + LONG_STRIP.half_length
    return {
        "title": "Landing",
        "about": "Join the approach, touch down on the mark, and stop.",
        "flight": "real",
        "start": [threshold + out, chance.randint(110, 150), LONG_STRIP.centre.z + chance.randint(60, 500)],
        "heading": chance.randrange(270, 321, 5),
        "speed": 40,
        "options": sky | wind,
        "steps": [{"land": True, "spot": 20, "say": "Land on the mark"}],
    }


def _sequence(chance: Random, sky: Table) -> Table:
    """The box reaches up into any cloud, so the day has only its light and its wind."""
    return {
        "title": "Sequence",
        "about": "Fly four figures for the judges, as the caller gives them.",
        "flight": "contest",
        "options": {"time": sky.get("time", "sunset"), "wind": chance.randint(0, 5)},
        "gold": 85,
        "steps": [{"sequence": " ".join(chance.sample(_FIGURES, 4))}],
    }


def _sortie(chance: Random, sky: Table) -> Table:
    kind = chance.choice(list(_SORTIES))
    battle = {
        "round": "sortie",
        "sortie": kind,
        "number": chance.randint(1, 9999),
        "enemies": chance.randint(1, 2),
    }
    return {
        "title": "Sortie",
        "about": f"{_SORTIES[kind]}, with a wingman. Shoot well, and keep your aircraft whole.",
        "flight": "dogfight",
        "options": sky | battle,
        "steps": [{"win": True, "say": _SORTIES[kind], "par": 110}],
    }
