"""What can be chosen for a flight over the island."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from components.challenge import Course
from game.files.content.aircraft import AIRCRAFT, aircraft_or_default, find_aircraft, offered_aircraft
from game.files.content.courses import COURSES, find_course, offered_courses
from game.modes.mode import Option
from game.terrain.options import TERRAIN_OPTIONS

VIEWS = ("follow", "top", "cockpit")
WEATHERS = ("clear", "overcast", "sunset")
_WINDS = ((0.0, "Calm"), (3.0, "Light"), (7.0, "Fresh"), (12.0, "Strong"))


def _when_real(option: Option, for_player: str | float | None = None) -> Option:
    return replace(option, for_player=for_player, shown_if=lambda chosen: chosen["flight"] == "real")


OPTIONS = {
    "course": Option(
        None,
        label="Course",
        find=find_course,
        list_offers=offered_courses,
        shelf=COURSES,
        not_with="terrain",
    ),
    "ghost": Option("none", find=str, for_player="best"),
    "flight": Option.of_words("Flight", ("arcade", "real")),
    "aircraft": _when_real(
        Option(None, label="Aircraft", find=find_aircraft, list_offers=offered_aircraft, shelf=AIRCRAFT)
    ),
    "start": replace(
        Option.of_words("Start", ("air", "strip", "approach")),
        for_player="strip",
        shown_if=lambda chosen: chosen["flight"] == "real" and not (chosen["terrain"] or chosen["course"]),
    ),
    "assist": _when_real(Option.of_words("Assist", ("off", "on")), for_player="on"),
    "wind": _when_real(Option(0.0, limits=(0, 15), label="Wind", offered=_WINDS), for_player=3.0),
    "wind_from": Option(260.0, limits=(0, 360)),
    "weather": Option.of_words("Weather", WEATHERS),
    "camera": Option.of_words("View", VIEWS),
    **TERRAIN_OPTIONS,
}


def chosen_course(options: Mapping[str, Any]) -> Course | None:
    """A course is laid out on the island, and on no other ground."""
    return None if options["terrain"] else options["course"]


def race_name(options: Mapping[str, Any]) -> str:
    """In real flight each aircraft has best times of its own."""
    aircraft = f"/{aircraft_or_default(options['aircraft']).name}" if options["flight"] == "real" else ""
    return f"{options['course'].name}{aircraft}"
