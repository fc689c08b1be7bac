"""Too much g for too long greys a pilot's sight, and weakens the pull on the stick. It is so for all."""

import esper

from components.autopilot import Pointing
from components.dogfight import Greyout
from components.real_flight import Airflow, Surfaces
from components.space import TICK, clamp
from systems.remote import local

#: The g that can be borne for ever, and the most that a fresh pilot pulls.
_BEARABLE = 5.2
_MOST = 7.5
#: The level grows by this for each g above the bearable in each second, and falls by this below it.
_ONSET = 0.2
_RECOVERY = 0.16
#: What a stick can add to that by force.
_FORCED = 1.2


class GreyingOut(esper.Processor):
    def process(self) -> None:
        for _, (greyout, air, pointing, surfaces) in local(
            esper.get_components(Greyout, Airflow, Pointing, Surfaces)
        ):
            excess = air.load - _BEARABLE
            if excess < 0 and not greyout.level:
                continue
            greyout.level = clamp(greyout.level + excess * (_ONSET if excess > 0 else _RECOVERY) * TICK, 0, 1)
            pointing.most_load = _MOST + (_BEARABLE - _MOST) * greyout.level
            if air.load > pointing.most_load + _FORCED:
                surfaces.elevator *= ((pointing.most_load + _FORCED) / air.load) ** 4
