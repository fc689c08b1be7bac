"""Reads elevation files through GDAL. It is slow to import and Android lacks it, so this is imported late."""

import game.world.terrain.gdal  # noqa: F401 (it prepares for rasterio, and so must come first)
