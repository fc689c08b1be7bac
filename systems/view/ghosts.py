"""Keeps a ghost out of the player's way."""

import esper

from components.ghosts import Ghost
from components.motion import Pose
from components.space import clamp
from components.view import Frame, Model

_GHOST_ALPHA = 0.6
_GHOST_FADE = 8


class GhostFading(esper.Processor):
    """A ghost fades as it nears the player, so that it never hides the aircraft or the way ahead."""

    def process(self, frame: Frame) -> None:
        player = esper.component_for_entity(frame.seat, Pose).position
        for _, (_, model, pose) in esper.get_components(Ghost, Model, Pose):
            gap = min((pose.position - place).length() for place in (player, frame.eye.position))
            model.node.set_alpha_scale(round(_GHOST_ALPHA * clamp((gap - 2) / _GHOST_FADE, 0, 1), 2))
