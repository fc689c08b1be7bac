"""What the player is told."""

from dataclasses import dataclass

from components.space import Attitude


@dataclass(slots=True)
class Hud:
    message: str = ""
    warning: str = ""
    #: A refusal or a fault, shown until `notice_ticks` runs out.
    notice: str = ""
    notice_ticks: int = 0
    #: What a challenge wants next.
    objective: str = ""
    attitude: Attitude = Attitude()  # noqa: RUF009 (a named tuple is immutable)
    altitude: float = 0.0
    ground: float = 0.0
    speed: float = 0.0
    #: True while maneuver requests would be dropped.
    locked: bool = False


@dataclass(slots=True)
class Player:
    """Marks the entity that the player's actions steer."""


@dataclass(slots=True)
class Restart:
    """A round's way back to its start: first the reason is shown, if any, then the countdown."""

    reason: str = ""
    reason_ticks: int = 0
    countdown_ticks: int = 0
    crashed: bool = False
    #: True for the rest of the tick in which everything was put back.
    just_reset: bool = False

    @property
    def under_way(self) -> bool:
        return self.countdown_ticks > 0
