"""The public Python interface. It only re-exports: the code is in `game`, `systems` and `components`."""

from wingover import _hiding  # noqa: F401

# isort: split

from game import VERSION as __version__  # noqa: N811
from game.application.scripting.fly import FlightReport, fly
from game.application.scripting.game import Game
from game.application.scripting.start import start
from game.errors import UserError

__all__ = ["FlightReport", "Game", "UserError", "__version__", "fly", "start"]
