"""The replay screens: the lists, one replay's choices, and the rows that a round's menus gain."""

import zlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from components.aero import Airframe
from components.challenge import Course
from game.files.content.aircraft import AIRCRAFT
from game.files.content.courses import COURSES
from game.files.content.shelf import Shelf
from game.files.folders import user_folder
from game.files.player.saved import replace_file
from game.mistakes import Mistake
from game.modes import MODES
from game.modes.mode import Mode
from game.replays.acmi import write_acmi
from game.replays.archive import labels_in, replay_folder
from game.replays.ghosts import course_of
from game.replays.replay import Label, read_replay
from game.replays.titles import details_of, outcome_of, title_of
from game.screens.controls import help_lines
from game.screens.menu import Menu, Row
from game.screens.settings import settings_menu
from game.session import Session

if TYPE_CHECKING:
    from game.app import App

_WIDTH = 1.05
_SHELVES = (
    ("recent", "Recent", "Your last 20 rounds"),
    ("best", "Personal bests", "One for each race, challenge and mission"),
    ("", "Saved and shared", "What you have saved, and files from friends"),
)


def replays_menu(app: "App") -> Menu:
    rows = [
        Row(title, partial(_open_shelf, app, shelf, title), detail=detail)
        for shelf, title, detail in _SHELVES
    ]
    return Menu("Replays", lambda: rows, app.back, width=_WIDTH)


def _open_shelf(app: "App", shelf: str, title: str) -> None:
    rows = [
        Row(
            title_of(label),
            partial(_open_replay, app, label),
            value=outcome_of(label),
            detail=details_of(label) + ("" if shelf else f"   ·   {label.name}"),
        )
        for label in labels_in(shelf, app.tell)
    ]
    lines = (
        () if rows else ("None yet",) if shelf else ("None yet. Put friends' files in", str(replay_folder()))
    )
    app.open(Menu(title, lambda: rows, app.back, lines, width=_WIDTH))


def _open_replay(app: "App", label: Label) -> None:
    def keep() -> None:
        path = replay_folder() / f"{label.name}-{int(label.header.when)}{label.path.suffix}"
        replace_file(path, label.path.read_bytes())
        app.tell(f"Saved {path}")

    def export() -> None:
        path = user_folder() / "exports" / f"{label.name}.txt.acmi"
        write_acmi(read_replay(label.path), path)
        app.tell(f"Saved {path}")

    def race(course: Course) -> None:
        island, theirs = MODES["island"], label.header.chosen()
        aircraft = theirs["aircraft"]
        app.options_for(island).update(
            flight=theirs["flight"],
            aircraft=aircraft and _as_ours(AIRCRAFT, aircraft, lambda one: replace(one, name="", title="")),
            course=_as_ours(COURSES, course, lambda one: one.layout),
            ghost=str(label.path),
            terrain=None,
        )
        app.start_round(island)

    choices: list[tuple[str, Callable[[], None]]] = [("Watch", lambda: app.watch(read_replay(label.path)))]
    if course := course_of(label):
        choices.append(("Race its ghost", partial(race, course)))
    if label.path.parent != replay_folder():
        choices.append(("Save", keep))
    choices.append(("Export for Tacview", export))
    rows = [Row(name, partial(_attempt, app, choice)) for name, choice in choices]
    app.open(
        Menu(title_of(label), lambda: rows, app.back, (details_of(label), outcome_of(label)), width=_WIDTH)
    )


def _as_ours[T: (Course, Airframe)](shelf: Shelf[T], theirs: T, alike: Callable[[T], object]) -> T:
    """A friend's file may share its name with another of ours, whose best time must not be lost to it."""
    for ours in shelf.usable(lambda note: None):
        if alike(ours) == alike(theirs):
            return ours
    mark = zlib.crc32(repr(alike(theirs)).encode())
    return shelf.from_text(shelf.texts[theirs], f"{theirs.name[:40]}-{mark:08x}")


def _attempt(app: "App", choice: Callable[[], None]) -> None:
    try:
        choice()
    except Mistake as mistake:
        app.tell(str(mistake))
    except OSError as error:
        app.tell(f"{error.filename}: {error.strerror}")


def with_replay_rows(app: "App", session: Session, menu: Menu) -> Menu:
    """A round's menu, with a row for its replay before the last."""

    def save() -> None:
        if path := app.keeper.save(session):
            app.tell(f"Saved {path}")

    def watch() -> None:
        if path := app.keeper.so_far(session):
            app.watch(read_replay(path))

    rows, decided = menu.rows, menu.back is None
    # To watch is to leave the round, which a party cannot do, and which is for a round that is over.
    added = [Row("Watch replay", partial(_attempt, app, watch))] * (decided and not app.party) + [
        Row("Save replay", save)
    ]

    def with_added() -> list[Row]:
        own = list(rows())
        at = len(own) - (own[-1].label == "Leave")
        return own[:at] + added + own[at:]

    menu.rows = with_added
    return menu


def viewer_menu(app: "App", mode: Mode) -> Menu:
    rows = [
        Row("Resume", app.back),
        Row("Settings", lambda: app.open(settings_menu(app))),
        Row("Leave", lambda: app.show_title(replays_menu(app))),
    ]
    return Menu("Replay", lambda: rows, app.back, help=lambda: help_lines(app, mode), width=0.56)
