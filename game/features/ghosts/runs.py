"""Finds the run to race against."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from components.ghosts import GhostRun
from components.races import Course
from components.replays import SAMPLE_TICKS
from components.space import TICKS_PER_SECOND
from game.errors import UserError
from game.features.races.courses import race_name
from game.features.races.times import RACING_MODE
from game.rounds.replays.archive import SUFFIX, best_path, replay_folder, replays_in
from game.rounds.replays.replay import ReplayInfo, read_info, read_replay
from game.rounds.units import clock_text


def course_of(info: ReplayInfo) -> Course | None:
    """The course that a replay holds a finished run of."""
    with suppress(UserError):
        if info.result and info.result.won and not (info.header.is_changed or info.header.mod_mode):
            return info.header.chosen().get("course")
    return None


def offered_ghosts(course: Course, tell: Callable[[str], None]) -> list[tuple[str, str]]:
    """The player's best, none, and the saved runs of this course."""
    runs = (
        info
        for info in replays_in("", tell)
        if (theirs := course_of(info)) and theirs.layout == course.layout
    )
    listed = [
        (str(info.path), f"{clock_text(info.result.seconds)} {info.name}") for info in runs if info.result
    ]
    return [("best", "Your best"), ("none", "None"), *listed]


def ghost_for(options: Mapping[str, Any]) -> GhostRun | None:
    """The option `ghost` is `best`, `none`, or a replay: its path, or its name in the user's folder."""
    wanted = options.get("ghost", "none")
    course = options.get("course")
    if options.get("terrain"):
        return None
    if wanted.lower() == "none" or (wanted.lower() == "best" and not course):
        return None
    if wanted.lower() == "best":
        with suppress(UserError):
            return _ghost(best_path(RACING_MODE, race_name(options)), course)
        return None
    places = (Path(wanted), replay_folder() / wanted, replay_folder() / f"{wanted}{SUFFIX}")
    return _ghost(next((place for place in places if os.path.isfile(place)), places[0]), course)  # noqa: PTH113


def _ghost(path: Path, course: Course | None) -> GhostRun:
    info = read_info(path)
    theirs = course_of(info)
    if info.header.is_changed or info.header.mod_mode:
        raise UserError(f"{path}: a mod changed that round, so it cannot be raced")
    if info.result is None or theirs is None:
        raise UserError(f"{path}: it holds no finished race")
    if course is None or theirs.layout != course.layout:
        raise UserError(f"{path}: it is a run of another course, {theirs.name!r}")
    track = read_replay(path).footage.tracks[0]
    start = info.result.start
    finish = start + round(info.result.seconds * TICKS_PER_SECOND)
    return GhostRun(replace(track, samples=track.samples[: finish // SAMPLE_TICKS + 1].copy()), start, finish)
