"""The dogfight's numbers."""

from typing import NamedTuple


class GunTuning(NamedTuple):
    """As in `Weapon`."""

    muzzle_speed: float
    damage: float
    seconds: float
    interval: float
    scatter: float
    burst: int = 1
    rest: float = 0.0
    magazine: int = 10**9
    reload_seconds: float = 0.0


class Skill(NamedTuple):
    """All that makes one of the game's pilots better than another."""

    #: Seconds from one look round to the next. In between it flies by what it last saw.
    reaction: float
    #: The standard deviation of its aim, in degrees.
    wobble: float
    #: The share of a target's turning that it allows for.
    foresight: float
    #: The share of the wing's lift that it dares to use.
    pull: float
    #: By how much it may misjudge a tactic's worth.
    rashness: float
    #: The chance that a look takes in what is behind it.
    lookout: float
    #: The chance, in each second, that it dithers for a while.
    hesitation: float
    #: In metres, by day.
    sight: float
    firing_range: float


class DogfightTuning(NamedTuple):
    guns: dict[str, GunTuning]
    health: dict[str, float]
    skills: dict[str, Skill]
