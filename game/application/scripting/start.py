"""`wingover.start`: from Python's arguments to a round."""

import os
import sys
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.application.scripting.game import Game
from game.application.scripting.maneuvers import GivenManeuver, add_maneuver
from game.application.scripting.round import Round
from game.errors import choose, whole_number
from game.features.aerobatics.library import Library
from game.files.options import Option, parse_options
from game.mods.composition import RESERVED_MODES
from game.rounds.mod import raise_faults
from game.rounds.mode import MODES, Mode
from game.rounds.setup import DEFAULT_SEED, LARGEST_SEED, Setup
from game.world.terrain.options import terrain_notes
from systems.faults import source_of

type OptionValue = str | float | bool | os.PathLike[str] | None


def start(
    mode: str,
    seed: int = DEFAULT_SEED,
    *,
    maneuvers: Iterable[GivenManeuver] = (),
    mods: str | os.PathLike[str] | Iterable[str | os.PathLike[str]] = (),
    **options: OptionValue,
) -> Game:
    """Begin a round of a mode, with no window. The options are those of `--set`.

    `maneuvers` can be flown in this round as if they were installed.
    `mods` are names or files, or "all". With none, there is no mod but the one whose mode this is.
    """
    import game.modes  # noqa: F401 (not before now, so that importing `wingover` is quick)

    library = Library()
    given = [add_maneuver(library, maneuver) for maneuver in _listed(maneuvers)]
    chosen_mode = _with_mods(str(mode), _listed(mods), library)  # type: ignore[arg-type]
    setup = Setup(
        whole_number(str(seed), "seed", 0, LARGEST_SEED),
        parsed_options(chosen_mode, options),
        tuple(library.systems.values()),
    )
    for note in terrain_notes(setup.options):
        print(note, file=sys.stderr)
    round_ = Round(chosen_mode, setup)
    round_.session.faults.unreported += library.faults
    own_files = tuple(source_of(type(system))[0] for system in given)
    return Game(round_, library.broken, own_files)


def _with_mods(typed: str, choice: list[str], library: Library) -> Mode:
    from game.mods.library import Mods

    if not choice and typed in RESERVED_MODES:
        return MODES[typed]
    mods = Mods(choice, library.systems.values())
    mods.switch_on_maker_of(typed)
    raise_faults(entry.mod for entry in mods.idle)
    return mods.mode_named(typed)


def _listed[T](given: Iterable[T]) -> list[T]:
    """One thing may be given without the brackets."""
    is_many = isinstance(given, Iterable) and not isinstance(given, str)
    return list(given) if is_many else [given]  # type: ignore[list-item]


def parsed_options(mode: Mode, given: Mapping[str, OptionValue]) -> dict[str, Any]:
    """True and False stand for `on` and `off`, and None for the default."""
    options = dict(mode.options)
    assignments = []
    for typed_key, value in given.items():
        if value is None:
            continue
        key = choose(typed_key, options, f"{mode.name} option")
        if isinstance(value, bool):
            value = "on" if value else "off"
        elif isinstance(value, os.PathLike) or str(value).lower().endswith(".toml"):
            options[key] = _taking_a_path(options[key])
        assignments.append(f"{key}={os.fspath(value) if isinstance(value, os.PathLike) else value}")
    return parse_options(options, mode.name, assignments)


def _taking_a_path(option: Option) -> Option:
    """A course, mission or aircraft is usually given by name, but may be a file in any folder."""
    loader = option.loader
    return replace(option, find=lambda typed: loader.read(Path(typed).expanduser())) if loader else option
