"""A maneuver with energy, which may begin or end upside down, or go on until it is left."""

import re
from typing import Any, NamedTuple, TypeGuard

from systems.aerobatics.system import ManeuverSystem


class Figure(ManeuverSystem):
    """Its name and message are made from the class's name, unless they are given."""

    #: False keeps the entry speed throughout.
    energy: bool = True
    #: Metres a second. None is the present speed; or in real air, the first that the autopilot finds to work.
    entry_speed: float | None = None
    starts_inverted: bool = False
    ends_inverted: bool = False
    #: True has it go on until the pilot moves the stick, or presses its key or another figure's.
    open_ended: bool = False

    def worth(self, fight: Any) -> float:
        """How good it would be just now in a dogfight, from 0 to 1. Pilots fly what is worth the most."""
        return 0

    def __init_subclass__(cls) -> None:
        words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", " ", cls.__name__).replace("_", " ").split()
        if "name" not in vars(cls):
            cls.name = "_".join(words).lower()
        if "message" not in vars(cls):
            cls.message = str(cls.name).replace("_", " ").capitalize()


class Tactic(Figure):
    """A maneuver against an enemy. It exists only in a dogfight, and goes on until another is worth more."""

    open_ended = True

    def fly(self, fight: Any) -> None:
        """Say where the nose should point. It is called ten times a second, with a `Fight`."""


def says_its_worth(system: ManeuverSystem) -> TypeGuard[Figure]:
    return isinstance(system, Figure) and type(system).worth is not Figure.worth


class Traits(NamedTuple):
    """A `Figure`'s attributes. The defaults are those of any other maneuver."""

    energy: bool = False
    entry_speed: float | None = None
    starts_inverted: bool = False
    ends_inverted: bool = False
    open_ended: bool = False


def traits_of(system: ManeuverSystem) -> Traits:
    if isinstance(system, Figure):
        return Traits(*(getattr(system, name) for name in Traits._fields))
    return Traits()
