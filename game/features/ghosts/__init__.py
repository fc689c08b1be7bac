"""An earlier run of a race, flown alongside the first pilot."""

from dataclasses import replace

import esper

from components.ghosts import Ghost
from components.hud import Message
from components.motion import Velocity
from game.errors import UserError
from game.features.ghosts.runs import ghost_for
from game.features.races.courses import chosen_course
from game.files.options import Option
from game.rounds.feature import Feature, Identity, Role
from game.rounds.setup import Setup
from systems.ghosts import GhostFlight
from systems.phases import Phase, add_systems
from systems.pilots import add_actor, first_start, pilots
from systems.seats.hud import notify


def _build(setup: Setup) -> None:
    rival = pilots()[0]
    try:
        run = ghost_for(setup.options)
    except UserError as error:  # The file has gone or changed since it was chosen.
        notify(rival, Message("fault", text=str(error)), 10)
        return
    if run:
        ghost = add_actor("ghost", first_start(), Ghost(), replace(run, rival=rival))
        esper.remove_component(ghost, Velocity)  # Without one, it is nothing to the rules.
        add_systems(Phase.SCORING, GhostFlight())


GHOSTS = Feature(
    "ghosts",
    needs=("races",),
    build=_build,
    options={"ghost": Option("none", find=str, for_player="best", check=ghost_for)},
    when=chosen_course,
    messages={"fault": "{text}"},
    view=f"{__name__}.view:VIEW",
    roles={"ghost": Role(lambda sort, options: Identity("Ghost"), lambda sort: (Ghost(),))},
)
