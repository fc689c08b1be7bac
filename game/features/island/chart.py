"""The island's map, for menus."""

from game.features.island import plan, scenery
from game.interface.widgets.charts import Chart
from game.world.cache import cached


@cached
def island_chart(seed: int, for_real_flight: bool) -> Chart:
    return Chart(scenery.landscape(seed, for_real_flight).chart(plan.WIDTH / 2), plan.WIDTH / 2)
