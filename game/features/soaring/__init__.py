"""What a glider needs: a winch, rising air, and a variometer."""

from components.real_flight import Strip, WinchCable
from components.sky import CloudDeck, TimeOfDay
from components.space import UP, Vector, heading_vector
from components.terrain import HeightField
from components.wind import Updrafts
from game.rounds.feature import Feature
from game.rounds.setup import Setup
from game.world.conditions import CLOUD_BASE
from systems.phases import Phase
from systems.pilots import equip, first_start, pilots
from systems.real_flight.winch import Hooking, LaunchPrompts, Winching
from systems.replays.channels import field_channel
from systems.resources import add_resource, optional_resource, resource
from systems.updrafts import seeded_thermals

#: In metres from the strip's middle, along it and to its left: a thermal that any launch reaches.
_HOME = (330, 130)
#: Thermals have their full strength while the sun is so many degrees high.
_HIGH_SUN = 20
_OVER_SUMMITS = 200


def _sunshine() -> float:
    deck = optional_resource(CloudDeck)
    time = optional_resource(TimeOfDay)
    if deck and deck.cover == 1:
        return 0
    return min(max(time.sun_elevation / _HIGH_SUN, 0), 1) if time else 1


def _home() -> Vector:
    if strip := optional_resource(Strip):
        ahead = heading_vector(strip.yaw)
        return strip.centre + ahead * _HOME[0] + UP.cross(ahead) * _HOME[1]
    return first_start().position + heading_vector(first_start().yaw) * 600


def _build(setup: Setup) -> None:
    ground = resource(HeightField)
    home = _home()
    base = max(ground.surface_at(home.x, home.z) + CLOUD_BASE, ground.highest + _OVER_SUMMITS)
    add_resource(Updrafts(seeded_thermals(setup.seed, ground, home, _sunshine()), base))
    for entity in pilots():
        equip(entity, WinchCable())


#: It goes after the time and the weather.
SOARING = Feature(
    "soaring",
    needs=("real_flight",),
    build=_build,
    when=lambda chosen: chosen["aircraft"] and chosen["aircraft"].is_glider,
    systems={Phase.STEERING: [Winching], Phase.RESET: [Hooking], Phase.HUD: [LaunchPrompts]},
    relabels={
        "Throttle up": "Hold to launch",
        "Throttle down": "Drop the cable",
        "Throttle lever": "Winch lever",
        "Throttle": "Winch",
        "Flaps down": "Airbrakes out",
        "Flaps up": "Airbrakes in",
        "Flaps, if fitted": "Airbrake",
    },
    messages={
        "cable_released": "Cable released",
        "open_throttle": "Winch lever up to launch",
        "launch_again": "Restart to fly again",
    },
    view=f"{__name__}.view:VIEW",
    channels=(field_channel("hooked", WinchCable, "hooked", bool, False),),
)
