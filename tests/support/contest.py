"""Contest rounds, and people who fly them from the caller's words."""

import random
from collections import deque
from dataclasses import replace

from components.commands import Axis
from components.contest import Contestant, Programme
from components.seats import Touch
from components.view import KeyCap
from game.features.contest.calls import prompt_for
from game.files.settings import Settings
from game.rounds.session import Session
from support.rounds import session
from systems.contest.caller import degrees_of
from systems.resources import resource

KEYS = {"stick_y-": "Down", "stick_y+": "Up", "stick_x-": "Left", "stick_x+": "Right"}
WAYS = {"down": (0, -1), "up": (0, 1), "left": (-1, 0), "right": (1, 0)}


def contest(watched=False, touchable=False, **options):
    with session(mode="contest", **options) as usual:
        return Session(usual.mode, replace(usual.setup, watched=watched, touchable=touchable))


def fly_out(round_, pilot=lambda: (), marks=None, seconds=1500):
    """To its outcome, or to some number of marks. It returns the last line of the trace."""
    contestant = round_.seated(Contestant)
    wanted = marks or len(resource(Programme).plans)
    while len(contestant.marks) < wanted and round_.clock.seconds < seconds:
        round_.send(pilot())
        round_.tick()
    return round_.trace()


class Newcomer:
    """Presses what the prompt shows, late and unevenly, and now and then the wrong thing or nothing.

    With `watches_bar`, it lets go as the bar reaches its mark, give or take, and not when the prompt changes.
    """

    def __init__(self, round_, seed, slips=0.0, reaction=(0.3, 0.9), finger=False, watches_bar=False):
        self.round = round_
        self.random = random.Random(seed)
        self.slips = slips
        self.reaction = reaction
        self.finger = finger
        self.watches_bar = watches_bar
        self.seen = None
        self.due = deque()
        self.let_go_at = 0
        self.is_down = False

    def __call__(self):
        tick = self.round.clock.ticks
        cue = self.round.seated(Contestant).cue
        programme = resource(Programme)
        key_for = (lambda action: "") if self.finger else KEYS.get
        parts = prompt_for(cue, programme, key_for, Settings()).parts if cue else ()
        way = next((part.label.lower() for part in parts if isinstance(part, KeyCap)), None)
        if (way, way and cue[:2]) != self.seen:
            self.seen = (way, way and cue[:2])
            self.let_go_at = self.random.gauss(2, 5)
            late = tick + self.random.uniform(*self.reaction) * 60
            self.due.append((late, None))
            if way and self.random.random() < self.slips:
                self.due += [(late, self.random.choice(list(WAYS))), (late + 25, None)]
                late += 45
            self.due.append((late + 6, way))
        if self.watches_bar and way and self.is_down:
            left = abs(degrees_of(programme.plans[cue.figure].moves[cue.move])) - cue.done
            if left < self.let_go_at:
                return self.move(None)
        return self.move(self.due.popleft()[1]) if self.due and self.due[0][0] <= tick else ()

    def move(self, way):
        x, y = WAYS.get(way, (0, 0))
        was_down = self.is_down
        self.is_down = way is not None
        if not self.finger:
            return [Axis("stick_x", x), Axis("stick_y", y)]
        lift = [Touch(0, "up", 0.5, 0.6)] * was_down
        if way is None:
            return lift
        stray = self.random.uniform(-0.02, 0.02)
        return [
            *lift,
            Touch(0, "down", 0.5, 0.6),
            Touch(0, "move", 0.5 + 0.08 * x + stray, 0.6 - 0.13 * y + stray),
        ]
