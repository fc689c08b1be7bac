"""The crowd cheers each task that a pilot does well."""

import esper

from components.crowd import Applause
from components.motion import Clock
from components.scoring import Score
from systems.resources import resource


class Cheering(esper.Processor):
    def process(self) -> None:
        for _, (applause, score) in esper.get_components(Applause, Score):
            passed = sum(score.results)
            if passed > applause.cheers:
                applause.began = resource(Clock).seconds
            applause.cheers = passed
