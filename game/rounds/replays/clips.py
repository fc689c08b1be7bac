"""A clip as JSON, and back. Numbers are stored as whole multiples of a step, column by column."""

from array import array
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, TypedDict

import numpy as np

from components.commands import Axis, Hold, Look, Press
from components.replays import SAMPLE_TICKS, Clip, TrackPart
from components.seats import InvertPitch, Resize, Touch, TouchPhase
from components.space import TICK
from components.terrain import Floats
from game.files.schema import Between, Length
from game.rounds.replays.values import FARTHEST, Count, Text, checked

#: Of a sample (a centimetre; 0.014 degrees), of an effect, and of a shell.
_SAMPLE_STEPS = np.array((0.01, 0.01, 0.01, *[2**-13] * 4))
_EFFECT_STEPS = np.array((0.1, 0.1, 0.1, TICK, 0.01))
_SHELL_STEPS = np.array((0.1, 0.1, 0.1, 1, 1, 1, 1))
#: In one clip.
_MOST_TICKS = 600
_MOST_ACTORS = 600
_MOST_ROWS = 60_000
_MOST_PUFFS = 5000
_LARGEST_EFFECT = 100

type _Angle = Annotated[float, Between(-1e7, 1e7)]
type _Place = Annotated[float, Between(-1e4, 1e4)]
#: Each kind of action, and the shape of its values. Only format 1 holds the last three.
_ACTIONS: dict[str, tuple[type, Any]] = {
    "Press": (Press, tuple[Text]),
    "Hold": (Hold, tuple[Text, bool]),
    "Axis": (Axis, tuple[Text, Annotated[float, Between(-2, 2)]]),
    "Look": (Look, tuple[_Angle, _Angle]),
    "Touch": (Touch, tuple[Count, TouchPhase, _Place, _Place]),
    "Resize": (Resize, tuple[Annotated[float, Between(1e-4, 1e4)], Annotated[float, Between(0.1, 10)]]),
    "InvertPitch": (InvertPitch, tuple[bool]),
}


class _Stored(TypedDict, total=False):
    checks: Annotated[str, Length(most=3 * _MOST_TICKS)]
    commands: Annotated[list[tuple[Count, Count, str, Any]], Length(most=_MOST_ROWS)]
    tracks: Annotated[list[tuple[Count, Text, Text, Count, Any]], Length(most=_MOST_ACTORS)]
    notes: Annotated[list[tuple[Count, Count, str, Any]], Length(most=_MOST_ROWS)]
    cuts: Annotated[list[tuple[Count, Count]], Length(most=_MOST_ROWS)]
    effects: Annotated[dict[str, Any], Length(most=100)]
    shells: Annotated[list[tuple[Count, bool, Any]], Length(most=_MOST_TICKS)]


def _packed(rows: Sequence[Any] | Floats, steps: Floats, differences: int) -> list[list[int]]:
    """A smooth path's second differences are next to nothing, and pack well."""
    numbers = np.round(np.clip(np.nan_to_num(rows), -FARTHEST, FARTHEST) / steps).astype(np.int64)
    for skipped in range(1, differences + 1):
        numbers[skipped:] -= numbers[skipped - 1 : -1].copy()
    packed: list[list[int]] = numbers.T.tolist()
    return packed


def unpacked(columns: Any, steps: Floats, differences: int, most_rows: int) -> Floats:
    numbers = np.array(columns).T
    if numbers.dtype.kind != "i" or numbers.shape[1:] != steps.shape or len(numbers) > most_rows:
        raise ValueError("a table of numbers has the wrong shape")
    numbers = numbers.astype(float)
    for skipped in reversed(range(differences)):
        numbers[skipped:] = numbers[skipped:].cumsum(axis=0)
    rows = numbers * steps
    if np.abs(rows).max() > 2 * FARTHEST:
        raise ValueError("a place is out of range")
    return rows


def encode(clip: Clip) -> dict[str, Any]:
    content = {
        "checks": b64encode(np.array(clip.checks, "<u2").tobytes()).decode(),
        "commands": [[tick, pilot, type(action).__name__, action] for tick, pilot, action in clip.commands],
        "tracks": [
            [actor, part.role, part.sort, part.first_sample, _packed(part.samples, _SAMPLE_STEPS, 2)]
            for actor, part in clip.tracks.items()
        ],
        "notes": clip.notes,
        "cuts": clip.cuts,
        "effects": {kind: _packed(rows, _EFFECT_STEPS, 1) for kind, rows in clip.effects.items()},
        "shells": [[tick, joins, _packed(rows, _SHELL_STEPS, 0)] for tick, joins, rows in clip.shells],
    }
    return {name: value for name, value in content.items() if value}


def decode(content: Any, first_tick: int, shapes: Mapping[str, Any]) -> Clip:
    """`shapes` are those of the channels, by name. A note of any other channel is passed over."""
    stored: _Stored = checked(_Stored, content)
    checks = b64decode(stored.get("checks", ""), validate=True)
    clip = Clip(checks=array("H", np.frombuffer(checks, "<u2").tolist()))
    last_tick = first_tick + len(clip.checks)

    def within(tick: int) -> int:
        if not first_tick <= tick <= last_tick:
            raise ValueError("a tick lies outside its clip")
        return tick

    for tick, pilot, kind, values in stored.get("commands", ()):
        action_type, shape = _ACTIONS[kind]
        clip.commands.append((within(tick), pilot, action_type(*checked(shape, values, kind))))
    for actor, role, sort, first, columns in stored.get("tracks", ()):
        within(first * SAMPLE_TICKS)
        samples = unpacked(columns, _SAMPLE_STEPS, 2, len(clip.checks) // SAMPLE_TICKS + 1)
        clip.tracks[actor] = TrackPart(role, sort, first, list(samples))
    for tick, actor, name, value in stored.get("notes", ()):
        if name in shapes:
            clip.notes.append((within(tick), actor, name, checked(shapes[name], value, name)))
    clip.cuts = [(within(tick - 1) + 1, actor) for tick, actor in stored.get("cuts", ())]
    for kind, columns in stored.get("effects", {}).items():
        rows = clip.effects[kind] = unpacked(columns, _EFFECT_STEPS, 1, _MOST_PUFFS)
        rows[:, 3] = rows[:, 3].clip(first_tick * TICK, last_tick * TICK)
        rows[:, 4] = rows[:, 4].clip(0, _LARGEST_EFFECT)
    for tick, joins, columns in stored.get("shells", ()):
        rows = unpacked(columns, _SHELL_STEPS, 0, _MOST_PUFFS)
        rows[:, 6] = rows[:, 6] != 0
        clip.shells.append((within(tick), joins, rows))
    return clip
