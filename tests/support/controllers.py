"""Stand-ins for Panda3D's devices, modelled on real hardware as its back end for each system reports it.

A part is moved as a hand would: from -1 (left, forward, or a brake let go) to 1 (right, back, pressed).
That is the order of a HID axis's raw numbers. Each model says what Panda3D makes of the two ends.
"""

from types import SimpleNamespace

from panda3d.core import ButtonRegistry, GamepadButton, InputDevice

from game.files.folders import user_folder
from game.files.settings import Settings
from game.files.sticks import SticksFile
from game.input.bindings import Translator, controls_of
from game.input.controllers import Controllers
from game.input.hardware import Hardware
from game.input.signals import Edges
from game.input.sticks import Sticks
from game.modes import MODES

SIGNED, FLIPPED, UNSIGNED = (-1, 1), (1, -1), (0, 1)
HAT = ("hat_left", "hat_right", "hat_down", "hat_up")
BUTTONS = ("trigger", *(f"joystick{number}" for number in range(2, 13)), *HAT)


class Device:
    def __init__(self, name, model, device_class, parts, buttons=(), serial_number=""):
        """`parts` gives each axis's name in Panda3D, its readings at the two ends, and where it lies."""
        GamepadButton.joystick(16)  # Panda3D registers these on first use.
        self.name, self.serial_number, self.connected = name, serial_number, True
        self.vendor_id, self.product_id = model
        self.device_class = InputDevice.DeviceClass[device_class]
        self._parts, self._events = parts, []
        self.axes = [SimpleNamespace(axis=InputDevice.Axis[name]) for name, _, _ in parts.values()]
        self.buttons = [
            SimpleNamespace(handle=ButtonRegistry.ptr().find_button(name), pressed=False, known=True)
            for name in buttons
        ]
        for part, (_, _, place) in parts.items():
            self.move(part, place)

    def poll(self):
        pass

    def get_button_events(self):
        events, self._events = self._events, []
        return SimpleNamespace(events=events)

    def move(self, part, place):
        low, high = self._parts[part][1]
        state = self.axes[list(self._parts).index(part)]
        state.value, state.known = low + (high - low) * (place + 1) / 2, True

    def set(self, button, down):
        """By name, or by index. A button with no name sends no events."""
        names = [state.handle.name for state in self.buttons]
        state = self.buttons[names.index(button) if button in names else button]
        state.pressed = down
        if state.handle.name != "none":
            self._events.append(SimpleNamespace(button=state.handle, type=0 if down else 2))


def gamepad():
    parts = {name: (name, SIGNED, 0) for name in ("left_x", "left_y", "right_x", "right_y")}
    parts |= {name: (name, UNSIGNED, -1) for name in ("left_trigger", "right_trigger")}
    return Device("Wireless Controller", (0x54C, 0x9CC), "gamepad", parts, ("face_a", "face_y", "start"))


def _stick(sideways, fore_and_aft, lever):
    return {
        "sideways": (sideways, SIGNED, 0),
        "fore and aft": (fore_and_aft, SIGNED, 0),
        "twist": ("yaw", FLIPPED, 0),
        "lever": lever,
    }


def t16000_on_windows():
    """Its slider is called a rudder."""
    parts = _stick("roll", "pitch", ("rudder", FLIPPED, 1))
    return Device("T.16000M", (0x44F, 0xB10A), "flight_stick", parts, BUTTONS)


def t16000_on_linux():
    """Its slider reads 0 when forward, and its hat is two more axes."""
    parts = _stick("roll", "pitch", ("throttle", UNSIGNED, 1))
    parts |= {"hat x": ("none", SIGNED, 0), "hat y": ("none", SIGNED, 0)}
    return Device("T.16000M", (0x44F, 0xB10A), "flight_stick", parts, BUTTONS)


def extreme_3d_on_macos():
    """It has no class, and so its buttons have no names."""
    parts = _stick("x", "y", ("rudder", FLIPPED, 1))
    return Device("Logitech Extreme 3D", (0x46D, 0xC215), "unknown", parts, ("none",) * 12 + HAT)


def hotas_x_on_windows():
    """Panda3D knows the model, and gives its throttle from -1 to 1. The rocker is a slider."""
    parts = _stick("roll", "pitch", ("throttle", FLIPPED, 0)) | {"rocker": ("rudder", FLIPPED, 0)}
    return Device("T.Flight Hotas X", (0x44F, 0xB108), "flight_stick", parts, BUTTONS)


def pedals_on_windows():
    """The toe brakes are called roll and pitch."""
    parts = {"left toe": ("roll", SIGNED, -1), "right toe": ("pitch", SIGNED, -1), "bar": ("yaw", FLIPPED, 0)}
    return Device("Saitek Pro Flight Rudder Pedals", (0x6A3, 0x763), "flight_stick", parts)


def pedals_on_linux():
    """With no buttons they have no class, and the rudder, being Z, is called a throttle."""
    parts = {"left toe": ("x", SIGNED, -1), "right toe": ("y", SIGNED, -1), "bar": ("throttle", UNSIGNED, 0)}
    return Device("CH PRO PEDALS USB", (0x68E, 0xF2), "unknown", parts)


def throttle_on_windows():
    """Two levers: the second, a HID dial, is left unnamed. The thumb stick is called roll and pitch."""
    parts = {
        "thumb x": ("roll", SIGNED, 0),
        "thumb y": ("pitch", SIGNED, 0),
        "lever": ("throttle", UNSIGNED, 1),
        "second lever": ("none", UNSIGNED, 1),
    }
    return Device("Twin Throttle", (0x1209, 0x1), "flight_stick", parts, BUTTONS)


class Rig:
    """Controllers and a mode's bindings, with no window."""

    def __init__(self, mode="island", platform="linux", **settings):
        self.devices, self.edges, self.told = [], Edges(), []
        chosen = Settings(**settings)
        self.sticks = Sticks(SticksFile(user_folder(), self.told.append), chosen, platform)
        hardware = Hardware(SimpleNamespace(get_devices=lambda: self.devices))
        self.controllers = Controllers(hardware, self.sticks, chosen)
        real = MODES[mode].suited_to(MODES[mode].parse_options() | {"flight": "real"})
        self.translator = Translator(controls_of(real, (), chosen))

    def poll(self):
        return [
            action
            for signal in self.controllers.poll()
            for action in self.translator.actions(signal, self.edges.change(signal))
        ]

    def plug(self, *devices):
        self.devices += devices
        return self.poll()

    def move(self, device, part, *places):
        """The value that each action was left with."""
        actions = []
        for place in places:
            device.move(part, place)
            actions += self.poll()
        return dict(actions)
