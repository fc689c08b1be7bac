"""Guns, shells, damage and wrecks. Other features give the guns out, and pull their triggers."""

from components.combat import FiringOrder, Shells, Wreck
from components.pilots import Actor
from components.space import Triple
from game.rounds.feature import Feature
from game.rounds.setup import Setup
from systems.combat.damage import Damage, Repairs, Wrecks
from systems.combat.guns import Firing
from systems.combat.replays import ShellPlayback, ShellRecording
from systems.combat.shells import ShellFlight
from systems.phases import Phase, add_systems
from systems.replays.channels import marker_channel
from systems.resources import add_resource


def combat(in_one_plane: bool = False) -> Feature:
    """A mode that is seen from the side keeps its shells in its plane, and draws them bolder."""
    scatter_axes: Triple = (0, 0, 1) if in_one_plane else (1, 1, 1)

    def build(setup: Setup) -> None:
        add_resource(Shells())
        add_resource(FiringOrder())
        add_systems(Phase.STEERING, Wrecks())
        add_systems(Phase.COMBAT, Firing(scatter_axes), ShellFlight(), Damage())
        add_systems(Phase.RESET, Repairs())
        if setup.watched:
            add_systems(Phase.RECORDING, ShellRecording())

    return Feature(
        "combat",
        needs=("ground",),
        build=build,
        messages={"shot_down": "Shot down"},
        channels=(marker_channel("wrecked", Actor, Wreck, lambda: Wreck(size=1)),),
        playback=lambda: (ShellPlayback(),),
        view=f"{__name__}.view:{'BOLD_TRACERS' if in_one_plane else 'TRACERS'}",
    )
