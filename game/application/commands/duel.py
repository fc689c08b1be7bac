"""`wingover duel`: two pilots' wins, losses and draws."""

import itertools
import statistics
import sys
from argparse import Namespace
from collections import Counter
from contextlib import redirect_stdout

from game.application.arguments import chosen_mods, chosen_seed, print_fault
from game.application.duels import LONGEST_SECONDS, duels
from game.errors import UserError, choose
from game.features.aerobatics.library import Library
from game.mods.composition import DISPLACED

_OWN_OPTIONS = ("round", "pilot", "stand_in", "skill", "enemies", "allies")


def run(options: Namespace) -> int:
    library = Library()
    mods = chosen_mods(options, library)
    mods.tell_faults_to(print_fault)
    mods.tell_faults_to(lambda fault: None)  # From here on, a fault is raised.
    mode = mods.modes.get(f"{DISPLACED}dogfight") or mods.modes["dogfight"]
    first, second = (choose(typed, mode.options["skill"].words, "pilot") for typed in options.pilots)
    chosen = mode.parse_options(options.set)
    usual = mode.parse_options()
    for key in _OWN_OPTIONS:
        if chosen[key] != usual[key]:
            raise UserError(f"{key} cannot be set, as a duel is between the two pilots that you name")
    with redirect_stdout(sys.stderr):  # Whatever a user's tactic prints.
        all_duels = duels(mode, (first, second), chosen_seed(options), library.maneuvers, options.set)
        played = list(itertools.islice(all_duels, options.rounds))
    for fault in dict.fromkeys((*library.faults, *(fault for duel in played for fault in duel.faults))):
        print_fault(fault)
    results = Counter(duel.result for duel in played)
    decided = [duel.seconds for duel in played if duel.seconds < LONGEST_SECONDS]
    print(f"{first} against {second}")
    print(f"wins: {results['win']}, losses: {results['loss']}, draws: {results['draw']}")
    median = f", in a median of {statistics.median(decided):.0f} s" if decided else ""
    print(f"over within {LONGEST_SECONDS} s: {len(decided)}{median}")
    print(f"flown into the ground unhurt: {sum(duel.was_blunder for duel in played)}")
    return 0
