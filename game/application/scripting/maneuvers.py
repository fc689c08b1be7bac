"""Maneuvers that a program hands over, without installing them."""

import copy
import inspect

from game.errors import UserError
from game.features.aerobatics.declaration import (
    FIRST_BUILT_INS,
    DeclarationError,
    check_declaration,
    check_free,
)
from game.features.aerobatics.library import BUILT_IN, Library, describe_declaration
from game.files import endless_loops
from systems.aerobatics.system import ManeuverSystem

type GivenManeuver = type[ManeuverSystem] | ManeuverSystem


def add_maneuver(library: Library, given: GivenManeuver) -> ManeuverSystem:
    """It takes the place of an installed one of the same name, which may well be the same file."""
    system = given() if isinstance(given, type) and issubclass(given, ManeuverSystem) else copy.copy(given)
    if not isinstance(system, ManeuverSystem):
        raise UserError(f"a maneuver is a subclass of ManeuverSystem, or an instance of one, not {given!r}")
    built_in = {name: each for name, each in library.systems.items() if library.origins[name] == BUILT_IN}
    try:
        check_declaration(system)
        if type(system) is not type(built_in.get(system.name)):
            check_free(system, {name: built_in[name] for name in FIRST_BUILT_INS})
            for method in filter(inspect.isfunction, vars(type(system)).values()):
                endless_loops.watch(method.__code__)
            system.source_checksum = 1  # A replay then knows that it is not built in.
            library.origins[system.name] = type(system).__module__
    except DeclarationError as error:
        raise UserError(describe_declaration(error, type(system))) from None
    library.systems[system.name] = system
    return system
