"""In real flight, a gust blows from the west for four seconds in every twelve."""

import math

import esper

from wingover import Clock, Feature, Phase, Vector, add_wind, resource


class Gusting(esper.Processor):
    def process(self):
        seconds = resource(Clock).seconds % 12
        if seconds > 8:
            swell = math.sin((seconds - 8) / 4 * math.pi)
            add_wind(Vector(9 * swell, 0, 0))


GUST = Feature("gust", needs=["wind"], systems={Phase.RULES: [Gusting]})
