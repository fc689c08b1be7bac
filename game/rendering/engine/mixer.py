"""Plays the game's sounds. With no sound device it does nothing, and says nothing."""

import itertools
import math
from concurrent.futures import Future, ThreadPoolExecutor

from panda3d.core import (
    AudioManager,
    AudioSound,
    Filename,
    VirtualFileMountRamdisk,
    VirtualFileSystem,
)

from components.space import Vector
from game.files.settings import Settings
from game.rendering.engine.synthesis import SOUNDS, wav_of

_FOLDER = "/wingover-sounds"


#: How many of a sound can overlap, where that is more than one.
_VOICES = {"jet": 4, "crash": 3, "cannon": 4, "shot": 3}
#: A placed sound is at full volume within this many metres, and halves with each doubling beyond.
_FULL_VOLUME_RANGE = 160


class Mixer:
    def __init__(self, device: AudioManager | None, settings: Settings) -> None:
        self.settings = settings
        #: By name, voice and whether it has a place.
        self.sounds: dict[tuple[str, int, bool], AudioSound] = {}
        self._looping: set[AudioSound] = set()
        self._kept: set[AudioSound] = set()
        #: How much of each of this frame's placed loops reaches the listener; and their volume in the next.
        self._reaching: list[float] = []
        self._share = 1.0
        self._turns = itertools.count()
        self._manager = device
        self._being_made: dict[str, Future[bytes]] = {}
        if device:
            files = VirtualFileSystem.get_global_ptr()
            files.mount(VirtualFileMountRamdisk(), _FOLDER, 0)
            # They take a tenth of a second, which the first frame need not wait for.
            worker = ThreadPoolExecutor(1, "sounds")
            self._being_made = {name: worker.submit(wav_of, name) for name in SOUNDS}
            worker.shutdown(wait=False)

    def load(self, name: str) -> None:
        files = VirtualFileSystem.get_global_ptr()
        file = Filename(f"{_FOLDER}/{name}.wav")
        if self._manager and not files.exists(file):
            made = self._being_made.pop(name, None)
            files.write_file(file, made.result() if made else wav_of(name), False)

    def play(self, name: str, volume: float = 1, pitch: float = 1) -> None:
        if sound := self._voice(name, next(self._turns), False, volume * self.settings.effects_volume):
            sound.set_play_rate(pitch)
            sound.play()

    def play_at(self, name: str, offset: Vector, volume: float = 1) -> None:
        """`offset` is in the listener's frame: x to the right, y up, z behind."""
        if sound := self._voice(name, next(self._turns), True, volume * self.settings.effects_volume):
            _place(sound, offset, Vector(0))
            sound.play()

    def sustain(self, name: str, volume: float, pitch: float = 1) -> None:
        """Keep a loop sounding for this frame. One that is not sustained stops, so none is left on."""
        if sound := self._voice(name, 0, False, volume * self.settings.engine_volume):
            sound.set_play_rate(pitch)
            self._keep(sound)

    def sustain_at(self, name: str, voice: int, offset: Vector, motion: Vector) -> None:
        """Together, such loops are never louder than one that is near, so a formation does not clip."""
        if sound := self._voice(name, voice, True, self.settings.engine_volume * self._share):
            _place(sound, offset, motion)
            self._reaching.append(_FULL_VOLUME_RANGE / max(offset.length(), _FULL_VOLUME_RANGE))
            self._keep(sound)

    def end_frame(self) -> None:
        self._share = 1 / max(math.hypot(*self._reaching), 1)
        self._reaching.clear()
        for sound in self._looping - self._kept:
            sound.stop()
        self._looping = self._kept
        self._kept = set()
        if self._manager:
            self._manager.update()

    def _keep(self, sound: AudioSound) -> None:
        self._kept.add(sound)
        if sound not in self._looping:
            sound.set_loop(True)
            sound.play()

    def _voice(self, name: str, number: int, placed: bool, volume: float) -> AudioSound | None:
        if self._manager is None:
            return None
        key = (name, number % _VOICES.get(name, 1), placed)
        if key not in self.sounds:
            self.load(name)
            self.sounds[key] = self._manager.get_sound(Filename(f"{_FOLDER}/{name}.wav"), placed)
            self.sounds[key].set_3d_min_distance(_FULL_VOLUME_RANGE)
        self.sounds[key].set_volume(volume * self.settings.master_volume)
        return self.sounds[key]


def _place(sound: AudioSound, offset: Vector, motion: Vector) -> None:
    """Panda3D's listener is left at the origin, facing +Y with +Z up. OpenAL does the rest, Doppler too."""
    sound.set_3d_attributes(offset.x, -offset.z, offset.y, motion.x, -motion.z, motion.y)
