"""Counts who is down, tells the pilots, and decides when a battle is won or lost."""

import math
from collections.abc import Callable

import esper

from components.combat import Health
from components.dogfight import FIGHTERS, SKILLS, Battle, Combatant, Downed, Entry, Record
from components.hud import Message
from components.motion import Clock, Pose
from components.pilots import OURS, THEIRS, Pilot, Team
from components.scoring import Score
from systems.dogfight.arena import LEFT, WARNED, way_back
from systems.dogfight.harm import eliminate, repair
from systems.events import events
from systems.resources import resource
from systems.seats.hud import notify, set_objective, warn

#: For a rookie. A veteran is worth twice as much, and an ace three times.
KILL_POINTS = 100
OBJECTIVE_POINTS = 150
OTHER_POINTS = 50
WIN_POINTS = 300
#: What a winner gets for a whole aircraft.
HEALTH_POINTS = 200
#: The results wait this much longer than usual, for the last one to be seen going down.
_LINGERING_TICKS = 70
#: A pilot is warned at the first height, and has left the fight at the second. In metres.
_TOO_HIGH = (3000, 4000)
_NO_PART = Message("no_part")


class Leaving(esper.Processor):
    def process(self) -> None:
        if resource(Clock).ticks % 6:
            return
        battle = resource(Battle)
        start, end = battle.plan.route
        for entity, (combatant, _, pose) in sorted(esper.get_components(Combatant, Health, Pose)):
            place = pose.position
            if combatant.sort == "bomber" and (place - end).dot(end - start) > 0:
                battle.arrived += combatant.is_objective
                combatant.is_objective = False
            if way_back(place).length() > LEFT or place.y > _TOO_HIGH[1]:
                eliminate(entity, "left")


class ArenaWarnings(esper.Processor):
    def process(self) -> None:
        for entity, (_, _, pose) in esper.get_components(Pilot, Health, Pose):
            if way_back(pose.position).length() > WARNED:
                warn(entity, Message("leaving"))
            elif pose.position.y > _TOO_HIGH[0]:
                warn(entity, Message("too_high"))


class Tallying(esper.Processor):
    def process(self) -> None:
        battle = resource(Battle)
        for downed in events(Downed):
            is_over = any(score.outcome for _, score in esper.get_component(Score))
            combatant = esper.component_for_entity(downed.entity, Combatant)
            team = esper.component_for_entity(downed.entity, Team)
            battle.destroyed += combatant.is_objective
            if combatant.sort in FIGHTERS:
                battle.losses[team] = battle.losses.get(team, 0) + 1
            if downed.victor and not is_over and (record := esper.try_component(downed.victor, Record)):
                record.kills += 1
                record.killed_at = resource(Clock).seconds
            for entity, (score, side) in esper.get_components(Score, Team):
                if not score.outcome and entity != downed.entity:
                    _tell(entity, score, downed, combatant, side == team)


def _tell(entity: int, score: Score, downed: Downed, combatant: Combatant, is_friend: bool) -> None:
    if downed.victor != entity:
        notify(entity, Message("friend_down" if is_friend else "enemy_down", sort=combatant.sort), 2)
        return
    points = OBJECTIVE_POINTS if combatant.is_objective else OTHER_POINTS
    if combatant.sort in FIGHTERS:
        entry = esper.try_component(downed.entity, Entry)
        points = KILL_POINTS * (SKILLS.index(entry.pilot) + 1 if entry and entry.pilot in SKILLS else 2)
    score.points += points
    notify(
        entity,
        Message("wing_off" if combatant.fate == "wing" else "kill", sort=combatant.sort, points=points),
    )


class Waves(esper.Processor):
    """In survival, each wave that is beaten brings repairs, and then the next."""

    def __init__(self, wave: Callable[[int, float], list[Entry]]) -> None:
        """`wave` plans one, from its number and the battle's second."""
        self.wave = wave

    def process(self) -> None:
        battle = resource(Battle)
        if not events(Downed) or battle.waiting or _standing(THEIRS) or not _standing(OURS):
            return
        battle.wave += 1
        battle.waiting = self.wave(battle.wave, resource(Clock).seconds - battle.began)
        for entity, _ in esper.get_component(Health):
            repair(entity)
            notify(entity, Message("wave_beaten", wave=battle.wave - 1), 4)


