"""The maneuvers that a world can fly."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import esper

from components.maneuver import Maneuver
from systems.phases import Phase, add_systems
from systems.piloting.recovery import Recovery
from systems.piloting.system import ManeuverSystem
from systems.queries import the


@dataclass(slots=True)
class Catalogue:
    """A component. It lives here, and not in `components`, because what it lists are systems."""

    systems: dict[str, ManeuverSystem] = field(default_factory=dict)
    #: True in a mode that has no button row for the four timed maneuvers.
    all_in_tray: bool = False

    @property
    def figures(self) -> list[ManeuverSystem]:
        """The tray's entries: those with keys first, in key order."""
        offered = (system for system in self.systems.values() if system.aerobatic or self.all_in_tray)
        return sorted(offered, key=lambda system: (system.key is None, system.key, system.name))


def install(systems: Iterable[ManeuverSystem]) -> None:
    """Make these the world's maneuvers. An aircraft that was flying one that goes, recovers."""
    catalogue = the(Catalogue)
    wanted = {system.name: system for system in systems}
    for name, old in catalogue.systems.items():
        if wanted.get(name) is not old:
            esper.remove_processor(type(old))
            for _, maneuver in esper.get_component(Maneuver):
                maneuver.finished |= maneuver.name == name
    added = [system for name, system in wanted.items() if catalogue.systems.get(name) is not system]
    if esper.get_processor(Recovery) is None:
        added.append(Recovery())
    add_systems({Phase.MANEUVERS: added})
    catalogue.systems = wanted
