"""The replay screens: the lists, one replay's choices, and the rows that a round's menus gain."""

from collections.abc import Callable, Sequence
from functools import partial

from game.errors import UserError
from game.files.folders import user_folder
from game.files.saved import replace_file
from game.interface.screens.controls import help_lines
from game.interface.screens.host import Choice, Host
from game.interface.screens.menu import Menu, Row
from game.interface.screens.modes import screens_of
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


def replays_menu(host: Host) -> Menu:
    rows = [
        Row(title, partial(_open_folder, host, folder, title), detail=detail)
        for folder, title, detail in _FOLDERS
    ]
    return Menu("Replays", lambda: rows, host.back, width=_WIDTH)


def _open_folder(host: Host, folder: str, title: str) -> None:
    rows = [
        Row(
            title_of(info),
            partial(_open_replay, host, info),
            value=outcome_of(info),
            detail=details_of(info) + ("" if folder else DOT + info.name),
        )
        for info in replays_in(folder, host.tell)
    ]
    lines = (
        () if rows else ("None yet",) if folder else ("None yet. Put friends' files in", str(replay_folder()))
    )
    host.open(Menu(title, lambda: rows, host.back, lines, width=_WIDTH))


def _open_replay(host: Host, info: ReplayInfo) -> None:
    def keep() -> None:
        path = replay_folder() / f"{info.name}-{int(info.header.when)}{info.path.suffix}"
        replace_file(path, info.path.read_bytes())
        host.tell(f"Saved {path}")

    def export() -> None:
        path = user_folder() / "exports" / f"{info.name}.txt.acmi"
        write_acmi(read_replay(info.path), path)
        host.tell(f"Saved {path}")

    mode = MODES[info.header.mode]
    choices: list[Choice] = [("Watch", lambda: host.watch(read_replay(info.path)))]
    choices += screens_of(mode).replay_choices(host, mode, info)
    if info.path.parent != replay_folder():
        choices.append(("Save", keep))
    choices.append(("Export for Tacview", export))
    rows = [Row(name, partial(_attempt, host, choice)) for name, choice in choices]
    host.open(
        Menu(title_of(info), lambda: rows, host.back, (details_of(info), outcome_of(info)), width=_WIDTH)
    )


def _attempt(host: Host, choice: Callable[[], None]) -> None:
    try:
        choice()
    except UserError as error:
        host.tell(str(error))
    except OSError as error:
        host.tell(f"{error.filename}: {error.strerror}")


def with_replay_rows(host: Host, session: Session, menu: Menu) -> Menu:
    """A round's menu, with a row for its replay before the last."""

    def save() -> None:
        if path := host.recorder.save(session):
            host.tell(f"Saved {path}")

    def watch() -> None:
        host.watch(read_replay(host.recorder.so_far(session)))

    rows = menu.rows
    decided = menu.back is None
    added = [Row("Save replay", save)]
    if decided and not host.turn:  # To watch is to leave the round.
        added.insert(0, Row("Watch replay", partial(_attempt, host, watch)))

    def with_added() -> list[Row]:
        own = list(rows())
        at = len(own) - (own[-1].activate == host.leave)
        return own[:at] + added + own[at:]

    menu.rows = with_added
    return menu


def viewer_menu(host: Host, mode: Mode, modes_own: Sequence[Row] = ()) -> Menu:
    rows = [
        Row("Resume", host.back),
        *modes_own,
        Row("Settings", lambda: host.open(settings_menu(host))),
        Row("Leave", lambda: host.show_title(replays_menu(host))),
    ]
    return Menu("Replay", lambda: rows, host.back, help=lambda: help_lines(host, mode), width=0.56)
