"""A steady wind."""

from typing import Annotated

from components.pilots import Pilot
from components.replays import Channel
from components.space import Vector, clamp, heading_vector
from components.wind import Wind
from game.files.options import Option
from game.files.schema import Between
from game.rounds.feature import Feature
from game.rounds.setup import Setup
from systems.phases import Phase
from systems.resources import add_resource, resource
from systems.wind import AddedWindExpiry

_STRENGTHS = ((0.0, "Calm"), (3.0, "Light"), (7.0, "Fresh"), (12.0, "Strong"))
#: In a replay, in metres a second.
_MOST_ADDED = 1000

type _Added = Annotated[tuple[float, float, float], Between(-_MOST_ADDED, _MOST_ADDED)]


def _build(setup: Setup) -> None:
    # A wind is named for the compass bearing that it comes from.
    add_resource(Wind(heading_vector(-setup.options["wind_from"]) * -setup.options["wind"]))


def _read_added(entity: int) -> tuple[float, ...]:
    return tuple(round(clamp(part, -_MOST_ADDED, _MOST_ADDED), 1) for part in resource(Wind).added)


def _write_added(entity: int, added: tuple[float, float, float]) -> None:
    resource(Wind).added = Vector(*added)


WIND = Feature(
    "wind",
    build=_build,
    systems={Phase.INPUT: [AddedWindExpiry]},
    options={
        "wind": Option(0.0, limits=(0, 15), label="Wind", offered=_STRENGTHS, for_player=3.0),
        "wind_from": Option(260.0, limits=(0, 360)),
    },
    channels=(Channel("added_wind", Pilot, _read_added, _write_added, _Added, (0, 0, 0)),),
)
