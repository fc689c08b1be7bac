"""A mod, as a round knows it: a name, and the guard that switches it off at its first fault."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import wraps
from types import FunctionType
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
    checksum: int = 0
    fault: str = ""
    #: False after a fault, and once its file has been saved again or removed.
    running: bool = True

    def switch_off(self, fault: str) -> None:
        """Only the first fault is told, as the others follow from it."""
        if self.running:
            self.running = False
            self.fault = fault
            self.tell(f"{fault} (the mod {self.name!r} is switched off)")

    def fail(self, error: BaseException, culprit: object = None) -> None:
        """`culprit` is the class or function to name, if the error came from no line of the mod's."""
        place = (self.file, 1)
        if getattr(culprit, "__module__", "game").partition(".")[0] not in ("game", "systems", "components"):
            if isinstance(culprit, type):
                place = source_of(culprit)
            elif isinstance(culprit, FunctionType):
                place = (culprit.__code__.co_filename, culprit.__code__.co_firstlineno)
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


def blame(mods: Sequence[Mod], error: BaseException) -> None:
    """For an error that no guard caught: switches off the mods that may be its cause, or else raises it."""
    if isinstance(error, DamagedWorldError):
        return
    running = [mod for mod in mods if mod.running]
    if not running or isinstance(error, UserError):
        raise error
    for mod in [mod for mod in running if is_from(error, mod.file)] or running:
        mod.fail(error)


def raise_faults(mods: Iterable[Mod]) -> None:
    """A program would sooner have an exception than a round that goes on without the mod."""
    if faults := [mod.fault for mod in mods if mod.fault]:
        raise UserError("\n".join(faults))
