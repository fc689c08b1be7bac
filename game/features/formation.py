"""Wingmen, who fly whatever the first pilot flies."""

from components.aerobatics import Maneuver
from components.formation import Wingman
from components.motion import Spawn
from game.files.options import Option
from game.rounds.feature import Feature
from game.rounds.setup import Setup
from systems.formation import FollowLeader, FormationRespawn, Rejoin, slot_offset
from systems.phases import Phase, add_systems
from systems.pilots import add_actor, first_start, pilots

#: Metres to the right of the leader and behind it. The first two fly ahead, where they can be seen.
_SLOTS = ((-11, -7), (11, -7), (-22, 2), (22, 2))
_OFFERED = ((0, "None"), (2, "Two"), (4, "Four"))


def _build(setup: Setup) -> None:
    start = first_start()
    for slot in _SLOTS[: setup.options["wingmen"]]:
        wingman = Wingman(pilots()[0], *slot, formation_yaw=start.yaw)
        beside = Spawn(start.position + slot_offset(wingman), start.yaw, start.speed)
        add_actor("wingman", beside, wingman, Maneuver())
    add_systems(Phase.REQUESTS, FollowLeader())
    add_systems(Phase.STEERING, Rejoin())
    add_systems(Phase.RESPAWN, FormationRespawn())


FORMATION = Feature(
    "formation",
    needs=("ground", "aerobatics", "respawn"),
    build=_build,
    options={"wingmen": Option(0, limits=(0, len(_SLOTS)), label="Wingmen", offered=_OFFERED)},
)
