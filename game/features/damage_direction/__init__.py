"""Shows each pilot where hits come from. It goes after `combat()`."""

from typing import Annotated

import esper

from components.hits import HitsTaken, HitTaken
from components.replays import Channel
from game.files.schema import Length
from game.rounds.feature import Feature
from game.rounds.replays.values import Real
from game.rounds.setup import Setup
from systems.combat.hits import MOST_HITS, HitNoting
from systems.phases import Phase, add_systems
from systems.pilots import equip, pilots

type _Rows = Annotated[list[tuple[Real, Real]], Length(most=MOST_HITS)]


def _build(setup: Setup) -> None:
    for entity in pilots():
        equip(entity, HitsTaken())
    add_systems(Phase.COMBAT, HitNoting())


def _read(entity: int) -> _Rows:
    return [(second, bearing) for second, bearing in esper.component_for_entity(entity, HitsTaken).recent]


def _write(entity: int, rows: _Rows) -> None:
    esper.component_for_entity(entity, HitsTaken).recent = [HitTaken(*row) for row in rows]


DAMAGE_DIRECTION = Feature(
    "damage_direction",
    needs=("combat",),
    build=_build,
    view=f"{__name__}.view:VIEW",
    channels=(Channel("hits_taken", HitsTaken, _read, _write, _Rows, []),),
)
