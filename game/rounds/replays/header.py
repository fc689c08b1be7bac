"""What a replay says of its round: enough to set the same scene on another machine."""

import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Annotated, Any, Self

from game import VERSION
from game.errors import UserError, quoted
from game.files.folders import MOST_FILES
from game.files.options import Chosen, Option, with_implied
from game.files.schema import Between, Length
from game.rounds.mode import MODES, Mode, mode_key
from game.rounds.replays import container
from game.rounds.replays.ground import Ground
from game.rounds.replays.values import Colour, Count, Text, checked
from game.rounds.setup import MOST_PILOTS, Setup
from game.world.terrain.files import TerrainFile
from game.world.terrain.options import AUTO

#: Version 0.1.0 had no such options. It took most numbers as metres, filled voids, and saw 0 under a mask.
_RELEASED_READINGS = (
    {"encoding": "metres", "voids": "fill"},
    {"encoding": AUTO, "voids": "fill"},
    {"encoding": AUTO, "voids": "sea"},
)


@dataclass(frozen=True)
class PilotInfo:
    name: Text = ""
    team: Annotated[int, Between(0, MOST_PILOTS)] = 0
    is_remote: bool = False
    colour: Colour | None = None


@dataclass(frozen=True)
class ModInfo:
    name: Text
    checksum: Count
    #: True where it made the round another than its mode's own.
    changed: bool


@dataclass(frozen=True)
class ModModeInfo:
    name: Text
    title: Text
    mod: Text


@dataclass(frozen=True)
class Header:
    #: One of the game's own. For a mod's mode it is the base, in which the replay can always be watched.
    mode: Text
    seed: Count
    draw: Count
    #: As `--set` takes them. A course, mission or aircraft comes with the values of its file.
    options: Annotated[dict[str, Text], Length(most=100)]
    files: Annotated[dict[str, dict[str, Any]], Length(most=10)]
    carried: dict[str, Any]
    ground: Ground | None
    pilots: Annotated[list[PilotInfo], Length(1, MOST_PILOTS)]
    #: False for a round of `sim`, which restarts by itself.
    has_player: bool
    #: For each feature whose rules had been corrected by then, how many times.
    corrections: dict[str, Count]
    when: Annotated[float, Between(0, 2**34)]
    game: Annotated[Text, Length(most=40)] = VERSION
    format: Count = container.VERSION
    #: The pilot whose seat is watched.
    first_seat: Count = 0
    #: Those that had a part in the round.
    mods: Annotated[list[ModInfo], Length(most=MOST_FILES * 2)] = field(default_factory=list)
    mod_mode: ModModeInfo | None = None

    @classmethod
    def of(cls, mode: Mode, setup: Setup, has_player: bool) -> Self:
        options: dict[str, str] = {}
        files: dict[str, dict[str, Any]] = {}
        for key, option in mode.options.items():
            value = _value_in_use(option, key, setup.options)
            if option.loader and value:
                options[key] = value.name
                if value in option.loader.tables:
                    files[key] = option.loader.tables[value]
            elif isinstance(value, str | int | float) and not option.find:  # What is found may be a path.
                options[key] = str(value)
        return cls(
            mode=mode.base or mode.name,
            seed=setup.seed,
            draw=setup.draw,
            options=options,
            files=files,
            carried=dict(setup.carried),
            ground=Ground.of(setup.options) if setup.options.get("terrain") else None,
            pilots=[
                PilotInfo(pilot.name, pilot.team, pilot.is_remote, pilot.colour) for pilot in setup.pilots
            ],
            has_player=has_player,
            corrections={each.name: len(each.corrections) for each in mode.active if each.corrections},
            when=time.time(),
            first_seat=setup.first_seat,
            mods=[ModInfo(mod.name, mod.checksum, mod in mode.changed_by) for mod in mode.mods],
            mod_mode=ModModeInfo(mode.name, mode.title, mode.mod.name) if mode.mod else None,
        )

    @classmethod
    def read(cls, content: Any) -> Self:
        header: Self = checked(cls, content)
        if header.first_seat >= len(header.pilots):
            raise ValueError("its seat has no pilot")
        if header.mode not in MODES:
            raise UserError(f"it is of a mode that this Wingover lacks, {quoted(header.mode)}")
        return header

    def content(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def mode_key(self) -> str:
        return mode_key(self.mod_mode.name, True) if self.mod_mode else self.mode

    @property
    def is_changed(self) -> bool:
        """Whether a mod made the round another than its mode's own, so that it counts for no record."""
        return any(mod.changed for mod in self.mods)

    @property
    def is_shared(self) -> bool:
        """Whether it was flown over the network. It then counts for no record, and cannot be run again."""
        return any(pilot.is_remote or pilot.colour is not None for pilot in self.pilots)

    def chosen(self, mode: Mode | None = None) -> dict[str, Any]:
        """The options, less the terrain. One that the game no longer takes is left at its default."""
        mode = mode or MODES[self.mode]
        known = {key: self._value(mode.options[key], key) for key in self.options if key in mode.options}
        return with_implied(mode.options, mode.parse_options() | known)

    def suited_mode(self) -> Mode:
        """With the features that the round had, as far as its options can still be used."""
        with suppress(UserError):
            return MODES[self.mode].suited_to(self.chosen())
        return MODES[self.mode]

    def with_terrain(
        self, options: Chosen, given: TerrainFile | None, folders: Collection[Path]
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
            if option.loader and key in self.files:
                return option.loader.from_table(self.files[key], self.options[key], lenient=True)
            if option.find and not option.loader:  # A stranger's words are never used as a path.
                return option.default
            return option.parse(key, self.options[key])
        except UserError as error:
            if option.loader:
                raise UserError(f"its {key} cannot be used: {error}") from None
            return option.default


def _value_in_use(option: Option, key: str, chosen: Chosen) -> Any:
    """A default file is given too, as it may change."""
    if chosen.get(option.not_with):
        return None
    if chosen[key] is None and option.fallback and option.shown_if(chosen):
        return option.fallback()
    return chosen[key]
