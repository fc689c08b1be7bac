"""Listing a mode's controls, and rebinding them."""

from collections.abc import Collection
from functools import partial

from game.input.bindings import FIXED, conflicts, rebound
from game.input.labels import first_label
from game.interface.screens.menu import Menu, Row
from game.interface.screens.services import AppServices
from game.rounds.controls import Control
from game.rounds.mode import Mode

_WAYS = ("left", "right", "up", "down", "forward", "back")
#: More figures than this with no key are only counted, as the tray itself names them.
_MOST_NAMED = 3


def help_lines(app: AppServices, mode: Mode, brief: bool = False) -> list[tuple[str, str]]:
    """With `brief`, there are no figures or advanced controls, and one key for each of the others."""
    controls = app.controls_for(mode)
    own = [each for each in controls[: len(mode.controls)] if not (app.turn and each.action == "restart")]
    if app.link.client:  # A shared round stops for nobody.
        own = [each._replace(label="Menu") if each.action == "pause" else each for each in own]
    figures = [] if brief else controls[len(mode.controls) :]
    if app.devices.in_use == "touch":
        return [*mode.touch_help, *_in_tray(figures)]
    bound = [
        (first_label(label) if brief else label, control.label)
        for control in own
        if (label := app.devices.label_of(control)) and not (brief and control.advanced)
    ]
    lines = [mode.mouse_help] if mode.mouse_help and app.devices.in_use == "key" else []
    keyed = [(key, figure.label) for figure in figures if (key := app.devices.label_of(figure))]
    keyless = [figure for figure in figures if not app.devices.label_of(figure)]
    return lines + _paired(bound) + keyed + _in_tray(keyless)


def _in_tray(figures: list[Control]) -> list[tuple[str, str]]:
    if len(figures) > _MOST_NAMED:
        return [("In the tray", f"{len(figures)} figures")]
    return [("" if at else "In the tray", figure.label) for at, figure in enumerate(figures)]


def _paired(lines: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Opposites, such as "Roll left" and "Roll right", share a line."""
    paired: list[tuple[str, str]] = []
    for keys, meaning in lines:
        earlier_keys, earlier = paired[-1] if paired else ("", "")
        stem, _, way = meaning.rpartition(" ")
        is_opposite = stem and earlier.rpartition(" ")[0] == stem and way in _WAYS
        if is_opposite and earlier_keys.count(" / ") == keys.count(" / "):
            paired[-1] = _joined(earlier_keys, keys), f"{earlier}, {way}"
        else:
            paired.append((keys, meaning))
    return paired


def _joined(first: str, second: str) -> str:
    """Such as "Left, Right / A, D", or "Stick left, right"."""
    parts = []
    for one, other in zip(first.split(" / "), second.split(" / "), strict=True):
        stem, _, way = other.rpartition(" ")
        parts.append(f"{one}, {way if one.startswith(stem) else other}")
    return " / ".join(parts)


def control_sets(modes: Collection[Mode]) -> dict[str, Mode]:
    """By title, each way to play that has keys of its own. An option may bring one, as real flight does."""
    sets = {}
    for mode in modes:
        usual = mode.parse_options(for_player=True)
        changes = ({key: word} for key, option in mode.options.items() for word in option.words)
        forms = (mode.suited_to(usual | change) for change in ({}, *changes))
        fullest = {form.variant: form for form in sorted(forms, key=lambda form: len(form.controls))}
        for form in sorted(fullest.values(), key=lambda form: form.variant != mode.name):
            if form.variant == mode.name or form.bindings_name == mode.name:
                sets[_name_of_controls(form)] = form
    return sets


def _name_of_controls(mode: Mode) -> str:
    if mode.variant == mode.name or mode.bindings_name != mode.name:
        return mode.title
    return f"{mode.title}: {mode.variant}" if mode.mod else mode.variant.capitalize()


def controls_menu(app: AppServices, mode: Mode) -> Menu:
    """A phone shows the gamepad's buttons, with the touches beside them."""
    on_phone = app.window.mobile

    def bind(control: Control, source: str) -> None:
        if source in FIXED:
            app.tell(f"That key is kept for: {FIXED[source]}")
        elif source != "key:escape" or control.action == "pause":
            app.rebind(mode, {control.action: rebound(control, source)})
        app.back()

    def ask(control: Control) -> None:
        what, cancel = ("a gamepad's button", "The phone's Back") if on_phone else ("a key or button", "Esc")
        lines = (f"Press {what}, or move a stick", "" if control.action == "pause" else f"{cancel} cancels")
        app.open(Menu(control.label, list, app.back, lines, capture=partial(bind, control)))

    def reset() -> None:
        """The mode's other ways of flying keep their own keys in the same table."""
        owner = app.mods.modes.get(mode.bindings_name, mode)
        others = {control.action for feature in owner.features for control in feature.controls}
        others -= {control.action for control in mode.controls}
        app.rebind(mode, dict.fromkeys(app.settings.bindings.get(mode.bindings_name, {}).keys() - others))
        app.answer("The controls are back to their defaults")

    def row(control: Control, controls: list[Control]) -> Row:
        clash = ", ".join(other.label for other in conflicts(control, controls))
        value = app.devices.label_of(control, "pad" if on_phone else "") or "None"
        return Row(
            control.label,
            partial(ask, control),
            value=value,
            detail=clash and f"Conflict with: {clash}",
            alert=bool(clash),
        )

    def rows() -> list[Row]:
        controls = app.controls_for(mode)
        return [*(row(control, controls) for control in controls), Row("Reset to defaults", reset)]

    title = f"{_name_of_controls(mode)} controls"
    if not on_phone:
        return Menu(title, rows, app.back, width=0.98)
    touch = [("By touch", ""), *mode.touch_help]
    return Menu(title, rows, app.back, ("On a gamepad",), help=lambda: touch, width=0.88)
