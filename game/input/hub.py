"""All the devices together, as one stream of events."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from panda3d.core import InputDeviceManager

from components.commands import Look
from components.seats import Touch
from game.files.folders import user_folder
from game.files.settings import Settings
from game.files.sticks import SticksFile
from game.input.controllers import Controllers
from game.input.desktop import KeyboardAndPointer
from game.input.hardware import Hardware
from game.input.labels import control_label
from game.input.signals import Edges, Signal, family_of
from game.input.sticks import Sticks
from game.input.tilt import Tilt
from game.rendering.engine.window import Window
from game.rounds.controls import Control

if TYPE_CHECKING:
    from game.input.android.phone import Phone


class Change(NamedTuple):
    signal: Signal
    #: True as the source goes down, False as it comes up, None as it only moves.
    edge: bool | None


type Event = Change | Touch | Look


class Devices:
    def __init__(self, window: Window, settings: Settings, tell: Callable[[str], None]) -> None:
        self.window = window
        self.settings = settings
        self.phone: Phone | None = None
        self.desktop = KeyboardAndPointer(window)
        self.sticks = Sticks(SticksFile(user_folder(), tell), settings)
        self.controllers = Controllers(Hardware(InputDeviceManager.get_global_ptr()), self.sticks, settings)
        self.tilt = Tilt(lambda: self.phone.gravity() if self.phone else None, settings)
        self.edges = Edges()
        self._pointer_family = "touch" if window.mobile else "key"
        #: `key`, `pad`, `stick` or `touch`: whichever was last used, for showing the controls.
        self.in_use = self._pointer_family
        self._labels: dict[tuple[Control, str], str] = {}

    def label_of(self, control: Control, family: str = "") -> str:
        """What works a control on one kind of device, or else on the one in use."""
        key = control, family or self.in_use
        if key not in self._labels:
            self._labels[key] = control_label(*key, self.desktop.key_label)
        return self._labels[key]

    def poll(self) -> list[Event]:
        events = self._phone_events()
        phone_pads = self.phone.gamepads.poll(self.settings) if self.phone else []
        for event in (*self.desktop.poll(), *self.controllers.poll(), *phone_pads, *self.tilt.poll()):
            if isinstance(event, Signal):
                change = Change(event, self.edges.change(event))
                is_back = self.window.mobile and event.source == "key:escape"
                if change.edge and family_of(event.source) != "tilt" and not is_back:
                    self.in_use = family_of(event.source)
                events.append(change)
            elif isinstance(event, Look):
                gain = self.settings.mouse_sensitivity
                events.append(Look(event.right * gain, event.up * gain))
            else:
                if event.phase == "down":
                    self.in_use = self._pointer_family
                events.append(event)
        return events

    def _phone_events(self) -> list[Event]:
        events: list[Event] = []
        for event in self.phone.fingers.poll() if self.phone else ():
            if isinstance(event, Signal):  # Back stands for Esc, but is no sign of a keyboard.
                events.append(Change(event, self.edges.change(event)))
            else:
                self.in_use = "touch"
                events.append(Touch(event.number, event.phase, *self.window.fractions_at(event.x, event.y)))
        return events
