"""Finds the run to race against."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from components.challenge import Course
from components.replay import PLAYER, SAMPLE_TICKS, Ghost
from components.space import TICKS_PER_SECOND
from game.mistakes import Mistake
from game.modes.island.options import race_name
from game.replays.archive import SUFFIX, best_path, labels_in, replay_folder
from game.replays.replay import Label, read_label, read_replay
from systems.challenges.race import clock_text


def course_of(label: Label) -> Course | None:
    """The course that a replay holds a finished run of."""
    with suppress(Mistake):
        if label.result and label.result.won:
            return label.header.chosen().get("course")
    return None


def offered_ghosts(course: Course, tell: Callable[[str], None]) -> list[tuple[str, str]]:
    """The player's best, none, and the saved runs of this course."""
    runs = (
        label
        for label in labels_in("", tell)
        if (theirs := course_of(label)) and theirs.layout == course.layout
    )
    listed = [
        (str(label.path), f"{clock_text(label.result.seconds)} {label.name}")
        for label in runs
        if label.result
    ]
    return [("best", "Your best"), ("none", "None"), *listed]


def ghost_for(options: Mapping[str, Any]) -> Ghost | None:
    """The option `ghost` is `best`, `none`, or a replay: its path, or its name in the user's folder."""
    wanted, course = options.get("ghost", "none"), options.get("course")
    if options.get("terrain"):
        return None
    if wanted.lower() == "none" or (wanted.lower() == "best" and not course):
        return None
    if wanted.lower() == "best":
        with suppress(Mistake):
            return _ghost(best_path("island", race_name(options)), course)
        return None
    places = (Path(wanted), replay_folder() / wanted, replay_folder() / f"{wanted}{SUFFIX}")
    return _ghost(next((place for place in places if os.path.isfile(place)), places[0]), course)  # noqa: PTH113


def _ghost(path: Path, course: Course | None) -> Ghost:
    label = read_label(path)
    theirs = course_of(label)
    if label.result is None or theirs is None:
        raise Mistake(f"{path}: it holds no finished race")
    if course is None or theirs.layout != course.layout:
        raise Mistake(f"{path}: it is a run of another course, {theirs.name!r}")
    track, start = read_replay(path).footage.tracks[PLAYER], label.result.start
    finish = start + round(label.result.seconds * TICKS_PER_SECOND)
    return Ghost(replace(track, samples=track.samples[: finish // SAMPLE_TICKS + 1].copy()), start, finish)
