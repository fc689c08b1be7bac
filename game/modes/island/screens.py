"""The island's screens: its options, with a ghost to race, and a race's result."""

import zlib
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from components.discoveries import Discoveries, Explorer
from components.races import MEDALS, Course, Race, medal_within
from components.real_flight import Airframe
from components.scoring import Score
from game.features.island import is_roomy
from game.features.island.chart import island_chart
from game.features.races.courses import COURSES, chosen_course, race_name
from game.features.races.ghosts import GHOST_RULES
from game.features.races.medals import medal_times
from game.features.races.times import best_time, note_race
from game.features.real_flight.aircraft import AIRCRAFT
from game.files.content import ContentLoader
from game.interface.screens.cards import Card
from game.interface.screens.menu import Menu, Row, choice_row
from game.interface.screens.options import options_menu
from game.interface.screens.results import TIME, Amount, Record, Result, medal_headline, results_menu
from game.interface.screens.services import AppServices, Choice, Screens
from game.modes.island.course_card import CourseCard, IslandCard, target_text
from game.modes.island.discoveries import listed
from game.modes.island.discovery_list import discoveries_row
from game.rounds.mode import Mode
from game.rounds.replays.replay import ReplayInfo
from game.rounds.session import Session
from systems.resources import resource

#: The options that the scene behind the intro shows.
_SEEN_IN_INTRO = ("weather", "time", "terrain", "voids", "sea", "flight", "aircraft")
#: No more than six of these show at once, and so they fit on the first page.
_MAIN_OPTIONS = ("course", "flight", "aircraft", "start", "weather", "time")


class _Finish(NamedTuple):
    course: Course
    seconds: float
    medal_times: tuple[float, ...]
    #: Before this run.
    best: float | None


def _options(app: AppServices, mode: Mode, is_intro: bool) -> Menu:
    chosen = app.options_for(mode)
    ghosts = cache(lambda course: GHOST_RULES.offered({"course": course}, app.tell))

    # As the land behind it is, which is made already.
    for_real_flight = not is_intro and chosen["flight"] == "real"
    built_in = [course for course in COURSES.usable(app.tell) if course.name in COURSES.built_in()]

    discoveries = cache(partial(listed, app.seed, for_real_flight))

    def best_on(course: Course) -> float | None:
        return best_time(app.progress, race_name({**chosen, "course": course}), course)

    def medal_on(course: Course) -> str | None:
        best = best_on(course)
        return None if best is None else medal_within(best, medal_times({**chosen, "course": course}))

    @cache
    def card() -> Card | None:
        if chosen["terrain"]:
            return None
        chart = island_chart(app.seed, for_real_flight)
        if course := chosen_course(chosen):
            return CourseCard(chart, course, medal_times(chosen), best_on(course), app.settings.units)
        return IslandCard(chart, tuple((course.title, medal_on(course)) for course in built_in))

    def rows_after(key: str) -> list[Row]:
        course = chosen_course(chosen)
        if course and key == "course":
            return [
                choice_row("Ghost", ghosts(course), chosen["ghost"], lambda ghost: chosen.update(ghost=ghost))
            ]
        if not course and not chosen["terrain"] and key == _MAIN_OPTIONS[-1]:
            return [discoveries_row(app, discoveries(), partial(island_chart, app.seed, for_real_flight))]
        return []

    def picked(key: str) -> None:
        card.cache_clear()
        if key == "course" and chosen["ghost"] != "none":  # A friend's run is of one course only.
            chosen["ghost"] = "best"
        if is_intro and key in _SEEN_IN_INTRO:
            app.show_intro(mode, menu)

    menu = options_menu(app, mode, is_intro, rows_after=rows_after, picked=picked, first=_MAIN_OPTIONS)
    menu.card = card
    menu.aside = True
    return menu


def _pause_rows(app: AppServices, session: Session) -> list[Row]:
    if session.component(Explorer) is None:
        return []
    chart = partial(island_chart, session.setup.seed, is_roomy(session.setup))
    return [discoveries_row(app, resource(Discoveries).listed, chart)]


def _record(app: AppServices, session: Session) -> _Finish:
    name = session.seated(Score).challenge
    race = session.seated(Race)
    splits = [round(split, 3) for split in race.splits]
    best = best_time(app.progress, name, race.course)
    note_race(app.progress, name, splits, race.course.layout)
    return _Finish(race.course, race.splits[-1], medal_times(session.setup.options), best)


def _results(app: AppServices, mode: Mode, finish: _Finish) -> Menu:
    medal = medal_within(finish.seconds, finish.medal_times)
    time = Amount(finish.seconds, TIME)
    missed = [most for most in finish.medal_times if most < finish.seconds]
    details = []
    if missed:
        details.append(
            (f"To reach {MEDALS[len(missed) - 1]}", f"{TIME.gap_text(finish.seconds - missed[-1])} faster")
        )
    result = Result(
        medal_headline(medal, "Finished"),
        won=True,
        amount=time,
        record=Record(time, finish.best),
        medal=medal,
        medal_targets=tuple(map(target_text, finish.medal_times)),
        details=tuple(details),
    )
    return results_menu(app, mode, finish.course.title, result)


def _replay_choices(app: AppServices, mode: Mode, info: ReplayInfo) -> list[Choice]:
    theirs = GHOST_RULES.finished_in(info)
    if theirs is None:
        return []

    def race() -> None:
        aircraft = theirs["aircraft"]
        app.options_for(mode).update(
            {key: theirs[key] for key in ("flight", "energy", "wind", "wind_from")},
            aircraft=aircraft and _as_ours(AIRCRAFT, aircraft, lambda one: replace(one, name="", title="")),
            course=_as_ours(COURSES, theirs["course"], lambda one: one.layout),
            ghost=str(info.path),
            terrain=None,
        )
        app.start_round(mode)

    return [("Fly against its ghost", race)]


def _as_ours[T: (Course, Airframe)](loader: ContentLoader[T], theirs: T, alike: Callable[[T], object]) -> T:
    """A friend's file may share its name with another of ours, whose best time must not be lost to it."""
    for ours in loader.usable(lambda note: None):
        if alike(ours) == alike(theirs):
            return ours
    mark = zlib.crc32(repr(alike(theirs)).encode())
    return loader.from_table(loader.tables[theirs], f"{theirs.name[:40]}-{mark:08x}")


SCREENS = Screens(_options, _record, _results, _replay_choices, _pause_rows)
