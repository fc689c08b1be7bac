"""The airfield: on foot, or in real flight from its runway."""

from components.commands import Axis
from game.features.autopilot import AUTOMATIC_ROUTES, AUTOPILOT
from game.features.cameras import FOLLOW_CAMERAS
from game.features.crashes import CRASHES
from game.features.effects import EFFECTS
from game.features.instruments import INSTRUMENTS
from game.features.landing_aids import LANDING_AIDS
from game.features.paint import PAINT_BY_CHOICE
from game.features.real_flight import REAL_FLIGHT
from game.features.real_flight.smoke import SMOKE_SWITCH
from game.features.respawn import respawn
from game.features.sky import TIME_OF_DAY, WEATHER
from game.features.soaring import SOARING
from game.features.solid import SOLID
from game.features.walking import WALKING
from game.features.wind import WIND
from game.features.wreckage import WRECKAGE
from game.modes.airfield.ground import AIRFIELD_BOUNDS, GROUNDS
from game.rounds.feature import Feature
from game.rounds.mode import Mode, Routine


def _in_flight(*features: Feature) -> list[Feature]:
    return [feature.only_if("flight", "real") for feature in features]


AIRFIELD = Mode(
    "airfield",
    "Airfield",
    "Walk the apron and pick a machine",
    features=(
        GROUNDS,
        WALKING.only_if("flight", "none"),
        *_in_flight(REAL_FLIGHT, SMOKE_SWITCH, LANDING_AIDS, WIND, AUTOPILOT, AUTOMATIC_ROUTES),
        WEATHER,
        TIME_OF_DAY,
        *_in_flight(SOARING),
        PAINT_BY_CHOICE,
        *_in_flight(
            FOLLOW_CAMERAS, CRASHES, AIRFIELD_BOUNDS, respawn(), SOLID, WRECKAGE, EFFECTS, INSTRUMENTS
        ),
    ),
    options_first=False,
    start_label="Play",
    borrowed_bindings={REAL_FLIGHT.variant: "island"},
    busy=Routine(((0, Axis("stick_y", 1)), (2, Axis("stick_x", 0.5)), (9, Axis("stick_x", 0)))),
)
