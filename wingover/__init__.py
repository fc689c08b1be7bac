"""The public Python interface. It only re-exports: the code is in `game`, `systems` and `components`.

docs/reference.md describes every name here, and each stays as it is in later releases.
"""

from wingover import _hiding  # noqa: F401

# isort: split

from components.commands import Commands
from components.crashes import Crash, Crashed
from components.hud import Gauge
from components.motion import Clock, Pose, Velocity
from components.pilots import Pilot
from components.real_flight import Airflow, Controls, Wheels
from components.respawn import Spawned
from components.scoring import Score
from components.space import FORWARD, RIGHT, TICK, UP, Vector, attitude_of, orientation_of
from game import VERSION as __version__  # noqa: N811
from game.application.scripting.fly import FlightReport, fly
from game.application.scripting.game import Game
from game.application.scripting.start import start
from game.errors import UserError
from game.files.options import Option
from game.rounds.controls import Control
from game.rounds.feature import Feature
from game.rounds.mode import Mode
from game.rounds.music import Music
from game.rounds.setup import Setup
from systems.crashes import crash
from systems.events import events, send
from systems.objects import add_effect, add_object, ground_at
from systems.phases import Phase, add_systems
from systems.pilots import pilots
from systems.resources import add_resource, resource
from systems.scoring import add_score, close_task, end_run
from systems.seats.hud import notify, set_objective, warn
from systems.wind import add_wind, wind_at

__all__ = [
    "FORWARD",
    "RIGHT",
    "TICK",
    "UP",
    "Airflow",
    "Clock",
    "Commands",
    "Control",
    "Controls",
    "Crash",
    "Crashed",
    "Feature",
    "FlightReport",
    "Game",
    "Gauge",
    "Mode",
    "Music",
    "Option",
    "Phase",
    "Pilot",
    "Pose",
    "Score",
    "Setup",
    "Spawned",
    "UserError",
    "Vector",
    "Velocity",
    "Wheels",
    "__version__",
    "add_effect",
    "add_object",
    "add_resource",
    "add_score",
    "add_systems",
    "add_wind",
    "attitude_of",
    "close_task",
    "crash",
    "end_run",
    "events",
    "fly",
    "ground_at",
    "notify",
    "orientation_of",
    "pilots",
    "resource",
    "send",
    "set_objective",
    "start",
    "warn",
    "wind_at",
]
