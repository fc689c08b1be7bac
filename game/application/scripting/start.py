"""`wingover.start`: from Python's arguments to a round."""

import os
import sys
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from game.application.scripting.game import Game
from game.application.scripting.maneuvers import GivenManeuver, add_maneuver
from game.application.scripting.round import Round
from game.errors import UserError, choose, quoted, whole_number
from game.features.aerobatics.library import Library
from game.files.options import Option, parse_options
from game.mods.composition import RESERVED_MODES
from game.rounds.mod import raise_faults
from game.rounds.mode import MODES, Mode
from game.rounds.setup import DEFAULT_SEED, LARGEST_SEED, Setup
from game.world.terrain.options import terrain_notes
from systems.aerobatics.system import ManeuverSystem
from systems.faults import source_of

type OptionValue = str | float | bool | os.PathLike[str] | None
type GivenMods = str | os.PathLike[str] | Iterable[str | os.PathLike[str]] | None


def start(
    mode: str,
    seed: int | None = DEFAULT_SEED,
    *,
    maneuvers: GivenManeuver | Iterable[GivenManeuver] | None = (),
    mods: GivenMods = (),
    **options: OptionValue,
) -> Game:
    """Begin a round of a mode, with no window. The options are those of `--set`.

    `maneuvers` can be flown in this round as if they were installed.
    `mods` are names or files, or "all". With none, there is no mod but the one whose mode this is.
    """
    library = Library()
    given = [add_maneuver(library, maneuver) for maneuver in _listed(maneuvers)]
    chosen_mode = mode_with_mods(str(mode), mods, library.maneuvers)
    setup = Setup(
        DEFAULT_SEED if seed is None else whole_number(str(seed), "seed", 0, LARGEST_SEED),
        parsed_options(chosen_mode, options),
        library.maneuvers,
    )
    for note in terrain_notes(setup.options):
        print(note, file=sys.stderr)
    round_ = Round(chosen_mode, setup)
    round_.session.faults.unreported += library.faults
    own_files = tuple(source_of(type(system))[0] for system in given)
    return Game(round_, library.broken, own_files)


def mode_with_mods(typed: str, given: GivenMods, maneuvers: Iterable[ManeuverSystem] = ()) -> Mode:
    import game.modes  # noqa: F401 (not before now, so that importing `wingover` is quick)
    from game.mods.library import Mods

    choice = _listed(given)
    for mod in choice:
        if not isinstance(mod, str | os.PathLike):
            raise UserError(f"a mod is given by its name or the path of its file, not as {quoted(str(mod))}")
    if not choice and typed in RESERVED_MODES:
        return MODES[typed]
    mods = Mods(choice, maneuvers)
    mods.switch_on_maker_of(typed)
    raise_faults(entry.mod for entry in mods.idle)
    return mods.mode_named(typed)


def _listed(given: Any) -> list[Any]:
    """One thing may be given without the brackets."""
    if given is None:
        return []
    is_many = isinstance(given, Iterable) and not isinstance(given, str)
    return list(given) if is_many else [given]


def parsed_options(mode: Mode, given: Mapping[str, OptionValue]) -> dict[str, Any]:
    """True and False stand for `on` and `off`, and None for the default."""
    options = dict(mode.options)
    assignments = []
    for typed_key, value in given.items():
        if value is None:
            continue
        key = choose(typed_key, options, f"{mode.name} option")
        if isinstance(value, bool | np.bool_):
            value = "on" if value else "off"
        elif is_a_path(value):
            options[key] = _taking_a_path(options[key])
        assignments.append(f"{key}={os.fspath(value) if isinstance(value, os.PathLike) else value}")
    return parse_options(options, mode.name, assignments)


def is_a_path(value: OptionValue) -> bool:
    return isinstance(value, os.PathLike) or str(value).lower().endswith(".toml")


def _taking_a_path(option: Option) -> Option:
    """A course, mission or aircraft is usually given by name, but may be a file in any folder."""
    loader = option.loader
    return replace(option, find=lambda typed: loader.read(Path(typed).expanduser())) if loader else option
