"""Plays dogfights through a player's actions. The bots see only what the screen shows."""

import math
from collections import deque
from functools import cache
from random import Random

import esper

from components.commands import Axis, Hold, Look
from components.dogfight import Ring
from components.motion import Pose
from components.scoring import Score
from components.seats import Touch
from game.features.aerobatics.library import Library
from game.modes import MODES
from game.rounds.session import Session
from game.rounds.setup import Setup
from systems.dogfight.steering import living_target


@cache
def built_in_maneuvers():
    return Library().maneuvers


def battle(seed=1, draw=0, maneuvers=None, watched=False, **options):
    mode = MODES["dogfight"]
    chosen = mode.parse_options(f"{key}={value}" for key, value in options.items())
    systems = built_in_maneuvers() if maneuvers is None else tuple(maneuvers)
    return Session(mode, Setup(seed, chosen, systems, watched, draw=draw))


def play(session, bot=None, seconds=300):
    """Until it is decided. Returns the last line of the trace."""
    score = session.seated(Score)
    while not score.outcome and session.clock.seconds < seconds:
        if bot and session.clock.ticks % 6 == 0:
            session.send(bot(session))
        session.tick()
    return session.trace()


def target_from_ring(session):
    """Degrees to the right and up, and metres; or None."""
    ring = session.component(Ring)
    target = living_target(session.pilots[0])
    if not (ring and target):
        return None
    offset = esper.component_for_entity(target, Pose).position - session.seated(Pose).position
    x, y, z = ring.frame.conjugate().xform(offset)
    return math.degrees(math.atan2(x, -z)), math.degrees(math.atan2(y, math.hypot(x, z))), offset.length()


class Newcomer:
    """It acts on what it saw 0.4 s ago, misjudges that by 3 degrees, and allows no lead."""

    def __init__(self, device, seed=0):
        self.device = device
        self.chance = Random(seed)
        self.seen = deque([None] * 4)
        self.touching = False

    def __call__(self, session):
        self.seen.append(target_from_ring(session))
        seen = self.seen.popleft()
        if seen is None:
            return []
        right, up = (angle + self.chance.gauss(0, 3) for angle in seen[:2])
        trigger = Hold("fire", math.hypot(right, up) < 9 and seen[2] < 550)
        if self.device == "keys":
            across, down = ((angle > 7) - (angle < -7) for angle in (right, -up))
            return [Axis("stick_x", across), Axis("stick_y", down), trigger]
        if self.device == "mouse":
            return [Look(*(max(min(angle * 0.12, 5), -5) for angle in (right, up))), trigger]
        x, y = (max(min(angle / 35, 1), -1) * 0.16 for angle in (right, -up))
        touch = Touch(0, "move", 0.3 + x * 9 / 16, 0.6 + y) if self.touching else Touch(0, "down", 0.3, 0.6)
        self.touching = True
        return [touch]
