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
from game.rounds.mode import Mode
from game.rounds.setup import DEFAULT_SEED, LARGEST_SEED, Setup
from game.world.terrain.options import terrain_notes
from systems.faults import source_of

type OptionValue = str | float | bool | os.PathLike[str] | None


def start(
    mode: str,
    seed: int = DEFAULT_SEED,
    *,
    maneuvers: Iterable[GivenManeuver] = (),
    **options: OptionValue,
) -> Game:
    """Begin a round of a mode, with no window. The options are those of `--set`.

    `maneuvers` can be flown in this round as if they were installed.
    """
    from game.modes import MODES  # Not before now, so that importing `wingover` is quick.

    chosen_mode = MODES[choose(str(mode), MODES, "mode")]
    library = Library()
    given = [add_maneuver(library, maneuver) for maneuver in _listed(maneuvers)]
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
