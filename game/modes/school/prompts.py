"""The instructor's one prompt, with the key to press on the device in hand."""

import math

import esper

from components.lessons import Pupil
from components.real_flight import Airframe
from components.view import KeyCap, Prompt
from game.features.aerobatics.prompts import how_to_fly
from game.modes.school.messages import AIRBRAKES, PROMPTS
from game.rendering.stage import Stage
from systems.aerobatics.catalogue import Catalogue
from systems.resources import resource

#: A press is announced so many seconds before it is due.
_WARNING = 4
_INVERTED = {"stick_y-": "stick_y+", "stick_y+": "stick_y-"}
_TOUCH_BUTTONS = {"flaps_down": "flaps", "flaps_up": "flaps", "brake": "park"}
_PRESSED = ("flaps", "bank", "pitch")


def prompt_for(stage: Stage, pupil: Pupil, has_ring: bool) -> Prompt | None:
    action = pupil.prompt
    if action in PROMPTS:
        return _asking_for(stage, action, has_ring)
    if action:
        title = resource(Catalogue).systems[action].message
        return how_to_fly(stage.seat, action, title, stage.key_for, is_due=True)
    if pupil.advice.coming and pupil.advice.coming[1] < _WARNING:
        action, wait = pupil.advice.coming
        words, label = PROMPTS[action]
        return Prompt((f"In {math.ceil(wait)}:", KeyCap(stage.key_for(action) or label), words))
    return None


def _asking_for(stage: Stage, action: str, has_ring: bool) -> Prompt:
    words, _ = PROMPTS[action]
    airframe = esper.try_component(stage.seat, Airframe)
    if airframe and not airframe.wing.flap_lift:
        words = AIRBRAKES.get(action, words)
    if airframe and airframe.is_glider and action == "throttle_rate+":
        words = "to start the winch"
    worked = _INVERTED.get(action, action) if stage.settings.invert_pitch else action
    if key := stage.key_for(worked):
        return Prompt(("Press" if action.startswith(_PRESSED) else "Hold", KeyCap(key), words), urgent=True)
    if has_ring:  # A finger takes the ring along with it.
        worked = _INVERTED.get(action, action)
    touch = PROMPTS[worked][1]
    if action.endswith(("+", "-")):
        return Prompt((KeyCap(touch), words), urgent=True)
    return Prompt(("Tap", KeyCap(touch), words), urgent=True, action=_TOUCH_BUTTONS.get(action, action))
