"""What stands around the gun: to be drawn, and to stop shells."""

from dataclasses import replace

import numpy as np

from components.obstacles import Obstacles
from game.modes.flak import plan
from game.modes.flak.camp import camp
from game.rounds.setup import Setup
from game.world.cache import cached
from game.world.land.countryside import countryside
from game.world.land.landscape import Landscape
from game.world.land.obstacles import landscape_obstacles, region_obstacles
from game.world.land.region import chosen_region

#: No tree stands within this many metres of the gun.
_CLEARING = 170


@cached
def hill_country(seed: int) -> Landscape:
    land = countryside(plan.hills(seed), seed, ((-420, -760), (800, 420)), tree_line=1000, woods=0.75)
    trees = land.trees[np.hypot(land.trees[:, 0], land.trees[:, 2]) > _CLEARING]
    return replace(land, trees=trees, relief=1.6)


def obstacles_of(setup: Setup) -> Obstacles:
    site = plan.gun_site(setup.options)
    if region := chosen_region(setup.options, setup.seed, (site.x, site.z)):
        return region_obstacles(region)
    hills = plan.hills(setup.seed)

    def with_camp() -> Landscape:
        land = hill_country(setup.seed)
        return replace(land, props=[*land.props, *camp(site, hills)])

    return landscape_obstacles(hills, with_camp)
