"""The mouse's motion, from a pointer that is kept off the window's edge where the system allows it.

XWayland may report that it has moved the pointer and leave it where it was, or show it at the new place
only until the mouse next moves. So a move is believed once the pointer is seen to go on from there.
"""

import math

type Point = tuple[float, float]

#: After this many moves in a row have held, a fast flick is no longer taken for one that did not.
_MOVES_TO_TRUST = 3


class MouseLook:
    def __init__(self) -> None:
        self._last: Point | None = None
        self._sent_to: Point | None = None
        self._moves_held = 0

    def forget(self) -> None:
        """The pointer's next place will say nothing of any motion."""
        self._last = self._sent_to = None

    def note_move(self, target: Point) -> None:
        """The system has been asked to put the pointer there."""
        self._sent_to = target

    def motion(self, pointer: Point) -> Point:
        """In pixels to the right and down, since the last call."""
        if pointer == self._sent_to:
            return 0, 0
        start = self._last or pointer
        if self._sent_to:
            trusted = self._moves_held >= _MOVES_TO_TRUST
            if trusted or math.dist(pointer, self._sent_to) < math.dist(pointer, start):
                start = self._sent_to
                self._moves_held += 1
            else:
                self._moves_held = 0
        self._last = pointer
        self._sent_to = None
        return pointer[0] - start[0], pointer[1] - start[1]
