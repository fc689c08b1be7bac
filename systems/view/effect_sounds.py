"""Sounds the effects that the simulation has noted, and shakes the eye for them."""

import esper

from components.effects import EFFECT_WIDTH, Effects
from components.space import Vector
from components.view import CameraShake, Frame
from systems.resources import resource
from systems.view.sound import Speaker, heard_at

#: The sound's name and volume, and whether it has a place in the world or is flat.
SOUNDS = {
    "explosion": ("crash", 1.0, True),
    "crash": ("crash", 1.0, True),
    "thud": ("thump", 0.6, True),
    "plunge": ("splash", 0.3, True),
    "splash": ("splash", 1.0, True),
    "cannon": ("cannon", 0.55, False),
    "flash": ("shot", 0.3, True),
    "gun": ("shot", 0.45, True),
    "flak": ("thump", 0.9, True),
    "launch": ("launch", 0.5, True),
    "spark": ("clang", 0.4, True),
    "dry click": ("click", 0.7, False),
    "reload": ("clang", 0.6, False),
    "pickup": ("pass", 0.4, False),
}
#: Degrees of shake, for an effect of size 1 within `_SHAKE_RANGE` metres.
_SHAKES = {
    "gun": 0.07,
    "flak": 1.2,
    "explosion": 3.5,
    "crash": 3.5,
    "thud": 0.35,
    "splash": 2.5,
    "cannon": 0.14,
    "spark": 0.5,
}
_SHAKE_RANGE = 25
_STALE_SECONDS = 0.5


class EffectSounds(esper.Processor):
    """Sounds the newest effect of each kind once, and shakes the eye for the near ones."""

    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker
        self._heard_until = {kind: rows[-2] for kind, rows in resource(Effects).recent.items() if rows}

    def process(self, frame: Frame) -> None:
        for kind, rows in (resource(Effects).recent | frame.effects).items():
            if kind not in SOUNDS or not rows or rows[-2] == self._heard_until.get(kind):
                continue
            x, y, z, self._heard_until[kind], size = rows[-EFFECT_WIDTH:]
            if frame.seconds - self._heard_until[kind] > _STALE_SECONDS:  # A replay has jumped past it.
                continue
            name, volume, placed = SOUNDS[kind]
            offset = heard_at(frame, Vector(x, y, z))
            if placed:
                self.speaker.play_at(name, offset, volume * min(size + 0.3, 1))
            else:
                self.speaker.play(name, volume)
            nearness = min(_SHAKE_RANGE / (offset.length() + 1), 1)
            shake = esper.component_for_entity(frame.seat, CameraShake)
            shake.strength = max(shake.strength, _SHAKES.get(kind, 0) * min(size, 1) * nearness**2)
