"""The terrain file of a replay. It is too large to carry, so it is named, and found again by its checksum."""

import math
import os
import zlib
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Self

from game.errors import UserError, quoted
from game.files.options import Chosen
from game.files.schema import Between, Length
from game.rounds.replays.values import FARTHEST, Count, Real, Text, checked
from game.world.terrain.files import TerrainFile, elevation_of, find_terrain, terrain_folder
from game.world.terrain.geography import Footprint
from game.world.terrain.options import chosen_file, file_survey
from game.world.terrain.recent import recent_paths

TERRAIN_FLAG_ADVICE = ", or give --terrain"

type _Path = Annotated[str, Length(most=5000)]


def _last_part(name: Any) -> Any:
    return name.replace("\\", "/").rpartition("/")[2] if isinstance(name, str) else name


def _footprint(stored: Any) -> Footprint | None:
    if stored is None:
        return None
    system = checked(Text if isinstance(stored["system"], str) else Count, stored["system"])
    return Footprint(
        system, *(checked(Real, stored[key], key) for key in ("west", "north", "east", "south", "unit"))
    )


@dataclass(frozen=True)
class Ground:
    name: Annotated[_Path, _last_part]
    checksum: Count
    #: Width and depth in metres, and where that lies on the Earth.
    size: Annotated[tuple[float, float], Between(1e-3, FARTHEST)]
    footprint: Annotated[Any, _footprint]
    #: Where it was. Only format 1 says, as a path may give away its owner's name.
    path: _Path = ""

    @classmethod
    def of(cls, options: Chosen) -> Self:
        file = chosen_file(options)
        survey = file_survey(options)
        size = (2 * survey.half_width, 2 * survey.half_depth)
        return cls(file.name, checksum_of(file), size, elevation_of(file).footprint)

    def options_over(self, file: TerrainFile, readings: list[dict[str, Any]]) -> dict[str, Any] | None:
        """Of some sets of options, the first that makes this ground of a file."""
        for reading in readings:
            options = reading | {"terrain": file}
            with suppress(UserError):
                if checksum_of(chosen_file(options)) == self.checksum:
                    # A world file may since have given it another size.
                    is_as_wide = math.isclose(2 * file_survey(options).half_width, self.size[0])
                    return options if is_as_wide else options | {"width": self.size[0]}
        return None

    def find(self, folders: Collection[Path], readings: list[dict[str, Any]]) -> dict[str, Any]:
        places = [path for path in recent_paths() if path.name == self.name]
        places += [folder / self.name for folder in (terrain_folder(), *folders)]
        if self.path and not self.path.replace("\\", "/").startswith("//"):  # Never on a network share.
            places.insert(0, Path(self.path))
        found = [place for place in places if os.path.isfile(place)]  # noqa: PTH113 (pathlib may raise)
        for place in found:
            with suppress(UserError):
                if options := self.options_over(find_terrain(str(place)), readings):
                    return options
        other = f" ({found[0]} is other ground)" if found else ""
        raise UserError(
            f"it needs the terrain file {quoted(self.name)}{other}: "
            f"put it in {terrain_folder()}{TERRAIN_FLAG_ADVICE}"
        )


def checksum_of(file: TerrainFile) -> int:
    return zlib.crc32(elevation_of(file).heights[::7, ::7].round().astype("<i4").tobytes())
