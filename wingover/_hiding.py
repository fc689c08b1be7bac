"""Importing this fails, and says why, where a user's own file hides one of the game's packages."""

import sys
from importlib.util import find_spec
from pathlib import Path


def _check(name: str) -> None:
    """It only looks: importing a user's file would run it."""
    spec = find_spec(name)
    found = spec and next(iter(spec.submodule_search_locations or ()), spec.origin)
    if found and Path(found).resolve() != Path(__file__).resolve().parents[1] / name:
        raise ImportError(f"{found} hides Wingover's own package {name!r}; give it another name")


if not hasattr(sys, "frozen"):  # A packaged game imports nothing from beside a script.
    for _name in ("game", "systems", "components"):
        _check(_name)
