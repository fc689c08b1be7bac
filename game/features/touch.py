"""What features share of a seat's touch controls."""

from components.seats import DragStick
from components.tuning.common import DragTuning
from systems.phases import Phase, add_systems
from systems.pilots import equip, seats
from systems.seats.drag import Dragging, DragSteering


def add_dragging(tuning: DragTuning, tap_action: str, steers: bool = True) -> None:
    for entity in seats():
        equip(entity, DragStick())
    add_systems(Phase.GESTURES, Dragging(tuning, tap_action))
    if steers:
        add_systems(Phase.GESTURES, DragSteering())
