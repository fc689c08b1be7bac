"""Everything that decides a round, apart from its pilots' commands."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.files.options import Chosen
from systems.aerobatics.system import ManeuverSystem

DEFAULT_SEED = 1
LARGEST_SEED = 2**32 - 1
MOST_PILOTS = 64


def is_automatic(options: Mapping[str, object]) -> bool:
    """True where the autopilot flies for the player, so that the round enters no records."""
    return options.get("pilot") == "auto"


class Entrant(NamedTuple):
    """One of a round's pilots."""

    #: True for a person, who gets a HUD, a camera and a screen to touch.
    seated: bool = True
    team: int = 0
    name: str = ""
    #: In a shared round: True where another machine flies it; and the player's colour.
    is_remote: bool = False
    colour: int | None = None


@dataclass(frozen=True)
class Setup:
    seed: int = DEFAULT_SEED
    options: Chosen = field(default_factory=dict)
    maneuvers: tuple[ManeuverSystem, ...] = ()
    #: False leaves out the systems that only serve the picture, such as cameras and smoke.
    watched: bool = True
    #: False leaves out the touch buttons and gestures, for a round that nobody sees and no finger reaches.
    touchable: bool = True
    #: True for the scene behind a mode's intro screen.
    intro: bool = False
    #: Varies what happens, in the same world.
    draw: int = 0
    pilots: tuple[Entrant, ...] = (Entrant(),)
    #: What features bring into the round from the player's progress, as plain data. A replay keeps it.
    carried: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not 1 <= len(self.pilots) <= MOST_PILOTS:
            raise ValueError(f"a round has 1 to {MOST_PILOTS} pilots, not {len(self.pilots)}")
        if not all(0 <= pilot.team <= MOST_PILOTS for pilot in self.pilots):
            raise ValueError(f"a team is a number from 0 to {MOST_PILOTS}")

    @property
    def is_automatic(self) -> bool:
        return is_automatic(self.options)

    @property
    def is_shared(self) -> bool:
        return any(pilot.is_remote or pilot.colour is not None for pilot in self.pilots)

    @property
    def has_teams(self) -> bool:
        return len({pilot.team for pilot in self.pilots}) > 1

    @property
    def first_seat(self) -> int:
        """The number of the pilot whom a window shows, and whose result a replay gives."""
        return next((number for number, pilot in enumerate(self.pilots) if pilot.seated), 0)
