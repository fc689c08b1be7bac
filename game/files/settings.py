"""The player's settings, and the TOML file that they can also edit by hand."""

import re
import sys
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

from components.liveries import PLAYER_COLOURS
from game.errors import UserError, choose, describe_unknown
from game.files.content import one_line
from game.files.saved import LIMIT, SavedFile
from game.files.schema import Between, Length, check_version, field_types, load_value
from game.files.text import read_text
from game.files.toml_edits import KeyPath, edited, spellings
from game.files.typed_toml import parse_toml

VERSION = 1
_HEADER = (
    f"# Wingover's settings. Edit freely; a line that is left out takes its default.\nversion = {VERSION}\n"
)
#: Of a player's name, and of a host's address.
LONGEST_NAME = 16
LONGEST_ADDRESS = 260
#: A key, button or axis, as a binding names it.
SOURCE = re.compile(r"(key|mouse|pad|stick|tilt):\S{1,24}")


def _sources(value: object) -> list[str]:
    sources = _names(value)
    if not all(SOURCE.fullmatch(source) for source in sources):
        raise UserError('it must be a list like ["key:k"]')
    return sources


def _names(value: object) -> list[str]:
    return [str(name).strip().lower() for name in (value if isinstance(value, list) else [value])]


def _none_for_auto(value: object) -> object:
    return None if str(value).strip().lower() == "auto" else value


type Sources = Annotated[list[str], _sources]
type Names = Annotated[list[str], _names]


@dataclass
class Settings:
    quality: Literal["auto", "low", "medium", "high"] = "auto"
    #: None follows the frame rate.
    render_scale: Annotated[Annotated[float, Between(0.25, 1)] | None, _none_for_auto] = None
    fullscreen: bool = False
    window_width: Annotated[int, Between(320, 8192)] = 1280
    window_height: Annotated[int, Between(180, 8192)] = 720
    field_of_view: Annotated[int, Between(40, 90)] = 55
    ui_size: Annotated[float, Between(0.8, 1.3)] = 1.0
    units: Literal["metric", "aviation"] = "metric"
    reduced_shake: bool = False
    master_volume: Annotated[float, Between(0, 1)] = 0.8
    engine_volume: Annotated[float, Between(0, 1)] = 0.8
    effects_volume: Annotated[float, Between(0, 1)] = 1.0
    music_volume: Annotated[float, Between(0, 1)] = 0.6
    dead_zone: Annotated[float, Between(0, 0.5)] = 0.15
    curve: Annotated[float, Between(1, 3)] = 1.4
    invert_x: bool = False
    invert_y: bool = False
    invert_pitch: bool = False
    mouse_sensitivity: Annotated[float, Between(0.2, 3)] = 1.0
    tilt: bool = False
    tilt_sensitivity: Annotated[float, Between(0.4, 3)] = 1.0
    tilt_rest_x: Annotated[float, Between(-180, 180)] = 0.0
    tilt_rest_y: Annotated[float, Between(-180, 180)] = -35.0
    #: For flying together: the player's name and colour, and the address that was last typed.
    pilot_name: Annotated[str, one_line, Length(most=LONGEST_NAME)] = ""
    pilot_colour: Annotated[int, Between(0, len(PLAYER_COLOURS) - 1)] = 0
    last_address: Annotated[str, one_line, Length(most=LONGEST_ADDRESS)] = ""
    #: The names of the mods that are switched off.
    mods_off: Names = field(default_factory=list)
    #: By mode and action, the sources that replace the defaults.
    bindings: dict[str, dict[str, Sources]] = field(default_factory=dict)


class SettingsFile:
    def __init__(
        self, folder: Path, tell: Callable[[str], None] = lambda line: print(line, file=sys.stderr)
    ) -> None:
        self.file = SavedFile(folder / "settings.toml", _table_of, tell)
        self.tell = tell
        self.values = Settings()
        if text := self.file.read():
            for key, value in _table_of(text).items():
                with self._or_default():
                    self._take(key, value)

    def change(self, **changes: Any) -> None:
        for name, value in changes.items():
            setattr(self.values, name, value)
        self._save({(name,): value for name, value in changes.items()})

    def rebind(self, mode: str, sources: dict[str, list[str] | None]) -> None:
        """None returns an action to its default sources."""
        merged = self.values.bindings.get(mode, {}) | sources
        self.values.bindings[mode] = {action: bound for action, bound in merged.items() if bound is not None}
        self._save({("bindings", mode, action): bound for action, bound in sources.items()})

    def check_bindings(self, actions: Mapping[str, Collection[str]]) -> None:
        """Warn of bindings that can do nothing, given each mode's actions. They stay in the file."""
        for mode, bound in self.values.bindings.items():
            if mode not in actions:
                self._warn(f"bindings: {describe_unknown(mode, actions, 'mode')}")
                continue
            for action in bound:
                if action not in actions[mode]:
                    unknown = describe_unknown(action, sorted(actions[mode]), "action", most_listed=8)
                    self._warn(f"bindings.{mode}: {unknown}")

    def _warn(self, line: str) -> None:
        self.tell(f"{self.file.path.name}: {line}")

    @contextmanager
    def _or_default(self) -> Iterator[None]:
        """One bad line costs only its own setting."""
        try:
            yield
        except UserError as error:
            self._warn(f"{error}; the default is used")

    def _take(self, key: str, value: Any) -> None:
        types = field_types(Settings)
        name = choose(key, (*types, "version"), "setting")
        if name == "bindings":
            self._take_bindings(load_value(dict[str, Any], value, name))
        elif name != "version":
            setattr(self.values, name, load_value(types[name], value, name, self._warn))

    def _take_bindings(self, modes: dict[str, Any]) -> None:
        for mode, table in modes.items():
            if not isinstance(table, dict):
                self._warn(
                    f"bindings.{mode} is passed over; it belongs under a heading like [bindings.island]"
                )
                continue
            for action, typed in table.items():
                with self._or_default():
                    sources = load_value(Sources, typed, f"bindings.{mode}.{action}")
                    self.values.bindings.setdefault(mode.lower(), {})[action.lower()] = sources

    def _save(self, changes: dict[KeyPath, Any]) -> None:
        defaults = {(name,): value for name, value in asdict(Settings()).items() if value != {}}

        def edit(text: str | None) -> str:
            if text is None:
                return edited(_HEADER, defaults | changes)
            return edited(text, {("version",): VERSION} | changes)

        self.file.update(edit)


def mods_switched_off(folder: Path) -> list[str]:
    """For the commands that use no other setting. It mends nothing, and so changes no file."""
    with suppress(UserError):
        table = _table_of(read_text(folder / "settings.toml", LIMIT))
        return [name for key in spellings(table, "mods_off") for name in _names(table[key])]
    return []


def _table_of(text: str) -> dict[str, Any]:
    if not text.strip():
        raise UserError("it is empty")
    table = parse_toml(text)
    for key in spellings(table, "version"):
        check_version(table[key], VERSION)
    return table
