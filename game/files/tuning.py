"""Loads a tuning file into its dataclass, checking every key and number."""

import math
import tomllib
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any, get_type_hints

from game.files.folders import ASSETS
from game.files.text import MEGABYTE, read_text
from game.mistakes import Mistake, choose


def load_tuning[T](shape: type[T], name: str, folder: Path = ASSETS / "tuning") -> T:
    path = folder / f"{name}.toml"
    text = read_text(path, MEGABYTE)
    try:
        return _fill(shape, tomllib.loads(text), "")
    except (tomllib.TOMLDecodeError, Mistake) as error:
        raise Mistake(f"{path}: {error}") from None


def _fill[T](shape: type[T], table: Any, prefix: str) -> T:
    if not isinstance(table, dict):
        raise Mistake(f"{prefix.rstrip('.')} must be a table")
    types = get_type_hints(shape)
    given = {choose(key, types, "key"): value for key, value in table.items()}
    values = {}
    for key, kind in types.items():
        if key not in given:
            raise Mistake(f"{prefix}{key} is missing")
        if is_dataclass(kind) and isinstance(kind, type):
            values[key] = _fill(kind, given[key], f"{prefix}{key}.")
        elif type(given[key]) in (int, kind) and 0 < given[key] < math.inf:
            values[key] = kind(given[key])
        else:
            raise Mistake(f"{prefix}{key} must be a {'whole ' if kind is int else ''}number above 0")
    return shape(**values)
