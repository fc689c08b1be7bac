"""The airfield's lights."""

import numpy as np

from game.modes.airfield import plan
from game.world.lights import BLUE, RED, WARM, WHITE, Light, runway_lights

#: They hang on the buildings: over each hangar's door, on the clubhouse, the tower and the windsock's mast.
_LAMPS = (
    *((hangar.west - 0.6, 8.5, (hangar.north + hangar.south) / 2) for hangar in plan.HANGARS),
    (plan.CLUBHOUSE.west - 0.4, 3.6, (plan.CLUBHOUSE.north + plan.CLUBHOUSE.south) / 2),
    (plan.TOWER[0], 8.4, plan.TOWER[1] + plan.TOWER_RADIUS),
    (plan.WINDSOCK[0], 7.8, plan.WINDSOCK[1]),
)


def floodlights(stands: tuple[plan.Stand, ...]) -> list[Light]:
    """Where the light lies on the ground: under each lamp, and on each machine."""
    pools = [Light((stand.x, 2, stand.z), size=0.9) for stand in stands]
    return [*pools, *(Light(place, size=1.6) for place in _LAMPS)]


def lights(stands: tuple[plan.Stand, ...]) -> list[Light]:
    taxiway = plan.TAXIWAY
    edges = [
        (x, z) for x in np.linspace(taxiway.west + 3, taxiway.east, 4) for z in (taxiway.north, taxiway.south)
    ]
    angles = np.linspace(0, 2 * np.pi, 10, endpoint=False)
    studs = [(stand.x + 5.2 * np.cos(at), stand.z + 5.2 * np.sin(at)) for stand in stands for at in angles]
    return [
        *runway_lights(plan.STRIP),
        *(Light((x, 0.3, z), BLUE, 0.45) for x, z in edges),
        *(Light((x, 0.1, z), WARM, 0.13) for x, z in studs),
        *(Light(place, WHITE, 1.3) for place in _LAMPS),
        Light((plan.TOWER[0], 18, plan.TOWER[1]), RED, 1.4, period=2),
    ]
