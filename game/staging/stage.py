"""The stage on which a mode's view is set: its nodes, its systems, and their removal."""

from collections.abc import Callable

import esper
from panda3d.core import NodePath

from components.view import Frame
from game.engine.mixer import Mixer
from game.engine.window import Window
from game.files.player.settings import Settings
from game.staging.quality import QUALITY, Quality
from systems.view.sync import world_root


class Stage:
    def __init__(
        self, window: Window, mixer: Mixer, settings: Settings, key_for: Callable[[str], str]
    ) -> None:
        self.window, self.mixer, self.settings, self.key_for = window, mixer, settings, key_for
        #: Holds what the rendering sync places, which it does from an origin that keeps near the eye.
        self.movers = world_root(window.scene)
        #: Holds all else, at its place in the world.
        self.world = self.movers.attach_new_node("fixed")
        self.hud = window.interface.attach_new_node("hud", 0)
        #: Run once a frame, in order. They are not given to esper, which would run them once a tick.
        self.systems: list[esper.Processor] = []
        self._entities: list[NodePath] = []

    @property
    def quality(self) -> Quality:
        return QUALITY.get(self.settings.quality, QUALITY["medium"])

    def entity(self, name: str, model: NodePath, shader: str, moves: bool = False) -> NodePath:
        """Put a model into the world, as an Ursina entity. It `moves` if a `Model` has it, or a child."""
        entity = self.window.new_entity(name, self.movers if moves else self.world, model)
        NodePath.set_shader(entity, self.window.shader(shader))
        self._entities.append(entity)
        return entity

    def draw(self, frame: Frame) -> None:
        for system in self.systems:
            system.process(frame)

    def close(self) -> None:
        for entity in self._entities:
            self.window.destroy(entity)
        self.systems.clear()
        self._entities.clear()
        self.movers.remove_node()
        self.hud.remove_node()
