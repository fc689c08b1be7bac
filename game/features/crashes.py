"""Meeting the ground ends a flight."""

from components.crashes import Crashed
from components.pilots import Actor
from game.rounds.feature import Feature
from systems.crashes import Impact
from systems.phases import Phase
from systems.replays.channels import marker_channel

CRASHES = Feature(
    "crashes",
    systems={Phase.BOUNDS: [Impact]},
    messages={"crashed": "Crashed"},
    channels=(marker_channel("crashed", Actor, Crashed, Crashed),),
)
