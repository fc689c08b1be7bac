"""A mode's busy scene: its bench options and its bench actions."""

from dataclasses import replace

from game.features.aerobatics.library import Library
from game.modes import MODES
from game.rounds.mode import Mode
from game.rounds.script import Script, script_of
from game.rounds.setup import Setup


def benched_modes(terrain: str | None) -> dict[str, Mode]:
    """Every mode, a night in rain and a storm. With a terrain file, only those that can play over it."""
    island = MODES["island"]
    scenes = MODES | {
        "night_rain": _with(island, "time=night", "weather=rain"),
        "storm": _with(island, "weather=storm"),
    }
    if terrain is None:
        return scenes
    return {
        name: _with(mode, f"terrain={terrain}") for name, mode in scenes.items() if "terrain" in mode.options
    }


def _with(mode: Mode, *options: str) -> Mode:
    return replace(mode, busy=mode.busy._replace(options=(*mode.busy.options, *options)))


def routine(mode: Mode, seconds: float) -> Script:
    """The mode's bench actions, over and over."""
    period = max((at for at, _ in mode.busy.actions), default=0) + 1
    laps = range(int(seconds // period) + 1)
    return script_of((lap * period + at, action) for lap in laps for at, action in mode.busy.actions)


def unwatched(mode: Mode) -> Setup:
    """The scene as `sim` would set it up."""
    return Setup(
        options=mode.parse_options(mode.busy.options),
        maneuvers=Library().maneuvers,
        watched=False,
        touchable=False,
    )
