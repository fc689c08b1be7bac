"""Streams the music to the sound device. A thread makes each bar shortly before it is heard."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from panda3d.core import AudioManager, UserDataAudio

from components.space import clamp
from game.errors import UserError
from game.rendering.music.instruments import RATE
from game.rendering.music.performance import Performance
from game.rendering.music.score import load_score

#: This much is kept ready. More would outlast a longer stall, but answer the action later.
_READY_SECONDS = 1.5
_READY_SECONDS_IF_BUSY = 4
#: Panda3D copies sample by sample, so a bar is handed over in pieces of this many.
_PIECE = RATE // 4
_FADE_SECONDS = 1.5
#: A long frame counts for this much of a fade, which would otherwise jump.
_LONGEST_STEP_SECONDS = 0.1


class _Stream:
    """One piece, for as long as it is heard."""

    def __init__(self, device: AudioManager, performance: Performance) -> None:
        self.performance = performance
        self.level = 0.0
        self.has_begun = False
        self._next_bar: Future[NDArray[np.int16]] | None = None
        self._unsent = np.zeros((0, 2), np.int16)
        self._seconds_sent = 0.0
        self._data = UserDataAudio(RATE, 2)
        self.sound = device.get_sound(self._data, False, AudioManager.SM_stream)

    def feed(self, worker: ThreadPoolExecutor, intensity: float, ready_seconds: float) -> None:
        if self._next_bar and self._next_bar.done():
            self._unsent = self._next_bar.result()
            self._next_bar = None
        if len(self._unsent):
            self._send()
        elif self._next_bar is None and self._seconds_sent - self.sound.get_time() < ready_seconds:
            self._next_bar = worker.submit(self.performance.next_bar, intensity)

    def _send(self) -> None:
        samples, self._unsent = np.split(self._unsent, [_PIECE])
        self._data.append(samples.tobytes())  # type: ignore[call-overload]
        self._seconds_sent += len(samples) / RATE
        if self._seconds_sent >= _READY_SECONDS and not self.has_begun:
            self.sound.set_volume(0)
            self.sound.play()
            self.has_begun = True


class MusicPlayer:
    def __init__(self, device: AudioManager, tell: Callable[[str], None]) -> None:
        self._device = device
        self._tell = tell
        self._worker = ThreadPoolExecutor(1, "music")
        #: The piece that is wanted, and any that are fading out.
        self._streams: dict[str | Path, _Stream] = {}
        #: A piece comes back at its next section, so that short rounds do not all hear the same minute.
        self._resume_at: dict[str | Path, int] = {}
        self._unplayable: set[str | Path] = set()

    def update(
        self, piece: str | Path, intensity: float, level: float, volume: float, seconds: float, busy: bool
    ) -> None:
        """Call it in every frame. `level` is faded to, and `volume` applies at once.

        While the game is `busy`, its frames may be far apart.
        """
        if volume and piece not in self._streams and piece not in self._unplayable:
            self._start(piece)
        step = min(seconds, _LONGEST_STEP_SECONDS) / _FADE_SECONDS
        for playing, stream in list(self._streams.items()):
            if not volume or (playing != piece and not stream.level):
                self._stop(playing)
                continue
            stream.feed(self._worker, intensity, _READY_SECONDS_IF_BUSY if busy else _READY_SECONDS)
            if stream.has_begun:
                stream.level += clamp((level if playing == piece else 0) - stream.level, -step, step)
                stream.sound.set_volume(stream.level * volume)

    def _start(self, piece: str | Path) -> None:
        """The score is read here, as a scene is set. On the thread, that would hold up the next frames."""
        try:
            performance = Performance(load_score(piece), self._resume_at.get(piece, 0))
        except UserError as error:
            self._tell(str(error))
            self._unplayable.add(piece)
        else:
            self._streams[piece] = _Stream(self._device, performance)

    def _stop(self, piece: str | Path) -> None:
        stream = self._streams.pop(piece)
        stream.sound.stop()
        self._resume_at[piece] = stream.performance.arranger.sections_played + 1
