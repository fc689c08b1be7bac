"""Which sources work which actions in a mode, and the turning of one into the other."""

from collections.abc import Iterable

from components.commands import Axis, Hold, Press
from components.seats import Action
from game.files.settings import Settings
from game.input.signals import Signal, family_of
from game.rounds.controls import Control
from game.rounds.mode import Mode
from systems.aerobatics.system import ManeuverSystem

#: These work everywhere, and cannot be given to anything else.
FIXED = {"key:f11": "Full screen", "key:f12": "Screenshot"}


def controls_of(mode: Mode, figures: Iterable[ManeuverSystem], settings: Settings) -> list[Control]:
    """The mode's controls and then its figures, with the player's bindings in place of the defaults."""
    defaults = list(mode.controls)
    chosen = settings.bindings.get(mode.bindings_name, {}) if mode.rebindable else {}
    if mode.flies_maneuvers:
        taken = {source for control in defaults for source in control.sources}
        taken |= {source for sources in chosen.values() for source in sources}
        for figure in (
            figure for figure in figures if figure.name not in {own.action for own in mode.controls}
        ):
            keys = (f"key:{figure.key}",) if figure.key and f"key:{figure.key}" not in taken else ()
            defaults.append(Control(figure.name, figure.message, keys))
    bound = [_bound_to(control, chosen.get(control.action, control.sources)) for control in defaults]
    in_use = {source for control in bound for source in control.sources}
    return [_with_spare(control, in_use) for control in bound]


def _with_spare(control: Control, in_use: set[str]) -> Control:
    """It gives way to the player's own choice for that kind of device, too."""
    spare = control.spare
    if not spare or spare in in_use or family_of(spare) in map(family_of, control.sources):
        return control
    return control._replace(sources=(*control.sources, spare))


def _bound_to(control: Control, sources: Iterable[str]) -> Control:
    renamed = (_present_name(source, control.action) for source in sources)
    return control._replace(sources=tuple(dict.fromkeys(renamed)))


def _present_name(source: str, action: str) -> str:
    """Bindings may use Panda3D's names: `yaw` for a twist grip, and `rudder` for a slider on Windows."""
    if action == "throttle+" and source.startswith("stick:rudder"):
        return "stick:throttle+"
    return source.replace("stick:yaw", "stick:rudder")


def rebound(control: Control, source: str) -> list[str]:
    """The control's sources, with this one in place of those of the same kind of device."""
    own = (kept for kept in control.sources if kept != control.spare)
    return [source, *(kept for kept in own if family_of(kept) != family_of(source))]


def conflicts(control: Control, controls: Iterable[Control]) -> list[Control]:
    """The other controls that share a source with this one."""
    return [
        other
        for other in controls
        if other.action != control.action and {*other.sources} & {*control.sources}
    ]


class Translator:
    def __init__(self, controls: Iterable[Control]) -> None:
        self.controls = {control.action: control for control in controls}
        self.sources = {action: control.sources for action, control in self.controls.items()}
        self._values: dict[str, float] = {}
        self._pressed: set[str] = set()

    def actions(self, signal: Signal, edge: bool | None) -> list[Action]:
        self._values[signal.source] = signal.value
        if edge is not None:
            (self._pressed.add if edge else self._pressed.discard)(signal.source)
        actions: list[Action] = []
        for name, sources in self.sources.items():
            if signal.source not in sources:
                continue
            if name.endswith(("+", "-")):
                actions.append(
                    Axis(name[:-1], self._strength(f"{name[:-1]}+") - self._strength(f"{name[:-1]}-"))
                )
            elif edge is not None:
                others = any(source in self._pressed for source in sources if source != signal.source)
                if not others:
                    actions.append(Hold(name, edge))
                elif edge:
                    actions.append(Press(name))
        return actions

    def is_bound(self, source: str) -> bool:
        return any(source in sources for sources in self.sources.values())

    def release_all(self) -> list[Action]:
        """The actions that put everything back to rest. A throttle lever has none, and stays put."""
        levers = self.sources.get("throttle+", ())
        live = [source for source, value in self._values.items() if value and source not in levers]
        return [action for source in live for action in self.actions(Signal(source, 0), False)]

    def _strength(self, name: str) -> float:
        return max((self._values.get(source, 0) for source in self.sources.get(name, ())), default=0)
