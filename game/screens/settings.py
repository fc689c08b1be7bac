"""The settings screens. Every change takes effect, and is saved, at once."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from components.space import clamp
from game.files.player.settings import Settings
from game.files.schema import limits_of
from game.modes import MODES
from game.screens.controls import controls_menu
from game.screens.menu import Menu, Row
from game.screens.sticks import StickScreens

if TYPE_CHECKING:
    from game.app import App

_WIDTH = 0.92
_WINDOW_SIZES = (
    (960, 540),
    (1024, 768),
    (1280, 720),
    (1600, 900),
    (1920, 1080),
    (2560, 1080),
    (2560, 1440),
    (3840, 2160),
)


def choice_row(
    label: str, offered: Sequence[tuple[Any, str]], value: Any, pick: Callable[[Any], None]
) -> Row:
    values = [offer for offer, _ in offered]
    at = values.index(value) if value in values else -1
    shown = offered[at][1] if at >= 0 else f"{value:g}" if isinstance(value, float) else "Custom"
    return Row(label, adjust=lambda step: pick(values[(at + step) % len(values)]), value=shown)


def _words(app: "App", label: str, name: str, *words: str) -> Row:
    offered = [(word, word.title()) for word in words]
    return choice_row(label, offered, getattr(app.settings, name), lambda word: app.change(**{name: word}))


def _switch(app: "App", label: str, name: str) -> Row:
    offered = ((False, "Off"), (True, "On"))
    return choice_row(label, offered, getattr(app.settings, name), lambda on: app.change(**{name: on}))


def _slider(app: "App", label: str, name: str, step: float, form: str = "{:.0%}") -> Row:
    value, (low, high) = getattr(app.settings, name), limits_of(Settings, name)

    def adjust(direction: int) -> None:
        app.change(**{name: clamp(round(value + direction * step, 2), low, high)})

    return Row(label, adjust=adjust, value=form.format(value), level=(value - low) / (high - low))


def _display(app: "App") -> list[Row]:
    pipe, size = app.window.app.pipe, (app.settings.window_width, app.settings.window_height)
    fitting = [
        fit
        for fit in _WINDOW_SIZES
        if fit[0] <= pipe.get_display_width() and fit[1] <= pipe.get_display_height()
    ]
    sizes = [(fit, f"{fit[0]} x {fit[1]}") for fit in sorted({*fitting, size})]
    quality = _words(app, "Quality", "quality", "low", "medium", "high")
    if (app.settings.quality == "high") != app.window.smooth_edges:
        quality = replace(quality, detail="Edge smoothing follows at the next start")
    window = [
        _switch(app, "Full screen", "fullscreen"),
        choice_row(
            "Window size", sizes, size, lambda fit: app.change(window_width=fit[0], window_height=fit[1])
        ),
    ]
    return [
        quality,
        *(() if app.window.mobile else window),
        _slider(app, "Field of view", "field_of_view", 5, "{}°"),
        _slider(app, "Interface size", "ui_size", 0.1),
        _words(app, "Units", "units", "metric", "aviation"),
        _switch(app, "Reduced shake", "reduced_shake"),
    ]


def _sound(app: "App") -> list[Row]:
    volumes = (
        ("Volume", "master_volume"),
        ("Engine and wind", "engine_volume"),
        ("Effects", "effects_volume"),
    )
    return [_slider(app, label, name, 0.1) for label, name in volumes]


def _sticks(app: "App") -> list[Row]:
    return [
        _slider(app, "Dead zone", "dead_zone", 0.05),
        _slider(app, "Response curve", "curve", 0.2, "{:.1f}"),
        _switch(app, "Invert sideways", "invert_x"),
        _switch(app, "Invert fore and aft", "invert_y"),
        _switch(app, "Forward is nose up", "invert_pitch"),
        _slider(app, "Mouse sensitivity", "mouse_sensitivity", 0.2),
    ]


def tilt_rows(app: "App") -> list[Row]:
    def calibrate() -> None:
        if angles := app.devices.tilt.angles():
            app.change(tilt_rest_x=round(angles[0], 1), tilt_rest_y=round(angles[1], 1))
        app.tell("This is now level" if angles else "This device has no tilt sensor")

    return [
        _switch(app, "Steer by tilting", "tilt"),
        _slider(app, "Sensitivity", "tilt_sensitivity", 0.2),
        Row("Calibrate", calibrate, detail="Hold the device as you like to play, then press"),
    ]


def _controls(app: "App") -> list[Row]:
    return [Row(mode.title, partial(app.open, controls_menu(app, mode))) for mode in MODES.values()]


def settings_menu(app: "App") -> Menu:
    def page(title: str, rows: Callable[["App"], list[Row]]) -> Row:
        return Row(title, lambda: app.open(Menu(title, lambda: rows(app), app.back, width=_WIDTH)))

    pages = (
        ("Display", _display),
        ("Sound", _sound),
        ("Controls", _controls),
        ("Sticks and mouse", _sticks),
        ("Tilt", tilt_rows),
    )
    rows = [page(*entry) for entry in pages]
    if not app.window.mobile:
        screens = StickScreens(app.devices.sticks, app.open, app.back)
        rows.insert(-1, Row("Flight stick", lambda: app.open(screens.axes_page())))
    return Menu("Settings", lambda: rows, app.back, width=_WIDTH)
