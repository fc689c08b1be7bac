"""What a replay keeps of a battle, and how it makes each combatant again."""

from collections.abc import Mapping
from typing import Annotated

import esper

from components.combat import Health
from components.dogfight import Combatant, Entry, Greyout, Harm
from components.motion import Spawn
from components.pilots import OURS, Pilot, Team
from components.replays import Channel
from components.space import Vector
from game.features.dogfight.machines import DESIGNS, dogfight_tuning
from game.files.schema import Between
from game.rounds.feature import Identity, Role
from systems.dogfight.arrivals import ROLE
from systems.replays.channels import field_channel

_TAGS = {"balloon": "Air+Static", "flak": "Ground+AntiAircraft", "boat": "Sea+Watercraft"}

type _Share = Annotated[float, Between(0, 1)]


def entry_of(actors_sort: str) -> Entry | None:
    """It undoes `sort_of`. A later release may have sorts that this one lacks."""
    sort, *rest = actors_sort.split() or [""]
    if sort not in dogfight_tuning().health:
        return None
    return Entry(sort, Team("0" not in rest), Spawn(Vector(0), 0, 0), is_objective="objective" in rest)


def _identify(actors_sort: str, options: Mapping[str, str]) -> Identity:
    entry = entry_of(actors_sort)
    if entry is None:
        return Identity(actors_sort, "Misc")
    tags = "Air+FixedWing" if entry.sort in DESIGNS else _TAGS.get(entry.sort, "Ground+Static")
    return Identity(entry.sort.title(), tags, entry.team == OURS)


def _components(actors_sort: str) -> list[object]:
    entry = entry_of(actors_sort)
    return (
        [entry, entry.team, Combatant(entry.sort, entry.is_objective), Harm(), Health(1, 1)] if entry else []
    )


def _read_health(entity: int) -> float:
    health = esper.try_component(entity, Health)
    return round(health.share, 2) if health else 0


def _write_health(entity: int, share: float) -> None:
    if share:
        esper.add_component(entity, Health(share, 1))
    else:
        esper.try_remove_component(entity, Health)


ROLES = {ROLE: Role(_identify, _components, may_leave=False)}
CHANNELS = (
    Channel("health", Combatant, _read_health, _write_health, _Share, 1),
    field_channel("lost_wing", Harm, "lost_wing", Annotated[int, Between(-1, 1)], 0),
    field_channel("greyout", Greyout, "level", _Share, 0, step=0.05)._replace(holder=Pilot),
)
