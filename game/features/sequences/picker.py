"""The screen on which one figure is picked, with its rolls."""

from collections.abc import Callable
from functools import partial

from components.sequences import SequenceFigure
from game.errors import UserError
from game.features.aerobatics.library import Library
from game.features.sequences.drawing import SequenceCard
from game.features.sequences.library import sequence_from
from game.interface.screens.menu import Menu, Row, choice_row
from game.interface.screens.services import AppServices
from systems.aerobatics.catalogue import figures_among
from systems.aerobatics.figure import traits_of
from systems.sequences.catalogue import BASES, Base
from systems.sequences.reading import MOST_K
from systems.sequences.rotations import ROTATIONS
from systems.sequences.writing import rotation_name, rotations_for, word_for

_FAMILIES = {
    "1": "Lines",
    "2": "Turns",
    "5": "Stall turns",
    "6": "Stall turns",
    "7": "Loops",
    "8": "Combinations",
}
_MANEUVERS = "Maneuvers"
_PLACES = {"A": "First roll", "B": "Middle roll", "C": "Last roll"}
_USUAL_K = 12


def _family_of(base: Base) -> str:
    return _FAMILIES[base.aresti[0][0] if base.aresti else "2"]


class _Picker:
    """It offers only what can follow the sequence so far."""

    def __init__(self, olan: str) -> None:
        self.olan = olan
        inverted = bool(olan) and sequence_from(olan).figures[-1].exit.inverted
        self.families: dict[str, list[Base | str]] = {}
        for base in BASES:
            if base.starts_inverted == inverted:
                self.families.setdefault(_family_of(base), []).append(base)
        if not inverted:
            systems = figures_among(Library().systems.values(), timed_too=False)
            usable = (
                each
                for each in systems
                if not (traits_of(each).open_ended or traits_of(each).starts_inverted)
            )
            self.families[_MANEUVERS] = [each.name for each in usable]
        self.k = _USUAL_K
        self.pick_family("Loops")

    def pick_family(self, family: str) -> None:
        self.family = family
        self.pick(self.families[family][0])

    def pick(self, figure: Base | str) -> None:
        self.figure = figure
        self.switch = ""
        self.rotations = {}
        if isinstance(figure, Base):
            self.rotations = {place: rotations_for(figure, line)[0] for place, line in figure.places.items()}

    def text(self, switch: str | None = None) -> str:
        if isinstance(self.figure, str):
            return f"{self.olan} {self.figure}={self.k}"
        return (
            f"{self.olan} {word_for(self.figure, self.rotations, self.switch if switch is None else switch)}"
        )

    def picked(self, switch: str | None = None) -> SequenceFigure | None:
        try:
            return sequence_from(self.text(switch)).figures[-1]
        except UserError:
            return None

    def rows(self) -> list[Row]:
        figures = [(each, _title_of(each)) for each in self.families[self.family]]
        rows = [
            choice_row("Family", [(name, name) for name in self.families], self.family, self.pick_family),
            choice_row("Figure", figures, self.figure, self.pick),
        ]
        if isinstance(self.figure, str):
            return [
                *rows,
                choice_row(
                    "K", [(k, str(k)) for k in range(1, MOST_K + 1)], self.k, partial(setattr, self, "k")
                ),
            ]
        for place, line in self.figure.places.items():
            offered = [(each, _rotation_title(each)) for each in rotations_for(self.figure, line)]
            label = _PLACES[place] if len(self.rotations) > 1 else "Roll"
            rows.append(
                choice_row(label, offered, self.rotations[place], partial(self.rotations.__setitem__, place))
            )
        return [*rows, *self._exit_rows()]

    def _exit_rows(self) -> list[Row]:
        usual = self.picked("")
        other = next(
            (mark for mark in "^>" if (found := self.picked(mark)) and usual and found.exit != usual.exit), ""
        )
        if not other:
            self.switch = ""
            return []
        self.switch = self.switch and other
        return [
            choice_row(
                "Exit",
                (("", "Usual"), (other, "The other way")),
                self.switch,
                partial(setattr, self, "switch"),
            )
        ]

    def card(self) -> SequenceCard:
        figure = self.picked()
        if figure is None:
            return SequenceCard("No more figures fit", ())
        return SequenceCard(figure.name, (figure,), "   ".join((figure.olan, *figure.aresti)))


def _title_of(figure: Base | str) -> str:
    if isinstance(figure, str):
        return figure.replace("_", " ").capitalize()
    return f"{figure.name} (inv.)" if figure.ends_inverted and not figure.starts_inverted else figure.name


def _rotation_title(written: str) -> str:
    return rotation_name(ROTATIONS[written]).capitalize() if written else "None"


def picker_menu(app: AppServices, olan: str, add: Callable[[str], None]) -> Menu:
    """`add` is given the whole sequence, with the new figure at its end."""
    picker = _Picker(olan)
    shown: dict[str, tuple[list[Row], SequenceCard]] = {}

    def view() -> tuple[list[Row], SequenceCard]:
        """It is asked for in every frame, and reading a sequence takes too long for that."""
        key = f"{picker.family} {picker.figure} {picker.text()}"
        if key not in shown:
            shown.clear()
            shown[key] = ([*picker.rows(), Row("Add", lambda: add(picker.text()))], picker.card())
        return shown[key]

    return Menu(
        "Add a figure",
        lambda: view()[0],
        app.back,
        card=lambda: view()[1],
        aside=True,
        grows=True,
        width=0.72,
    )
