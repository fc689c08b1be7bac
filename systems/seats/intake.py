"""Turns what a person has done since the last tick into commands."""

import esper

from components.commands import Axis, Commands
from components.seats import InvertPitch, PitchStick, Resize, Screen, Seat, Touch
from systems.commands import give


class SeatIntake(esper.Processor):
    """Buttons are commands already. Touches and the stick are kept for the systems that follow."""

    def process(self) -> None:
        for _, (seat, screen, commands) in esper.get_components(Seat, Screen, Commands):
            seat.touches = []
            for action in seat.incoming:
                match action:
                    case Touch():
                        seat.touches.append(action)
                    case Resize(aspect, ui_scale, field_of_view):
                        screen.field_of_view = field_of_view
                        screen.aspect = aspect
                        screen.ui_scale = ui_scale
                    case InvertPitch(on):
                        seat.pitch_inverted = on
                    case Axis(name, value) if name in seat.device_stick:
                        seat.device_stick[name] = value
                    case _:
                        give(commands, action)
            seat.incoming = []


class SeatStick(esper.Processor):
    """Adds the finger's stick to the device's, and commands the sum whenever it changes."""

    def process(self) -> None:
        for entity, (seat, commands) in esper.get_components(Seat, Commands):
            right = seat.device_stick["stick_x"] + seat.touch_stick[0]
            forward = seat.device_stick["stick_y"] + seat.touch_stick[1]
            if seat.pitch_inverted and esper.has_component(entity, PitchStick):
                forward = -forward
            if right != seat.commanded_stick[0]:
                give(commands, Axis("stick_x", right))
            if forward != seat.commanded_stick[1]:
                give(commands, Axis("stick_y", forward))
            seat.commanded_stick = right, forward
