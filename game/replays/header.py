"""What a replay says of its round: enough to set the same scene on another machine."""

import math
import os
import time
import zlib
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

from game import VERSION
from game.files.content.aircraft import aircraft_or_default
from game.files.content.shelf import LIMIT
from game.mistakes import Mistake, quoted
from game.modes import MODES
from game.modes.mode import Mode, Option, Setup
from game.replays.checked import file_name, flag, listed, real, table, text, whole
from game.terrain.files import TerrainFile, elevation_of, find_terrain, terrain_folder
from game.terrain.geography import Footprint
from game.terrain.options import AUTO, chosen_file, chosen_survey, file_survey

_LATEST_TIME = 2**34
#: Version 0.1.0 had no such options. It took most numbers as metres, filled voids, and saw 0 under a mask.
_RELEASED_READINGS = (
    {"encoding": "metres", "voids": "fill"},
    {"encoding": AUTO, "voids": "fill"},
    {"encoding": AUTO, "voids": "sea"},
)


@dataclass(frozen=True)
class Ground:
    """The terrain file, which is too large to carry."""

    name: str
    path: str
    checksum: int
    #: Width and depth in metres, and where that lies on the Earth.
    size: tuple[float, float]
    footprint: Footprint | None

    def options_over(self, file: TerrainFile, readings: list[dict[str, Any]]) -> dict[str, Any] | None:
        """Of some sets of options, the first that makes this ground of a file."""
        for reading in readings:
            options = reading | {"terrain": file}
            with suppress(Mistake):
                if checksum_of(chosen_file(options)) == self.checksum:
                    # A world file may since have given it another size.
                    is_as_wide = math.isclose(2 * file_survey(options).half_width, self.size[0])
                    return options if is_as_wide else options | {"width": self.size[0]}
        return None

    def find(self, folders: Collection[Path], readings: list[dict[str, Any]]) -> dict[str, Any]:
        """Where it was, unless on a network share; or else wherever a file of its name is."""
        places = [folder / self.name for folder in (terrain_folder(), *folders)]
        places = [Path(self.path)] * (not self.path.replace("\\", "/").startswith("//")) + places
        found = [place for place in places if os.path.isfile(place)]  # noqa: PTH113 (pathlib may raise)
        for place in found:
            with suppress(Mistake):
                if options := self.options_over(find_terrain(str(place)), readings):
                    return options
        other = f" ({found[0]} is other ground)" if found else ""
        raise Mistake(
            f"it needs the terrain file {quoted(self.name)}{other}: "
            f"put it in {terrain_folder()}, or give --terrain"
        )


@dataclass(frozen=True)
class Header:
    mode: str
    seed: int
    draw: int
    #: As `--set` takes them. A course, mission or aircraft comes with its file's text.
    options: dict[str, str]
    files: dict[str, str]
    upgrades: dict[str, int]
    ground: Ground | None
    #: False for a round of `sim`, which restarts by itself.
    has_player: bool
    pilot: str
    when: float
    game: str = VERSION

    @classmethod
    def of(cls, mode: Mode, setup: Setup, has_player: bool, pilot: str = "") -> Self:
        options: dict[str, str] = {}
        files: dict[str, str] = {}
        ground = None
        used = dict(setup.options)
        if used.get("flight") == "real":  # The default aircraft is written out too, as it may change.
            used["aircraft"] = aircraft_or_default(used["aircraft"])
        for key, value in used.items():
            if used.get(mode.options[key].not_with):
                continue
            if isinstance(value, TerrainFile) and (survey := chosen_survey(setup.options)):
                size = 2 * survey.half_width, 2 * survey.half_depth
                file = chosen_file(setup.options)
                ground = Ground(
                    file.name, str(file.path), checksum_of(file), size, elevation_of(file).footprint
                )
            elif (shelf := mode.options[key].shelf) and value:
                options[key] = value.name
                files |= {key: shelf.texts[value]} if value in shelf.texts else {}
            elif isinstance(value, str | int | float) and not mode.options[key].find:
                options[key] = str(value)
        return cls(
            mode.name,
            setup.seed,
            setup.draw,
            options,
            files,
            dict(setup.upgrades),
            ground,
            has_player,
            pilot,
            time.time(),
        )

    @classmethod
    def read(cls, content: Any) -> Self:
        fields = table(content)
        if text(fields["mode"]) not in MODES:
            raise Mistake(f"it is of a mode that this Wingover lacks, {quoted(fields['mode'])}")
        return cls(
            fields["mode"],
            whole(fields["seed"]),
            whole(fields["draw"]),
            {key: text(typed) for key, typed in table(fields["options"]).items()},
            {key: text(source, LIMIT) for key, source in table(fields["files"], 10).items()},
            {name: whole(level, 0, 100) for name, level in table(fields["upgrades"]).items()},
            None if fields["ground"] is None else _ground(table(fields["ground"])),
            flag(fields["has_player"]),
            text(fields["pilot"]),
            real(fields["when"], 0, _LATEST_TIME),
            text(fields["game"], 40),
        )

    def content(self) -> dict[str, Any]:
        return asdict(self)

    def chosen(self) -> dict[str, Any]:
        """The options, less the terrain. One that the game no longer takes is left at its default."""
        mode = MODES[self.mode]
        known = {key: self._value(mode.options[key], key) for key in self.options if key in mode.options}
        return mode.parse_options() | known

    def with_terrain(
        self, options: Mapping[str, Any], given: TerrainFile | None, folders: Collection[Path]
    ) -> dict[str, Any]:
        """The options with the terrain file: the one that is given, or else the one that is found."""
        if self.ground is None or "terrain" not in options:
            return dict(options)
        readings = [dict(options)]
        if "encoding" not in self.options:
            readings = [{**options, **reading} for reading in _RELEASED_READINGS]
        if given is None:
            return self.ground.find(folders, readings)
        return self.ground.options_over(given, readings) or {**options, "terrain": given}

    def _value(self, option: Option, key: str) -> Any:
        try:
            if option.shelf and key in self.files:
                return option.shelf.from_text(self.files[key], self.options[key], lenient=True)
            # A file's name is looked up only on a shelf, never as a path.
            return (
                option.default if option.find and not option.shelf else option.parse(key, self.options[key])
            )
        except Mistake as mistake:
            if option.shelf:
                raise Mistake(f"its {key} cannot be used: {mistake}") from None
            return option.default


def checksum_of(file: TerrainFile) -> int:
    return zlib.crc32(elevation_of(file).heights[::7, ::7].round().astype("<i4").tobytes())


def _ground(fields: dict[str, Any]) -> Ground:
    width, depth = (real(side, 1e-3) for side in listed(fields["size"], 2))
    footprint = None
    if fields["footprint"] is not None:
        place = table(fields["footprint"])
        footprint = Footprint(
            text(place["system"]) if isinstance(place["system"], str) else whole(place["system"]),
            *(real(place[side]) for side in ("west", "north", "east", "south", "unit")),
        )
    name = file_name(fields["name"]).replace("\\", "/").rpartition("/")[2]
    return Ground(name, file_name(fields["path"]), whole(fields["checksum"]), (width, depth), footprint)