class Objectives(esper.Processor):
    """A side has lost when all its people are down, whatever the game's own pilots might still do."""

    def process(self) -> None:
        battle = resource(Battle)
        scores = esper.get_components(Score, Team)
        if any(score.outcome for _, (score, _) in scores):
            for _, (score, _) in scores:
                score.task_ticks += 1
            return
        clock = resource(Clock)
        if clock.ticks % 6 and not events(Downed):
            return
        seconds = clock.seconds - battle.began
        standing = {team: _standing(team) + _coming(battle, team) for team in (OURS, THEIRS)}
        is_won = _is_won(battle, standing[THEIRS])
        battle.failure = _failure(battle, seconds) or (_NO_PART if is_won and _took_no_part(battle) else None)
        for entity, (score, team) in scores:
            set_objective(entity, *_objective(battle, standing[THEIRS if team == OURS else OURS], seconds))
            if battle.failure or is_won:
                _close(entity, score, seconds, not battle.failure if team == OURS else not is_won)


def _standing(team: int) -> int:
    found = esper.get_components(Combatant, Health, Team)
    return sum(side == team and combatant.sort in FIGHTERS for _, (combatant, _, side) in found)


def _coming(battle: Battle, team: int) -> int:
    return sum(entry.team == team and entry.sort in FIGHTERS for entry in battle.waiting)


def objectives_in(battle: Battle) -> int:
    return sum(entry.is_objective for entry in battle.plan.entries)


def bombers_needed(battle: Battle) -> int:
    return math.ceil(objectives_in(battle) / 2)


def _is_won(battle: Battle, enemies: int) -> bool:
    match battle.plan.kind:
        case "survival":
            return False
        case "duel" | "team":
            return not enemies
        case "escort":
            return battle.arrived >= bombers_needed(battle) or not enemies
    return battle.destroyed == objectives_in(battle)


def _failure(battle: Battle, seconds: float) -> Message | None:
    people = [
        combatant for _, (_, combatant, team) in esper.get_components(Pilot, Combatant, Team) if team == OURS
    ]
    kind = battle.plan.kind
    if all(combatant.fate for combatant in people) and (people or not _standing(OURS)):
        return Message(f"fate_{people[0].fate if people else 'shot'}")
    if kind == "intercept" and battle.arrived:
        return Message("bomber_through")
    if kind == "escort" and objectives_in(battle) - battle.destroyed < bombers_needed(battle):
        return Message("bombers_lost")
    if battle.plan.seconds is not None and seconds >= battle.plan.seconds:
        return Message("out_of_time")
    return None


def _took_no_part(battle: Battle) -> bool:
    """Whether the wingmen have won alone."""
    has_wingmen = any(entry.team == OURS and entry.sort in FIGHTERS for entry in battle.plan.entries)
    found = esper.get_components(Pilot, Record, Team)
    return has_wingmen and not any(record.hits for _, (_, record, team) in found if team == OURS)


def _objective(battle: Battle, enemies: int, seconds: float) -> list[Message]:
    kind = battle.plan.kind
    total = objectives_in(battle)
    match kind:
        case "duel" | "team":
            parts = [Message("enemies_left", count=enemies)]
        case "survival":
            parts = [Message("wave", wave=battle.wave), Message("enemies_left", count=enemies)]
        case "escort":
            parts = [Message("escort_count", left=total - battle.destroyed, needed=bombers_needed(battle))]
        case _:
            parts = [Message(f"{kind}_count", done=battle.destroyed, wanted=total)]
    bombers = [
        pose for _, (each, _, pose) in esper.get_components(Combatant, Health, Pose) if each.sort == "bomber"
    ]
    if bombers and kind != "range":
        to_go = min((battle.plan.route[1] - pose.position).length() for pose in bombers)
        parts.append(Message("to_go", metres=round(to_go, -2)))
    if battle.plan.seconds is not None:
        parts.append(Message("time_left", seconds=math.ceil(battle.plan.seconds - seconds)))
    return parts


def _close(entity: int, score: Score, seconds: float, is_won: bool) -> None:
    score.results = [is_won]
    score.seconds = seconds
    score.task_ticks = -_LINGERING_TICKS
    health = esper.try_component(entity, Health)
    if is_won:
        score.points += WIN_POINTS + round(HEALTH_POINTS * health.share if health else 0)
    failure = resource(Battle).failure
    notify(entity, Message("victory") if is_won else failure or Message("fate_shot"), 60)
