"""Changes the light and the air as the eye climbs through the cloud, and as lightning flashes."""

import esper
from panda3d.core import NodePath

from components.cameras import Camera
from components.sky import CloudDeck
from components.space import Vector, clamp
from components.view import Frame, SkyState
from systems.resources import resource
from systems.view.air import AirInputs, AirLook
from systems.view.visibility import set_visible

#: In metres: the cloud's fog begins this far outside it, and within it nothing is seen beyond the second.
_FRINGE = 45
_SIGHT_IN_CLOUD = 130
_FLASH_COLOUR = Vector(0.78, 0.84, 1)


class CloudAir(esper.Processor):
    def __init__(self, inputs: AirInputs, sky: NodePath, below: AirLook, above: AirLook) -> None:
        self.inputs = inputs
        self.sky = sky
        self.below = below
        self.above = above

    def process(self, frame: Frame) -> None:
        state = esper.component_for_entity(frame.seat, SkyState)
        closed = resource(CloudDeck).cover == 1
        # Cloud brightens toward its top.
        base = self.below.horizon * 0.8 if closed else self.below.skylight * 1.08
        top = self.above.skylight + self.above.sunlight * 0.45
        state.colour = base + (top - base) * state.above
        nearness = clamp(1 + state.depth / _FRINGE, 0, 1)
        murk = nearness * nearness * (3 - 2 * nearness)
        look = _in_cloud(_between(self.below, self.above, state.above), murk, state.colour)
        look = look._replace(veil=max(murk, closed * (1 - state.above)))
        look = _flashed(look, state.flash * (1 - 0.8 * state.above))
        set_visible(self.sky, look.veil < 1)  # The background has the horizon's colour.
        self.inputs.write(look.seen_from(esper.component_for_entity(frame.seat, Camera).view))


def _between(below: AirLook, above: AirLook, share: float) -> AirLook:
    """Distances change all at once, half way up, where the cloud hides it."""
    if share in (0, 1):
        return above if share else below
    horizon, sunlight, skylight, tint = (
        low + (high - low) * share for low, high in zip(below[:4], above[:4], strict=True)
    )
    nearer = above if share > 0.5 else below
    return nearer._replace(horizon=horizon, sunlight=sunlight, skylight=skylight, tint=tint)


def _in_cloud(look: AirLook, murk: float, colour: Vector) -> AirLook:
    if not murk:
        return look
    start, end = look.fog_range
    sight = 1 / (1 / end + murk**3 * (1 / _SIGHT_IN_CLOUD - 1 / end))
    return look._replace(
        horizon=look.horizon + (colour - look.horizon) * murk,
        sunlight=look.sunlight * (1 - 0.6 * murk),
        fog_range=(sight * start / end * (1 - murk), sight),
        murk=murk,
    )


def _flashed(look: AirLook, flash: float) -> AirLook:
    if not flash:
        return look
    light = _FLASH_COLOUR * flash
    return look._replace(
        horizon=look.horizon + light * (0.14 + 0.2 * look.murk),
        skylight=look.skylight + light * 0.25,
        flash=flash * 0.2 / look.skylight.y,
    )
