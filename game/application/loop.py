"""One frame: devices, then the ticks that are due, then the picture."""

import sys
import time

from panda3d.core import NodePath

from components.cameras import Camera
from components.events import ModeRequested, PauseRequested, RestartRequested
from components.hud import Hud
from components.respawn import Respawn
from components.scoring import Score
from components.seats import Screen
from components.space import clamp
from game.application.app import App
from game.application.flying_together import FlyingTogether
from game.application.outcomes import keep_earnings
from game.application.reloading import reload_maneuvers, reload_mods
from game.application.router import Router
from game.application.scene import Scene
from game.application.soundtrack import Soundtrack
from game.errors import UserError
from game.files.log import log_error
from game.files.schema import limits_of
from game.files.settings import Settings
from game.interface.hud.gauges import below_hud_gauges
from game.interface.overlay import Overlay
from game.interface.screens.controls import help_lines
from game.interface.screens.pause import error_menu
from game.modes import MODES
from game.network.guest_round import GuestRound
from game.platform import return_freed_memory
from game.rendering.music.player import MusicPlayer
from game.rendering.render_scale import AutomaticScale
from game.rounds.session import Session

_RELOAD_EVERY_SECONDS = 0.5
_LOADING_FRAME_SECONDS = 0.03
_FIRST_HELP_SECONDS = 12
_RESULTS_DELAY_TICKS = 100
#: Long enough for a wreck to come down.
_DELAY_AFTER_CRASH_TICKS = 200
_SHORTEST_FRAME_SECONDS = 1 / 250
_HIDDEN_FRAME_SECONDS = 0.1


