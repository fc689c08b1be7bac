"""Endless scenery from a fixed set of tiles, and the helicopters' rotors."""

from collections.abc import Sequence

import esper
from panda3d.core import NodePath

from components.combat import Health
from components.rotor import Rotorcraft
from components.view import Frame, Rotors
from systems.view.sound import Speaker

_ENEMY_THROTTLE = 0.55


def tile_x(number: int, count: int, width: float, eye_x: float) -> float:
    """The west edge of one of a ring of tiles, moved by whole rings to be nearest the eye."""
    ring = count * width
    return number * width + ring * round((eye_x - (number + 0.5) * width) / ring)


def rotor_pace(throttle: float) -> float:
    """The one figure behind both the blades' speed and the engine's pitch; 1 at half throttle."""
    return 0.55 + 0.9 * throttle


class Scrolling(esper.Processor):
    def __init__(self, tiles: Sequence[NodePath], width: float) -> None:
        self.tiles, self.width = tiles, width

    def process(self, frame: Frame) -> None:
        for number, tile in enumerate(self.tiles):
            tile.set_x(tile_x(number, len(self.tiles), self.width, frame.eye.position.x))


class RotorBlades(esper.Processor):
    def process(self, frame: Frame) -> None:
        for entity, (rotors, _) in esper.get_components(Rotors, Health):
            craft = esper.try_component(entity, Rotorcraft)
            rotors.degrees += frame.step * 1150 * rotor_pace(craft.throttle if craft else _ENEMY_THROTTLE)
            rotors.main.set_h(rotors.degrees % 360)
            rotors.tail.set_p(rotors.degrees * 1.7 % 360)


class RotorSound(esper.Processor):
    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker

    def process(self, frame: Frame) -> None:
        for _, (craft, _) in esper.get_components(Rotorcraft, Health):
            if frame.step:
                self.speaker.sustain("rotor", 0.3 + 0.3 * craft.throttle, rotor_pace(craft.throttle))
