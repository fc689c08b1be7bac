"""Chooses among the maneuvers that say what they are worth, and flies a tactic. Their faults stop here."""

import math
from collections.abc import Callable
from numbers import Real

import esper

from components.aerobatics import Maneuver
from components.chance import Chance
from components.dogfight import Mind, Roster
from components.tuning.dogfight import Skill
from systems.aerobatics.catalogue import Catalogue
from systems.aerobatics.figure import Figure, Tactic
from systems.dogfight.fight import Fight
from systems.faults import describe, report, source_of
from systems.resources import resource

#: What the tactic in hand counts for more, so that a pilot does not flit between two.
_PERSISTENCE = 0.08
#: A formula may run a little past 1, and counts as 1. More than this is on some other scale.
_MOST_WORTH = 3
#: After a figure, none is chosen for so many seconds. One that was refused would be asked for without end.
_FIGURE_REST = 4


def choose(fight: Fight, mind: Mind, skill: Skill) -> None:
    catalogue = resource(Catalogue)
    chance = resource(Chance)["pilots"]
    best = None
    most = 0.0
    for system in catalogue.rated:
        if not isinstance(system, Tactic) and fight.seconds < mind.no_figure_until:
            continue
        catalogue.use(system.name)
        if (worth := _guarded(system, _worth, fight)) > 0:
            worth += chance.random() * skill.rashness + _PERSISTENCE * (system.name == mind.tactic)
            if worth > most:
                best = system
                most = worth
    take_up(mind, best.name if best else "", fight.seconds)
    if best and not isinstance(best, Tactic):
        esper.component_for_entity(fight.entity, Maneuver).requested = best.name


def rest_from_figures(mind: Mind, seconds: float) -> None:
    mind.no_figure_until = seconds + _FIGURE_REST


def take_up(mind: Mind, tactic: str, seconds: float) -> None:
    if tactic != mind.tactic:
        mind.tactic = tactic
        mind.since = seconds
        mind.memory = {}


def fly_tactic(fight: Fight, mind: Mind) -> None:
    """With none, it goes straight for its target."""
    assert fight.target
    system = resource(Catalogue).systems.get(mind.tactic)
    if not (isinstance(system, Tactic) and _guarded(system, _fly, fight)):
        fight.chase(fight.target)


def _worth(system: Figure, fight: Fight) -> float:
    worth: object = system.worth(fight)
    if worth is None:  # It has run off the end of its method.
        return 0
    if not isinstance(worth, Real) or math.isnan(worth) or float(worth) > _MOST_WORTH:
        raise TypeError(f"worth must return a number from 0 to 1, not {worth!r}")
    return min(float(worth), 1)


def _fly(system: Figure, fight: Fight) -> float:
    system.fly(fight)  # type: ignore[arg-type]
    return 1


def _guarded(system: Figure, run: Callable[[Figure, Fight], float], fight: Fight) -> float:
    faulty = resource(Roster).faulty
    if system in faulty:
        return 0
    try:
        return run(system, fight)
    except (Exception, SystemExit) as error:  # A user's mistake must not end the game.
        faulty.append(system)
        report(describe(error, *source_of(type(system))))
        return 0
