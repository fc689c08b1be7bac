"""Giving commands to a machine, and passing on those that are for the game itself."""

import esper

from components.commands import NO_LOOK, Axis, Command, Commands, Hold, Look, Press
from components.events import PauseRequested, RestartRequested
from components.respawn import Respawn
from systems.events import send


def give(commands: Commands, command: Command) -> None:
    """It takes effect at once, so give it no later than the `PILOTS` phase."""
    commands.given.append(command)
    match command:
        case Press(name):
            commands.pressed.append(name)
        case Hold(name, True) if name not in commands.held:
            # A press of its own, so that a tap shorter than a tick still counts.
            commands.pressed.append(name)
            commands.held.add(name)
        case Hold(name, False):
            commands.held.discard(name)
        case Axis(name, value):
            commands.axes[name] = value
        case Look(right, up):
            commands.look = Look(commands.look.right + right, commands.look.up + up)


class CommandIntake(esper.Processor):
    """Forgets the last tick's presses, and gives the commands that have been waiting."""

    def process(self) -> None:
        for _, commands in esper.get_component(Commands):
            if commands.given:
                commands.given = []
                commands.pressed = []
                commands.look = NO_LOOK
            if commands.incoming:
                for command in commands.incoming:
                    give(commands, command)
                commands.incoming = []


class RoundRequests(esper.Processor):
    """A pilot who cannot respawn alone restarts the whole round."""

    def process(self) -> None:
        for entity, commands in esper.get_component(Commands):
            if not commands.pressed:
                continue
            if "pause" in commands.pressed:
                send(PauseRequested(entity))
            if "restart" in commands.pressed and not esper.has_component(entity, Respawn):
                send(RestartRequested(entity))
