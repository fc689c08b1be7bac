"""Tries a tactic out, by giving it to two veterans who duel."""

import itertools
from typing import NamedTuple

from game.application.duels import duels
from game.features.aerobatics.library import Library
from game.modes import MODES
from systems.aerobatics.system import ManeuverSystem

DUELS = 6


class TacticReport(NamedTuple):
    #: Of the two pilots' time together: that in which it was flown, and all of it.
    flown: int
    seconds: int
    faults: list[str]


def try_tactic(library: Library, system: ManeuverSystem) -> TacticReport:
    all_duels = duels(MODES["dogfight"], ("veteran", "veteran"), 1, library.maneuvers)
    played = list(itertools.islice(all_duels, DUELS))
    # A fault may lie in a helper, so only those in other maneuvers' files are left out.
    others = tuple(set(library.origins.values()) - {library.origins[system.name]})
    faults = dict.fromkeys(fault for duel in played for fault in duel.faults if not fault.startswith(others))
    flown = sum(duel.tactics[system.name] for duel in played)
    return TacticReport(flown, sum(duel.tactics.total() for duel in played), list(faults))
