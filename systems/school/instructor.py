"""The instructor asks for one thing at a time, and in a demonstration works the pupil's own controls."""

import esper

from components.commands import NO_LOOK, Commands, Press
from components.lessons import NO_ADVICE, Lesson, Pupil
from components.motion import Clock
from systems.commands import give
from systems.resources import resource
from systems.school.advice import advice_for

_THINK_TICKS = 3
#: A prompt stays for so many ticks, and then until its urge is down to this, or another's is so much more.
_SHORTEST_TICKS = 12
_DONE = 0.35
_OVERRULED = 2.5
_AXES = ("stick_x", "stick_y", "rudder", "throttle_rate", "trim_rate")
_LEFT_TO_THE_PUPIL = ("pause", "restart", "camera")
#: These are held down. Any other button is pressed, in one tick of so many.
_HELD = {"brake", "fire"}
_PRESS_TICKS = 9


class Instructing(esper.Processor):
    def process(self) -> None:
        ticks = resource(Clock).ticks
        if ticks % _THINK_TICKS:
            return
        lesson = resource(Lesson)
        for entity, pupil in esper.get_component(Pupil):
            is_over = pupil.exam is None
            pupil.advice = (
                NO_ADVICE if is_over else advice_for(entity, pupil, lesson.way, lesson.steps[pupil.step])
            )
            _choose_prompt(pupil, ticks)


def _choose_prompt(pupil: Pupil, ticks: int) -> None:
    urges = pupil.advice.urges
    present = urges.get(pupil.prompt, 0)
    worst = max(urges, key=urges.__getitem__, default="")
    is_overruled = (
        urges.get(worst, 0) > _OVERRULED * max(present, 1) and ticks - pupil.prompted_at > _SHORTEST_TICKS
    )
    if present > _DONE and not is_overruled:
        return
    pupil.prompt = worst if urges.get(worst, 0) >= 1 else ""
    pupil.prompted_at = ticks


class Demonstrating(esper.Processor):
    """Whatever else would fly the aircraft is dropped. So is a replay's copy of what it gives itself."""

    def process(self) -> None:
        is_due = resource(Clock).ticks % _PRESS_TICKS == 0
        for _, (pupil, commands) in esper.get_components(Pupil, Commands):
            advice = pupil.advice
            commands.given = [command for command in commands.given if command[0] in _LEFT_TO_THE_PUPIL]
            commands.pressed = [action for action in commands.pressed if action in _LEFT_TO_THE_PUPIL]
            commands.look = NO_LOOK
            commands.held = _HELD & {advice.button}
            for axis in _AXES:
                commands.axes[axis] = advice.axes.get(axis, 0)
            if advice.button and advice.button not in _HELD and is_due:
                give(commands, Press(advice.button))
