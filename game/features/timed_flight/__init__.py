"""Flying by the four timed maneuvers, from the L U Re D R row or by swipes."""

from components.aerobatics import ButtonRow
from components.seats import Gesture, Rect, TouchButton
from components.tuning.timed_flight import TimedFlightTuning
from game.files.tuning import load_tuning
from game.rounds.controls import Control
from game.rounds.feature import Feature, Identity, Role
from game.rounds.setup import Setup
from systems.phases import Phase, add_systems
from systems.pilots import equip, seats
from systems.seats.layout import BUTTON, GAP, MARGIN, FixedButtons
from systems.seats.swipes import Swipes

_ROW = (
    ("bank_left", "L", "Bank left", -90),
    ("pitch_up", "U", "Pitch up", 0),
    ("restart", "Re", "Restart", None),
    ("pitch_down", "D", "Pitch down", 180),
    ("bank_right", "R", "Bank right", 90),
)


def _row(aspect: float, scale: float) -> tuple[TouchButton, ...]:
    size = BUTTON * scale
    step = (BUTTON + GAP) * scale
    left = aspect / 2 - 2 * step - size / 2
    return tuple(
        TouchButton(
            action,
            label,
            Rect(left + place * step, MARGIN * scale, size, size),
            action != "restart",
            caption=caption,
            arrow=arrow,
        )
        for place, (action, label, caption, arrow) in enumerate(_ROW)
    )


def _build(setup: Setup) -> None:
    for entity in seats():
        equip(entity, Gesture(), ButtonRow())
    add_systems(Phase.LAYOUT, FixedButtons(_row))
    add_systems(Phase.GESTURES, Swipes(load_tuning(TimedFlightTuning, "timed_flight").swipe))


TIMED_FLIGHT = Feature(
    "timed_flight",
    kind="flight",
    build=_build,
    controls=(
        Control(
            "bank_left",
            "Bank left",
            ("key:arrow_left", "key:a", "pad:dpad_left", "pad:left_x-", "stick:roll-"),
        ),
        Control(
            "bank_right",
            "Bank right",
            ("key:arrow_right", "key:d", "pad:dpad_right", "pad:left_x+", "stick:roll+"),
        ),
        Control(
            "pitch_up", "Pitch up", ("key:arrow_up", "key:w", "pad:dpad_up", "pad:left_y+", "stick:pitch+")
        ),
        Control(
            "pitch_down",
            "Pitch down",
            ("key:arrow_down", "key:s", "pad:dpad_down", "pad:left_y-", "stick:pitch-"),
        ),
    ),
    touch_help=(("Swipe sideways", "Bank"), ("Swipe up, down", "Pitch"), ("Two fingers up", "Restart")),
    view=f"{__name__}.view:VIEW",
    roles={"pilot": Role(lambda sort, options: Identity("Aerobat"))},
)
