"""Plays the game's sounds. With no sound device it does nothing, and says nothing."""

from panda3d.core import (
    AudioManager,
    AudioSound,
    Filename,
    VirtualFileMountRamdisk,
    VirtualFileSystem,
)

from game.engine.synthesis import SOUNDS, wav_of
from game.files.settings import Settings

_FOLDER = "/wingover-sounds"


class Mixer:
    def __init__(self, device: AudioManager | None, settings: Settings) -> None:
        self.settings = settings
        self.sounds: dict[str, AudioSound] = {}
        self._looping: set[str] = set()
        self._kept: set[str] = set()
        self._manager = device
        if self._manager:
            files = VirtualFileSystem.get_global_ptr()
            files.mount(VirtualFileMountRamdisk(), _FOLDER, 0)
            for name in SOUNDS:
                path = Filename(f"{_FOLDER}/{name}.wav")
                files.write_file(path, wav_of(name), False)
                self.sounds[name] = self._manager.get_sound(path)

    def play(self, name: str, volume: float = 1, pitch: float = 1) -> None:
        if sound := self._adjusted(name, volume * self.settings.effects_volume, pitch):
            sound.play()

    def sustain(self, name: str, volume: float, pitch: float = 1) -> None:
        """Keep a loop sounding for this frame. One that is not sustained stops, so none is left on."""
        self._kept.add(name)
        sound = self._adjusted(name, volume * self.settings.engine_volume, pitch)
        if sound and name not in self._looping:
            sound.set_loop(True)
            sound.play()

    def end_frame(self) -> None:
        if self._manager:
            for name in self._looping - self._kept:
                self.sounds[name].stop()
            self._manager.update()
        self._looping, self._kept = self._kept, set()

    def _adjusted(self, name: str, volume: float, pitch: float) -> AudioSound | None:
        sound = self.sounds.get(name)
        if sound:
            sound.set_volume(volume * self.settings.master_volume)
            sound.set_play_rate(pitch)
        return sound
