"""Loads a tuning file into its named tuple, checking every key and number."""

import inspect
import math
import tomllib
from pathlib import Path
from typing import Any, get_args, get_origin, get_type_hints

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
    types = get_type_hints(shape)
    given = {choose(key, types, "key"): value for key, value in _table(table, prefix).items()}
    for key in types:
        if key not in given and inspect.signature(shape).parameters[key].default is inspect.Parameter.empty:
            raise Mistake(f"{prefix}{key} is missing")
    return shape(**{key: _value(types[key], value, f"{prefix}{key}") for key, value in given.items()})


def _table(value: Any, name: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Mistake(f"{name.rstrip('.')} must be a table")
    return value


def _value(kind: Any, value: Any, name: str) -> Any:
    if get_origin(kind) is dict:
        return {
            key: _value(get_args(kind)[1], entry, f"{name}.{key}")
            for key, entry in _table(value, name).items()
        }
    if issubclass(kind, tuple):
        return _fill(kind, value, f"{name}.")
    if kind is bool:
        if not isinstance(value, bool):
            raise Mistake(f"{name} must be true or false")
    elif type(value) not in (int, kind) or not 0 < value < math.inf:
        raise Mistake(f"{name} must be a {'whole ' if kind is int else ''}number above 0")
    return kind(value)