class Loop:
    def __init__(self, app: App, splash: NodePath | None = None) -> None:
        self.app = app
        self.overlay = Overlay(app.window)
        self.router = Router(app)
        self.together = FlyingTogether(app)
        device = app.window.sound_device
        self.soundtrack = Soundtrack(app, MusicPlayer(device, app.tell)) if device else None
        self._splash = splash
        self._automatic_scale = AutomaticScale()
        self._had_focus = False
        self._was_resized = False
        self._until_reload = 0.0

    def run(self) -> None:
        app = self.app
        last = time.perf_counter()
        while not app.window.closed:
            # Not every driver waits for the display, and none does for a hidden window.
            shortest = _HIDDEN_FRAME_SECONDS if app.window.minimized else _SHORTEST_FRAME_SECONDS
            time.sleep(max(shortest - (time.perf_counter() - last), 0))
            before = last
            last = time.perf_counter()
            self._choose_render_scale(last - before)
            self.guarded_frame(last - before)
        app.pause()  # Saves a round that was won in the last moment.
        if self._was_resized:
            app.settings_file.change(
                window_width=app.settings.window_width, window_height=app.settings.window_height
            )
        app.clear(suspended_too=True)
        app.link.close()

    def guarded_frame(self, seconds: float) -> None:
        app = self.app
        try:
            self.frame(seconds)
        except UserError as error:
            if not (app.loading and app.has_shown_a_scene):  # It is the command line's mistake.
                raise
            app.give_up_loading(error)
        except Exception as error:
            if not (app.scene or app.loading):  # Even the error screen failed.
                raise
            explanation = log_error(error)
            print(explanation, file=sys.stderr)
            app.clear(suspended_too=True)
            app.open(error_menu(app, explanation))

    def frame(self, seconds: float) -> None:
        app = self.app
        self._follow_window()
        self.router.poll(seconds)
        self.together.update()
        if app.loading and app.loading.wait(_LOADING_FRAME_SECONDS):
            app.loading.then()
            return_freed_memory()
            app.loading = None
            seconds = 0
        self._until_reload -= seconds
        if self._until_reload <= 0:
            self._until_reload = _RELOAD_EVERY_SECONDS
            reload_maneuvers(app)
            reload_mods(app)
        if app.scene and not app.window.minimized:
            self._run_scene(app.scene, seconds)
        elif isinstance(app.round, GuestRound):
            app.round.advance(seconds)
        if self._splash and not app.loading:
            self._splash.remove_node()
            self._splash = None
        if self._splash:
            self._splash.set_x(app.window.aspect / 2)  # The insets are known only once it is up.
        else:
            self._draw_overlay(seconds)
        app.mixer.end_frame()
        app.window.step()
        if self.soundtrack:
            self.soundtrack.update(seconds)

    def _choose_render_scale(self, frame_seconds: float) -> None:
        app = self.app
        window = app.window
        if app.settings.render_scale is None and app.scene and not window.minimized:
            self._automatic_scale.note_frame(frame_seconds, min(window.size))
        window.render_scale = app.settings.render_scale or self._automatic_scale.scale

    def _follow_window(self) -> None:
        app = self.app
        has_focus = self.app.window.has_focus
        if phone := app.devices.phone:
            phone.follow(has_focus, playing=app.round is not None and not app.menus)
            app.window.insets = phone.insets
        if app.window.follow_size():
            self._note_size()
            if app.scene:
                app.scene.fit_screen()
        if (self._had_focus and not has_focus) or app.window.minimized:
            app.devices.desktop.release_all()
            app.pause()
        # Focus lost while loading is still owed its pause.
        self._had_focus = has_focus or (self._had_focus and app.loading is not None)
        looking = app.round is not None and app.round.controlled_as.mouse_look and not app.menus
        looking &= not (app.scene and app.scene.stage.hints.has_tray)  # The pointer is needed for that.
        app.devices.desktop.follow_hover(bool(app.menus) and not app.window.mobile)
        app.devices.desktop.capture(looking and not app.window.mobile)

    def _note_size(self) -> None:
        """It is saved as the game ends, since one drag makes many sizes."""
        settings = self.app.settings
        if self.app.window.mobile or self.app.window.minimized or settings.fullscreen:
            return
        for name, pixels in zip(("window_width", "window_height"), self.app.window.size, strict=True):
            setattr(settings, name, int(clamp(pixels, *limits_of(Settings, name))))
        self._was_resized = True

    def _run_scene(self, scene: Scene, seconds: float) -> None:
        app = self.app
        session = scene.session
        is_covered = scene.has_hud and bool(app.menus)
        paused = is_covered and not isinstance(session, GuestRound)
        if not paused:
            session.advance(seconds)
        scene.draw(0 if paused else seconds * session.pace, session.blend)
        if is_covered:
            scene.stage.hud.hide()
            return
        scene.stage.hud.show()
        if session is app.round:
            keep_earnings(app.progress, session)
            app.log.watch(session)
        self._answer_requests(session)

    def _answer_requests(self, session: Session) -> None:
        app = self.app
        score = session.component(Score)
        request = session.requests.pop() if session.requests else None
        session.requests.clear()
        if isinstance(session, GuestRound):  # Only the host starts and ends it.
            if isinstance(request, PauseRequested):
                app.pause()
        elif isinstance(request, RestartRequested) and not (score and _has_winnings(score)):
            if app.turn is None:  # A turn is not to be had twice.
                app.start_round(session.mode)
        elif isinstance(request, ModeRequested):
            app.enter(MODES[request.mode], suspend=True, options=request.options)
        elif request or (score and _results_are_due(score, session)):
            app.pause()

    def _first_help_is_due(self, session: Session) -> bool:
        app = self.app
        if not app.first_play or app.menus or app.scene is None:
            return False
        hints = app.scene.stage.hints
        return session.clock.seconds < _FIRST_HELP_SECONDS and not (
            hints.has_stick_display or hints.names_its_keys
        )

    def _draw_overlay(self, seconds: float) -> None:
        app = self.app
        controls = []
        free = (0.0, 1.0)
        if app.scene and app.round and self._first_help_is_due(app.round):
            controls = help_lines(app, app.round.controlled_as, brief=True)
            hints = app.scene.stage.hints
            top = below_hud_gauges(app.round.seated(Screen), app.round.seated(Hud))
            free = (max(top, hints.left_column_bottom), hints.left_corner_top)
        if app.scene:
            app.scene.stage.hints.has_first_help = bool(controls)
        menu = app.menus[-1] if app.menus else None
        self.overlay.draw(menu, app.loading, controls, app.notes.current(seconds), app.settings.ui_size, free)


def _has_winnings(score: Score) -> bool:
    return score.outcome == "won" or (score.outcome == "lost" and score.points > 0)


def _results_are_due(score: Score, session: Session) -> bool:
    """After a moment to read the last verdict, or at once if a respawn is about to wipe the score."""
    if not score.outcome:
        return False
    respawn = session.component(Respawn)
    watching_wreck = respawn is None and session.seated(Camera).shows_crash
    counting_down = respawn is not None and respawn.countdown_ticks > 0 and not respawn.reason_ticks
    return counting_down or score.task_ticks > (
        _DELAY_AFTER_CRASH_TICKS if watching_wreck else _RESULTS_DELAY_TICKS
    )
