"""Flight sticks, throttles and pedals. Roll, pitch, throttle and rudder each listen to one axis."""

import sys
import zlib
from collections.abc import Iterator

from game.files.settings import Settings
from game.files.sticks import ROLES, AxisBinding, Role, SticksFile
from game.input.guesses import guesses
from game.input.hardware import MOVED, Controller, PhysicalAxis, centred
from game.input.signals import Signal, halves, shaped, shaped_axis

_SELF_CENTRING: tuple[Role, ...] = ("roll", "pitch", "rudder")
_RESERVED_NAMES = (*ROLES, "yaw", "none")
#: As shares of a lever's travel: less than the first is trembling, and the second at each end is the end.
_LEVER_STEP = 0.01
_LEVER_END = 0.02


class Sticks:
    def __init__(self, file: SticksFile, settings: Settings, platform: str = sys.platform) -> None:
        self.file = file
        self.settings = settings
        self.platform = platform
        self.connected: dict[str, Controller] = {}
        self.bindings: dict[Role, AxisBinding] = {}
        self._lever: float | None = None
        self._traits: list[tuple[bool, bool]] = []
        #: Where an axis lay as it took over a role. It does nothing until it moves from there.
        self._taken_over_at: dict[Role, float] = {}

    def follow(self, controllers: list[Controller]) -> None:
        """Once a frame, with those that are plugged in."""
        controllers = [controller for controller in controllers if not controller.is_pad]
        # An axis shows what it is only as it reports, and a guess must then follow.
        traits = [(axis.signed, axis.rests_centred) for controller in controllers for axis in controller.axes]
        if controllers != list(self.connected.values()) or traits != self._traits:
            self.connected = {controller.id: controller for controller in controllers}
            self._traits = traits
            self._choose_bindings()
        for role, value in list(self._taken_over_at.items()):
            if abs(self._axis_of(self.bindings[role]).value - value) > MOVED:
                del self._taken_over_at[role]

    def bind(self, binding: AxisBinding) -> None:
        self.file.bind(binding)
        self._choose_bindings()

    def unseen(self) -> list[Controller]:
        """Those for which the set-up has not been offered yet."""
        seen = self.file.values.seen
        return [found for found in self.connected.values() if found.axes and found.id not in seen]

    def position(self, role: Role) -> float | None:
        """From -1 to 1. None if no axis works the role, or if that axis has not moved yet."""
        binding = self.bindings.get(role)
        if binding is None or not binding.enabled or role in self._taken_over_at:
            return None
        axis = self._axis_of(binding)
        position = centred(axis.value, binding.signed)
        return (-position if binding.inverted else position) if axis.moved else None

    def readings(self) -> Iterator[Signal]:
        """Every axis but the throttle."""
        for role in _SELF_CENTRING:
            yield from shaped_axis(f"stick:{role}", self.position(role) or 0, self.settings)
        in_use = {(binding.device, binding.axis) for binding in self.bindings.values() if binding.enabled}
        for controller in self.connected.values():
            for index, axis in enumerate(controller.axes):
                if axis.moved and (controller.id, index) not in in_use:
                    yield from self._spare(controller, index, axis)

    def lever_change(self) -> list[Signal]:
        """A lever speaks only as it moves, so that unplugging it does not close the throttle."""
        position = self.position("throttle")
        if position is None:
            return []
        lever = (position + 1) / 2
        if not _LEVER_END < lever < 1 - _LEVER_END:
            lever = float(round(lever))
        step = _LEVER_STEP if 0 < lever < 1 else 0
        if self._lever is not None and abs(lever - self._lever) <= step:
            return []
        self._lever = lever
        return [Signal("stick:throttle+", lever)]

    def _axis_of(self, binding: AxisBinding) -> PhysicalAxis:
        return self.connected[binding.device].axes[binding.axis]

    def _candidates_for(self, role: Role) -> list[Controller]:
        """Once a role has been set up, a device that was set up for other roles is not guessed for it."""
        saved = self.file.values.axes
        if role not in ("roll", "pitch") or not any(binding.role == role for binding in saved):
            return list(self.connected.values())
        others = {binding.device for binding in saved if binding.role in ("throttle", "rudder")}
        return [controller for controller in self.connected.values() if controller.id not in others]

    def _spare(self, controller: Controller, index: int, axis: PhysicalAxis) -> Iterator[Signal]:
        """An axis with no role, such as a toe brake, can be bound to any action under Controls."""
        tag = f"{zlib.crc32(controller.id.encode()):08x}"
        yield from halves(f"stick:{tag}.axis{index + 1}", shaped(axis.from_rest(), self.settings))
        if axis.name not in _RESERVED_NAMES:  # Older settings know it by Panda3D's name.
            named = halves(f"stick:{axis.name}", shaped(axis.value, self.settings))
            yield from (signal for signal in named if self._is_in_settings(signal.source))

    def _is_in_settings(self, source: str) -> bool:
        return any(source in bound for mode in self.settings.bindings.values() for bound in mode.values())

    def _choose_bindings(self) -> None:
        before = self.bindings
        self.bindings = {}
        for binding in self.file.values.axes:
            controller = self.connected.get(binding.device)
            if controller and binding.axis < len(controller.axes):
                self.bindings.setdefault(binding.role, binding)
        for role in ROLES:
            for guess in guesses(role, self._candidates_for(role), self.platform):
                if not any(guess.replaces(binding) for binding in self.bindings.values()):
                    self.bindings.setdefault(role, guess)
        for role in _SELF_CENTRING:
            successor = self.bindings.get(role)
            if successor != before.get(role):
                self._taken_over_at.pop(role, None)
                was_unplugged = role in before and before[role].device not in self.connected
                if successor and was_unplugged and self._axis_of(successor).moved:
                    self._taken_over_at[role] = self._axis_of(successor).value
        if self.bindings.get("throttle") != before.get("throttle"):
            # Another lever takes over when it is next moved, and not where it happens to lie.
            self._lever = None
            self.lever_change()
