"""The contest's ground."""

from game.features.contest import plan
from game.rounds.feature import Feature
from systems.resources import add_resource

GROUND = Feature(
    "contest_ground",
    kind="ground",
    build=lambda setup: add_resource(plan.grounds(setup.seed)),
    view=f"{__package__}.view:GROUND",
)
