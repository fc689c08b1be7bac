"""What a mode declares, so that it can be flown together. It is all that the network knows of the mode."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from components.replays import Channel
from game.files.options import Chosen

MOST_PLAYERS = 16
#: The options that each player sets alone.
PERSONAL_OPTIONS = ("pilot", "camera", "steering", "assist", "ribbon")


class Together(NamedTuple):
    #: From the options and the seed, the places on each team. There are more if more players come.
    places: Callable[[Chosen, int], tuple[int, ...]] = lambda chosen, seed: (MOST_PLAYERS,)
    #: True where one player flies at a time, and the others watch.
    in_turns: bool = False
    #: As `--set` takes them.
    fixed_options: Mapping[str, str] = MappingProxyType({})
    #: Has one of the game's pilots fly an empty place's aircraft. Without it, the place is not seen.
    stand_in: Callable[[int, Chosen], None] | None = None
    #: Is called on a player's own machine, for an aircraft that they have taken over in flight.
    taken_over: Callable[[int], None] = lambda entity: None
    #: The systems that decide for everyone, and so run on the host alone.
    host_systems: tuple[type, ...] = ()
    #: What those decide: as it is told to all, and as it is told to each pilot alone.
    public_channels: tuple[Channel, ...] = ()
    private_channels: tuple[Channel, ...] = ()
    #: For each role whose actors the host moves: makes one from its sort, and returns its entity or None.
    arrivals: Mapping[str, Callable[[str], int | None]] = MappingProxyType({})
