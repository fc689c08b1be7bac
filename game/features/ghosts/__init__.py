"""An earlier flight of the same task, flown alongside the first pilot."""

from dataclasses import replace
from functools import partial

import esper

from components.ghosts import Ghost
from components.hud import Message
from components.motion import Velocity
from game.errors import UserError
from game.features.ghosts.runs import GhostRules
from game.files.options import Option
from game.rounds.feature import Feature, Identity, Role
from game.rounds.setup import Setup
from systems.ghosts import GhostFlight
from systems.phases import Phase, add_systems
from systems.pilots import add_actor, first_start, pilots
from systems.seats.hud import notify


def _build(rules: GhostRules, setup: Setup) -> None:
    rival = pilots()[0]
    try:
        run = rules.ghost_for(setup.options)
    except UserError as error:  # The file has gone or changed since it was chosen.
        notify(rival, Message("fault", text=str(error)), 10)
        return
    if run:
        ghost = add_actor("ghost", first_start(), Ghost(), replace(run, rival=rival))
        esper.remove_component(ghost, Velocity)  # Without one, it is nothing to the rules.
        add_systems(Phase.SCORING, GhostFlight())


def ghosts_of(rules: GhostRules) -> Feature:
    """It goes after the feature that gives each pilot a `Score`."""
    return Feature(
        "ghosts",
        build=partial(_build, rules),
        options={"ghost": Option("none", find=str, for_player="best", check=rules.ghost_for)},
        when=lambda chosen: rules.task_of(chosen) is not None,
        messages={"fault": "{text}"},
        view=f"{__name__}.view:VIEW",
        roles={"ghost": Role(lambda sort, options: Identity("Ghost"), lambda sort: (Ghost(),))},
    )
