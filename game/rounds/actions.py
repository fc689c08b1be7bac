"""The actions that scripts and bindings can name. They follow from the features of the registered modes."""

from collections.abc import Collection, Iterable

from game.rounds.mode import Mode


def bindable_actions(mode: Mode) -> set[str]:
    """Whichever way the mode is played."""
    return {control.action for feature in mode.all_features for control in feature.controls}


def buttons_of(modes: Iterable[Mode]) -> set[str]:
    names = set()
    for mode in modes:
        names |= {name for name in bindable_actions(mode) if not name.endswith(("+", "-"))}
        names |= {name for feature in mode.features for name in feature.unbound_buttons}
    return names


def axes_of(modes: Iterable[Mode]) -> dict[str, tuple[float, float]]:
    """With their ranges. One that has no control for its negative half is a lever, from 0 to 1."""
    halves = {name for mode in modes for name in bindable_actions(mode) if name.endswith(("+", "-"))}
    return {half[:-1]: (-1 if f"{half[:-1]}-" in halves else 0, 1) for half in sorted(halves)}


def actions_by_table(modes: Collection[Mode], figures: set[str]) -> dict[str, set[str]]:
    """What each `[bindings.MODE]` may name: the mode's actions, and those of the modes that borrow it."""
    actions = {mode.name: bindable_actions(mode) | figures for mode in modes}
    for mode in modes:
        for lender in mode.borrowed_bindings.values():
            actions[lender] |= bindable_actions(mode)
    return actions
