"""Flying beside a leader."""

from dataclasses import dataclass


@dataclass(slots=True)
class Wingman:
    """Flies whatever the leader flies, from a slot beside it."""

    leader: int
    right: float
    behind: float
    #: The direction the formation faces. It swings round to the leader's after each turn.
    formation_yaw: float = 0.0
