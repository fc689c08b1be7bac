"""The spectators' feelings about a pilot."""

from dataclasses import dataclass


@dataclass(slots=True)
class Applause:
    #: How many of the pilot's tasks they have cheered, and the round's second at which they last did.
    cheers: int = 0
    began: float | None = None
