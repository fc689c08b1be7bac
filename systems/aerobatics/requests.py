"""Turns a pilot's commands into the wish to fly a maneuver, to fly one next, or to leave one."""

from collections.abc import Collection

import esper

from components.aerobatics import Maneuver
from components.commands import Axis, Commands
from systems.aerobatics.catalogue import Catalogue
from systems.remote import local
from systems.resources import resource
from systems.respawn import is_respawning

#: Pressing this and a maneuver's name has it follow the one that is running.
QUEUE = "queue "
_FLYING_AXES = ("stick_x", "stick_y", "rudder")
#: A smaller deflection may be a tremor, or a stick on its way back to the centre.
_DELIBERATE = 0.3


def moves_stick(commands: Commands) -> bool:
    return any(
        isinstance(command, Axis) and command.name in _FLYING_AXES and abs(command.value) > _DELIBERATE
        for command in commands.given
    )


class ManeuverRequests(esper.Processor):
    def __init__(self, other_actions: Collection[str] = ()) -> None:
        """A press of one of the `other_actions` never means a maneuver that has the same name."""
        self.other_actions = other_actions

    def process(self) -> None:
        for entity, (commands, maneuver) in local(esper.get_components(Commands, Maneuver)):
            if not commands.given or is_respawning(entity):
                continue
            if maneuver.open_ended and moves_stick(commands):
                leave(maneuver)
            known = resource(Catalogue).systems
            for action in reversed(commands.pressed):
                if action in known and action not in self.other_actions:
                    maneuver.requested = action
                elif action.startswith(QUEUE) and (name := action.removeprefix(QUEUE)) in known:
                    maneuver.following = None if name == maneuver.following else name


def leave(maneuver: Maneuver, following: str | None = None) -> None:
    """End an open-ended maneuver. Unless another follows, the aircraft comes upright."""
    maneuver.finished = True
    maneuver.following = following or maneuver.following
    maneuver.inverted &= maneuver.following is not None
