"""The direction of gravity."""

import ctypes
from concurrent.futures import ThreadPoolExecutor

from game.android.ndk import SensorEvent

type Reading = tuple[float, float, float]

_ACCELEROMETER = 1
_ALLOW_NON_CALLBACKS = 1
_MICROSECONDS_APART = 16_667
#: Each sample's weight against those before it: enough to still a hand's tremor.
_SMOOTHING = 0.35


def on_screen(reading: Reading, quarter_turns: int) -> Reading:
    """From the device's own axes to the picture's, with the device turned anticlockwise so many times."""
    right, up, out = reading
    for _ in range(quarter_turns):
        right, up = -up, right
    return right, up, out


class Accelerometer:
    def __init__(self, ndk: ctypes.CDLL) -> None:
        self._ndk = ndk
        self._on = False
        self._batch = (SensorEvent * 32)()
        self._reading: Reading | None = None
        manager = ndk.ASensorManager_getInstance()
        self._sensor = manager and ndk.ASensorManager_getDefaultSensor(manager, _ACCELEROMETER)
        self._queue = self._sensor and ndk.ASensorManager_createEventQueue(
            manager, self._looper_of_its_own(), 0, None, None
        )

    def switch(self, on: bool) -> None:
        if on == self._on or not self._queue:
            return
        self._on = on
        self._reading = None
        if not on:
            self._ndk.ASensorEventQueue_disableSensor(self._queue, self._sensor)
        elif self._ndk.ASensorEventQueue_enableSensor(self._queue, self._sensor) >= 0:
            self._ndk.ASensorEventQueue_setEventRate(self._queue, self._sensor, _MICROSECONDS_APART)

    def read(self) -> Reading | None:
        """In the device's own axes. It never waits."""
        batch = self._batch
        while (
            self._on and (count := self._ndk.ASensorEventQueue_getEvents(self._queue, batch, len(batch))) > 0
        ):
            for sample in (event.data[:3] for event in batch[:count] if event.type == _ACCELEROMETER):
                pairs = zip(self._reading or sample, sample, strict=True)
                x, y, z = (old + (new - old) * _SMOOTHING for old, new in pairs)
                self._reading = x, y, z
        return self._reading

    def _looper_of_its_own(self) -> int:
        """Panda3D takes one event a frame from this thread's looper, so samples there would delay touches."""

        def prepare() -> int:
            looper = self._ndk.ALooper_prepare(_ALLOW_NON_CALLBACKS)
            self._ndk.ALooper_acquire(looper)  # So that it outlives its thread.
            return looper

        with ThreadPoolExecutor(1) as thread:
            return thread.submit(prepare).result()
