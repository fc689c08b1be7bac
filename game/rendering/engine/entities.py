"""Makes and destroys Ursina's entities. Importing it imports Ursina, so the window must be open first."""

from collections.abc import Callable

import numpy as np
from panda3d.core import ColorAttrib, CullFaceAttrib, NodePath, Shader, TransparencyAttrib
from ursina import Entity, Sky, Terrain, application, camera, destroy, scene

from components.terrain import Floats
from game.rendering.engine.draw_order import Layer, draw_in


class ChunkedTerrain(Terrain):  # type: ignore[misc]
    """A `Terrain` that is drawn as chunks, finer near the eye. Its `height_values` are in metres."""

    def generate(self) -> None:
        """Ursina's single mesh takes 70 ms a frame on software GL, so the chunks take its place."""


class Entities:
    def __init__(self, shader_named: Callable[[str], Shader]) -> None:
        self._shader_named = shader_named
        self._made: dict[int, Entity] = {}
        camera.parent = scene.get_parent()
        self._ursinas_own = len(scene.entities)
        # What follows is inherited by every plain `Entity(...)`, as its parent is Ursina's scene.
        scene.set_shader(shader_named("stock"))
        scene.set_attrib(ColorAttrib.make_vertex())
        scene.set_attrib(CullFaceAttrib.make_reverse())  # The world is mirrored into the game's own frame.
        scene.set_transparency(TransparencyAttrib.M_alpha, 1)  # Over Ursina's M_dual, which is black on GLES.
        draw_in(scene, Layer.ENTITIES)
        scene.detach_node()

    def begin(self, world: NodePath) -> None:
        """Plain entities now stand in this world, and are placed in the game's metres and axes."""
        scene.reparent_to(world)

    def end(self) -> None:
        """Destroy all that has been made since `begin`."""
        for entity in (*self._made.values(), *scene.entities[self._ursinas_own :]):
            if not entity.is_empty():
                destroy(entity, force_destroy=True)
        self._made.clear()
        application.sequences.clear()
        # Ursina sweeps these in its own update, which does not run.
        del scene.entities[self._ursinas_own :]
        scene._entities_marked_for_removal.clear()
        scene.detach_node()

    def make(self, name: str, parent: NodePath, model: NodePath, shader: str) -> NodePath:
        return self._adopt(Entity(name=name, parent=parent, model=model, add_to_scene_entities=False), shader)

    def terrain(self, parent: NodePath, heights: Floats, shader: str) -> NodePath:
        model: NodePath = ChunkedTerrain(height_values=np.atleast_2d(heights).T)
        self.make("terrain", parent, model, shader)
        return model

    def sky(self, parent: NodePath, model: NodePath) -> NodePath:
        sky = Sky(parent=parent, model=model, texture=None, shader=None, scale=1, add_to_scene_entities=False)
        return self._adopt(sky, "plain")

    def destroy(self, entity: NodePath) -> None:
        destroy(self._made.pop(id(entity), entity))

    def _adopt(self, entity: Entity, shader: str) -> NodePath:
        entity.model.set_transparency(TransparencyAttrib.M_none)
        entity.model.clear_color_scale()
        NodePath.set_shader(entity, self._shader_named(shader))
        self._made[id(entity)] = entity
        node: NodePath = entity
        return node
