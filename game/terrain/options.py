"""The options of a mode that can be played over real ground."""

from collections.abc import Callable, Mapping
from typing import Any

from components.terrain import Survey
from game.modes.mode import Option
from game.terrain.files import TerrainFile, find_terrain, survey_of, terrain_files, terrain_folder


def _offers(tell: Callable[[str], None]) -> list[tuple[TerrainFile | None, str]]:
    return [(None, "Built in"), *((file, file.name) for file in terrain_files(tell))]


TERRAIN_OPTIONS = {
    "terrain": Option(
        None,
        label="Terrain",
        find=find_terrain,
        list_offers=_offers,
        hint=lambda: f"Put elevation files in {terrain_folder()}",
    ),
    "width": Option(None, limits=(100, 1_000_000)),
    "height": Option(None, limits=(1, 65_535)),
}


def chosen_survey(options: Mapping[str, Any]) -> Survey | None:
    """None for the mode's own ground."""
    return survey_of(options["terrain"], options["width"], options["height"]) if options["terrain"] else None
