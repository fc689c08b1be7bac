"""Loads a tuning file into its named tuple, checking every key and number."""

from pathlib import Path
from typing import Annotated

from game.errors import UserError
from game.files.folders import ASSETS
from game.files.schema import Between, load_value
from game.files.text import MEGABYTE, read_text
from game.files.typed_toml import parse_toml

#: Systems divide by many of these numbers.
_POSITIVE = Between(1e-9, 1e9)


def load_tuning[T](shape: type[T], name: str, folder: Path = ASSETS / "tuning") -> T:
    path = folder / f"{name}.toml"
    text = read_text(path, MEGABYTE)
    try:
        return load_value(Annotated[shape, _POSITIVE], parse_toml(text), "")
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
