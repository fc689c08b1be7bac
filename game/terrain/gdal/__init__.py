"""All use of GDAL, through rasterio. It is slow to import and Android lacks it, so this is imported late."""

import os
import sys
from pathlib import Path

from game.engine.platform import FROZEN

# These are read once, as the libraries load. Another program's PROJ database would be of another version.
os.environ["PROJ_NETWORK"] = "OFF"
os.environ.pop("PROJ_LIB", None)
os.environ.pop("PROJ_DATA", None)
if FROZEN:  # A macOS app keeps its data apart from its program.
    _data = Path(sys.executable).parent / ("../Resources" if sys.platform == "darwin" else "")
    os.environ["PROJ_DATA"] = str(_data / "proj_data")
    os.environ["GDAL_DATA"] = str(_data / "gdal_data")
