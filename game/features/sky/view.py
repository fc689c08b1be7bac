"""What the time of day adds to a scene."""

from game.rendering.lights import add_lights
from game.rendering.stage import Stage, View
from game.world.land.landscape import Landscape
from game.world.lights import window_lights


def _show_lamps(stage: Stage) -> None:
    land = stage.environment and stage.environment.landscape
    if isinstance(land, Landscape) and stage.weather.darkness:
        add_lights(stage, window_lights(land.prop_mesh))


LAMPS = View(world=_show_lamps)
