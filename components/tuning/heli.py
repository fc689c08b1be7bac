"""The helicopter's numbers, and those of its upgrades and of a mission's units."""

from typing import NamedTuple

from components.tuning.common import DragTuning


class RotorTuning(NamedTuple):
    mass: float
    seat_mass: float
    drag_along: float
    drag_upright: float
    lean_rate: float
    flare: float
    swing_rate: float
    throttle_cut: float
    safe_speed: float
    damage_per_speed: float
    ceiling: float
    gun_range: float
    rounds: int
    rocket_damage: float
    repair_rate: float


class UpgradeTuning(NamedTuple):
    """The effect with no upgrade, what each level adds, and the first level's price."""

    base: float
    step: float
    price: int

    def at(self, level: int) -> float:
        return self.base + self.step * level


class UnitTuning(NamedTuple):
    length: float
    height: float
    health: float = 0
    bounty: int = 0
    speed: float = 0
    friendly: bool = False
    armoured: bool = False
    flies: bool = False
    floats: bool = False
    #: It runs from a helicopter that is nearer than this.
    shy_range: float = 0
    #: Infantry that get out at its goal.
    passengers: int = 0
    #: Above 0, it is there to be picked up.
    seats: int = 0
    range: float = 0
    damage: float = 0
    shell_speed: float = 0
    burst: int = 1
    rest: float = 0
    steering: float = 0
    highest_aim: float = 90
    #: It does not see what is lower than this above the ground.
    blind_below: float = 0
    #: The share of the right lead that it gives a moving target.
    foresight: float = 0


class HeliTuning(NamedTuple):
    rotor: RotorTuning
    drag: DragTuning
    upgrades: dict[str, UpgradeTuning]
    units: dict[str, UnitTuning]
