"""The dogfight: air combat over the island."""

from game.features.combat import combat
from game.features.crashes import CRASHES
from game.features.damage_direction import DAMAGE_DIRECTION
from game.features.dogfight.battle import BATTLE, FIGHTING
from game.features.dogfight.flight import BY_RING, BY_STICK, FIGURES, FLIGHT, RING_CAMERAS, STICK_CAMERAS
from game.features.dogfight.together import BATTLE_TOGETHER
from game.features.effects import EFFECTS
from game.features.island import BATTLE_GROUND
from game.features.sky import TIME_OF_DAY, WEATHER
from game.features.together import OTHER_PLAYERS
from game.features.wind import WIND
from game.features.wreckage import WRECKAGE
from game.rounds.mode import Mode, Routine

DOGFIGHT = Mode(
    "dogfight",
    "Dogfight",
    "Get on their tail, and stay off theirs",
    features=(
        BATTLE_GROUND,
        BATTLE,
        FLIGHT,
        BY_RING,
        BY_STICK,
        WIND,
        WEATHER,
        TIME_OF_DAY,
        FIGURES,
        RING_CAMERAS,
        STICK_CAMERAS,
        CRASHES,
        WRECKAGE,
        EFFECTS,
        combat(),
        DAMAGE_DIRECTION,
        OTHER_PLAYERS,
        FIGHTING,
    ),
    career=f"{__name__}.career:CAREER",
    screens=f"{__name__}.screens:SCREENS",
    together=BATTLE_TOGETHER,
    busy=Routine(options=("round=team", "allies=7", "enemies=8", "skill=veteran", "pilot=auto"), start=12),
    nearest_orbit=12,
)
