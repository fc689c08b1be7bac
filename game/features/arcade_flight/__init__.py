"""Flying by hand with no forces: the stick sets the attitude, at the speed of the start."""

import esper

from components.arcade_flight import ArcadeHandling
from components.motion import Spawn
from components.seats import PitchStick
from components.tuning.arcade_flight import ArcadeTuning
from game.features.touch import add_dragging
from game.files.tuning import load_tuning
from game.rounds.controls import flying_stick
from game.rounds.feature import Feature, Identity, Role
from game.rounds.setup import Setup
from systems.arcade_flight import ArcadeControl
from systems.phases import Phase, add_systems
from systems.pilots import equip, pilots
from systems.resources import add_resource


def _build(setup: Setup) -> None:
    tuning = load_tuning(ArcadeTuning, "arcade_flight")
    add_resource(tuning)
    for entity in pilots():
        equip(entity, ArcadeHandling(esper.component_for_entity(entity, Spawn).speed), PitchStick())
    add_dragging(tuning.drag, "camera")
    add_systems(Phase.CONTROL, ArcadeControl(tuning))


ARCADE_FLIGHT = Feature(
    "arcade_flight",
    kind="flight",
    needs=("ground",),
    build=_build,
    controls=flying_stick(),
    touch_help=(("Drag sideways", "Roll"), ("Drag down, up", "Nose up, down")),
    mouse_help=("Drag", "Steer"),
    roles={"pilot": Role(lambda sort, options: Identity("Biplane"))},
    view=f"{__name__}.view:VIEW",
)
