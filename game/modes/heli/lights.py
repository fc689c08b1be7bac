"""The helicopter's missions by night."""

import numpy as np
from panda3d.core import NodePath

from components.missions import PAD_REACH
from game.rendering.lights import add_beam, add_lights
from game.rendering.stage import Stage
from game.world.lights import GREEN, RED, WARM, WHITE, Light, beam

#: The share of its paint's colour that whatever moves shows at night, so that no target is lost in the dark.
_GLOW = 0.75
_ON_HELICOPTER = (
    Light((0, 2.1, 7.4), RED, 1.3, period=1.2, duty=0.15),
    Light((-1.6, -0.6, -1), RED, 0.6),
    Light((1.6, -0.6, -1), GREEN, 0.6),
    Light((0, -1, -4.1), WHITE, 1.2),
)


def light_base(stage: Stage, foreground: NodePath, height: float) -> None:
    stage.movers.set_shader_input("glow", _GLOW * stage.weather.darkness**2)
    angles = np.linspace(0, 2 * np.pi, 14, endpoint=False)
    radius = PAD_REACH * 0.6
    ring = [Light((radius * np.cos(at), height + 0.5, radius * np.sin(at)), WARM, 0.8) for at in angles]
    add_lights(stage, ring, foreground)


def light_helicopter(stage: Stage, model: NodePath) -> None:
    add_lights(stage, _ON_HELICOPTER, model)
    landing_light = add_beam(stage, beam(60, 24, WHITE, 0.55), model)
    landing_light.set_pos(*_ON_HELICOPTER[-1].place)
    landing_light.set_p(28)
