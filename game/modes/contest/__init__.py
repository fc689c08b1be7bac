"""The contest: a competition sequence, flown in the box and judged."""

from game.features.contest.flight import CAMERAS, CONTEST_SMOKE, CONTEST_WIND, FLIGHT, MANEUVERS, UNASSISTED
from game.features.contest.ground import GROUND
from game.features.contest.programme import PROGRAMME
from game.features.crashes import CRASHES
from game.features.effects import EFFECTS
from game.features.ghosts import ghosts_of
from game.features.instruments import INSTRUMENTS
from game.features.paint import PAINT
from game.features.sky import TIME_OF_DAY
from game.features.together import OTHER_PLAYERS
from game.features.wreckage import WRECKAGE
from game.modes.contest.ghosts import GHOST_RULES
from game.rounds.mode import Mode, Routine
from game.rounds.together import Together

CONTEST = Mode(
    "contest",
    "Contest",
    "Fly an aerobatic sequence for the judges",
    features=(
        GROUND,
        FLIGHT,
        UNASSISTED,
        MANEUVERS,
        PROGRAMME,
        ghosts_of(GHOST_RULES),
        CONTEST_SMOKE,
        PAINT,
        OTHER_PLAYERS,
        CONTEST_WIND,
        TIME_OF_DAY,
        CAMERAS,
        CRASHES,
        WRECKAGE,
        EFFECTS,
        INSTRUMENTS,
    ),
    career=f"{__name__}.career:CAREER",
    screens=f"{__name__}.screens:SCREENS",
    borrowed_bindings={"contest": "island", UNASSISTED.variant: "island"},
    together=Together(in_turns=True, fixed_options={"ghost": "none", "practice": "0"}),
    busy=Routine(options=("pilot=auto", "sequence=sportsman"), start=10),
)
