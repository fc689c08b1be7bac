"""The option that gives arcade flight dives that gain speed, climbs that lose it, and a boost."""

import esper

from components.arcade_flight import Boost
from components.hud import Gauge
from components.seats import Rect, TouchButton
from components.tuning.arcade_flight import ArcadeTuning
from game.files.options import Option
from game.files.tuning import load_tuning
from game.rounds.controls import Control
from game.rounds.feature import Feature
from game.rounds.setup import Setup
from systems.arcade_energy import Boosting, SpeedReset, SpeedTrading
from systems.phases import Phase, add_systems
from systems.seats.layout import BUTTON, GAP, MARGIN, FixedButtons


def _button(aspect: float, scale: float) -> tuple[TouchButton, ...]:
    """Under the pause button."""
    width = (2 * BUTTON + GAP) * scale
    rect = Rect(aspect - MARGIN * scale - width, (MARGIN + BUTTON + GAP) * scale, width, BUTTON * scale)
    return (TouchButton("boost", "Boost", rect),)


def _build(setup: Setup) -> None:
    tuning = load_tuning(ArcadeTuning, "arcade_flight").energy
    add_systems(Phase.LAYOUT, FixedButtons(_button))
    add_systems(Phase.REQUESTS, Boosting(tuning), SpeedTrading(tuning))


def _gauge(boost: Boost) -> Gauge:
    return Gauge("BOOST", "Ready" if boost.charge == 1 else "On" if boost.is_burning else "", boost.charge)


ENERGY = Feature(
    "energy",
    needs=("arcade_flight",),
    pilot_components=(Boost,),
    build=_build,
    systems={Phase.RESET: [SpeedReset]},
    options={"energy": Option.of_words("Dives and boost", ("off", "on"))},
    when=lambda chosen: chosen["energy"] == "on",
    # Any letter or digit may be the key of a user's maneuver.
    controls=(Control("boost", "Boost", ("key:lshift", "pad:right_trigger+", "stick:joystick7")),),
    touch_help=(("Boost", "A burst of speed"),),
    trace=lambda entity: {"boost": esper.component_for_entity(entity, Boost).charge},
    gauges={Boost: _gauge},
)
