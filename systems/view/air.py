"""What depends on the view: no fog from straight above, and a closer near plane in a cockpit."""

import esper
from panda3d.core import Lens, NodePath

from components.cameras import Camera
from components.view import Frame, Model

#: Start and end distances, in metres, that put haze or fog beyond everything.
NEVER = (1e7, 2e7)
_COCKPIT_NEAR = 0.3


class Air(esper.Processor):
    def __init__(
        self, world: NodePath, lens: Lens, near: float, haze: tuple[float, float], fog: tuple[float, float]
    ) -> None:
        self.world = world
        self.lens = lens
        self.near = near
        self.haze = haze
        self.fog = fog
        self._view = ""

    def process(self, frame: Frame) -> None:
        view = esper.component_for_entity(frame.seat, Camera).view
        if view != self._view:
            self._view = view
            haze, fog = (NEVER, NEVER) if view == "top" else (self.haze, self.fog)
            self.world.set_shader_inputs(haze_range=haze, fog_range=fog)
            # Only a cockpit with its aircraft in sight needs to give up depth precision for it.
            inside = view == "cockpit" and not any(model.hidden_in for _, model in esper.get_component(Model))
            self.lens.set_near(_COCKPIT_NEAR if inside else self.near)
