"""What the person in a seat is told."""

from dataclasses import dataclass
from typing import NamedTuple

from components.space import Attitude

MOST_GAUGES = 6
#: Warnings at once, or parts of an objective.
MOST_MESSAGES = 10


@dataclass(slots=True, init=False)
class Message:
    """Something to tell, as an id and values. It becomes words, in the player's units, when it is drawn."""

    id: str
    values: dict[str, str | float]

    def __init__(self, id: str, /, **values: str | float) -> None:
        self.id = id
        self.values = values


def verbatim(text: str) -> Message:
    """Words from a user's file, which are shown as they are."""
    return Message("verbatim", text=text)


class Gauge(NamedTuple):
    """One reading on the HUD."""

    label: str
    value: str
    #: How full its bar is, from 0 to 1; None for no bar.
    level: float | None = None


@dataclass(slots=True)
class Hud:
    #: These four are cleared in every tick, and set again by whoever has something to say.
    message: Message | None = None
    warnings: tuple[Message, ...] = ()
    gauges: tuple[Gauge, ...] = ()
    #: True while the buttons that can be locked would do nothing.
    locked: bool = False
    #: A refusal, a verdict or a fault, shown until `notice_ticks` runs out.
    notice: Message | None = None
    notice_ticks: int = 0
    #: What the round wants next, in parts that are shown side by side.
    objective: tuple[Message, ...] = ()
    attitude: Attitude = Attitude()  # noqa: RUF009 (a named tuple is immutable)
    altitude: float = 0.0
    ground: float = 0.0
    speed: float = 0.0
