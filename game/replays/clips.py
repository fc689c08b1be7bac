"""A clip as JSON, and back. Numbers are stored as whole multiples of a step, column by column."""

from array import array
from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from typing import Any, cast

import numpy as np

from components.actions import (
    AXIS_RANGES,
    Action,
    Axis,
    Hold,
    InvertPitch,
    Look,
    Press,
    Resize,
    Touch,
    TouchPhase,
)
from components.challenge import Box, Gate
from components.replay import SAMPLE_TICKS, Clip, Take
from components.space import TICK, Vector
from components.terrain import Floats
from game.replays.checked import FARTHEST, columns, flag, listed, real, table, text, whole

#: Of a sample (a centimetre; 0.014 degrees), of an effect, and of a shell.
_SAMPLE_STEPS = np.array((0.01, 0.01, 0.01, *[2**-13] * 4, 1, 0.02, 0.02))
_EFFECT_STEPS = np.array((0.1, 0.1, 0.1, TICK, 0.01))
_SHELL_STEPS = np.array((0.1, 0.1, 0.1, 1, 1, 1, 1))
#: In one clip.
_MOST_TICKS, _MOST_ACTORS, _MOST_ROWS = 600, 600, 50_000
_MOST_ACTIONS_A_TICK = 100
_MOST_GATES, _MOST_TASKS = 200, 1000


def _touch(finger: Any, phase: Any, x: Any, y: Any) -> Touch:
    if phase not in ("down", "move", "up", "cancel"):
        raise ValueError("a touch has no phase")
    return Touch(whole(finger), cast(TouchPhase, phase), real(x, -1e4, 1e4), real(y, -1e4, 1e4))


def _axis(name: Any, value: Any) -> Axis:
    return Axis(name, real(value, -1, AXIS_RANGES[name][1]))


_ACTIONS: dict[str, Callable[..., Action]] = {
    "Press": lambda name: Press(text(name)),
    "Hold": lambda name, down: Hold(text(name), flag(down)),
    "Axis": _axis,
    "Touch": _touch,
    "Look": lambda right, up: Look(real(right, -1e5, 1e5), real(up, -1e5, 1e5)),
    "Resize": lambda aspect, scale: Resize(real(aspect, 1e-4, 1e4), real(scale, 0.1, 10)),
    "InvertPitch": lambda on: InvertPitch(flag(on)),
}


def _gates(value: Any) -> tuple[Gate, ...]:
    rows = ([real(number) for number in listed(row, 6)] for row in listed(value, _MOST_GATES))
    return tuple(
        Gate(Vector(x, y, z), yaw, real(width, 1, 1e3), real(height, 1, 1e3))
        for x, y, z, yaw, width, height in rows
    )


def _box(value: Any) -> Box | None:
    if value is None:
        return None
    x, y, z, yaw, *half_size = map(real, listed(value, 7))
    return Box(
        Vector(x, y, z), yaw, Vector(*(real(half_size[at], 0.1, 1e5) for at in range(3))), Vector(x, y, z)
    )


_NOTES: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(("message", "warning", "notice", "objective", "view", "maneuver"), text),
    **dict.fromkeys(("aerobatic", "crashed"), flag),
    **dict.fromkeys(("points", "fired"), whole),
    "tasks": lambda count: whole(count, 0, _MOST_TASKS),
    "gates": _gates,
    "box": _box,
}


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [[*gate.centre, gate.yaw, gate.width, gate.height] for gate in value]
    if isinstance(value, Box):
        return [*value.centre, value.yaw, *value.half_size]
    return value[:600] if isinstance(value, str) else value


def _stored(rows: Sequence[Any] | Floats, steps: Floats, differences: int) -> list[list[int]]:
    """A smooth path's second differences are next to nothing, and pack well."""
    numbers = np.round(np.clip(np.nan_to_num(rows), -FARTHEST, FARTHEST) / steps).astype(np.int64)
    for skipped in range(1, differences + 1):
        numbers[skipped:] -= numbers[skipped - 1 : -1].copy()
    stored: list[list[int]] = numbers.T.tolist()
    return stored


def _restored(value: Any, steps: Floats, differences: int, most_rows: int) -> Floats:
    numbers = columns(value, len(steps), most_rows)
    for skipped in reversed(range(differences)):
        numbers[skipped:] = numbers[skipped:].cumsum(axis=0)
    if np.abs(rows := numbers * steps).max() > 2 * FARTHEST:
        raise ValueError("a place is out of range")
    return rows


def encode(clip: Clip) -> dict[str, Any]:
    content = {
        "checks": b64encode(np.array(clip.checks, "<u2").tobytes()).decode(),
        "actions": [[tick, type(action).__name__, *action] for tick, action in clip.actions],
        "takes": [
            [actor, take.kind, take.first_sample, _stored(take.samples, _SAMPLE_STEPS, 2)]
            for actor, take in clip.takes.items()
        ],
        "notes": [[tick, name, _plain(value)] for tick, name, value in clip.notes],
        "cuts": clip.cuts,
        "effects": {kind: _stored(rows, _EFFECT_STEPS, 1) for kind, rows in clip.effects.items()},
        "shells": [[tick, joins, _stored(rows, _SHELL_STEPS, 0)] for tick, joins, rows in clip.shells],
    }
    return {name: value for name, value in content.items() if value}


def decode(content: Any, first_tick: int) -> Clip:
    def rows(name: str, most: int = _MOST_ROWS) -> list[Any]:
        return listed(table(content).get(name, []), most)

    def tick(value: Any) -> int:
        return whole(value, first_tick, first_tick + len(clip.checks))

    checks = b64decode(text(table(content).get("checks", ""), 3 * _MOST_TICKS), validate=True)
    clip = Clip(checks=array("H", np.frombuffer(checks, "<u2").tolist()))
    clip.actions = [
        (tick(at), _ACTIONS[kind](*values))
        for at, kind, *values in rows("actions", _MOST_ACTIONS_A_TICK * len(clip.checks) + 1000)
    ]
    for actor, kind, first, samples in rows("takes", _MOST_ACTORS):
        tick(whole(first) * SAMPLE_TICKS)
        most = len(clip.checks) // SAMPLE_TICKS + 1
        clip.takes[whole(actor)] = Take(
            text(kind, 60), first, list(_restored(samples, _SAMPLE_STEPS, 2, most))
        )
    clip.notes = [
        (tick(at), name, _NOTES[name](value)) for at, name, value in rows("notes") if name in _NOTES
    ]
    clip.cuts = [tick(whole(at) - 1) + 1 for at in rows("cuts", _MOST_TICKS)]
    for kind, stored in table(content.get("effects", {})).items():
        clip.effects[kind] = _restored(stored, _EFFECT_STEPS, 1, _MOST_ROWS // 10)
        real(float(clip.effects[kind][:, 4].max()), 0, 100)
        clip.effects[kind][:, 3].clip(
            first_tick * TICK, (first_tick + len(clip.checks)) * TICK, out=clip.effects[kind][:, 3]
        )
    for at, joins, stored in rows("shells", _MOST_TICKS):
        clip.shells.append(
            (tick(at), flag(joins), shells := _restored(stored, _SHELL_STEPS, 0, _MOST_ROWS // 10))
        )
        shells[:, 6] = shells[:, 6] != 0
    return clip
