"""Other players in a round: who they are, in its trace and its replay, and how they are drawn."""

from typing import Any

import esper

from components.motion import Pose
from components.network import Player
from components.pilots import Pilot, Team
from components.replays import Channel
from game.rounds.feature import Feature
from game.rounds.replays.values import Colour, Text


def _read(entity: int) -> Player | None:
    return esper.try_component(entity, Player)


def _write(entity: int, player: tuple[str, int] | None) -> None:
    if player:
        esper.add_component(entity, Player(*player))
    else:
        esper.try_remove_component(entity, Player)


def _trace(entity: int) -> dict[str, Any]:
    found = sorted(esper.get_components(Player, Pilot, Pose, Team))
    others = [
        {
            "id": pilot.number,
            "name": player.name,
            **dict(zip("xyz", pose.position, strict=True)),
            "team": int(team),
        }
        for other, (player, pilot, pose, team) in found
        if other != entity
    ]
    return {"others": others} if found else {}


#: It goes before any feature that has more to say of the `others`.
OTHER_PLAYERS = Feature(
    "other_players",
    needs=("flight",),
    trace=_trace,
    view=f"{__name__}.view:VIEW",
    channels=(Channel("player", Pilot, _read, _write, tuple[Text, Colour] | None),),
)
