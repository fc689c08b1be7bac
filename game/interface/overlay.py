"""What is drawn over every scene: the menu, the loading screen, first-play help and short notes."""

import sys
from collections import deque
from collections.abc import Sequence

from game.interface.hud.banners import pill
from game.interface.loading import Loading
from game.interface.screens.menu import Menu
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.help import draw_help, first_help_layout
from game.interface.widgets.menus import draw_loading, draw_menu
from game.rendering.engine.window import Window

_SECONDS_PER_LETTER = 0.05
_SHORTEST_NOTE_SECONDS = 2.5


class Notes:
    """Messages for the player, shown one at a time. They also go to standard error."""

    def __init__(self) -> None:
        self._waiting: deque[str] = deque(maxlen=8)
        self._shown_for = 0.0
        self._told_once: set[str] = set()
        self._answer = ""

    def add_once(self, note: str) -> None:
        """For what would otherwise be told at every restart."""
        if note not in self._told_once:
            self._told_once.add(note)
            self.add(note)

    def add(self, note: str) -> None:
        if note not in self._waiting:
            print(note, file=sys.stderr)
            self._waiting.append(note)

    def interrupt(self, note: str) -> None:
        """For what must not wait its turn."""
        print(note, file=sys.stderr)
        self._waiting.appendleft(note)
        self._shown_for = 0

    def answer(self, note: str) -> None:
        """It takes the place of the last answer. An empty one only takes that away."""
        if self._answer:
            self.withdraw(self._answer)
        self._answer = note
        if note:
            self.interrupt(note)

    def withdraw(self, beginning: str) -> None:
        """Drop the notes that begin so, as they are true no longer."""
        if self._waiting and self._waiting[0].startswith(beginning):
            self._shown_for = 0
        for note in [note for note in self._waiting if note.startswith(beginning)]:
            self._waiting.remove(note)

    def current(self, frame_seconds: float) -> str:
        if (
            self._waiting
            and self._shown_for > _SHORTEST_NOTE_SECONDS + len(self._waiting[0]) * _SECONDS_PER_LETTER
        ):
            self._waiting.popleft()
            self._shown_for = 0
        self._shown_for += min(frame_seconds, 0.1) if self._waiting else 0
        return self._waiting[0] if self._waiting else ""


class Overlay:
    def __init__(self, window: Window) -> None:
        self._help, self._menu, self._card, self._loading, self._note = (
            Canvas(window, window.interface, n) for n in range(1, 6)
        )

    def draw(
        self,
        menu: Menu | None,
        loading: Loading | None,
        controls: Sequence[tuple[str, str]],
        note: str,
        scale: float,
        help_from: float = 0,
    ) -> None:
        """The help begins no higher than `help_from`, in screen heights from the top."""
        draw_menu(self._menu, self._card, menu, scale)
        if loading:
            self._loading.root.show()
            draw_loading(self._loading, loading.title, loading.progress)
        else:
            self._loading.root.hide()
        window = self._help.window
        if self._help.is_stale(controls, scale, help_from):
            with self._help.redraw():
                if controls:
                    room, size = first_help_layout(
                        len(controls), window.aspect, scale, window.mobile, help_from
                    )
                    draw_help(self._help, room, controls, size, theme.GLASS)
        height = 0.9 if menu else 0.7  # There it covers the least of a menu.
        if self._note.is_stale(note, height):
            with self._note.redraw():
                if note:
                    pill(
                        self._note, note, height - 0.04 * min(len(note) // 40, 6), 0.03, theme.TEXT, theme.INK
                    )
