"""What the figures should be, at 1280x720 on software GL. A miss is marked, and is never a failure."""

from collections.abc import Mapping

from game.application.bench.frames import Figures
from game.modes import MODES

#: The most that each of a mode's figures may be.
CEILINGS = {
    "frame_ratio": 1.1,
    "low_frame_ratio": 0.75,
    "p99_ratio": 1.5,
    "worst_ratio": 3.0,  # Beyond this, a frame is taken for a hitch.
    "python_ms": 3.0,
    "draw_calls": 100,
    "first_frame_ratio": 1.75,
    "entry_s": 1.5,
    "memory_mb": 300,
}
_HEAVY = {"frame_ratio": 1.4, "low_frame_ratio": 1.0}
#: Over a terrain file of up to 3,601 x 3,601, which must first be read.
OVER_A_FILE = _HEAVY | {"entry_s": 5.0, "memory_mb": 600}
#: For a scene of sixteen aircraft, and for a storm.
HEAVY_SCENES = {"dogfight": _HEAVY | {"python_ms": 5.0}, "storm": _HEAVY}
#: The least rate of real flight, stepped from Python, as a share of that of JSBSim's Cessna 172.
STEPPING_FLOOR = 0.4
#: The least `sim` speeds, in times real time: of the simulator as it comes, and of every busy scene.
FLOORS = {"plain_sim_speed": {"simulator": 100}, "sim_speed": dict.fromkeys(MODES, 30)}
#: The most that a tick may grow by, with ten times as much in it.
SCALING_CEILING = 12


def stepping_misses(figures: Figures) -> dict[str, list[str]]:
    is_slow = figures["python_speed"] < STEPPING_FLOOR * (figures["jsbsim_speed"] or 0)
    return {"stepping": ["python_speed"]} if is_slow else {}


def misses(
    modes: Mapping[str, Figures], crowds: Mapping[str, Figures], ceilings: Mapping[str, float] = CEILINGS
) -> dict[str, list[str]]:
    """The keys of the figures that miss, by mode or crowd. One that was not measured cannot miss."""
    missed = {
        name: [
            key
            for key, most in {**ceilings, **HEAVY_SCENES.get(name, {})}.items()
            if figures.get(key, 0) > most
        ]
        + [key for key, floors in FLOORS.items() if figures[key] < floors.get(name, 0)]
        for name, figures in modes.items()
    }
    missed |= {name: ["ratio"] for name, figures in crowds.items() if figures["ratio"] > SCALING_CEILING}
    return {name: keys for name, keys in missed.items() if keys}
