"""Changes values in a TOML file that a person also edits, and keeps their comments and spelling."""

from collections.abc import Mapping, MutableMapping
from contextlib import suppress
from typing import Any

from game.errors import UserError
from game.files.typed_toml import mended, parse_toml

#: The tables that lead to a key, and then the key.
type KeyPath = tuple[str, ...]


def edited(text: str, changes: Mapping[KeyPath, Any]) -> str:
    """A value of None removes its key."""
    import tomlkit  # Slow to import, and most runs never save.

    wanted = parse_toml(text)
    for path, value in changes.items():
        _put(wanted, path, value)
    with suppress(UserError, ValueError, tomlkit.exceptions.TOMLKitError):
        document = tomlkit.parse(mended(text))
        for path, value in changes.items():
            _put(document, path, value)
        result = tomlkit.dumps(document)
        if parse_toml(result) == wanted:
            return result
    # tomlkit misplaces what is added to tables that are dotted or out of order, so those are written afresh.
    document = tomlkit.parse(mended(text))
    for key in {key for path in changes for key in spellings(wanted, path[0])}:
        document.pop(key, None)
        document[key] = wanted[key]
    return tomlkit.dumps(document)


def spellings(table: Mapping[str, Any], name: str) -> list[str]:
    return [key for key in table if name in (key.lower(), key.lower().replace("-", "_"))]


def _put(table: MutableMapping[str, Any], path: KeyPath, value: Any) -> None:
    for key in spellings(table, path[0]) or path[:1]:
        if len(path) > 1:
            if not isinstance(table.get(key), dict):
                table[key] = {}
            _put(table[key], path[1:], value)
        elif value is None:
            table.pop(key, None)
        else:
            table[key] = value
