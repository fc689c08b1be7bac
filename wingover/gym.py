"""Importing this registers Wingover's tasks with Gymnasium. It needs the `gym` extra."""

try:
    import gymnasium  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "wingover.gym needs Gymnasium: install the extra wingover[gym], or `pip install gymnasium`",
        name=error.name,
    ) from error

from game.application.scripting.environments import register_environments
from game.application.scripting.environments.dogfight import DogfightEnv
from game.application.scripting.environments.landing import LandingEnv
from game.application.scripting.environments.rings import RingsEnv

__all__ = ["DogfightEnv", "LandingEnv", "RingsEnv"]

register_environments()
