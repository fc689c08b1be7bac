"""A helicopter's rotors, as they are seen and heard."""

import esper

from components.combat import Wreck
from components.heli import Rotorcraft
from components.view import Frame, Rotors
from systems.view.sound import Speaker

_ENEMY_THROTTLE = 0.55


def rotor_pace(throttle: float) -> float:
    """The one figure behind both the blades' speed and the engine's pitch; 1 at half throttle."""
    return 0.55 + 0.9 * throttle


class RotorBlades(esper.Processor):
    def process(self, frame: Frame) -> None:
        for entity, rotors in esper.get_component(Rotors):
            if esper.has_component(entity, Wreck):
                continue
            craft = esper.try_component(entity, Rotorcraft)
            rotors.degrees += frame.step * 1150 * rotor_pace(craft.throttle if craft else _ENEMY_THROTTLE)
            rotors.main.set_h(rotors.degrees % 360)
            rotors.tail.set_p(rotors.degrees * 1.7 % 360)


class RotorSound(esper.Processor):
    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker

    def process(self, frame: Frame) -> None:
        if frame.step and not esper.has_component(frame.seat, Wreck):
            throttle = esper.component_for_entity(frame.seat, Rotorcraft).throttle
            self.speaker.sustain("rotor", 0.3 + 0.3 * throttle, rotor_pace(throttle))
