"""Finds the axis that the player moves from one end to the other, and which way round it is."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.files.sticks import AxisBinding, Role
from game.input.hardware import Controller, PhysicalAxis, centred

#: Of a position from -1 to 1: beyond this is an end, and within the next is the middle.
_END = 0.7
_MIDDLE = 0.3
#: Trembling by less than this adds nothing to an axis's travel.
_STEP = 0.05


@dataclass
class _Track:
    axis: PhysicalAxis
    mark: float
    lowest: float
    highest: float
    travel: float = 0
    ended_high: bool = False

    def follow(self) -> None:
        value = self.axis.value
        self.lowest = min(self.lowest, value)
        self.highest = max(self.highest, value)
        if abs(value - self.mark) > _STEP:
            self.travel += abs(self._position(value) - self._position(self.mark))
            self.mark = value
        if abs(self._position(value)) > _END:
            self.ended_high = self._position(value) > 0

    @property
    def has_reached_both_ends(self) -> bool:
        return self._position(self.lowest) < -_END and self._position(self.highest) > _END

    @property
    def rests_in_the_middle(self) -> bool:
        return abs(self._position(self.axis.rest or 0)) < _MIDDLE

    def _position(self, value: float) -> float:
        return centred(value, self.axis.signed)


class Sweep:
    def __init__(self, role: Role, ends_high: bool, taken: Iterable[AxisBinding]) -> None:
        """`ends_high` is whether the player is asked to finish at the role's positive end."""
        self.role = role
        self.ends_high = ends_high
        self._taken = {(binding.device, binding.axis) for binding in taken}
        self._tracks: dict[tuple[str, int], _Track] = {}
        #: The best answer so far.
        self.found: AxisBinding | None = None

    def follow(self, controllers: Iterable[Controller]) -> None:
        """Once a frame."""
        swept = {}
        for controller in controllers:
            # Linux reports a hat as two axes as well as four buttons, and the hat works the menu.
            hat_is_pushed = any(name.startswith("hat_") for name in controller.pressed)
            for index, axis in enumerate(controller.axes):
                key = (controller.id, index)
                if key in self._taken:
                    continue
                if not axis.moved or key not in self._tracks or self._tracks[key].axis is not axis:
                    self._tracks[key] = _Track(axis, axis.value, axis.value, axis.value)
                track = self._tracks[key]
                if not (hat_is_pushed and axis.name == "none"):
                    track.follow()
                if track.has_reached_both_ends:
                    swept[key] = track
        self.found = None
        if swept:
            (device, index), track = max(swept.items(), key=lambda entry: self._rank(entry[1]))
            inverted = track.ended_high != self.ends_high
            self.found = AxisBinding(self.role, device, index, track.axis.signed, inverted)

    def _rank(self, track: _Track) -> tuple[bool, float]:
        """Feet press the toe brakes as they work the rudder, but a brake does not rest in the middle."""
        return self.role != "throttle" and track.rests_in_the_middle, track.travel
