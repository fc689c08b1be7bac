"""The rules: esper processors, in a file or a folder for each feature. Only `systems.view` draws."""

import sys
from importlib.util import find_spec
from pathlib import Path


def _check_components() -> None:
    """Users' scripts import `systems.maneuvers`, and may lie beside a `components.py` of their own."""
    spec = find_spec("components")
    found = spec and next(iter(spec.submodule_search_locations or ()), spec.origin)
    if found and Path(found).resolve() != Path(__file__).resolve().parents[1] / "components":
        raise ImportError(f"{found} hides Wingover's own package 'components'; give it another name")


if not hasattr(sys, "frozen"):
    _check_components()
