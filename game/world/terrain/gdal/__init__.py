"""Prepares for GDAL, which comes with rasterio. It is slow and Android lacks it, so this is imported late."""

import importlib.util
import os
import sys
from pathlib import Path

from game.platform import FROZEN


def _data_folder() -> Path | None:
    if FROZEN:  # A macOS app keeps its data apart from its program.
        return Path(sys.executable).parent / ("../Resources" if sys.platform == "darwin" else "")
    package = importlib.util.find_spec("rasterio")
    return Path(package.origin).parent if package and package.origin else None


def _prepare_environment() -> None:
    """It is read as the libraries load, and may name another program's tables, of another version."""
    os.environ["PROJ_NETWORK"] = "OFF"
    folder = _data_folder()
    for name in ("proj_data", "gdal_data"):
        if folder and (folder / name).is_dir():
            os.environ[name.upper()] = str(folder / name)


_prepare_environment()
