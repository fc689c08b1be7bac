"""Real flight burns fuel, and the engine stops when the tank is dry."""

from dataclasses import dataclass

import esper

from wingover import TICK, Controls, Feature, Gauge, Phase, warn


@dataclass
class Fuel:
    litres: float = 5.0


class Burning(esper.Processor):
    def process(self):
        for entity, (fuel, controls) in esper.get_components(Fuel, Controls):
            litres_a_second = 0.005 + 0.045 * controls.throttle
            fuel.litres = max(fuel.litres - litres_a_second * TICK, 0)
            if fuel.litres == 0:
                controls.engine_on = False
                warn(entity, "Out of fuel")


FUEL = Feature(
    "fuel",
    needs=["real_flight"],
    pilot_components=[Fuel],
    systems={Phase.RULES: [Burning]},
    gauges={Fuel: lambda fuel: Gauge("Fuel", f"{fuel.litres:.1f} L", fuel.litres / 5)},
    trace=lambda entity: {"fuel": esper.component_for_entity(entity, Fuel).litres},
)
