"""Gives chardet its data in a packaged game, where a library has no folder to keep files in."""

import importlib
import io
from functools import cache
from types import SimpleNamespace

#: The build writes this module. Its `ARCHIVE` is a zip of the files in `chardet/models`.
MODULE = "chardet_models"


@cache
def attach_models() -> None:
    try:
        archive = importlib.import_module(MODULE).ARCHIVE
    except ModuleNotFoundError:  # Not a packaged game.
        return
    import zipfile

    # `importlib.resources` asks a package's loader for its files.
    reader = SimpleNamespace(files=lambda: zipfile.Path(io.BytesIO(archive)))
    spec = importlib.import_module("chardet.models").__spec__
    spec.loader = SimpleNamespace(get_resource_reader=lambda name: reader)  # type: ignore[union-attr]
