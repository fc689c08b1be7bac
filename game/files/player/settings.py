"""The player's settings, and the TOML file that they can also edit by hand."""

import re
import sys
import tomllib
from collections.abc import Callable, MutableMapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from game.files.player.saved import SavedFile, UnusableError, check_version
from game.files.typed_toml import mended
from game.mistakes import Mistake, choose, number, whole_number

VERSION = 1
_HEADER = (
    f"# Wingover's settings. Edit freely; a line that is left out takes its default.\nversion = {VERSION}\n"
)
_SOURCE = re.compile(r"(key|mouse|pad|stick|tilt):\S{1,24}")
_YES, _NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0")


def _between(default: float, low: float, high: float) -> Any:
    return field(default=default, metadata={"limits": (low, high)})


def _one_of(*words: str) -> Any:
    return field(default=words[0], metadata={"words": words})


@dataclass
class Settings:
    quality: str = _one_of("auto", "low", "medium", "high")
    fullscreen: bool = False
    window_width: int = _between(1280, 320, 8192)
    window_height: int = _between(720, 180, 8192)
    field_of_view: int = _between(55, 40, 90)
    ui_size: float = _between(1.0, 0.8, 1.3)
    units: str = _one_of("metric", "aviation")
    reduced_shake: bool = False
    master_volume: float = _between(0.8, 0, 1)
    engine_volume: float = _between(0.8, 0, 1)
    effects_volume: float = _between(1.0, 0, 1)
    dead_zone: float = _between(0.15, 0, 0.5)
    curve: float = _between(1.4, 1, 3)
    invert_x: bool = False
    invert_y: bool = False
    invert_pitch: bool = False
    mouse_sensitivity: float = _between(1.0, 0.2, 3)
    tilt: bool = False
    tilt_sensitivity: float = _between(1.0, 0.4, 3)
    tilt_rest_x: float = _between(0.0, -180, 180)
    tilt_rest_y: float = _between(-35.0, -180, 180)
    #: By mode and action, the sources that replace the defaults.
    bindings: dict[str, dict[str, list[str]]] = field(default_factory=dict)


RULES = {entry.name: entry for entry in fields(Settings) if entry.name != "bindings"}


class SettingsFile:
    def __init__(
        self, folder: Path, tell: Callable[[str], None] = lambda line: print(line, file=sys.stderr)
    ) -> None:
        self.file, self.tell = SavedFile(folder / "settings.toml", _table_of, tell), tell
        self.values = Settings()
        if text := self.file.read():
            for key, value in _table_of(text).items():
                try:
                    self._take(key, value)
                except Mistake as mistake:
                    tell(f"{self.file.path.name}: {mistake}; the default is used")

    def change(self, **changes: Any) -> None:
        for name, value in changes.items():
            setattr(self.values, name, value)
        self._save({(name,): value for name, value in changes.items()})

    def rebind(self, mode: str, sources: dict[str, list[str] | None]) -> None:
        """None returns an action to its default sources."""
        merged = self.values.bindings.get(mode, {}) | sources
        self.values.bindings[mode] = {action: bound for action, bound in merged.items() if bound is not None}
        self._save({("bindings", mode, action): bound for action, bound in sources.items()})

    def _take(self, key: str, value: Any) -> None:
        name = choose(key, (*RULES, "version", "bindings"), "setting")
        if name == "bindings":
            self._take_bindings(value)
        elif name != "version":
            setattr(self.values, name, _parsed(name, str(value)))

    def _take_bindings(self, modes: Any) -> None:
        if not isinstance(modes, dict) or not all(isinstance(table, dict) for table in modes.values()):
            raise Mistake("bindings go in one table for each mode, such as [bindings.simulator]")
        for mode, table in modes.items():
            for action, typed in table.items():
                listed = typed if isinstance(typed, list) else [typed]
                sources = [str(source).strip().lower() for source in listed]
                if all(_SOURCE.fullmatch(source) for source in sources):
                    self.values.bindings.setdefault(mode.lower(), {})[action.lower()] = sources
                else:
                    self.tell(
                        f'{self.file.path.name}: {action} must be a list like ["key:k"]; the default is used'
                    )

    def _save(self, changes: dict[tuple[str, ...], Any]) -> None:
        import tomlkit  # Slow to import, and most runs never save.

        def edit(text: str | None) -> str:
            defaults = "".join(
                f"{name} = {tomlkit.item(rule.default).as_string()}\n" for name, rule in RULES.items()
            )
            document = tomlkit.parse(mended(text) if text else _HEADER + defaults)
            document.setdefault(_as_typed(document, "version"), VERSION)
            for (*tables, key), value in changes.items():
                table: MutableMapping[str, Any] = document
                for name in tables:
                    if not isinstance(table.get(_as_typed(table, name)), dict):
                        table[_as_typed(table, name)] = tomlkit.table(is_super_table=name == "bindings")
                    table = table[_as_typed(table, name)]
                if value is None:
                    table.pop(_as_typed(table, key), None)
                else:
                    table[_as_typed(table, key)] = value
            return tomlkit.dumps(document)

        self.file.update(edit)


def _as_typed(table: MutableMapping[str, Any], name: str) -> str:
    return next((key for key in table if name in (key.lower(), key.lower().replace("-", "_"))), name)


def _table_of(text: str) -> dict[str, Any]:
    if not text.strip():
        raise UnusableError("it is empty")
    try:
        table = tomllib.loads(mended(text))
    except (ValueError, RecursionError) as error:
        raise UnusableError(str(error)) from None
    check_version(table.get(_as_typed(table, "version"), VERSION), VERSION)
    return table


def _parsed(name: str, typed: str) -> Any:
    rule = RULES[name]
    if rule.type is bool:
        return choose(typed, (*_YES, *_NO), f"value for {name}") in _YES
    if rule.type is str:
        return choose(typed, rule.metadata["words"], name)
    return (whole_number if rule.type is int else number)(typed, name, *rule.metadata["limits"])
