"""The options of a mode that can be played over real ground."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from components.terrain import Survey
from game.files.options import Option
from game.world.terrain.encodings import ENCODINGS
from game.world.terrain.files import (
    TerrainFile,
    elevation_of,
    find_terrain,
    survey_of,
    terrain_files,
    terrain_folder,
)

#: Leaves a choice to what the file suggests.
AUTO = "auto"


def _offers(tell: Callable[[str], None]) -> list[tuple[TerrainFile | None, str]]:
    return [(None, "Built in"), *((file, file.name) for file in terrain_files(tell))]


def _reading(label: str, *words: str) -> Option:
    return replace(Option.of_words(label, (AUTO, *words)), shown_if=lambda chosen: bool(chosen["terrain"]))


#: How to read a file.
FILE_OPTIONS = {
    "width": Option(None, limits=(100, 1_000_000)),
    "height": Option(None, limits=(1, 65_535)),
    "encoding": _reading("Encoding", *ENCODINGS),
    "voids": _reading("Voids", "fill", "sea"),
    "sea": _reading("Sea", "on", "off"),
}
TERRAIN_OPTIONS = {
    "terrain": Option(
        None,
        label="Terrain",
        find=find_terrain,
        list_offers=_offers,
        hint=lambda: f"Put elevation files in {terrain_folder()}",
    ),
    **FILE_OPTIONS,
}


def chosen_file(options: Mapping[str, Any]) -> TerrainFile:
    """The terrain file, to be read as the options say."""
    return replace(options["terrain"], encoding=_given(options, "encoding"), voids=_given(options, "voids"))


def file_survey(options: Mapping[str, Any]) -> Survey:
    return survey_of(chosen_file(options), options["width"], options["height"], options["sea"] != "off")


def chosen_survey(options: Mapping[str, Any]) -> Survey | None:
    """None for the mode's own ground."""
    return file_survey(options) if options.get("terrain") else None


def terrain_notes(options: Mapping[str, Any]) -> list[str]:
    """What was assumed of the terrain file, if there is one, where the options leave it open."""
    if not options.get("terrain"):
        return []
    file = chosen_file(options)
    assumptions = elevation_of(file).assumptions
    return [f"{file.name}: {text}" for text, option in assumptions if not _given(options, option)]


def _given(options: Mapping[str, Any], key: str) -> Any:
    return None if options.get(key) == AUTO else options.get(key)
