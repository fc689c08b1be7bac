"""What the figures should be, at 1280x720 on software GL. A miss is marked, and is never a failure."""

from collections.abc import Mapping

from game.application.bench.frames import Figures
from game.modes import MODES

#: The most that each of a mode's figures may be.
CEILINGS = {
    "frame_ratio": 1.5,
    "low_frame_ratio": 1.0,
    "p99_ratio": 2.0,
    "worst_ratio": 3.0,  # Beyond this, a frame is taken for a hitch.
    "python_ms": 3.0,
    "draw_calls": 100,
    "first_frame_ratio": 2.0,
    "entry_s": 1.5,
    "memory_mb": 300,
}
#: Over a terrain file of up to 3,601 x 3,601, which must first be read.
OVER_A_FILE = {"entry_s": 5.0, "memory_mb": 600}
#: For a scene of sixteen aircraft.
CROWDED = {"dogfight": {"python_ms": 5.0}}
#: The least `sim` speeds, in times real time: of the simulator as it comes, and of every busy scene.
FLOORS = {"plain_sim_speed": {"simulator": 100}, "sim_speed": dict.fromkeys(MODES, 30)}
#: The most that a tick may grow by, with ten times as much in it.
SCALING_CEILING = 12


def misses(
    modes: Mapping[str, Figures], crowds: Mapping[str, Figures], ceilings: Mapping[str, float] = CEILINGS
) -> dict[str, list[str]]:
    """The keys of the figures that miss, by mode or crowd. One that was not measured cannot miss."""
    missed = {
        name: [
            key for key, most in {**ceilings, **CROWDED.get(name, {})}.items() if figures.get(key, 0) > most
        ]
        + [key for key, floors in FLOORS.items() if figures[key] < floors.get(name, 0)]
        for name, figures in modes.items()
    }
    missed |= {name: ["ratio"] for name, figures in crowds.items() if figures["ratio"] > SCALING_CEILING}
    return {name: keys for name, keys in missed.items() if keys}
