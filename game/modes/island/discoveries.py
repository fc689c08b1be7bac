"""What there is to find and to dare in free flight over the island."""

import math

from components.discoveries import Circle, Discovery, Follow, PassUnder, Skim, Stop, Visit
from game.features.discoveries import discoveries
from game.features.island import is_roomy, plan
from game.features.island.landmarks import BRIDGE_SAG, landmarks_on

#: The sand gives way to grass at about this height.
_TOP_OF_BEACH = 3.6
#: The arch's opening: half its width, and its height.
_ARCH = (40, 58)
#: From the middle of the village to the tip of the spire.
_SPIRE = (5.5, 37, 11.8)
#: The logbook gives the total without making an island.
DISCOVERY_COUNT = 12


def listed(seed: int, for_real_flight: bool) -> tuple[Discovery, ...]:
    """The easier come first, as the first that is not yet made is suggested."""
    summit, stones, wreck, (north_end, south_end) = landmarks_on(plan.island(seed, for_real_flight))
    arch_x, arch_z = plan.ARCH
    arch = PassUnder((arch_x - _ARCH[0], arch_z), (arch_x + _ARCH[0], arch_z), _ARCH[1])
    bridge = PassUnder(north_end[::2], south_end[::2], min(north_end[1], south_end[1]) - BRIDGE_SAG)
    spire = (plan.VILLAGE[0] + _SPIRE[0], _SPIRE[1], plan.VILLAGE[1] + _SPIRE[2])
    lantern = (plan.LIGHTHOUSE[0], plan.HEADLAND_HEIGHT + 90, plan.LIGHTHOUSE[1])
    hangar_x, _, hangar_z = plan.hangar_place(plan.strip_of(for_real_flight))
    return (
        Discovery(
            "arch", "Under the arch", "Fly through the stone arch off the south coast.", arch, plan.ARCH
        ),
        Discovery(
            "spire",
            "Bell ringer",
            "Pass within a few wingspans of the tip of the church spire.",
            Visit(spire, 25),
            plan.VILLAGE,
        ),
        Discovery(
            "lighthouse",
            "Round the lighthouse",
            "Fly a whole circle round the lighthouse, low and close.",
            Circle(lantern, 280),
            plan.LIGHTHOUSE,
        ),
        Discovery(
            "summit",
            "Top of the island",
            "A flag flies on the highest peak. Pass close by it.",
            Visit(summit, 60),
            summit[::2],
            True,
        ),
        Discovery(
            "waves",
            "Wave skimmer",
            "Skim the sea for five seconds, less than a wingspan above it.",
            Skim(7, 5),
            (-350, 1520),
        ),
        Discovery(
            "bridge",
            "Under the bridge",
            "A rope bridge hangs over the gorge. Fly under it.",
            bridge,
            north_end[::2],
            True,
        ),
        Discovery(
            "shipwreck",
            "The shipwreck",
            "Something has run aground in the north-east. Look closely.",
            Visit(wreck, 70),
            wreck[::2],
            True,
        ),
        Discovery(
            "stones",
            "The stone circle",
            "Old stones stand in the north-west. Fly low over them.",
            Visit(stones, 70),
            stones[::2],
            True,
        ),
        Discovery(
            "gorge",
            "Coast to coast",
            "Fly the whole gorge, from either end, and keep low in it.",
            Follow(plan.GORGE[1:-1], 130, 130),
            plan.GORGE[1],
        ),
        Discovery(
            "arch_inverted",
            "Upside-down arch",
            "Be upside down as you pass through the arch.",
            arch._replace(inverted=True),
            plan.ARCH,
        ),
        Discovery(
            "hangar",
            "Home for the night",
            "In real flight, land, then taxi into the hangar and stop.",
            Stop((hangar_x, hangar_z), plan.HANGAR_SIDE / 2 - 1, math.inf),
            (hangar_x, hangar_z),
        ),
        Discovery(
            "beach",
            "Beach landing",
            "In real flight, land on a beach and stop on the sand.",
            Stop((0, 0), math.inf, _TOP_OF_BEACH),
            (1000, 850),
        ),
    )


DISCOVERIES = discoveries(
    lambda setup: listed(setup.seed, is_roomy(setup)),
    when=lambda chosen: not (chosen["course"] or chosen["terrain"]),
)
