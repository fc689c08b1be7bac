"""Flak by night: searchlights, and what shows of a jet."""

from panda3d.core import NodePath

from components.space import UP, Vector, heading_vector
from components.terrain import HeightField
from game.rendering.lights import add_beam, add_lights
from game.rendering.stage import Stage
from game.world.lights import Light, beam, navigation_lights
from game.world.machines.jet import jet
from systems.resources import resource
from systems.view.flak import Searchlight, Searchlights

#: Each one's compass bearing from the gun, and its distance in metres.
_SEARCHLIGHTS = ((-24, 560), (22, 700), (100, 520), (170, 640), (250, 560))
#: Measured from the gun. They light its pit, and the tents.
LANTERNS = (Light((0, 1, 0), size=0.6), Light((-27, -2, -38), size=1.5), Light((28, -2, 29), size=1.3))
_BEAM = "#cfe2ff"
#: Its exhaust, and a lamp on its nose for when it comes head on.
_ON_JET = (Light((0, 0, 12), "#ff9a3c", 10), Light((0, -1, -13), "#ffd9a0", 6))
#: The share of its paint's colour that a jet shows at night, as if a searchlight were on it.
_JET_GLOW = 1.9


def show_searchlights(stage: Stage, site: Vector) -> None:
    lights = []
    for bearing, distance in _SEARCHLIGHTS:
        spot = site + heading_vector(-bearing) * distance
        place = Vector(spot.x, resource(HeightField).surface_at(spot.x, spot.z), spot.z) + UP * 3
        node = add_beam(stage, beam(2400, 150, _BEAM, 0.5))
        node.set_pos(*place)
        lights.append(Searchlight(node, place))
    add_lights(stage, [Light(light.place, _BEAM, 9) for light in lights])
    stage.systems.append(Searchlights(lights))


def light_jet(stage: Stage, model: NodePath) -> None:
    add_lights(stage, [*_ON_JET, *navigation_lights(jet())[:2]], model)
    model.set_shader_input("glow", _JET_GLOW * stage.weather.darkness**2)
