"""Gamepads and flight sticks, through Panda3D's device manager. They may come and go at any time."""

from collections.abc import Iterator
from typing import Any

from panda3d.core import InputDevice

from game.devices.signals import Signal, halves, shaped
from game.files.player.settings import Settings

_FAMILIES = {InputDevice.DeviceClass.gamepad: "pad", InputDevice.DeviceClass.flight_stick: "stick"}
#: As Panda3D reports them: a pad's y is positive forward, a stick's pitch positive pulled back,
#: and its yaw and rudder positive to the left.
_SIDEWAYS, _FORE_AND_AFT = ("left_x", "right_x", "roll"), ("left_y", "right_y", "pitch")
_BUTTON_DOWN = 0  # ButtonEvent::T_down, which Python is given only as a number.


def connected_controllers(manager: Any) -> Iterator[tuple[str, Any]]:
    for device in manager.get_devices():
        if device.connected and device.device_class in _FAMILIES:
            yield _FAMILIES[device.device_class], device


class Controllers:
    def __init__(self, manager: Any, settings: Settings) -> None:
        self.manager, self.settings = manager, settings
        self._values: dict[str, float] = {}

    def poll(self) -> list[Signal]:
        """What has changed. The sources of an unplugged device fall to zero."""
        signals, values = [], dict.fromkeys(self._values, 0.0)
        for family, device in connected_controllers(self.manager):
            device.poll()
            for signal in self._readings(family, device):
                values[signal.source] = max(values.get(signal.source, 0), signal.value)
            for event in device.get_button_events().events:  # These show a tap that fell between two frames.
                source = f"{family}:{event.button.name}"
                if event.type == _BUTTON_DOWN and not self._values.get(source) and not values.get(source):
                    signals += [Signal(source, 1), Signal(source, 0)]
        signals += [
            Signal(*reading) for reading in values.items() if reading[1] != self._values.get(reading[0], 0)
        ]
        self._values = values
        return signals

    def _readings(self, family: str, device: Any) -> Iterator[Signal]:
        for button in device.buttons:
            if button.handle.name != "none":
                yield Signal(f"{family}:{button.handle.name}", float(button.pressed))
        for state in device.axes:
            name = state.axis.name
            flip = (self.settings.invert_x and name in _SIDEWAYS) or (
                self.settings.invert_y and name in _FORE_AND_AFT
            )
            if name == "throttle":  # A lever has no centre, to put a dead zone or a curve about.
                yield from halves(f"{family}:{name}", state.value)
            elif name != "none":
                yield from halves(
                    f"{family}:{name}", shaped(-state.value if flip else state.value, self.settings)
                )
