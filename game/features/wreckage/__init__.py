"""A machine that crashes or is shot down breaks into parts, and the camera draws back to show it.

It goes after the cameras and before `EFFECTS`. No rule reads any of it.
"""

from typing import Annotated

from components.obstacles import Obstacles
from components.pilots import Pilot
from components.replays import Channel
from components.space import Triple
from components.terrain import HeightField
from components.wreckage import PackedPose, Wreckage
from game.files.schema import Between, Length
from game.rounds.feature import Feature
from game.rounds.setup import Setup
from systems.phases import Phase, add_systems
from systems.resources import add_resource, optional_resource, resource
from systems.wreckage.breakups import (
    BLAST,
    CHANNEL,
    MOST_BREAKUPS,
    BreakupKeeping,
    BreakupPlayback,
    recorded_breakups,
)
from systems.wreckage.camera import CrashCamera

type _Pose = Annotated[PackedPose, Between(-1e8, 1e8)]
type _Breakup = tuple[
    str,
    Annotated[int, Between(0, 2**32)],
    _Pose,
    Annotated[Triple, Between(-1e4, 1e4)],
    Annotated[float, Between(0, BLAST)],
    _Pose,
]


def _build(setup: Setup) -> None:
    if not setup.watched:
        return
    if optional_resource(Obstacles) is None:  # A ground that has nothing standing on it.
        add_resource(Obstacles(resource(HeightField)))
    add_resource(Wreckage())
    add_systems(Phase.RESET, BreakupKeeping())
    add_systems(Phase.CAMERA, CrashCamera())


WRECKAGE = Feature(
    "wreckage",
    needs=("ground",),
    build=_build,
    view=f"{__name__}.view:VIEW",
    channels=(
        Channel(
            CHANNEL,
            Pilot,
            recorded_breakups,
            lambda entity, value: None,  # `BreakupPlayback` reads the notes itself.
            Annotated[list[_Breakup], Length(most=MOST_BREAKUPS)],
            [],
        ),
    ),
    playback=lambda: (BreakupPlayback(),),
)
