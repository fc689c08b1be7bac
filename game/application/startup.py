"""Opens the window, and brings the game up to its first scene."""

import signal
from argparse import Namespace

from game.application.app import App, title_mode
from game.application.arguments import assignments, chosen_mods, chosen_seed
from game.application.loop import Loop
from game.files.folders import user_folder
from game.files.settings import Settings, SettingsFile
from game.interface.notes import Notes
from game.interface.splash import show_splash
from game.modes import MODES
from game.mods.library import Mods
from game.platform import ON_ANDROID
from game.rendering.engine.graphics import (
    describe_gpu,
    first_window_size,
    fitted_window_size,
    is_real_gpu,
    open_display,
)
from game.rendering.engine.window import Window
from game.rounds.actions import actions_by_table
from game.rounds.setup import DEFAULT_SEED
from game.world.terrain.options import TERRAIN_OPTIONS

#: In screen heights, kept clear at each side when the phone cannot be asked where its camera is.
_GUESSED_CUT_OUT = 0.12


def run_loop(loop: Loop) -> int:
    def close_window(number: int, frame: object) -> None:
        """A logout then saves all that closing the window does. A second signal ends the game at once."""
        signal.signal(number, signal.SIG_DFL)
        loop.app.quit()

    if not ON_ANDROID:
        signal.signal(signal.SIGTERM, close_window)
    try:
        loop.run()
    finally:
        if loop.app.devices.phone:  # Android goes on sending events while Python shuts down.
            loop.app.devices.phone.close()
    return 0


def start(options: Namespace) -> Loop:
    mods = chosen_mods(options)
    mode = mods.mode_named(options.mode) if options.mode else title_mode()
    mode_options = mode.parse_options(assignments(options, mode), for_player=True)
    loop = open_game(options, chosen_seed(options), mods)
    app = loop.app
    app.options_for(mode).update(mode_options)
    if options.mode:
        app.enter(mode)
    else:
        for other in MODES.values():
            app.options_for(other).update(
                {key: mode_options[key] for key in TERRAIN_OPTIONS if key in other.options}
            )
        app.show_title()
    return loop


def open_game(options: Namespace, seed: int = DEFAULT_SEED, mods: Mods | None = None) -> Loop:
    notes = Notes()
    settings_file = SettingsFile(user_folder(), notes.add)
    settings = settings_file.values
    if not (ON_ANDROID or options.size):
        _fit_window_to_screen(settings_file)
    if options.quality:
        settings.quality = options.quality  # For this run only.
    elif settings.quality == "auto":
        strong = not (options.mobile or ON_ANDROID) and is_real_gpu(describe_gpu(open_display()))
        settings_file.change(quality="high" if strong else "medium")
    size = options.size or (settings.window_width, settings.window_height)
    settings.window_width, settings.window_height = size  # That of `--size` is for this run only.
    window = Window(size, options.mobile, smooth_edges=settings.quality == "high")
    splash = show_splash(window) if window.mobile else None
    settings.fullscreen &= not options.size
    if settings.fullscreen:
        window.set_fullscreen(True, size)
    app = App(window, settings_file, notes, seed, mods)
    figures = {*app.library.systems, *app.library.broken}
    if not app.mods.idle:  # Else there is no telling which bindings are of a mod that is off.
        settings_file.check_bindings(actions_by_table(app.mods.modes.values(), figures))
    if window.mobile:
        _connect_phone(app)
    return Loop(app, splash)


def _fit_window_to_screen(settings_file: SettingsFile) -> None:
    settings = settings_file.values
    pipe = open_display()
    size = (settings.window_width, settings.window_height)
    is_default = size == (Settings.window_width, Settings.window_height)
    if is_default and not settings_file.file.path.exists():
        size = first_window_size(size, pipe)
        settings_file.change(window_width=size[0], window_height=size[1])
    # For this run only, so that the player's size comes back with the larger screen.
    settings.window_width, settings.window_height = fitted_window_size(size, pipe)


def _connect_phone(app: App) -> None:
    from game.input.android.phone import open_phone

    app.devices.phone = open_phone(user_folder(), app.tell)
    if ON_ANDROID and app.devices.phone is None:
        margin = round(min(app.window.size) * _GUESSED_CUT_OUT)
        app.window.insets = (margin, 0, margin, 0)
