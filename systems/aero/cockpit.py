"""The player's actions move the cockpit's controls, and the controls move the surfaces."""

import esper

from components.actions import Actions
from components.aero import FLAP_NOTCHES, Airframe, Assist, Controls, Surfaces, Wheels
from components.hud import Hud, Player
from components.space import TICK, clamp
from components.touch import DragStick
from components.tuning.island import CockpitTuning
from systems.flight.messages import post_notice
from systems.queries import the

#: As a share of the elevator's travel.
MOST_TRIM = 0.7
#: A real lever trembles; below this it does not count as opened.
_IDLE = 0.1
_LAST_NOTCH = len(FLAP_NOTCHES) - 1


class StickAndPedals(esper.Processor):
    def process(self) -> None:
        actions, drag = the(Actions), the(DragStick)
        forward = clamp(actions.axes["stick_y"] + drag.forward, -1, 1)
        for _, (_, controls, wheels) in esper.get_components(Player, Controls, Wheels):
            controls.pull = forward if actions.pitch_inverted else -forward
            controls.right = clamp(actions.axes["stick_x"] + drag.right, -1, 1)
            # A finger has no pedals, so on the ground the stick steers as well.
            controls.pedal = clamp(actions.axes["rudder"] + controls.right * wheels.on_ground, -1, 1)


class Levers(esper.Processor):
    """Everything that stays where it is put."""

    def __init__(self, tuning: CockpitTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        actions = the(Actions)
        axes = actions.axes
        # The axis is the lever itself: a script or a flight stick puts it somewhere, and keys push it along.
        pushed = axes["throttle_rate"] * TICK / self.tuning.throttle_seconds
        axes["throttle"] = clamp(axes["throttle"] + pushed, 0, 1)
        for entity, (_, controls, assist, hud) in esper.get_components(Player, Controls, Assist, Hud):
            controls.parked &= axes["throttle"] <= max(controls.throttle, _IDLE)
            controls.throttle = axes["throttle"]
            wound = axes["trim_rate"] * TICK / self.tuning.trim_seconds
            controls.trim = clamp(controls.trim + wound, -MOST_TRIM, MOST_TRIM)
            for action in actions.pressed:
                _press(action, controls, assist, hud)
            if not esper.component_for_entity(entity, Airframe).wing.has_flaps:
                controls.flap_notch = 0
            controls.braking = controls.parked or "brake" in actions.held or "brake" in actions.pressed


def _press(action: str, controls: Controls, assist: Assist, hud: Hud) -> None:
    match action:
        case "flaps_down":
            controls.flap_notch = min(controls.flap_notch + 1, _LAST_NOTCH)
        case "flaps_up":
            controls.flap_notch = max(controls.flap_notch - 1, 0)
        case "flaps":
            controls.flap_notch = (controls.flap_notch + 1) % len(FLAP_NOTCHES)
        case "park":
            controls.parked = not controls.parked
        case "assist":
            assist.on = not assist.on
            post_notice(hud, "Assist on" if assist.on else "Assist off", 1.5)


class Linkages(esper.Processor):
    """Surfaces move at a finite rate, which also turns a tap of a key into a small input."""

    def __init__(self, tuning: CockpitTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        step, flap_step = TICK / self.tuning.surface_seconds, TICK / self.tuning.flap_seconds
        for _, (controls, surfaces) in esper.get_components(Controls, Surfaces):
            surfaces.elevator = _toward(surfaces.elevator, controls.pull + controls.trim, step)
            surfaces.aileron = _toward(surfaces.aileron, controls.right, step)
            surfaces.rudder = _toward(surfaces.rudder, controls.pedal, step)
            flaps = FLAP_NOTCHES[controls.flap_notch] / FLAP_NOTCHES[-1]
            surfaces.flaps = _toward(surfaces.flaps, flaps, flap_step)


def _toward(place: float, wanted: float, step: float) -> float:
    return place + clamp(clamp(wanted, -1, 1) - place, -step, step)
