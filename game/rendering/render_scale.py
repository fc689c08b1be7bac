"""Chooses the render scale from the frame rate."""

import statistics

#: Each has about half the pixels of the last.
SCALES = (1, 0.7, 0.5)
#: A frame that takes no more seconds than this is smooth.
_SMOOTH = 1 / 50
#: Seconds: of frames that make one measurement, and for which that is trusted.
_MEASURING = 1.5
_TRUSTED = 45
#: A smaller picture is kept only if its frames are quicker by this share.
_WORTHWHILE = 0.12
#: The scene is never drawn less than this many pixels high.
_FEWEST_ROWS = 360


class AutomaticScale:
    """It uses the largest scale that is smooth. Where none is, it gives up sharpness only for real speed."""

    def __init__(self) -> None:
        self.scale: float = SCALES[0]
        self._now = 0.0
        self._frames: list[float] = []
        #: By scale, its median frame and when that was measured.
        self._measured: dict[float, tuple[float, float]] = {}

    def note_frame(self, seconds: float, window_height: int) -> None:
        self._now += seconds
        self._frames.append(seconds)
        if sum(self._frames) < _MEASURING or len(self._frames) < 5:
            return
        self._measured[self.scale] = (statistics.median(self._frames), self._now)
        self._frames = []
        self.scale = self._choice(
            [scale for scale in SCALES if scale == 1 or scale * window_height >= _FEWEST_ROWS]
        )

    def _choice(self, scales: list[float]) -> float:
        known = {
            scale: frame for scale, (frame, when) in self._measured.items() if self._now - when < _TRUSTED
        }
        for scale in scales:
            if scale not in known or known[scale] <= _SMOOTH:
                return scale
        quickest = min(known[scale] for scale in scales)
        return next(scale for scale in scales if known[scale] * (1 - _WORTHWHILE) <= quickest)
