"""The game's own modes. Each is a folder: a list of features, and whatever is particular to it."""

from game.modes.airfield import AIRFIELD
from game.modes.contest import CONTEST
from game.modes.dogfight import DOGFIGHT
from game.modes.flak import FLAK
from game.modes.heli import HELI
from game.modes.island import ISLAND
from game.modes.school import SCHOOL
from game.modes.simulator import SIMULATOR
from game.rounds.mode import MODES, register_mode

__all__ = ["MODES"]

for _mode in (SCHOOL, SIMULATOR, ISLAND, CONTEST, DOGFIGHT, FLAK, HELI, AIRFIELD):
    register_mode(_mode)
