"""The island's map, for menus."""

from game.features.island import plan, scenery
from game.interface.widgets.charts import Chart
from game.world.cache import cached


@cached
def island_chart(seed: int, roomy: bool) -> Chart:
    return Chart(scenery.landscape(seed, roomy).chart(plan.WIDTH / 2), plan.WIDTH / 2)
