"""The flight school: short, graded lessons in every way of flying, and a challenge for each day."""

from game.modes.school.course import LESSON, LESSON_GHOSTS
from game.modes.school.ways import KEYS_FROM, WAY_FEATURES, variant_of
from game.rounds.mode import Mode, Routine

SCHOOL = Mode(
    "school",
    "School",
    "Short lessons, from your first turn to your first duel",
    features=(*WAY_FEATURES, LESSON, LESSON_GHOSTS),
    career=f"{__name__}.career:CAREER",
    screens=f"{__name__}.screens:SCREENS",
    borrowed_bindings={variant_of(way): mode for way, mode in KEYS_FROM.items()},
    busy=Routine(options=("lesson=circuit", "pilot=auto"), start=30),
)
