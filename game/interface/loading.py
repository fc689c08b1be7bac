"""Runs a mode's slow preparation on a thread, so that the window stays alive meanwhile."""

import threading
from collections.abc import Callable, Iterator


class Loading:
    def __init__(self, title: str, steps: Iterator[float], then: Callable[[], None]) -> None:
        self.title = title
        self.then = then
        self.progress = 0.05
        self._error: Exception | None = None
        self._thread = threading.Thread(target=self._work, args=(steps,), daemon=True)
        self._thread.start()

    def wait(self, seconds: float) -> bool:
        """True once the work is done. An error on the thread is raised here."""
        self._thread.join(seconds)
        if self._error:
            raise self._error
        return not self._thread.is_alive()

    def _work(self, steps: Iterator[float]) -> None:
        try:
            for progress in steps:
                self.progress = max(progress, self.progress)
        except Exception as error:
            self._error = error
