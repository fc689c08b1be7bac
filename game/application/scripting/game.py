"""`wingover.Game`: a round that a program plays, a step at a time."""

import copy
import os
from collections.abc import Mapping, Sequence
from typing import Any, Self

from components.space import TICKS_PER_SECOND
from game.application.scripting.actions import Actions
from game.application.scripting.round import Round
from game.errors import UserError, whole_number
from game.files.pictures import Pixels
from game.rounds.mod import raise_faults
from game.rounds.script import LONGEST_SECONDS

_MOST_TICKS = LONGEST_SECONDS * TICKS_PER_SECOND


class Game:
    """A round with no window. `wingover.start` makes one; use it in a `with` block, or `close` it."""

    def __init__(
        self, round_: Round, broken: Mapping[str, Sequence[str]], own_files: tuple[str, ...]
    ) -> None:
        self._round = round_
        self._actions = Actions(round_.session.mode, round_.setup.maneuvers, broken)
        #: Those of the code that was handed to `start`. A fault in one is raised, and not only printed.
        self._own_files = own_files
        with round_:
            self._state = round_.session.trace()
        raise_faults(round_.session.mode.mods)

    @property
    def state(self) -> dict[str, Any]:
        """The present line of the trace, as `wingover sim` prints it. Each step makes a new dict."""
        return self._state

    @property
    def buttons(self) -> list[str]:
        """The names of this round's buttons, the maneuvers among them."""
        return sorted(self._actions.buttons)

    @property
    def axes(self) -> dict[str, tuple[float, float]]:
        """This round's axes, each with its lowest and highest value."""
        return dict(self._actions.axes)

    def step(
        self, /, *buttons: str, ticks: int = 1, look: tuple[float, float] | None = None, **values: float
    ) -> dict[str, Any]:
        """Act, run some ticks of 1/60 s, and return the new state.

        Each of `buttons` is pressed once. An axis, as in `stick_x=0.5`, stays there until it is given
        again; so does a button that is held, as in `fire=True`. `look` turns the head or the gun once,
        by so many degrees to the right and up.
        """
        if type(ticks) is not int or not 0 <= ticks <= _MOST_TICKS:
            ticks = whole_number(str(ticks), "ticks", 0, _MOST_TICKS)
        commands = self._actions.commands(buttons, values, look)
        with self._round as session:
            self._round.advance(commands, ticks)
            self._state = session.trace()
        if session.mode.mods:
            raise_faults(session.mode.mods)
        if session.faults.reported:
            self._raise_own_faults(session.faults.reported)
        return self._state

    def _raise_own_faults(self, reported: list[str]) -> None:
        own = [fault for fault in reported if fault.startswith(self._own_files)]
        reported.clear()
        if own:
            raise UserError("\n".join(own))

    def screenshot(self, size: tuple[int, int] = (1280, 720)) -> Pixels:
        """The picture that `wingover shot` would save, as RGB bytes of the shape (height, width, 3)."""
        picture = self._round.screenshot(size)
        raise_faults(self._round.session.mode.mods)
        return picture

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Write the round so far as a replay. The round can go on, and be saved again."""
        self._round.save_replay(path)

    def close(self) -> None:
        """Free the round's memory. Only `state` can be read afterward."""
        self._round.close()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """Another game at the same moment, which goes its own way from here."""
        twin = copy.copy(self)
        twin._round = copy.deepcopy(self._round, memo)
        twin._state = copy.deepcopy(self._state, memo)
        return twin

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<wingover.Game of {self._round.session.mode.name} at {self._state['t']:.2f} s>"
