"""The island's screens: its options, with a ghost to race, and a race's result."""

from functools import cache
from typing import TYPE_CHECKING

from components.challenge import MEDALS, Race, Score
from game.modes.island.options import chosen_course, race_name
from game.modes.mode import Mode
from game.replays.ghosts import offered_ghosts
from game.screens.menu import Menu, Row
from game.screens.options import options_menu
from game.screens.results import results_menu
from game.screens.settings import choice_row
from systems.challenges.race import clock_text
from systems.queries import the

if TYPE_CHECKING:
    from game.app import App


#: The options that the scene behind the intro shows.
_SEEN_IN_INTRO = ("weather", "terrain", "voids", "sea", "flight", "aircraft")


def island_options(app: "App", mode: Mode, is_intro: bool) -> Menu:
    chosen, ghosts = app.options_for(mode), cache(lambda course: offered_ghosts(course, app.tell))

    def record() -> str:
        course = chosen_course(chosen)
        if course and (splits := app.progress.best_splits.get(f"{mode.name}/{race_name(chosen)}")):
            return f"Best: {clock_text(splits[-1])}  {course.medal_for(splits[-1]) or ''}".strip()
        return ""

    def ghost_rows(key: str) -> list[Row]:
        if key != "course" or (course := chosen_course(chosen)) is None:
            return []
        return [
            choice_row("Ghost", ghosts(course), chosen["ghost"], lambda ghost: chosen.update(ghost=ghost))
        ]

    def picked(key: str) -> None:
        if key == "course" and chosen["ghost"] != "none":  # A friend's run is of one course only.
            chosen["ghost"] = "best"
        if is_intro and key in _SEEN_IN_INTRO:
            app.show_intro(mode, menu)

    menu = options_menu(app, mode, is_intro, record, ghost_rows, picked)
    return menu


def race_results(app: "App", mode: Mode, score: Score) -> Menu:
    key, race = f"{mode.name}/{score.challenge}", the(Race)
    course = race.course
    new_best = app.progress.note_race(key, [round(split, 3) for split in race.splits], course.layout)
    medal = course.medal_for(race.splits[-1])
    targets = (
        f"{name.title()} {clock_text(time)[:-3]}"
        for name, time in zip(MEDALS, course.medal_times, strict=True)
    )
    return results_menu(
        app,
        mode,
        f"{medal.title()} medal!" if medal else "Finished",
        f"{course.title} in {clock_text(race.splits[-1])}",
        "A new best!" if new_best else f"Your best is {clock_text(app.progress.best_splits[key][-1])}",
        "   ·   ".join(targets),
    )
