"""What a pilot asks for in a fight: a target, an order to the wingmen, a tactic, or the controls back."""

import esper

from components.aerobatics import Maneuver, Target
from components.autopilot import Autopilot, Pointing
from components.combat import Health
from components.commands import Commands
from components.dogfight import FIGHTERS, ORDERS, Combatant, Follower, Leader, Lookout, Mind, Record, Roster
from components.hud import Message, verbatim
from components.motion import Clock, Pose
from components.pilots import Pilot, Team
from components.space import FORWARD
from systems.aerobatics.catalogue import Catalogue
from systems.aerobatics.figure import Tactic
from systems.aerobatics.requests import moves_stick
from systems.autopilot.cockpit import degrees_between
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


class TargetChoice(esper.Processor):
    """Each pilot always has a target while there is an enemy, and steps through them with `target`."""

    def process(self) -> None:
        clock = resource(Clock)
        for entity, (leader, commands, _) in esper.get_components(Leader, Commands, Health):
            present = living_target(entity)
            is_pressed = "target" in commands.pressed
            if not (is_pressed or clock.ticks % 12 == 0):
                continue
            ranked = _ranked(entity)
            order = [other for _, other, _, _ in ranked]
            wanted = present or next(iter(order), 0)
            if is_pressed and present:
                leader.chosen_at = clock.seconds
                in_age = sorted(order)
                wanted = order[0] if order[0] != present and leader.passed != order[0] else 0
                wanted = wanted or in_age[(in_age.index(present) + 1) % len(order)]
                leader.passed = order[0]
            elif (mind := esper.try_component(entity, Mind)) and not mind.is_lent:
                wanted = esper.component_for_entity(entity, Lookout).target or wanted
            elif present and clock.seconds - leader.chosen_at > _CHOSEN_SECONDS:
                _, best, off, distance = ranked[0]
                if off < _IN_FRONT and distance < _CLOSE and ranked[order.index(present)][2] > _FAR_OFF:
                    wanted = best
            if wanted and wanted != present:
                esper.add_component(entity, Target(wanted))


def _ranked(entity: int) -> list[tuple[float, int, float, float]]:
    """The enemies, best first: each one's cost, entity, degrees off the nose, and distance."""
    pose = esper.component_for_entity(entity, Pose)
    side = esper.component_for_entity(entity, Team)
    nose = pose.orientation.xform(FORWARD)
    ranked = []
    for other, (combatant, _, team, there) in esper.get_components(Combatant, Health, Team, Pose):
        if team != side:
            offset = there.position - pose.position
            off = degrees_between(nose, offset)
            matters = 1 if combatant.is_objective else 0 if combatant.sort in FIGHTERS else -1
            ranked.append(
                (offset.length() + _PER_DEGREE * off - _FOR_OBJECTIVE * matters, other, off, offset.length())
            )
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
