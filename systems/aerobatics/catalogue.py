"""The maneuvers that a world can fly."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import esper

from components.aerobatics import Maneuver
from systems.aerobatics.figure import Figure
from systems.aerobatics.recovery import InvertedFlight, Recovery
from systems.aerobatics.system import ManeuverSystem
from systems.phases import Phase, add_systems
from systems.resources import resource


@dataclass(slots=True)
class Catalogue:
    """A resource. It lives here, and not in `components`, because what it lists are systems."""

    systems: dict[str, ManeuverSystem] = field(default_factory=dict)
    #: The checksum of each maneuver that has had a part in this round, for its replay.
    used: dict[str, int] = field(default_factory=dict)

    def use(self, name: str) -> ManeuverSystem:
        system = self.systems[name]
        self.used[name] = system.source_checksum
        return system


def figures_among(systems: Iterable[ManeuverSystem], timed_too: bool) -> list[ManeuverSystem]:
    """In key order, with those of the class `Figure` last. The four timed maneuvers are not aerobatic."""
    offered = (system for system in systems if system.aerobatic or timed_too)
    return sorted(
        offered, key=lambda system: (isinstance(system, Figure), system.key is None, system.key, system.name)
    )


def install(systems: Iterable[ManeuverSystem]) -> None:
    """Make these the world's maneuvers. An aircraft that was flying one that goes, recovers."""
    catalogue = resource(Catalogue)
    wanted = {system.name: system for system in systems}
    for name, old in catalogue.systems.items():
        if wanted.get(name) is not old:
            esper.remove_processor(type(old))
            for _, maneuver in esper.get_component(Maneuver):
                maneuver.finished |= maneuver.name == name
    added = [system for name, system in wanted.items() if catalogue.systems.get(name) is not system]
    if esper.get_processor(Recovery) is None:
        added += [Recovery(), InvertedFlight()]
    add_systems(Phase.MANEUVERS, *added)
    catalogue.systems = wanted
