"""Entering a name or a line: by typing, or on a grid of letters that a stick or a finger can work."""

from collections.abc import Callable, Sequence
from functools import partial

from components.seats import Rect
from game.files.settings import LONGEST_NAME
from game.interface.screens.layout import ENTRY_HEIGHT, GAP, PADDING, ROW_HEIGHT, Layout, Target
from game.interface.screens.menu import Menu, Row
from game.interface.screens.navigation import Navigation

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-.'!1234567890"
#: Shift steps through these.
_PAGES = (_LETTERS, _LETTERS.lower(), "àáâäåæçèéêëìíîïñòóôöøùúûüßÅÉÖÜ<>&_?@#*()")
_DONE = len(_LETTERS) + 3
#: Of a longer text, only the end is shown.
_SHOWN = 56
_COLUMNS = 10
_WIDTH = 1.16
#: The bottom row: each key's first column, and how many it spans.
_WIDE_KEYS = ((0, 2), (2, 3), (5, 2), (7, 3))


class Keypad(Menu):
    def __init__(
        self,
        title: str,
        name: str,
        done: Callable[[str], None],
        back: Callable[[], None],
        pages: Sequence[str] = _PAGES,
        longest: int = LONGEST_NAME,
    ) -> None:
        """Each page has 40 letters."""
        super().__init__(title, self._keys, back, width=_WIDTH, capture=self._press, focus=_DONE)
        self._done = done
        self._pages = pages
        self._longest = longest
        self._page = 0
        self._set(name)

    def type(self, letter: str) -> None:
        """After a real key, Enter finishes."""
        if letter.isprintable():
            self.focus = _DONE
        self._add(letter)

    def _add(self, letter: str) -> None:
        if letter.isprintable() and len(self.name) < self._longest:
            self._set(self.name + letter)

    def layout(self, aspect: float, ui_scale: float) -> Layout:
        scale = min(ui_scale, aspect / (_WIDTH + 0.05), 1.2)
        size, gap, padding, width = (part * scale for part in (ROW_HEIGHT, GAP, PADDING, _WIDTH))
        above = padding + size + (ENTRY_HEIGHT + 2 * GAP) * scale
        height = above + 5 * (size + gap) - gap + padding
        panel = Rect((aspect - width) / 2, (1 - height) / 2, width, height)
        heading = Rect(panel.left + padding, panel.top + padding, width - 2 * padding, size)
        step = (heading.width + gap) / _COLUMNS
        rows = {
            at: Rect(
                heading.left + column * step, panel.top + above + row * (size + gap), span * step - gap, size
            )
            for at, (row, column, span) in enumerate(_cells())
        }
        targets = [Target(rect, "accept", at) for at, rect in rows.items()]
        return Layout(panel, heading, rows, [Target(heading._replace(width=size), "back"), *targets], scale)

    def command(self, command: str) -> None:
        steps = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}
        if command not in steps:
            super().command(command)
            return
        row, column, span = _cells()[self.focus]
        down, right = steps[command]
        row = (row + down) % 5
        column = (column + (span if right > 0 else right)) % _COLUMNS
        self.focus = next(
            at
            for at, (on, first, wide) in enumerate(_cells())
            if on == row and first <= column < first + wide
        )

    def _set(self, name: str) -> None:
        self.name = name
        self.entry = f"{name}_" if len(name) <= _SHOWN else f"...{name[-_SHOWN:]}_"

    def _press(self, source: str) -> None:
        """Letter keys type, so of the keyboard's menu keys only the arrows, Enter and Esc are left."""
        types = source.startswith("key:") and not source.startswith(("key:arrow", "key:enter", "key:escape"))
        if source == "key:backspace":
            self._set(self.name[:-1])
        elif not types and (command := Navigation().press(source)):
            self.command(command)

    def _keys(self) -> list[Row]:
        def tap(letter: str) -> None:
            self._add(letter)
            if self._pages is _PAGES:  # Each word of a name begins with a capital.
                self._page = 0 if letter == " " else 1

        def shift() -> None:
            self._page = (self._page + 1) % len(self._pages)

        def finish() -> None:
            if self.name.strip():
                self._done(self.name.strip())

        letters = self._pages[self._page]
        actions: list[tuple[str, Callable[[], None]]] = [(letter, partial(tap, letter)) for letter in letters]
        actions += [("Shift", shift), ("Space", partial(tap, " "))]
        actions += [("Delete", lambda: self._set(self.name[:-1])), ("Done", finish)]
        return [Row(label, action, centred=True) for label, action in actions]


def _cells() -> list[tuple[int, int, int]]:
    """Each key's row, first column and width in columns."""
    return [(*divmod(at, _COLUMNS), 1) for at in range(len(_LETTERS))] + [(4, *key) for key in _WIDE_KEYS]
