"""Which axis is likely to be which, for a role that the player has not set up."""

from collections.abc import Iterator, Sequence

from game.files.sticks import AxisBinding, Role
from game.input.hardware import Controller

#: For each role, the kinds of device and the axes on them to try, best first: (kind, axis, inverted).
#: Windows and macOS call a slider `rudder`, and it is nearly always a throttle. Pedals with three axes
#: have their toe brakes as X and Y, and the rudder as Rz (`yaw`) or Z (`throttle`, `z`).
_CANDIDATES: dict[Role, tuple[tuple[str, str, bool], ...]] = {
    "roll": (("stick", "x", False), ("stick", "roll", False)),
    "pitch": (("stick", "y", False), ("stick", "pitch", False)),
    "throttle": (
        ("throttle", "throttle", False),
        ("throttle", "z", True),
        ("throttle", "slider", False),
        ("stick", "throttle", False),
        ("stick", "z", True),
        ("stick", "slider", False),
    ),
    "rudder": (
        ("pedals", "yaw", False),
        ("pedals", "rudder", False),
        ("pedals", "slider", False),
        ("pedals", "throttle", True),
        ("pedals", "z", True),
        ("stick", "yaw", False),
        ("stick", "rudder", False),
    ),
}


def guesses(role: Role, controllers: Sequence[Controller], platform: str) -> Iterator[AxisBinding]:
    """Best first. `platform` is as `sys.platform` gives it."""
    found = _matches(role, controllers, platform)
    if role == "throttle":
        return found
    axes = {controller.id: controller.axes for controller in controllers}
    return iter(sorted(found, key=lambda guess: not axes[guess.device][guess.axis].rests_centred))


def _matches(role: Role, controllers: Sequence[Controller], platform: str) -> Iterator[AxisBinding]:
    for kind, name, inverted in _CANDIDATES[role]:
        for controller in controllers:
            for index, axis in enumerate(controller.axes):
                is_slider = axis.name == "rudder" and platform in ("win32", "darwin")
                if _kind_of(controller) == kind and name == ("slider" if is_slider else axis.name):
                    # Such a lever may turn out to be signed, and the throttle must not jump when it does.
                    signed = axis.signed and not (role == name == "throttle")
                    yield AxisBinding(role, controller.id, index, signed, inverted)


def _kind_of(controller: Controller) -> str:
    name = controller.name.lower()
    if "pedal" in name or "rudder" in name:
        return "pedals"
    if "throttle" in name or "quadrant" in name:
        return "throttle"
    if controller.buttons:
        return "stick"
    has_only_a_lever = [axis.name for axis in controller.axes] == ["throttle"]
    return "throttle" if has_only_a_lever else "pedals"
