"""The modes. Each is a folder with two halves: `simulation` needs no window, and `view` draws it."""

from game.modes.airfield.simulation import AIRFIELD
from game.modes.flak.simulation import FLAK
from game.modes.heli.simulation import HELI
from game.modes.island.simulation import ISLAND
from game.modes.simulator.simulation import SIMULATOR

MODES = {mode.name: mode for mode in (SIMULATOR, ISLAND, FLAK, HELI, AIRFIELD)}
