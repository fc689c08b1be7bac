"""The controllers that Panda3D has found, each with an identity that outlasts replugging."""

import itertools
import math
from dataclasses import dataclass
from typing import Any

from panda3d.core import InputDevice

from components.space import clamp

_CLASS = InputDevice.DeviceClass
_CONTROLLER_CLASSES = (_CLASS.gamepad, _CLASS.flight_stick, _CLASS.steering_wheel)
#: Panda3D scales these from 0 to 1, unless the hardware reports negative numbers.
_MAYBE_UNSIGNED = ("none", "throttle", "accelerator", "brake", "left_trigger", "right_trigger", "pressure")
#: Further than a worn potentiometer trembles, and further than a hand moves it in one frame.
MOVED = 0.06
_LEAP = 0.4
_BUTTON_DOWN = 0  # ButtonEvent::T_down, which Python is given only as a number.
_LONGEST_NAME = 80


@dataclass
class PhysicalAxis:
    #: Panda3D's name for it, which is only a hint of what it is.
    name: str
    #: True if it runs from -1 to 1, and False if from 0 to 1.
    signed: bool
    value: float = 0
    #: Its first reading. None until there has been one.
    rest: float | None = None
    moved: bool = False

    def read(self, value: float) -> None:
        self.value = value
        self.signed |= value < -MOVED
        if self.rest is None:
            self.rest = value
        self.moved |= abs(value - self.rest) > MOVED

    @property
    def rests_centred(self) -> bool:
        """As a stick does, and a lever seldom."""
        return self.rest is None or abs(centred(self.rest, self.signed)) < 0.5

    def from_rest(self) -> float:
        """The share of the way from its rest to either end. All of a toe brake's travel has one sign."""
        if self.rest is None or not self.moved:
            return 0
        room = 1 - self.rest if self.value > self.rest else self.rest + self.signed
        return (self.value - self.rest) / max(room, 0.5)


def centred(value: float, signed: bool) -> float:
    """A reading as a position from -1 to 1."""
    return value if signed else max(2 * value - 1, -1)


class Controller:
    def __init__(self, device: Any, taken_ids: set[str]) -> None:
        self.device = device
        self.name = _text_of(device, "name") or "Controller"
        self.model = f"{device.vendor_id:04x}:{device.product_id:04x}"
        self.is_pad = device.device_class == _CLASS.gamepad
        self.is_classed = device.device_class != _CLASS.unknown
        # Most have no serial number, so that only their order tells two of a kind apart.
        kind = f"{self.model} {self.name} {_text_of(device, 'serial_number')}".strip()
        ids = (f"{kind} #{number}" for number in itertools.count(1))
        self.id = next(candidate for candidate in ids if candidate not in taken_ids)
        names = [state.axis.name for state in device.axes]
        self.axes = [PhysicalAxis(name, signed=name not in _MAYBE_UNSIGNED) for name in names]
        self.buttons = [self._button_name(index, state) for index, state in enumerate(device.buttons)]
        #: The buttons that are down, and those that have gone down since the last poll.
        self.pressed: set[str] = set()
        self.tapped: set[str] = set()
        #: A throttle's switches may be on from the start. They count once they have been off.
        self._latched: set[str] | None = set() if self.is_pad else None
        self._has_reported = self.is_pad

    def poll(self) -> None:
        self.device.poll()
        self._read_axes()
        states = zip(self.buttons, self.device.buttons, strict=False)
        down = {name for name, state in states if name and state.pressed}
        events = self.device.get_button_events().events
        self.tapped = {event.button.name for event in events if event.type == _BUTTON_DOWN}
        if self._latched is None and any(state.known for state in self.device.buttons):
            self._latched = down
            self.tapped.clear()
        if self._latched:
            self._latched = self._latched & down
        self.pressed = down - (self._latched or set())

    def _read_axes(self) -> None:
        readings = [
            (axis, clamp(state.value, -1, 1))
            for axis, state in zip(self.axes, self.device.axes, strict=False)
            if state.known and math.isfinite(state.value)
        ]
        if not self._has_reported:
            # Until a device first reports, Linux and macOS give a raw zero for every axis.
            changes = [abs(value - axis.value) for axis, value in readings if axis.rest is not None]
            self._has_reported = any(changes)
            if sum(change > _LEAP for change in changes) > 1:
                for axis in self.axes:
                    axis.rest = None
        for axis, value in readings:
            axis.read(value)

    def _button_name(self, index: int, state: Any) -> str:
        """On a device of unknown class Panda3D names no buttons, so they are named as a stick's are."""
        if state.handle.name != "none":
            return str(state.handle.name)
        if self.is_pad:
            return ""
        return f"joystick{index + 1}" if index else "trigger"


class Hardware:
    def __init__(self, manager: Any) -> None:
        self.manager = manager
        self._found: dict[Any, Controller] = {}

    def poll(self) -> list[Controller]:
        """Every controller that is plugged in now, freshly read."""
        devices = [device for device in self.manager.get_devices() if _is_worth_reading(device)]
        self._found = {device: found for device, found in self._found.items() if device in devices}
        for device in devices:
            if device not in self._found:
                self._found[device] = Controller(device, {found.id for found in self._found.values()})
            self._found[device].poll()
        return [found for found in self._found.values() if self._is_controller(found)]

    def _is_controller(self, found: Controller) -> bool:
        """The unknown class also holds lamps, volume knobs and motion sensors."""
        if found.is_classed:
            return True
        is_part_of_pad = any(other.is_pad and other.model == found.model for other in self._found.values())
        if is_part_of_pad or "accelerometer" in found.name.lower():
            return False
        return any(axis.name != "none" or axis.moved for axis in found.axes)


def _is_worth_reading(device: Any) -> bool:
    """macOS classes most flight sticks as unknown, as Linux does pedals that have no buttons."""
    if device.device_class == _CLASS.unknown:
        return bool(device.connected and len(device.axes))
    return bool(device.connected and device.device_class in _CONTROLLER_CLASSES)


def _text_of(device: Any, attribute: str) -> str:
    try:
        return str(getattr(device, attribute)).strip()[:_LONGEST_NAME]
    except UnicodeDecodeError:  # Windows gives some names in its local code page.
        return ""
