"""Where the terrain files of the player's own replays are. A replay itself holds no path."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated, TypedDict

from game.errors import UserError
from game.files.folders import user_folder
from game.files.saved import replace_file
from game.files.schema import Length, check_version, load_record
from game.files.text import MEGABYTE, read_text
from game.world.terrain.files import terrain_folder

VERSION = 1
_MOST_PATHS = 100


class _Index(TypedDict):
    version: int
    paths: Annotated[list[str], Length(most=_MOST_PATHS)]


def _index_path() -> Path:
    return user_folder() / "terrain-paths.json"


def recent_paths() -> list[Path]:
    """Newest first. The list is only a help in finding files, so a bad one counts as empty."""
    try:
        index = load_record(_Index, json.loads(read_text(_index_path(), MEGABYTE)))
        check_version(index["version"], VERSION)
    except (UserError, ValueError, RecursionError):
        return []
    return [Path(path) for path in index["paths"]]


def remember_path(path: Path) -> None:
    known = recent_paths()
    if path in known or path.parent == terrain_folder():
        return
    index = _Index(version=VERSION, paths=[str(each) for each in (path, *known)][:_MOST_PATHS])
    with suppress(OSError):
        user_folder().mkdir(parents=True, exist_ok=True)
        replace_file(_index_path(), json.dumps(index, indent=2) + "\n")
