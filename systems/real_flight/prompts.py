"""Talks a person through a take-off."""

import esper

from components.crashes import Crashed
from components.hud import Hud, Message
from components.real_flight import Airflow, Airframe, Controls, Landing, Surfaces, Wheels
from systems.real_flight.wing import stall_speed

_OPEN_UP = (Message("open_throttle"),)
_WAIT = (Message("keep_straight"),)
_ROTATE = (Message("rotate"),)
_TAKE_OFF_THROTTLE = 0.8
#: Times the stall speed.
_ROTATE_MARGIN = 1.1


class TakeOffPrompts(esper.Processor):
    def process(self) -> None:
        for entity, (airframe, air, wheels, hud) in esper.get_components(Airframe, Airflow, Wheels, Hud):
            if hud.objective not in ((), _OPEN_UP, _WAIT, _ROTATE):  # It is a race's, or a landing's.
                continue
            rolling = wheels.on_ground and not esper.has_component(entity, Crashed)
            if rolling and esper.component_for_entity(entity, Landing).grade is None:
                flaps = esper.component_for_entity(entity, Surfaces).flaps
                ready = air.indicated > _ROTATE_MARGIN * stall_speed(airframe, flaps)
                opened = esper.component_for_entity(entity, Controls).throttle >= _TAKE_OFF_THROTTLE
                hud.objective = (_ROTATE if ready else _WAIT) if opened else _OPEN_UP
            else:
                hud.objective = ()
