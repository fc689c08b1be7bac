"""The replay screens: the lists, one replay's choices, and the rows that a round's menus gain."""

from collections.abc import Callable, Sequence
from functools import partial

from game.errors import UserError
from game.files.folders import user_folder
from game.files.saved import replace_file
from game.interface.screens.controls import help_lines
from game.interface.screens.menu import Menu, Row
from game.interface.screens.modes import screens_of
from game.interface.screens.services import AppServices, Choice
from game.interface.screens.settings import settings_menu
from game.rounds.mode import MODES, Mode
from game.rounds.replays.acmi import write_acmi
from game.rounds.replays.archive import replay_folder, replays_in
from game.rounds.replays.replay import ReplayInfo, read_replay
from game.rounds.replays.titles import details_of, outcome_of, title_of
from game.rounds.session import Session
from game.rounds.wording import DOT

_WIDTH = 1.05
_FOLDERS = (
    ("recent", "Recent", "Your last 20 rounds"),
    ("best", "Personal bests", "One for each race, challenge and mission"),
    ("", "Saved and shared", "What you have saved, and files from friends"),
)


def replays_menu(app: AppServices) -> Menu:
    rows = [
        Row(title, partial(_open_folder, app, folder, title), detail=detail)
        for folder, title, detail in _FOLDERS
    ]
    return Menu("Replays", lambda: rows, app.back, width=_WIDTH)


def _open_folder(app: AppServices, folder: str, title: str) -> None:
    rows = [
        Row(
            title_of(info),
            partial(_open_replay, app, info),
            value=outcome_of(info),
            detail=details_of(info) + ("" if folder else DOT + info.name),
        )
        for info in replays_in(folder, app.tell)
    ]
    lines = (
        () if rows else ("None yet",) if folder else ("None yet. Put friends' files in", str(replay_folder()))
    )
    app.open(Menu(title, lambda: rows, app.back, lines, width=_WIDTH))


def _open_replay(app: AppServices, info: ReplayInfo) -> None:
    def keep() -> None:
        path = replay_folder() / f"{info.name}-{int(info.header.when)}{info.path.suffix}"
        replace_file(path, info.path.read_bytes())
        app.tell(f"Saved {path}")

    def export() -> None:
        path = user_folder() / "exports" / f"{info.name}.txt.acmi"
        write_acmi(read_replay(info.path), path)
        app.tell(f"Saved {path}")

    mode = MODES[info.header.mode]
    choices: list[Choice] = [("Watch", lambda: app.watch(read_replay(info.path)))]
    choices += screens_of(mode).replay_choices(app, mode, info)
    if info.path.parent != replay_folder():
        choices.append(("Save", keep))
    choices.append(("Export for Tacview", export))
    rows = [Row(name, partial(_attempt, app, choice)) for name, choice in choices]
    outcome = outcome_of(info)
    lines = (details_of(info), outcome and f"Result: {outcome}")
    app.open(Menu(title_of(info), lambda: rows, app.back, lines, width=_WIDTH))


def _attempt(app: AppServices, choice: Callable[[], None]) -> None:
    try:
        choice()
    except UserError as error:
        app.tell(str(error))
    except OSError as error:
        app.tell(f"{error.filename}: {error.strerror}")


def with_replay_rows(app: AppServices, session: Session, menu: Menu) -> Menu:
    """A round's menu, with a row for its replay before the last."""

    def save() -> None:
        if path := app.recorder.save(session):
            app.tell(f"Saved {path}")

    def watch() -> None:
        app.watch(read_replay(app.recorder.so_far(session)))

    rows = menu.rows
    decided = menu.back is None
    added = [Row("Save replay", save)]
    if decided and not app.turn:
        added.insert(0, Row("Watch replay", partial(_attempt, app, watch)))

    def with_added() -> list[Row]:
        own = list(rows())
        way_out = app.turn.end_all if app.turn else app.leave
        at = len(own) - (own[-1].activate == way_out)
        return own[:at] + added + own[at:]

    menu.rows = with_added
    return menu


def viewer_menu(app: AppServices, mode: Mode, modes_own: Sequence[Row] = ()) -> Menu:
    rows = [
        Row("Resume", app.back),
        *modes_own,
        Row("Settings", lambda: app.open(settings_menu(app))),
        Row("Leave", lambda: app.leave_replay(replays_menu(app))),
    ]
    return Menu("Replay", lambda: rows, app.back, help=lambda: help_lines(app, mode), width=0.56)
