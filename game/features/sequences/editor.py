"""The screens on which a sequence is pasted, typed, or built from figures."""

import re
from collections.abc import Callable

from components.sequences import SequenceFigure
from game.errors import UserError
from game.features.sequences.drawing import SequenceCard
from game.features.sequences.library import (
    CATEGORIES,
    NamedSequence,
    read_sequence_file,
    sequence_files,
    sequence_folder,
    sequence_from,
)
from game.features.sequences.models import checked_models
from game.features.sequences.picker import picker_menu
from game.files.saved import replace_file
from game.input.clipboard import pasted_text
from game.interface.screens.keypad import Keypad
from game.interface.screens.menu import Menu, Row
from game.interface.screens.services import AppServices

#: The second page has what a maneuver's name and a break need.
_OLAN_KEYS = ("1234567890abcdefghijkmnopqrstuvwy-(),;^>", "1234567890abcdefghijklmnopqrstuvwxyz_=/-")
_LONGEST_TYPED = 1000
_CONTROL_V = "\x16"


class Editor(Menu):
    """`done` is given the sequence once it has been saved."""

    def __init__(self, app: AppServices, start: NamedSequence, done: Callable[[NamedSequence], None]) -> None:
        super().__init__(
            "Your sequence", self._rows, self._leave, card=self._card, aside=True, grows=True, width=0.6
        )
        self.app = app
        self.start = start
        self.done = done
        self.olan = ""
        self.figures: tuple[SequenceFigure, ...] = ()

    def type(self, letter: str) -> None:
        if letter == _CONTROL_V:
            self._paste()

    def _leave(self) -> None:
        app = self.app
        app.answer("")

        def discard() -> None:
            app.back()
            app.back()

        def save() -> None:
            app.back()
            self._ask_name()

        rows = [Row("Keep editing", app.back), Row("Save", save), Row("Discard", discard)]
        if self.figures:
            app.open(Menu("The sequence is not saved", lambda: rows, app.back))
        else:
            app.back()

    def _card(self) -> SequenceCard:
        return SequenceCard(
            "New sequence",
            self.figures,
            self.olan.replace(" ", "   ") or "Add figures, or write them in OLAN",
        )

    def _rows(self) -> list[Row]:
        app = self.app
        rows = [Row("Add a figure", lambda: app.open(picker_menu(app, self.olan, self._picked)))]
        if not app.window.mobile:
            rows.append(Row("Paste OLAN", self._paste))
        rows.append(Row("Type OLAN", self._ask_text))
        if self.figures:
            return [*rows, Row("Save", self._ask_name), Row("Remove the last", self._remove_last)]
        return [*rows, Row("Copy", self._copy, value=self.start.title)]

    def _take(self, text: str) -> bool:
        """Unless it is illegal: then the player is told why, and what there was stays."""
        try:
            sequence = sequence_from(text)
            checked_models(sequence.figures)
        except UserError as error:
            self.app.answer(str(error))
            return False
        self.app.answer("")
        self.olan = sequence.olan
        self.figures = sequence.figures
        return True

    def _copy(self) -> None:
        self._take(self.start.olan)

    def _picked(self, text: str) -> None:
        if self._take(text):
            self.app.back()

    def _paste(self) -> None:
        try:
            text = pasted_text()
        except UserError as error:
            self.app.answer(str(error))
            return
        if text.strip():
            self._take(f"{self.olan}\n{text}")
        else:
            self.app.answer("The clipboard holds no text")

    def _ask_text(self) -> None:
        self.app.open(Keypad("OLAN", self.olan, self._picked, self.app.back, _OLAN_KEYS, _LONGEST_TYPED))

    def _remove_last(self) -> None:
        if len(self.figures) > 1:
            self._take(self.olan[: self.olan.rindex(self.figures[-1].olan)])
        else:
            self.olan = ""
            self.figures = ()

    def _ask_name(self) -> None:
        self.app.open(Keypad("Its name", "", self._save, self.app.back))

    def _save(self, name: str) -> None:
        app = self.app
        stem = re.sub(r"[\W_]+", "_", name).strip("_")
        if not stem or stem.lower() in (*CATEGORIES, *sequence_files(app.tell)):
            app.answer(f"The name {name!r} is taken" if stem else "A name needs a letter or a digit")
            return
        path = sequence_folder() / f"{stem}.txt"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(path, f"{self.olan}\n")
            saved = read_sequence_file(path)
        except (OSError, UserError) as error:
            app.answer(f"The sequence could not be saved: {error}")
            return
        app.answer(f"Saved sequences/{path.name}")
        app.back()
        app.back()
        self.done(saved)
