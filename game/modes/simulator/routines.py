"""The simulator's scripted flights."""

from components.commands import Press
from game.rounds.mode import Routine

BUSY = Routine(
    actions=(
        (1, Press("bank_left")),
        (4.5, Press("pitch_up")),
        (8, Press("bank_right")),
        (11.5, Press("pitch_down")),
        (15, Press("aileron_roll")),
        (19, Press("bank_left")),
    ),
    options=("wingmen=4", "camera=chase"),
    start=14,  # The smoke trails are at their full length.
)

#: It turns back on itself, so it can repeat without leaving the map.
_LAP = ((3, "aileron_roll"), (9, "bank_left"), (14, "bank_right"), (21, "loop"), (40, "wingover"))
_LAP_SECONDS = 54
_LAPS = 200
#: Straight flight before the first turn back, which takes all that follows well inside the map.
_INWARD_SECONDS = 12
_TIMED = ((lap * _LAP_SECONDS + at, name) for lap in range(_LAPS) for at, name in _LAP)

TITLE_SCENE = Routine(
    actions=tuple((at + _INWARD_SECONDS * (at >= _LAP[-1][0]), Press(name)) for at, name in _TIMED),
    options=("wingmen=2", "camera=chase", "altitude=85"),
)
