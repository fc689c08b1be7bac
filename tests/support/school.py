"""Lessons, and pupils who do only what the instructor's prompt says."""

import math
from collections import deque

from components.commands import Axis, Hold, Press
from components.lessons import NO_ADVICE, HoldBands, Pupil, Reach
from components.motion import Velocity
from components.real_flight import Controls, TouchLever
from components.scoring import Score
from components.seats import Screen, Touch
from game.modes import MODES
from game.rounds.session import Session
from game.rounds.setup import Setup
from support import contest
from support.dogfight import built_in_maneuvers
from systems.aerobatics.tray import NEXT_PAGE

SCHOOL = MODES["school"]
#: A sloppy pupil's: the ticks of delay, and how far the stick wanders.
LATE = {"buttons": 36, "arcade": 14, "real": 10, "contest": 9, "dogfight": 10}
WANDER = {
    "buttons": (0, 0),
    "arcade": (0.55, 0.22),
    "real": (0.25, 0.25),
    "contest": (0, 0),
    "dogfight": (0.1, 0.1),
}
_TOUCH_BUTTONS = {"flaps_down": "flaps", "flaps_up": "flaps", "brake": "park"}


def lesson(name, pilot="player", seed=1, draw=0, watched=False):
    chosen = SCHOOL.parse_options([f"lesson={name}", f"pilot={pilot}"])
    return Session(SCHOOL, Setup(seed, chosen, built_in_maneuvers(), watched=watched, draw=draw))


def sit(session, pupil=tuple):
    """To its end. It returns the last line of the trace."""
    score = session.seated(Score)
    while not score.outcome:
        session.send(pupil())
        session.tick()
    return session.trace()


def follower(session, finger=False):
    if session.setup.options["lesson"].way == "contest":
        return contest.Newcomer(session, 0, reaction=(0.2, 0.4), finger=finger, watches_bar=True)
    return (FingerPupil if finger else KeyPupil)(session)


class SloppyPupil:
    """It does as the instructor would, but late, with a wandering hand, and it dawdles before each step."""

    def __init__(self, session, sloppiness, dawdling=None, wander=None):
        """The last two are as great as the first, unless they are given."""
        self.dawdling = sloppiness if dawdling is None else dawdling
        self.wander = sloppiness if wander is None else wander
        self.session = session
        self.way = session.setup.options["lesson"].way
        self.seen = deque([NO_ADVICE] * round(sloppiness * LATE[self.way]))
        self.button = ""

    def __call__(self):
        pupil = self.session.seated(Pupil)
        self.seen.append(pupil.advice)
        advice = self.seen.popleft()
        step = self.session.setup.options["lesson"].steps[pupil.step]
        is_early = step.par and pupil.ticks < 60 * self.dawdling * step.par
        if is_early and not isinstance(step.goal, Reach) and self.session.seated(Velocity).linear.y > -3:
            advice = NO_ADVICE
        seconds = self.session.clock.seconds
        across, along = (
            self.wander * size * (not isinstance(step.goal, HoldBands)) for size in WANDER[self.way]
        )
        wander = {
            "stick_x": across * math.sin(seconds / 4),
            "stick_y": along * math.sin(seconds / 3 + 1),
            "throttle_rate": 0,
        }
        actions = [Axis(axis, advice.axes.get(axis, 0) + off) for axis, off in wander.items()]
        if advice.button != self.button or self.session.clock.ticks % 40 == 0:
            actions += [Hold(self.button, False)] * bool(self.button) + [Hold(advice.button, True)] * bool(
                advice.button
            )
            self.button = advice.button
        return actions


class KeyPupil:
    """It holds the key that the prompt shows, 0.3 s late."""

    def __init__(self, session):
        self.session = session
        self.seen = deque([""] * 18)
        self.doing = ""
        self.ticks = 0

    def __call__(self):
        self.seen.append(self.session.seated(Pupil).prompt)
        prompt = self.seen.popleft()
        self.ticks += 1
        if prompt != self.doing:
            before = self.doing
            self.doing = prompt
            self.ticks = 0
            return [*self.let_go(before), *self.begin(prompt)]
        return self.go_on(prompt)

    def let_go(self, action):
        if action.endswith(("+", "-")):
            return [Axis(action[:-1], 0)]
        return [Hold(action, False)] if action else []

    def begin(self, action):
        if action.endswith(("+", "-")):
            return [Axis(action[:-1], int(f"{action[-1]}1"))]
        return [Hold(action, True)] if action else []

    def go_on(self, action):
        return [Press(action)] if action.startswith("flaps") and self.ticks % 45 == 0 else []


class FingerPupil(KeyPupil):
    """It has one finger, and does nothing but touch the screen."""

    def let_go(self, action):
        return [Touch(0, "cancel", 0, 0)] if action.endswith(("+", "-")) else []

    def begin(self, action):
        if action.startswith("stick"):
            x, y = {"x": (0.05, 0), "y": (0, -0.09)}[action[-2]]
            side = int(f"{action[-1]}1")
            return [Touch(0, "down", 0.4, 0.6), Touch(0, "move", 0.4 + side * x, 0.6 + side * y)]
        return self.slide("down", 0) if action.startswith("throttle") else self.tap(action)

    def go_on(self, action):
        if action.startswith("throttle"):
            return self.slide("move", float(f"{action[-1]}0.012"))
        is_done = action == "brake" or action.startswith("stick")
        return self.tap(action) if self.ticks % 45 == 0 and not is_done else []

    def slide(self, phase, by):
        lever = self.session.seated(TouchLever)
        full, closed = lever.travel
        y = closed + (full - closed) * (self.session.seated(Controls).throttle + by)
        return [Touch(0, phase, lever.rect.centre[0] / self.session.seated(Screen).aspect, y)]

    def tap(self, action):
        """A figure that is not on the screen is reached through the tray."""
        screen = self.session.seated(Screen)
        buttons = {button.action: button for button in screen.buttons}
        if not action or (action == "brake" and buttons["park"].highlighted):
            return []
        pages = [name for name in buttons if name.startswith(NEXT_PAGE)]
        name = next(name for name in (_TOUCH_BUTTONS.get(action, action), *pages, "tray") if name in buttons)
        x, y = buttons[name].rect.centre
        return [Touch(0, phase, x / screen.aspect, y) for phase in ("down", "up")]
