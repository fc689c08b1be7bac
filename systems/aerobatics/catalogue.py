"""The maneuvers that a world can fly."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import esper

from components.aerobatics import Maneuver
from systems.aerobatics.figure import Figure, Tactic, says_its_worth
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
    #: Only a world with a dogfight in it takes tactics.
    has_tactics: bool = False
    #: Those that say what they are worth in a fight, by name.
    rated: list[Figure] = field(default_factory=list)

    def use(self, name: str) -> ManeuverSystem:
        system = self.systems[name]
        self.used[name] = system.source_checksum
        return system


def figures_among(
    systems: Iterable[ManeuverSystem], timed_too: bool, tactics_too: bool = False
) -> list[ManeuverSystem]:
    """Tactics first, then by key, and the class `Figure` last. The timed maneuvers are not aerobatic."""

    def order(system: ManeuverSystem) -> tuple[object, ...]:
        return (
            not isinstance(system, Tactic),
            isinstance(system, Figure),
            not system.key,
            system.key,
            system.name,
        )

    offered = (system for system in systems if tactics_too or not isinstance(system, Tactic))
    return sorted((system for system in offered if system.aerobatic or timed_too), key=order)


def install(systems: Iterable[ManeuverSystem]) -> None:
    """Make these the world's maneuvers. An aircraft that was flying one that goes, recovers."""
    catalogue = resource(Catalogue)
    wanted = {each.name: each for each in systems if catalogue.has_tactics or not isinstance(each, Tactic)}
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
    catalogue.rated = [system for _, system in sorted(wanted.items()) if says_its_worth(system)]
