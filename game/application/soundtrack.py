"""Chooses the music for what is on the screen, and how intense and how loud it is."""

from collections.abc import Callable

from components.scoring import Score
from game.application.app import App
from game.rendering.music.player import MusicPlayer
from game.rounds.music import TITLE_MUSIC, Music
from game.rounds.session import Session

_MEASURE_EVERY_SECONDS = 0.25
#: Intensity rises at once, but takes this long to fall from 1 to 0, so that parts do not come and go.
_CALMING_SECONDS = 20
_PAUSED_LEVEL = 0.4
#: It makes way for the sounds of winning and losing.
_DECIDED_LEVEL = 0.15


def _measured(measure: Callable[[int], float], session: Session) -> float:
    session.activate()
    return measure(session.pilots[session.first_seat])


class Soundtrack:
    def __init__(self, app: App, player: MusicPlayer) -> None:
        self.app = app
        self.player = player
        #: It lasts through a loading screen. There is none before the first scene, which it would delay.
        self._music: Music | None = None
        self._intensity = 0.0
        self._level = 1.0
        self._since_measured = 0.0

    def update(self, seconds: float) -> None:
        app = self.app
        volume = 0 if app.window.minimized else app.settings.music_volume * app.settings.master_volume
        self._since_measured += seconds
        if app.scene and volume:
            self._follow(app.round)
        if self._music:
            busy = app.loading is not None
            self.player.update(self._music.piece, self._intensity, self._level, volume, seconds, busy)

    def _follow(self, session: Session | None) -> None:
        music = session.mode.music if session else TITLE_MUSIC
        if music != self._music:
            self._music = music
            self._intensity = 0
        elif self._since_measured < _MEASURE_EVERY_SECONDS:
            return
        intensity = music.intensity
        if callable(intensity):
            intensity = _measured(intensity, session) if session else 0
        calmed = self._intensity - self._since_measured / _CALMING_SECONDS
        self._intensity = min(max(0, calmed, intensity), 1)
        self._since_measured = 0
        self._level = self._level_in(session) if session else 1

    def _level_in(self, session: Session) -> float:
        score = session.component(Score)
        if score and score.outcome:
            return _DECIDED_LEVEL
        return _PAUSED_LEVEL if self.app.menus else 1
