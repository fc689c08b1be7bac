"""Tasks for Gymnasium. Only this folder imports it, and no packaged game carries this folder."""

from gymnasium import register

from game.application.scripting.environments.base import STEPS_PER_SECOND, FlightEnv
from game.application.scripting.environments.dogfight import DogfightEnv
from game.application.scripting.environments.landing import LandingEnv
from game.application.scripting.environments.rings import RingsEnv

#: By id, each with the seconds after which an episode is cut short.
ENVIRONMENTS: dict[str, tuple[type[FlightEnv], int]] = {
    "Wingover/Rings-v0": (RingsEnv, 180),
    "Wingover/Landing-v0": (LandingEnv, 150),
    "Wingover/Dogfight-v0": (DogfightEnv, 300),
}


def register_environments() -> None:
    for name, (task, seconds) in ENVIRONMENTS.items():
        # As text, so that a worker that is spawned can import it.
        entry_point = f"wingover.gym:{task.__name__}"
        register(name, entry_point, max_episode_steps=seconds * STEPS_PER_SECOND)
