"""A pilot's commands move the cockpit's controls, and the controls move the surfaces."""

import esper

from components.commands import Axis, Commands
from components.hud import Message
from components.real_flight import FLAP_NOTCHES, Airframe, Assist, Controls, Surfaces, Wheels
from components.space import TICK, clamp
from components.tuning.real_flight import CockpitTuning
from systems.remote import local
from systems.seats.hud import notify

#: As a share of the elevator's travel.
MOST_TRIM = 0.7
#: A real lever trembles; below this it does not count as opened.
_IDLE = 0.1
_LAST_NOTCH = len(FLAP_NOTCHES) - 1


class StickAndPedals(esper.Processor):
    def process(self) -> None:
        for _, (commands, controls, wheels) in local(esper.get_components(Commands, Controls, Wheels)):
            if controls.automatic:
                continue
            controls.pull = -clamp(commands.axes["stick_y"], -1, 1)
            controls.right = clamp(commands.axes["stick_x"], -1, 1)
            # A finger has no pedals, so on the ground the stick steers as well.
            controls.pedal = clamp(commands.axes["rudder"] + controls.right * wheels.on_ground, -1, 1)


class Levers(esper.Processor):
    """Everything that stays where it is put."""

    def __init__(self, tuning: CockpitTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        for entity, (commands, controls, assist, airframe) in local(
            esper.get_components(Commands, Controls, Assist, Airframe)
        ):
            throttle = self._throttle(commands, controls.throttle) if controls.engine_on else 0.0
            controls.parked &= throttle <= max(controls.throttle, _IDLE)
            controls.throttle = throttle
            wound = commands.axes["trim_rate"] * TICK / self.tuning.trim_seconds
            controls.trim = clamp(controls.trim + wound, -MOST_TRIM, MOST_TRIM)
            for action in commands.pressed:
                _press(action, entity, controls, assist)
            if not airframe.wing.has_flaps:
                controls.flap_notch = 0
            controls.braking = controls.parked or "brake" in commands.held or "brake" in commands.pressed

    def _throttle(self, commands: Commands, lever: float) -> float:
        """A script or a real lever puts it somewhere, and keys push it along from there."""
        for command in commands.given:
            if isinstance(command, Axis) and command.name == "throttle":
                lever = command.value
        return clamp(lever + commands.axes["throttle_rate"] * TICK / self.tuning.throttle_seconds, 0, 1)


def _press(action: str, entity: int, controls: Controls, assist: Assist) -> None:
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
            notify(entity, Message("assist_on" if assist.on else "assist_off"), 1.5)


class Linkages(esper.Processor):
    """Surfaces move at a finite rate, which also turns a tap of a key into a small input."""

    def __init__(self, tuning: CockpitTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        flap_step = TICK / self.tuning.flap_seconds
        for _, (controls, surfaces, airframe) in local(esper.get_components(Controls, Surfaces, Airframe)):
            step = TICK / airframe.linkage.surface_seconds
            surfaces.elevator = _toward(surfaces.elevator, controls.pull + controls.trim, step)
            surfaces.aileron = _toward(surfaces.aileron, controls.right, step)
            surfaces.rudder = _toward(surfaces.rudder, controls.pedal, step)
            flaps = FLAP_NOTCHES[controls.flap_notch] / FLAP_NOTCHES[-1]
            surfaces.flaps = _toward(surfaces.flaps, flaps, flap_step)


def _toward(place: float, wanted: float, step: float) -> float:
    return place + clamp(clamp(wanted, -1, 1) - place, -step, step)
