"""What a screen may ask of the game around it, and what a mode gives the game for its own screens."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from game.files.progress import ProgressFile
from game.files.settings import Settings
from game.input.hub import Devices
from game.interface.screens.menu import Menu, Row
from game.mods.library import Mods
from game.network.game_plan import GamePlan
from game.network.link import Link
from game.rendering.engine.mixer import Mixer
from game.rendering.engine.window import Window
from game.rounds.controls import Control
from game.rounds.mode import Mode
from game.rounds.replays.playback import Playback
from game.rounds.replays.recorder import RoundRecorder
from game.rounds.replays.replay import Replay, ReplayInfo
from game.rounds.session import Session

#: A menu row's label, and what it does.
type Choice = tuple[str, Callable[[], None]]


@dataclass(frozen=True)
class Screens[Outcome]:
    #: Given True for the menu in front of the mode's intro.
    options: Callable[["AppServices", Mode, bool], Menu]
    #: Saves what a decided round has earned. It is called once.
    record: Callable[["AppServices", Session], Outcome]
    #: Shows what `record` returned, and changes nothing.
    results: Callable[["AppServices", Mode, Outcome], Menu]
    #: What else can be done with a replay of this mode.
    replay_choices: Callable[["AppServices", Mode, ReplayInfo], Sequence[Choice]] = lambda app, mode, info: ()
    #: What the mode adds to the pause menu of a round.
    pause_rows: Callable[["AppServices", Session], Sequence[Row]] = lambda app, session: ()
    #: The same, for a replay that is being watched.
    viewer_rows: Callable[["AppServices", Playback], Sequence[Row]] = lambda app, playback: ()
    #: True where its own results are shown for a round that enters no records too. Nothing is then saved.
    shows_unrecorded: bool = False


class Turn(NamedTuple):
    """One player's round in a series. It cannot be restarted or changed, and has its own results."""

    name: str
    draw: int
    screens: Screens[Any]
    #: Ends it with no score, and goes on to the next.
    give_up: Callable[[], None]
    #: Ends the whole series.
    end_all: Callable[[], None]


class AppServices(Protocol):
    window: Window
    mixer: Mixer
    devices: Devices
    settings: Settings
    mods: Mods
    link: Link
    progress: ProgressFile
    recorder: RoundRecorder
    #: Those that are open, with the front one last.
    menus: list[Menu]
    turn: Turn | None
    seed: int

    def tell(self, note: str) -> None: ...

    def answer(self, note: str) -> None:
        """Tell at once what came of a press, in place of the last such note."""

    def open(self, menu: Menu) -> None: ...

    def back(self) -> None: ...

    def change(self, **changes: Any) -> None:
        """Change some settings, and save them."""

    def rebind(self, mode: Mode, sources: dict[str, list[str] | None]) -> None: ...

    def controls_for(self, mode: Mode) -> list[Control]: ...

    def options_for(self, mode: Mode) -> dict[str, Any]:
        """Those of the mode's next round, for a menu to change."""

    def new_draw(self) -> int: ...

    def plan_for(self, mode: Mode) -> GamePlan:
        """To host the mode, with the options of its next round."""

    def open_options(self, mode: Mode) -> None: ...

    def enter(self, mode: Mode) -> None: ...

    def show_intro(self, mode: Mode, menu: Menu) -> None: ...

    def show_title(self, *menus: Menu) -> None: ...

    def start_round(self, mode: Mode, turn: Turn | None = None) -> None: ...

    def watch(self, replay: Replay, *, tick: int = 0) -> None: ...

    def leave_replay(self, otherwise: Menu) -> None:
        """Back to the round's menu from which it was opened; or else to the title, under this menu."""

    def leave(self) -> None: ...

    def quit(self) -> None: ...
