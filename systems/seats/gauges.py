"""Takes the readings of the gauges that features declare."""

from collections.abc import Callable, Mapping
from typing import Any

import esper

from components.hud import MOST_GAUGES, Gauge, Hud
from systems.resources import optional_resource


class GaugeReadings(esper.Processor):
    """Each reader is given the seat's own component of its type, or else the world's only one."""

    def __init__(self, readers: Mapping[type, Callable[[Any], Gauge | None]]) -> None:
        self.readers = readers

    def process(self) -> None:
        for entity, hud in esper.get_component(Hud):
            for kind, read in self.readers.items():
                component: object = esper.try_component(entity, kind)
                if component is None and len(esper.get_component(kind)) == 1:
                    component = optional_resource(kind)
                if component is not None and (gauge := read(component)):
                    hud.gauges = (*hud.gauges, gauge)[:MOST_GAUGES]
