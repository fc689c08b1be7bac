"""Three rivals in a race, flown by the game's own pilot at the pace of each medal."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import esper

from components.arcade_flight import ArcadeHandling
from components.commands import Commands
from components.liveries import Livery
from components.races import MEDALS, Pacer, Race
from components.real_flight import Airframe, Assist
from components.scoring import Score
from components.space import Vector, orientation_of
from components.tuning.arcade_flight import ArcadeTuning
from game.features.races.courses import chosen_course
from game.features.real_flight.aircraft import aircraft_or_default
from game.files.options import Chosen, Option
from game.files.tuning import load_tuning
from game.rounds.feature import Feature, Identity, Role
from game.rounds.setup import Setup
from systems.pacers import PacerRestart, Pacing
from systems.phases import Phase, add_systems
from systems.pilots import add_actor, first_start, pilots
from systems.respawn import put_at_start

LIVERIES = {
    "gold": Livery("#f5c21b", "#ffe27a", "#1b2130", "#1b2130"),
    "silver": Livery("#c3ccd6", "#eef2f6", "#1b2130", "#1b2130"),
    "bronze": Livery("#b9692e", "#dd9a5f", "#1b2130", "#1b2130"),
}
#: From the first pilot, in metres, so that all three are in sight at the start.
_GRID = (Vector(-7, 6, -46), Vector(-19, 3, -30), Vector(17, 3, -26))


def _build(setup: Setup) -> None:
    leader = pilots()[0]
    start = first_start()
    race = esper.component_for_entity(leader, Race)
    airframe = esper.try_component(leader, Airframe)
    for medal, seconds, offset in zip(MEDALS, race.medal_times, _GRID, strict=True):
        spawn = replace(start, position=start.position + orientation_of(start.yaw).xform(offset))
        flight = (
            (replace(airframe, livery=LIVERIES[medal]), Assist(False))
            if airframe
            else (ArcadeHandling(start.speed),)
        )
        run = (Race(race.course, [], race.medal_times), Score("", len(race.course.rings)))
        put_at_start(
            add_actor("rival", spawn, Pacer(medal, seconds, leader), Commands(), *run, *flight, sort=medal)
        )
    add_systems(Phase.PILOTS, Pacing(load_tuning(ArcadeTuning, "arcade_flight")))


def _can_have_rivals(chosen: Chosen) -> bool:
    is_gliding = chosen["flight"] == "real" and aircraft_or_default(chosen["aircraft"]).is_glider
    return bool(chosen_course(chosen)) and not is_gliding


def _trace(entity: int) -> dict[str, Any]:
    runs = {pacer.medal: race.splits for _, (pacer, race) in esper.get_components(Pacer, Race)}
    return {"rivals": {medal: list(runs[medal]) for medal in MEDALS}}


def _identify(sort: str, options: Mapping[str, str]) -> Identity:
    return Identity(f"{sort.title()} rival", friendly=False)


#: It goes after the feature that respawns the pilots.
PACERS = Feature(
    "rivals",
    needs=("races", "flight"),
    build=_build,
    systems={Phase.RESPAWN: [PacerRestart]},
    options={"rivals": Option.of_words("Rivals", ("off", "on"), for_player="on", shown_if=_can_have_rivals)},
    when=lambda chosen: chosen["rivals"] == "on" and _can_have_rivals(chosen),
    trace=_trace,
    view=f"{__package__}.view:PACERS",
    roles={"rival": Role(_identify)},
)
