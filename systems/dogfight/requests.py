"""What a pilot asks for in a fight: a target, an order to the wingmen, a tactic, or the controls back."""

from typing import NamedTuple

import esper

from components.aerobatics import Maneuver, Target
from components.autopilot import Autopilot, Pointing
from components.combat import Health
from components.commands import Commands
from components.dogfight import FIGHTERS, ORDERS, Combatant, Follower, Leader, Lookout, Mind, Record, Roster
from components.hud import Gauge, Hud, Message, verbatim
from components.motion import Clock, Pose
from components.pilots import Pilot, Team
from components.space import FORWARD, degrees_between
from systems.aerobatics.catalogue import Catalogue
from systems.aerobatics.figure import Tactic
from systems.aerobatics.requests import moves_stick
from systems.dogfight.steering import living_target
from systems.resources import resource
from systems.seats.hud import notify

ORDER_ACTIONS = {f"order_{order}": order for order in ORDERS}
#: Whose aim and reactions a person gets with a tactic from the tray.
_LENT_SKILL = "veteran"
#: An enemy within so many degrees and metres of the guns takes over from a target that is far from them.
_IN_FRONT = 10
_CLOSE = 650
_FAR_OFF = 30
#: In metres: what a degree off the nose counts for, and what being an objective does.
_PER_DEGREE = 9
_FOR_OBJECTIVE = 900
#: After a pilot has chosen, the choice stands for so many seconds.
_CHOSEN_SECONDS = 6
#: Degrees of the mouse that take the controls back.
_DELIBERATE_LOOK = 1.5
_CHOICE_TICKS = 12


class _Candidate(NamedTuple):
    cost: float
    entity: int
    off_nose: float
    distance: float


class TargetChoice(esper.Processor):
    """Each pilot always has a target while there is an enemy, and steps through them with `target`."""

    def process(self) -> None:
        clock = resource(Clock)
        for entity, (leader, commands, _) in esper.get_components(Leader, Commands, Health):
            is_pressed = "target" in commands.pressed
            if not (is_pressed or clock.ticks % _CHOICE_TICKS == 0):
                continue
            present = living_target(entity)
            ranked = _ranked(entity)
            wanted = present or (ranked[0].entity if ranked else 0)
            if is_pressed and present:
                leader.chosen_at = clock.seconds
                wanted = _next_target(leader, present, ranked)
            elif (mind := esper.try_component(entity, Mind)) and not mind.is_lent:
                wanted = esper.component_for_entity(entity, Lookout).target or wanted
            elif present and clock.seconds - leader.chosen_at > _CHOSEN_SECONDS:
                wanted = _handier_target(present, ranked)
            if wanted and wanted != present:
                esper.add_component(entity, Target(wanted))


def _next_target(leader: Leader, present: int, ranked: list[_Candidate]) -> int:
    """The best, unless it has just been passed over. Otherwise they come in turn."""
    best = ranked[0].entity
    is_offered = best not in (present, leader.passed)
    leader.passed = best
    by_age = sorted(each.entity for each in ranked)
    return best if is_offered else by_age[(by_age.index(present) + 1) % len(by_age)]


def _handier_target(present: int, ranked: list[_Candidate]) -> int:
    best = ranked[0]
    is_far_off = next(each.off_nose for each in ranked if each.entity == present) > _FAR_OFF
    return best.entity if is_far_off and best.off_nose < _IN_FRONT and best.distance < _CLOSE else present


def _ranked(entity: int) -> list[_Candidate]:
    """The enemies, best first."""
    pose = esper.component_for_entity(entity, Pose)
    side = esper.component_for_entity(entity, Team)
    nose = pose.orientation.xform(FORWARD)
    ranked = []
    for other, (combatant, _, team, there) in esper.get_components(Combatant, Health, Team, Pose):
        if team != side:
            offset = there.position - pose.position
            off = degrees_between(nose, offset)
            matters = 1 if combatant.is_objective else 0 if combatant.sort in FIGHTERS else -1
            cost = offset.length() + _PER_DEGREE * off - _FOR_OBJECTIVE * matters
            ranked.append(_Candidate(cost, other, off, offset.length()))
    return sorted(ranked)


class Orders(esper.Processor):
    def process(self) -> None:
        for entity, (leader, commands) in esper.get_components(Leader, Commands):
            for action in commands.pressed:
                if action == "order" or action in ORDER_ACTIONS:
                    following = ORDERS[(ORDERS.index(leader.order) + 1) % len(ORDERS)]
                    leader.order = ORDER_ACTIONS.get(action, following)
                    notify(
                        entity, Message(f"order_{leader.order}" if wingmen_of(entity) else "no_wingmen"), 2
                    )


def wingmen_of(leader: int) -> int:
    return sum(follower.leader == leader for _, (follower, _) in esper.get_components(Follower, Health))


class TakingOver(esper.Processor):
    """Lends the controls to a tactic that is asked for, and takes them back when the pilot steers."""

    def process(self) -> None:
        for entity, (_, commands, maneuver) in esper.get_components(Pilot, Commands, Maneuver):
            mind = esper.try_component(entity, Mind)
            if not esper.has_component(entity, Health):
                maneuver.requested = maneuver.following = None
                continue
            is_busy = esper.component_for_entity(entity, Autopilot).figure is not None
            asked = maneuver.requested or (None if is_busy else maneuver.following)
            tactic = resource(Catalogue).systems.get(asked or "")
            if isinstance(tactic, Tactic):
                maneuver.requested = maneuver.following = None
                if mind and mind.is_lent and mind.tactic == tactic.name:
                    _take_back(entity)
                else:
                    _lend(entity, resource(Catalogue).use(tactic.name).name)
                    notify(entity, verbatim(tactic.message), 2)
            elif mind and commands.given and _steers(commands):
                _take_back(entity)


class AutopilotGauge(esper.Processor):
    """It shows until the pilot takes over."""

    def process(self) -> None:
        for _, (hud, _) in esper.get_components(Hud, Mind):
            hud.gauges += (Gauge("FLYING", "Autopilot"),)


def _steers(commands: Commands) -> bool:
    return moves_stick(commands) or max(map(abs, commands.look)) > _DELIBERATE_LOOK


def _lend(entity: int, tactic: str) -> None:
    esper.add_component(entity, Mind(_LENT_SKILL, tactic, resource(Clock).seconds, is_lent=True))
    esper.component_for_entity(entity, Record).was_helped = True
    esper.component_for_entity(entity, Lookout).skill = resource(Roster).skills[_LENT_SKILL]


def _take_back(entity: int) -> None:
    esper.remove_component(entity, Mind)
    esper.component_for_entity(entity, Pointing).direction = None
    notify(entity, Message("you_have_control"), 2)
