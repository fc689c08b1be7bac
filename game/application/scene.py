"""A round on the screen: its session, and the stage that shows it."""

from collections.abc import Iterator

from components.cameras import Camera
from components.seats import InvertPitch, Resize
from components.space import TICK
from components.view import Frame
from game.files.settings import Settings
from game.interface.hud.buttons import KeyNames
from game.interface.hud.common import show_buttons_and_messages, show_timeline
from game.rendering.engine.mixer import Mixer
from game.rendering.engine.window import Window
from game.rendering.stage import Stage, View
from game.rounds.feature import imported
from game.rounds.mode import Mode
from game.rounds.replays.playback import Playback
from game.rounds.session import LONGEST_FRAME, Session
from game.rounds.setup import Setup

_REDUCED_SHAKE = 0.15
#: A backdrop's middle lies this many screen heights to the right, clear of its menu.
_BACKDROP_SHIFT = 0.43


def views_of(mode: Mode) -> list[View]:
    views = []
    for feature in mode.active:
        view = imported(feature.view)
        if isinstance(view, View):
            views.append(view)
        elif view is not None and not callable(view):
            raise TypeError(f"the view of the feature {feature.name!r} must be a function or a View")
    return views


def preparation(mode: Mode, setup: Setup) -> Iterator[float]:
    """The slow work of all its views, for a thread. It yields the share done."""
    views = views_of(mode.suited_to(setup.options, setup.intro))
    return (share for view in views for share in view.prepare(setup))


class Scene:
    def __init__(
        self,
        session: Session,
        window: Window,
        mixer: Mixer,
        settings: Settings,
        key_for: KeyNames | None = None,
    ) -> None:
        """Without `key_for` there is no HUD and no sound: the scene is a backdrop."""
        self.session = session
        self.window = window
        self.mixer = mixer
        self.settings = settings
        self.has_hud = key_for is not None
        self._key_for = key_for or (lambda action: "")
        self._open_stage()
        try:
            self._show_views()
        except BaseException:  # Nobody else has the stage, and half a scene would stay in the window.
            self.stage.close()
            raise

    def fit_screen(self) -> None:
        """Tell the round of the screen's shape and the settings that it needs to know."""
        resize = Resize(self.window.aspect, self.settings.ui_size, self.settings.field_of_view)
        self.session.send([resize, InvertPitch(self.settings.invert_pitch)])

    def draw(self, frame_seconds: float, blend: float) -> None:
        """`frame_seconds` is 0 while paused."""
        session = self.session
        settings = self.settings
        if not session.seated(Camera).placed:
            return  # A new world, before its first tick: the last picture stays.
        if self._staging() != self._staged:
            self.rebuild_stage()
        frame = Frame(
            seat=self.stage.seat,
            blend=blend,
            seconds=session.clock.seconds + (blend - 1) * TICK,
            step=min(frame_seconds, LONGEST_FRAME),
            aspect=self.window.aspect,
            field_of_view=settings.field_of_view,
            shake=_REDUCED_SHAKE if settings.reduced_shake else 1,
            shift=0 if self.has_hud else min(_BACKDROP_SHIFT * settings.ui_size / self.window.aspect, 0.33),
        )
        try:
            self.stage.draw(frame)
        except Exception as error:
            session.recover_from(error)

    def rebuild_stage(self) -> None:
        """Set the stage afresh, as at another quality, and leave the round as it is."""
        self.stage.close()
        self._open_stage()
        self._show_views()

    def close(self) -> None:
        self.stage.close()
        self.session.close()

    def _staging(self) -> tuple[str, list[bool]]:
        """The stage is set afresh for a new world, and without a mod that has been switched off."""
        return self.session.world, [mod.running for mod in self.session.mode.mods]

    def _open_stage(self) -> None:
        self.session.activate()
        self._staged = self._staging()
        self.stage: Stage = Stage(self.session, self.window, self.mixer, self.settings, self._key_for)

    def _show_views(self) -> None:
        views = views_of(self.session.mode)
        if any(feature.is_plainly_viewed for feature in self.session.mode.active):
            from game.rendering.engine.stock_models import provide_stock_models  # It imports Ursina.

            provide_stock_models()
        for view in views:
            view.world(self.stage)
        self._show_plain_views()
        if self.has_hud:
            self._show_hud(views)
        self.fit_screen()

    def _show_plain_views(self) -> None:
        session = self.session
        features = [feature for feature in session.mode.active if feature.is_plainly_viewed]
        if features or (isinstance(session, Playback) and session.replay.info.header.mods):
            from game.rendering.engine.plain_views import PlainViews  # Not before the window is open.

            self.stage.systems.append(PlainViews(features))

    def _show_hud(self, views: list[View]) -> None:
        is_replay = isinstance(self.session, Playback)
        for view in views:
            view.sound(self.stage)
            (view.replay_hud if is_replay else view.hud)(self.stage)
        if is_replay:
            show_timeline(self.stage)
        show_buttons_and_messages(self.stage)
