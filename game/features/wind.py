"""A steady wind."""

from components.space import heading_vector
from components.wind import Wind
from game.files.options import Option
from game.rounds.feature import Feature
from game.rounds.setup import Setup
from systems.resources import add_resource

_STRENGTHS = ((0.0, "Calm"), (3.0, "Light"), (7.0, "Fresh"), (12.0, "Strong"))


def _build(setup: Setup) -> None:
    # A wind is named for the compass bearing that it comes from.
    add_resource(Wind(heading_vector(-setup.options["wind_from"]) * -setup.options["wind"]))


WIND = Feature(
    "wind",
    build=_build,
    options={
        "wind": Option(0.0, limits=(0, 15), label="Wind", offered=_STRENGTHS, for_player=3.0),
        "wind_from": Option(260.0, limits=(0, 360)),
    },
)
