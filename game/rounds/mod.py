"""A mod, as a round knows it: a name, and the guard that switches it off at its first fault."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import Any

from game.errors import UserError
from systems.faults import describe, is_from, source_of


@dataclass(eq=False)
class Mod:
    name: str
    #: Its file, or its package's `__init__.py`.
    file: str
    #: Is told of its fault.
    tell: Callable[[str], None]
    #: The first line of its docstring.
    description: str = ""
    checksum: int = 0
    fault: str = ""
    #: False after a fault, and once its file has been saved again or removed.
    running: bool = True

    def switch_off(self, fault: str) -> None:
        """Only the first fault is told, as the others follow from it."""
        if self.running:
            self.running = False
            self.fault = fault
            self.tell(self.notice)

    @property
    def notice(self) -> str:
        return f"{self.fault} (the mod {self.name!r} is switched off)"

    def fail(self, error: BaseException, culprit: object = None) -> None:
        """`culprit` is the class or function to name, if the error came from no line of the mod's."""
        code = getattr(culprit, "__code__", None)
        place = (self.file, 1)
        if isinstance(culprit, type) and not culprit.__module__.startswith("systems."):
            place = source_of(culprit)
        elif code:
            place = (code.co_filename, code.co_firstlineno)
        self.switch_off(describe(error, self.file) if is_from(error, self.file) else describe(error, *place))

    def guarded(
        self, function: Callable[..., Any], check: Callable[[Any], Any] = lambda result: result
    ) -> Callable[..., Any]:
        """The same function, with `check` applied to its result. It gives None once the mod is off."""

        @wraps(function, updated=())
        def call(*arguments: Any) -> Any:
            if not self.running:
                return None
            try:
                return check(function(*arguments))
            except (Exception, SystemExit) as error:
                owner = getattr(function, "__self__", None)
                self.fail(error, function if owner is None else type(owner))
                return None

        return call


class DamagedWorldError(Exception):
    """A mod, now switched off, has left the world unfit to go on with."""


def blame(mods: Sequence[Mod], error: Exception) -> None:
    """For an error that no guard caught: switches off the mods that may be its cause, or else raises it."""
    if isinstance(error, DamagedWorldError):
        return
    running = [mod for mod in mods if mod.running]
    if not running or isinstance(error, UserError):
        raise error
    for mod in [mod for mod in running if is_from(error, mod.file)] or running:
        mod.fail(error)
