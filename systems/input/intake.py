"""Turns the actions that arrived since the last tick into this tick's input."""

import esper

from components.actions import Actions, Axis, Hold, InvertPitch, Look, Press, Resize, Touch
from components.touch import Screen
from systems.queries import the

_STILL = Look(0, 0)


class ActionIntake(esper.Processor):
    def process(self) -> None:
        actions = the(Actions)
        actions.pressed, actions.touches, actions.look = [], [], _STILL
        actions.taken, actions.incoming = actions.incoming, []
        for action in actions.taken:
            match action:
                case Press(name):
                    actions.pressed.append(name)
                case Hold(name, True) if name not in actions.held:
                    # A press of its own, so that a tap shorter than a tick still counts.
                    actions.pressed.append(name)
                    actions.held.add(name)
                case Hold(name, False):
                    actions.held.discard(name)
                case Axis(name, value):
                    actions.axes[name] = value
                case Touch():
                    actions.touches.append(action)
                case Look(right, up):
                    actions.look = Look(actions.look.right + right, actions.look.up + up)
                case InvertPitch(on):
                    actions.pitch_inverted = on
                case Resize(aspect, ui_scale):
                    screen = the(Screen)
                    screen.aspect, screen.ui_scale = aspect, ui_scale
