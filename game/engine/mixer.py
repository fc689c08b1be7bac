"""Plays the game's sounds. With no sound device it does nothing, and says nothing."""

from panda3d.core import (
    AudioManager,
    AudioSound,
    Filename,
    VirtualFileMountRamdisk,
    VirtualFileSystem,
    load_prc_file_data,
)

from game.engine.platform import silenced
from game.engine.synthesis import SOUNDS, wav_of
from game.files.settings import Settings

_FOLDER = "/wingover-sounds"


def open_sound_device() -> AudioManager | None:
    load_prc_file_data("", "audio-library-name p3openal_audio\nnotify-level-audio fatal")
    with silenced():  # OpenAL and ALSA print dozens of lines when there is no device.
        manager = AudioManager.create_AudioManager()
    return manager if manager.is_valid() else None


class Mixer:
    def __init__(self, settings: Settings, audible: bool = True) -> None:
        self.settings = settings
        self.sounds: dict[str, AudioSound] = {}
        self._looping: set[str] = set()
        self._kept: set[str] = set()
        self._manager = open_sound_device() if audible else None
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

    def close(self) -> None:
        if self._manager:
            self._manager.shutdown()

    def _adjusted(self, name: str, volume: float, pitch: float) -> AudioSound | None:
        sound = self.sounds.get(name)
        if sound:
            sound.set_volume(volume * self.settings.master_volume)
            sound.set_play_rate(pitch)
        return sound
