"""The light and the air as the shaders see them, and what of that depends on the view."""

from collections.abc import Callable
from typing import NamedTuple, Self

import esper
from panda3d.core import Lens, NodePath, PTA_float, PTA_LVecBase2f, PTA_LVecBase3f

from components.cameras import Camera
from components.space import Vector
from components.view import Frame, Model

#: Start and end distances, in metres, that put haze or fog beyond everything.
NEVER = (1e7, 2e7)
_COCKPIT_NEAR = 0.2


class AirLook(NamedTuple):
    """Each field is the shader input of its name."""

    horizon: Vector
    sunlight: Vector
    skylight: Vector
    tint: Vector
    haze_range: tuple[float, float]
    fog_range: tuple[float, float]
    #: How much of the sky cloud hides, and how deep in cloud the eye is. Both are from 0 to 1.
    veil: float = 0
    murk: float = 0
    #: How much brighter lightning makes the land.
    flash: float = 0

    def seen_from(self, view: str) -> Self:
        """The view from straight above is a map, and has no haze."""
        return self._replace(haze_range=NEVER, fog_range=NEVER) if view == "top" else self


class AirInputs:
    """Written in place: setting an input anew would make Panda3D compose every node's state again."""

    def __init__(self, root: NodePath, set_background: Callable[..., None]) -> None:
        self._set_background = set_background
        self._colours = [PTA_LVecBase3f.empty_array(1) for _ in range(4)]
        self._ranges = [PTA_LVecBase2f.empty_array(1) for _ in range(2)]
        self._shares = [PTA_float.empty_array(1) for _ in range(3)]
        arrays = (*self._colours, *self._ranges, *self._shares)
        root.set_shader_inputs(**dict(zip(AirLook._fields, arrays, strict=True)))

    def write(self, look: AirLook) -> None:
        for colour_input, colour in zip(self._colours, look[:4], strict=True):
            colour_input[0] = (colour[0], colour[1], colour[2])
        for range_input, distances in zip(self._ranges, look[4:6], strict=True):
            range_input[0] = distances
        for share_input, share in zip(self._shares, look[6:], strict=True):
            share_input[0] = share
        self._set_background(look.horizon[0], look.horizon[1], look.horizon[2])


class Air(esper.Processor):
    """No fog from straight above, and a closer near plane in a cockpit."""

    def __init__(self, inputs: AirInputs, look: AirLook, lens: Lens, near: float) -> None:
        self.inputs = inputs
        self.look = look
        self.lens = lens
        self.near = near
        self._view = ""

    def process(self, frame: Frame) -> None:
        camera = esper.component_for_entity(frame.seat, Camera)
        view = "crash" if camera.shows_crash else camera.view
        if view != self._view:
            self._view = view
            self.inputs.write(self.look.seen_from(view))
            # Only a cockpit with its aircraft in sight needs to give up depth precision for it.
            inside = view == "cockpit" and not any(model.hidden_in for _, model in esper.get_component(Model))
            self.lens.set_near(_COCKPIT_NEAR if inside else self.near)
