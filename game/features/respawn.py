"""A pilot whose flight has ended, or who asks to, goes back to the start. The others fly on."""

from components.respawn import Respawn
from game.rounds.controls import RESTART
from game.rounds.feature import Feature
from game.rounds.setup import Setup
from systems.phases import Phase
from systems.pilots import equip, pilots
from systems.respawn import Respawning, RespawnMessages


def respawn(
    reason_seconds: float = 1.4, countdown_seconds: float = 0.5, words: str = "Restarting"
) -> Feature:
    """The reason, such as "Crashed", is shown first; and then `words`, for the countdown."""

    def build(setup: Setup) -> None:
        for entity in pilots():
            equip(entity, Respawn(reason_seconds, countdown_seconds))

    return Feature(
        "respawn",
        build=build,
        systems={Phase.RESPAWN: [Respawning], Phase.HUD: [RespawnMessages]},
        controls=(RESTART,),
        messages={"respawning": words},
    )
