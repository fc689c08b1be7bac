"""The settings screens. Every change takes effect, and is saved, at once."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from components.space import clamp
from game.files.schema import limits_of
from game.files.settings import Settings
from game.interface.screens.controls import controls_menu
from game.interface.screens.host import Host
from game.interface.screens.menu import Menu, Row, choice_row
from game.interface.screens.mod_list import mods_menu
from game.interface.screens.sticks import StickScreens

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


_SCALES = ((None, "Auto"), (0.5, "50%"), (0.7, "70%"), (1, "100%"))


def _words(host: Host, label: str, name: str, *words: str) -> Row:
    offered = [(word, word.title()) for word in words]
    return choice_row(label, offered, getattr(host.settings, name), lambda word: host.change(**{name: word}))


def _switch(host: Host, label: str, name: str) -> Row:
    offered = ((False, "Off"), (True, "On"))
    return choice_row(label, offered, getattr(host.settings, name), lambda on: host.change(**{name: on}))


def _slider(host: Host, label: str, name: str, step: float, form: str = "{:.0%}") -> Row:
    value = getattr(host.settings, name)
    low, high = limits_of(Settings, name)

    def adjust(direction: int) -> None:
        host.change(**{name: clamp(round(value + direction * step, 2), low, high)})

    return Row(label, adjust=adjust, value=form.format(value), level=(value - low) / (high - low))


def _display(host: Host) -> list[Row]:
    pipe = host.window.app.pipe
    size = (host.settings.window_width, host.settings.window_height)
    fitting = [
        fit
        for fit in _WINDOW_SIZES
        if fit[0] <= pipe.get_display_width() and fit[1] <= pipe.get_display_height()
    ]
    sizes = [(fit, f"{fit[0]} x {fit[1]}") for fit in sorted({*fitting, size})]
    quality = _words(host, "Quality", "quality", "low", "medium", "high")
    if (host.settings.quality == "high") != host.window.smooth_edges:
        quality = replace(quality, detail="Edge smoothing follows at the next start")
    window = [
        _switch(host, "Full screen", "fullscreen"),
        choice_row(
            "Window size", sizes, size, lambda fit: host.change(window_width=fit[0], window_height=fit[1])
        ),
    ]
    return [
        quality,
        choice_row(
            "Render scale", _SCALES, host.settings.render_scale, lambda scale: host.change(render_scale=scale)
        ),
        *(() if host.window.mobile else window),
        _slider(host, "Field of view", "field_of_view", 5, "{}°"),
        _slider(host, "Interface size", "ui_size", 0.1),
        _words(host, "Units", "units", "metric", "aviation"),
        _switch(host, "Reduced shake", "reduced_shake"),
    ]


def _sound(host: Host) -> list[Row]:
    volumes = (
        ("Volume", "master_volume"),
        ("Engine and wind", "engine_volume"),
        ("Effects", "effects_volume"),
        ("Music", "music_volume"),
    )
    return [_slider(host, label, name, 0.1) for label, name in volumes]


def _sticks(host: Host) -> list[Row]:
    return [
        _slider(host, "Dead zone", "dead_zone", 0.05),
        _slider(host, "Response curve", "curve", 0.2, "{:.1f}"),
        _switch(host, "Invert sideways", "invert_x"),
        _switch(host, "Invert fore and aft", "invert_y"),
        _switch(host, "Forward is nose up", "invert_pitch"),
        _slider(host, "Mouse sensitivity", "mouse_sensitivity", 0.2),
    ]


def tilt_rows(host: Host) -> list[Row]:
    def calibrate() -> None:
        if angles := host.devices.tilt.angles():
            host.change(tilt_rest_x=round(angles[0], 1), tilt_rest_y=round(angles[1], 1))
        host.tell("This is now level" if angles else "This device has no tilt sensor")

    return [
        _switch(host, "Steer by tilting", "tilt"),
        _slider(host, "Sensitivity", "tilt_sensitivity", 0.2),
        Row("Calibrate", calibrate, detail="Hold the device as you like to play, then press"),
    ]


def _controls(host: Host) -> list[Row]:
    return [
        Row(mode.title, partial(host.open, controls_menu(host, mode))) for mode in host.mods.modes.values()
    ]


def settings_menu(host: Host) -> Menu:
    def page(title: str, rows: Callable[[Host], list[Row]]) -> Row:
        return Row(title, lambda: host.open(Menu(title, lambda: rows(host), host.back, width=_WIDTH)))

    pages = (
        ("Display", _display),
        ("Sound", _sound),
        ("Controls", _controls),
        ("Sticks and mouse", _sticks),
        ("Tilt", tilt_rows),
    )
    rows = [page(*entry) for entry in pages]
    if not host.window.mobile:
        screens = StickScreens(host.devices.sticks, host.open, host.back)
        rows.insert(-1, Row("Flight stick", lambda: host.open(screens.axes_page())))
    rows.append(Row("Mods", lambda: host.open(mods_menu(host))))
    return Menu("Settings", lambda: rows, host.back, width=_WIDTH)
