"""The settings screens. Every change takes effect, and is saved, at once."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from components.space import clamp
from game.files.schema import limits_of
from game.files.settings import Settings
from game.interface.screens.controls import control_sets, controls_menu
from game.interface.screens.menu import Menu, Row, choice_row
from game.interface.screens.mod_list import mods_menu
from game.interface.screens.services import AppServices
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


def _words(app: AppServices, label: str, name: str, *words: str) -> Row:
    offered = [(word, word.title()) for word in words]
    return choice_row(label, offered, getattr(app.settings, name), lambda word: app.change(**{name: word}))


def _switch(app: AppServices, label: str, name: str) -> Row:
    offered = ((False, "Off"), (True, "On"))
    return choice_row(label, offered, getattr(app.settings, name), lambda on: app.change(**{name: on}))


def _slider(app: AppServices, label: str, name: str, step: float, form: str = "{:.0%}") -> Row:
    value = getattr(app.settings, name)
    low, high = limits_of(Settings, name)

    def adjust(steps: int) -> None:
        app.change(**{name: clamp(round(value + steps * step, 2), low, high)})

    def slide(level: float) -> None:
        if steps := round((low + level * (high - low) - value) / step):
            adjust(steps)

    level = (value - low) / (high - low)
    return Row(label, adjust=adjust, value=form.format(value), level=level, slide=slide)


def _display(app: AppServices) -> list[Row]:
    pipe = app.window.app.pipe
    size = (app.settings.window_width, app.settings.window_height)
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
        choice_row(
            "Render scale", _SCALES, app.settings.render_scale, lambda scale: app.change(render_scale=scale)
        ),
        *(() if app.window.mobile else window),
        _slider(app, "Field of view", "field_of_view", 5, "{}°"),
        _slider(app, "Interface size", "ui_size", 0.1),
        _words(app, "Units", "units", "metric", "aviation"),
        _switch(app, "Reduced shake", "reduced_shake"),
    ]


def _sound(app: AppServices) -> list[Row]:
    volumes = (
        ("Volume", "master_volume"),
        ("Engine and wind", "engine_volume"),
        ("Effects", "effects_volume"),
        ("Music", "music_volume"),
    )
    return [_slider(app, label, name, 0.1) for label, name in volumes]


def _sticks(app: AppServices) -> list[Row]:
    return [
        _slider(app, "Dead zone", "dead_zone", 0.05),
        _slider(app, "Response curve", "curve", 0.2, "{:.1f}"),
        _switch(app, "Invert sideways", "invert_x"),
        _switch(app, "Invert fore and aft", "invert_y"),
        _switch(app, "Forward is nose up", "invert_pitch"),
        _slider(app, "Mouse sensitivity", "mouse_sensitivity", 0.2),
    ]


def tilt_rows(app: AppServices) -> list[Row]:
    def calibrate() -> None:
        if angles := app.devices.tilt.angles():
            app.change(tilt_rest_x=round(angles[0], 1), tilt_rest_y=round(angles[1], 1))
        app.tell("This is now level" if angles else "This device has no tilt sensor")

    return [
        _switch(app, "Steer by tilting", "tilt"),
        _slider(app, "Sensitivity", "tilt_sensitivity", 0.2),
        Row("Calibrate", calibrate, detail="Hold the device as you like to play, then press"),
    ]


def _controls_menu(app: AppServices) -> Menu:
    sets = control_sets(app.mods.modes.values())
    rows = [Row(name, partial(app.open, controls_menu(app, mode))) for name, mode in sets.items()]
    return Menu("Controls", lambda: rows, app.back, width=_WIDTH)


def settings_menu(app: AppServices) -> Menu:
    def page(title: str, rows: Callable[[AppServices], list[Row]]) -> Row:
        return Row(title, lambda: app.open(Menu(title, lambda: rows(app), app.back, width=_WIDTH)))

    rows = [
        page("Display", _display),
        page("Sound", _sound),
        Row("Controls", lambda: app.open(_controls_menu(app))),
        page("Sticks and mouse", _sticks),
        page("Tilt", tilt_rows),
    ]
    if not app.window.mobile:
        screens = StickScreens(app.devices.sticks, app.open, app.back)
        rows.insert(-1, Row("Flight stick", lambda: app.open(screens.axes_page())))
    rows.append(Row("Mods", lambda: app.open(mods_menu(app))))
    return Menu("Settings", lambda: rows, app.back, width=_WIDTH)
