"""Draws the crowd and its flags. When it cheers, it jumps and waves, lets balloons go, and is heard."""

import numpy as np
from panda3d.core import BoundingSphere, NodePath, PTA_float

from components.terrain import Floats
from game.features.crowd import Crowd
from game.rendering.engine.draw_order import Layer, draw_in
from game.rendering.engine.glsl import register_program
from game.rendering.engine.nodes import node_of, translucent, within_range
from game.rendering.lights import add_lights
from game.rendering.stage import Stage, View
from game.world.lights import WARM, Light
from game.world.mesh import Mesh, cut_cells, joined, sheet
from game.world.props.showground import COLOURS, POLE_HEIGHT, ShowGround
from systems.resources import resource
from systems.view.crowd import CheerSound, CheerTime

_SEEN_WITHIN = 2200
#: The corners of a triangle around a figure with its arms up, in metres; and of one around a unit circle.
_AROUND_PERSON = ((-1.1, 0), (1.1, 0), (0, 3.6))
_AROUND_BALLOON = ((-1.732, -1), (1.732, -1), (0, 2))
#: One in this many has a balloon, and all stay within this many metres of the enclosure's middle.
_BALLOON_EVERY = 5
_BALLOONS_REACH = 450
_FLAG = (23, 11)

register_program("spectator", "spectator.vert", "spectator.frag")
register_program("toy_balloon", "toy_balloon.vert", "puff.frag")
register_program("flag", "flag.vert", "plain.frag")


def _show(stage: Stage) -> None:
    generator = np.random.default_rng(stage.setup.seed)
    holder = NodePath("crowd")
    since_cheer = PTA_float.empty_array(1)
    stage.entity("crowd", holder, "land").set_shader_input("since_cheer", since_cheer)
    released = []
    for enclosure in resource(Crowd).enclosures:
        node = node_of(stage.weather.baked(joined(prop.mesh for prop in enclosure.props)))
        _add_part(stage, node, _flags(enclosure.poles), "flag")
        _add_part(stage, node, _sprites(enclosure.spectators, _AROUND_PERSON, generator), "spectator")
        holding = enclosure.spectators[::_BALLOON_EVERY]
        balloons = _add_part(stage, node, _sprites(holding, _AROUND_BALLOON, generator), "toy_balloon")
        balloons.node().set_bounds(BoundingSphere(tuple(enclosure.centre), _BALLOONS_REACH))
        draw_in(translucent(balloons), Layer.SMOKE)
        released.append(balloons)
        if stage.weather.darkness:
            add_lights(stage, _lamps(enclosure), on=node)
        within_range(node, _SEEN_WITHIN, tuple(enclosure.centre)).reparent_to(holder)
    stage.systems.append(CheerTime(since_cheer, released))


def _add_part(stage: Stage, parent: NodePath, mesh: Mesh, shader: str) -> NodePath:
    node = node_of(mesh)
    node.set_shader(stage.window.shader(shader))
    node.set_two_sided(True)
    node.reparent_to(parent)
    return node


def _sprites(
    places: Floats, corners: tuple[tuple[float, float], ...], generator: np.random.Generator
) -> Mesh:
    """A triangle at each place. For a normal, a vertex has its corner, and a number of the sprite's own."""
    extras = np.zeros((len(places), 3, 3), np.float32)
    extras[..., :2] = corners
    extras[..., 2] = generator.random((len(places), 1))
    sprites = Mesh.of(places.repeat(3, axis=0), generator.choice(COLOURS, len(places)))
    return Mesh(sprites.corners, sprites.colours, extras)


def _flags(poles: Floats) -> Mesh:
    """Pennants, which fly to the east. For a normal, a vertex has how far it is from its pole."""
    length, height = _FLAG
    x, y = np.meshgrid(np.linspace(0, length, 9), np.linspace(-height / 2, height / 2, 2))
    grid = np.stack([x, POLE_HEIGHT - height / 2 + y * (1 - 0.9 * x / length), np.zeros_like(x)], axis=-1)
    flags = []
    for number, foot in enumerate(poles):
        cloth = sheet(grid + foot, COLOURS[[number % 3] * 3 + [3] * 2 + [number % 3] * 3])
        flags.append(Mesh(cloth.corners, cloth.colours, cut_cells(grid)))
    return joined(flags)


def _lamps(enclosure: ShowGround) -> list[Light]:
    floodlights = [Light((x, y + POLE_HEIGHT, z), size=3) for x, y, z in enclosure.poles.tolist()]
    return [
        *floodlights,
        *(Light((x, y + 3, z), WARM, 1.5) for x, y, z in enclosure.spectators[::25].tolist()),
    ]


def _sound(stage: Stage) -> None:
    stage.mixer.load("cheer")
    stage.systems.append(CheerSound(stage.mixer))


VIEW = View(world=_show, sound=_sound)
