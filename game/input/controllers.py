"""Gamepads and flight sticks as signals. They may come and go at any time."""

from collections.abc import Iterable, Iterator

from game.files.settings import Settings
from game.input.hardware import Controller, Hardware
from game.input.signals import Signal, changes, shaped_axis, strongest
from game.input.sticks import Sticks


class Controllers:
    def __init__(self, hardware: Hardware, sticks: Sticks, settings: Settings) -> None:
        self.hardware = hardware
        self.sticks = sticks
        self.settings = settings
        self._values: dict[str, float] = {}

    def poll(self) -> list[Signal]:
        """What has changed. The sources of an unplugged device fall to zero."""
        controllers = self.hardware.poll()
        if not (controllers or self.sticks.connected or any(self._values.values())):
            return []
        self.sticks.follow(controllers)
        values = strongest(self._readings(controllers))
        signals = []
        for controller in controllers:
            for source in _button_sources(controller, controller.tapped):
                if not self._values.get(source) and not values.get(source):  # It fell between two frames.
                    signals += [Signal(source, 1), Signal(source, 0)]
        signals += changes(self._values, values)
        self._values = values
        return signals + self.sticks.lever_change()

    def _readings(self, controllers: list[Controller]) -> Iterator[Signal]:
        for controller in controllers:
            yield from (Signal(source, 1) for source in _button_sources(controller, controller.pressed))
            for axis in controller.axes:
                if controller.is_pad and axis.moved and axis.name != "none":
                    yield from shaped_axis(f"pad:{axis.name}", axis.value, self.settings)
        yield from self.sticks.readings()


def _button_sources(controller: Controller, names: Iterable[str]) -> list[str]:
    return [f"{'pad' if controller.is_pad else 'stick'}:{name}" for name in sorted(names)]
