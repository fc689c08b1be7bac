"""Lets a player who is out of a shared battle watch the rest of it."""

import math

import esper

from components.cameras import Camera
from components.combat import Health
from components.dogfight import FIGHTERS, Combatant, Spectator
from components.hud import Hud, Message
from components.motion import Pose, Velocity
from components.pilots import Team
from components.replays import ORBIT
from components.scoring import Score
from components.space import TICK, TICKS_PER_SECOND, Vector, facing, slerp
from systems.cameras.flight import above_ground
from systems.pilots import player_name

#: A player first sees their own end for so long.
_WAITING_TICKS = 4 * TICKS_PER_SECOND
#: From the friend, in the eye's own frame; and the seconds by which the eye trails a turn.
_BOOM = Vector(0, 6, 26)
_LAG = 0.5


class Spectating(esper.Processor):
    """It comes after the other cameras, and takes their place."""

    def process(self) -> None:
        for entity, (spectator, camera, team, hud) in esper.get_components(Spectator, Camera, Team, Hud):
            spectator.ticks_out = 0 if _is_flying(entity) else spectator.ticks_out + 1
            if spectator.ticks_out < _WAITING_TICKS or camera.view == ORBIT:
                spectator.friend = 0
                continue
            friend = spectator.friend if _is_flying(spectator.friend) else _friend_on(team)
            if friend:
                _follow(friend, spectator, camera)
            if not esper.component_for_entity(entity, Score).outcome:
                hud.message = Message("spectating")


def _is_flying(entity: int) -> bool:
    health = esper.try_component(entity, Health)
    return health is not None and health.points > 0


def _friend_on(side: Team) -> int:
    """A person, if any is left. It is 0 if nobody is."""
    friends = [
        entity
        for entity, (combatant, team) in sorted(esper.get_components(Combatant, Team))
        if team == side and combatant.sort in FIGHTERS and _is_flying(entity)
    ]
    people = [each for each in friends if player_name(each)]
    return next(iter(people + friends), 0)


def _follow(friend: int, spectator: Spectator, camera: Camera) -> None:
    course = facing(esper.component_for_entity(friend, Velocity).linear)
    camera.cut = friend != spectator.friend
    share = 1 if camera.cut else 1 - math.exp(-TICK / _LAG)
    spectator.friend = friend
    spectator.orientation = slerp(spectator.orientation, course, share)
    place = esper.component_for_entity(friend, Pose).position + spectator.orientation.xform(_BOOM)
    camera.now = Pose(above_ground(place), spectator.orientation)
    camera.view = camera.views[0]
    camera.zoom = 1
