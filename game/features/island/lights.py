"""The island's lights: the lighthouse, the strip's and the landmarks'."""

from components.real_flight import Strip
from components.terrain import HeightField
from game.features.island import plan
from game.features.island.landmarks import landmark_lights
from game.rendering.lights import add_beam, add_lights
from game.rendering.stage import Stage
from game.world.lights import Light, beam, runway_lights
from systems.resources import resource
from systems.view.beams import LighthouseBeams

_LANTERN = (plan.LIGHTHOUSE[0], plan.HEADLAND_HEIGHT + 33.4, plan.LIGHTHOUSE[1])
_LAMP = "#fff0b8"


def show_lights(stage: Stage) -> None:
    landmarks = landmark_lights(resource(HeightField))
    add_lights(stage, [Light(_LANTERN, _LAMP, 15), *runway_lights(resource(Strip)), *landmarks])
    lantern = stage.world.attach_new_node("lantern")
    lantern.set_pos(_LANTERN)
    for degrees in (0, 180):
        add_beam(stage, beam(1300, 170, _LAMP, 0.8), lantern).set_h(degrees)
    stage.systems.append(LighthouseBeams(lantern))
