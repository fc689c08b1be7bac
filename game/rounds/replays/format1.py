"""Rewrites the blocks of a format 1 replay as format 2 has them. What comes out is checked like any block.

Format 1 had one pilot, and kept what that person did, touches and all, where format 2 keeps commands.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from components.replays import SAMPLE_TICKS
from game.files.typed_toml import parse_toml
from game.rounds.replays.clips import unpacked

#: The last three numbers of a sample: the channel that each has become, and its step.
_SAMPLED = {"wrecked": 1, "throttle": 0.02, "flaps": 0.02}
_MOST_SAMPLES = 101
#: The HUD was recorded as words. These two sound the stall horn, which goes by their ids.
_IDS = {"Stall warning": "near_stall", "Stall: lower the nose": "stalled"}
_HUD = {"message": "message", "notice": "notice", "warning": "warnings", "objective": "objective"}


def upgraded_header(old: dict[str, Any]) -> dict[str, Any]:
    return {
        **{
            key: old[key]
            for key in ("mode", "seed", "draw", "options", "ground", "has_player", "when", "game")
        },
        "files": {key: parse_toml(text) for key, text in dict(old["files"]).items()},
        "carried": {"upgrades": old["upgrades"]},
        "pilots": [{"name": old["pilot"]}],
        "corrections": {},
        "format": 1,
    }


def upgraded_clip(old: dict[str, Any]) -> dict[str, Any]:
    old = dict(old)
    takes = old.pop("takes", [])
    actors = {0, *(take[0] for take in takes)}
    return old | {
        "commands": [[tick, 0, kind, values] for tick, kind, *values in old.get("actions", [])],
        "tracks": [
            [actor, *_role_and_sort(kind), first, columns[:7]] for actor, kind, first, columns in takes
        ],
        "notes": [
            *map(_note, old.get("notes", [])),
            *(note for take in takes for note in _sampled_notes(*take)),
        ],
        "cuts": [[tick, actor] for tick in old.get("cuts", [])[:100] for actor in actors],
    }


def _role_and_sort(kind: Any) -> tuple[str, str]:
    role, _, sort = str(kind).partition(" ")
    return "pilot" if role == "player" else role, sort


def _note(old: Any) -> list[Any]:
    tick, name, value = old
    if name not in _HUD:
        return [tick, 0, name, value]
    message = [_IDS[value], {}] if name == "warning" and value in _IDS else ["verbatim", {"text": value}]
    return [tick, 0, _HUD[name], [message] if value else []]


def _sampled_notes(actor: Any, kind: Any, first: Any, columns: Any) -> Iterator[list[Any]]:
    rows = unpacked(columns[7:], np.array(list(_SAMPLED.values())), 2, _MOST_SAMPLES)
    for name, values in zip(_SAMPLED, rows.T.tolist(), strict=True):
        for index, value in enumerate(values):
            if index == 0 or value != values[index - 1]:
                yield [
                    (first + index) * SAMPLE_TICKS,
                    actor,
                    name,
                    bool(value) if name == "wrecked" else value,
                ]
