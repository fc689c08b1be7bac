"""Setting up sticks, throttles and pedals: the offer, the steps, and the page that shows the result."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.files.sticks import ROLES, AxisBinding, Role
from game.input.hardware import centred
from game.input.sticks import Sticks
from game.input.sweep import Sweep
from game.interface.screens.menu import INPUT_DELAY, AxisDisplay, AxisLevel, Menu, Row

_WIDTH = 1.06


class Step(NamedTuple):
    role: Role
    instruction: str
    #: Whether the instruction ends at the role's positive end.
    ends_high: bool


_STEPS = (
    Step("roll", "Move the stick fully left, then fully right", True),
    Step("pitch", "Push the stick fully forward, then pull it fully back", True),
    Step("throttle", "Push the throttle fully forward, then pull it fully back", False),
    Step("rudder", "Twist or pedal fully left, then fully right", False),
)
#: What the page of axes steps through: (enabled, inverted), and its name.
_SENSES = {(True, False): "Normal", (True, True): "Inverted", (False, False): "Off"}


class StickScreens:
    def __init__(self, sticks: Sticks, open_menu: Callable[[Menu], None], back: Callable[[], None]) -> None:
        self.sticks = sticks
        self.open = open_menu
        self.back = back

    def offer(self) -> Menu:
        """For a device that has not been seen before. Either answer is remembered."""

        def decline() -> None:
            self.sticks.file.note_seen(self.sticks.connected)
            self.back()

        def accept() -> None:
            decline()
            self.open(self.axes_page())
            self._set_up()

        rows = [Row("Set up", accept, centred=True), Row("Not now", decline, centred=True)]
        lines = (
            "Four moves tell the game your stick, throttle and rudder",
            "You can also do it later, in Settings under Flight stick",
        )
        menu = self._menu("New controller", lambda: rows, decline, lines)
        menu.input_delay = INPUT_DELAY
        return menu

    def axes_page(self) -> Menu:
        def rows() -> list[Row]:
            done = Row("Done", self.back, centred=True)
            if not self.sticks.connected:
                return [Row("Plug in a stick, a throttle or pedals"), done]
            return [*map(self._role_row, ROLES), Row("Set up", self._set_up, centred=True), done]

        menu = self._menu("Flight stick", rows, self.back)
        menu.focus = len(rows()) - 1
        return menu

    def _menu(
        self, title: str, rows: Callable[[], list[Row]], back: Callable[[], None], lines: tuple[str, ...] = ()
    ) -> Menu:
        return Menu(title, rows, back, lines, width=_WIDTH, footer=2, axes=partial(display_of, self.sticks))

    def _set_up(self) -> None:
        self.sticks.file.note_seen(self.sticks.connected)
        self.open(SetUp(self.sticks, self.back))

    def _role_row(self, role: Role) -> Row:
        binding = self.sticks.bindings.get(role)
        if binding is None:
            return Row(role.title(), value="None")
        senses = list(_SENSES)
        sense = (binding.enabled, binding.inverted and binding.enabled)

        def adjust(step: int) -> None:
            enabled, inverted = senses[(senses.index(sense) + step) % len(senses)]
            self.sticks.bind(replace(binding, enabled=enabled, inverted=inverted))

        return Row(role.title(), adjust=adjust, value=_SENSES[sense], detail=_label(self.sticks, binding))


class SetUp(Menu):
    """One step for each role. A step that is skipped leaves its role as it was."""

    def __init__(self, sticks: Sticks, close: Callable[[], None]) -> None:
        super().__init__("", self._buttons, close, width=_WIDTH, footer=2, axes=self._display)
        self._sticks = sticks
        self._close = close
        self._bound: list[AxisBinding] = []
        self._begin(0)

    def update(self, seconds: float) -> None:
        self._sweep.follow(self._sticks.connected.values())
        found = self._sweep.found
        status = f"Found {_label(self._sticks, found)}" if found else "If you have none, choose Skip"
        self.lines = (_STEPS[self._step].instruction, status)

    def _begin(self, number: int) -> None:
        step = _STEPS[number]
        self._step = number
        self._sweep = Sweep(step.role, step.ends_high, self._bound)
        self.title = f"{step.role.title()} ({number + 1} of {len(_STEPS)})"
        self.focus = 0
        self.update(0)

    def _buttons(self) -> list[Row]:
        first = Row("Next", self._keep) if self._sweep.found else Row("Waiting for the move")
        return [replace(first, centred=True), Row("Skip", self._go_on, centred=True)]

    def _keep(self) -> None:
        if self._sweep.found:
            self._bound.append(self._sweep.found)
            self._sticks.bind(self._sweep.found)
        self._go_on()

    def _go_on(self) -> None:
        if self._step + 1 < len(_STEPS):
            self._begin(self._step + 1)
        else:
            self._close()

    def _display(self) -> AxisDisplay:
        step = _STEPS[self._step]
        found = self._sweep.found
        shown = display_of(self._sticks, [*self._bound, *([found] if found else [])])
        return shown._replace(asked=step.role, ends_high=step.ends_high, answered=found is not None)


def display_of(sticks: Sticks, bindings: list[AxisBinding] | None = None) -> AxisDisplay:
    """With the bindings that are in force, unless others are given. Rounded, to spare redrawing."""
    chosen = sticks.bindings.values() if bindings is None else bindings
    roles = {(binding.device, binding.axis): binding for binding in chosen if binding.enabled}
    positions: dict[str, float] = {}
    devices = []
    for controller in sticks.connected.values():
        levels = []
        for index, axis in enumerate(controller.axes):
            binding = roles.get((controller.id, index))
            position = round(centred(axis.value, binding.signed if binding else axis.signed), 2)
            levels.append(AxisLevel(position, in_use=binding is not None))
            if binding:
                positions[binding.role] = -position if binding.inverted else position
        if levels:
            devices.append((_name_of(sticks, controller.id), tuple(levels)))
    return AxisDisplay(positions, tuple(devices))


def _label(sticks: Sticks, binding: AxisBinding) -> str:
    return f"{_name_of(sticks, binding.device)}, axis {binding.axis + 1}"


def _name_of(sticks: Sticks, device: str) -> str:
    """Two of a kind are numbered."""
    name = sticks.connected[device].name
    namesakes = sorted(other.id for other in sticks.connected.values() if other.name == name)
    return f"{name} ({namesakes.index(device) + 1})" if len(namesakes) > 1 else name
