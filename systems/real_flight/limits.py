"""An aircraft that is pulled too hard or flown too fast gives a warning, and then breaks."""

import esper

from components.crashes import Crashed
from components.hud import Hud, Message
from components.motion import Pose
from components.real_flight import Airflow, Airframe, Limits, Stress, Wheels
from components.space import TICK
from systems.crashes import crash
from systems.real_flight.wheels import is_airborne
from systems.remote import local

HIGH_LOAD = Message("high_load")
HIGH_SPEED = Message("high_speed")
#: The shares of its limits at which the warnings come.
_LOAD_WARNING = 0.9
_SPEED_WARNING = 0.95
#: It breaks when the excess over a limit, times the seconds of it, comes to this.
_LOAD_TOUGHNESS = 0.1
_SPEED_TOUGHNESS = 0.2
#: Within its limits, it sheds all strain in this many seconds.
_RECOVERY_SECONDS = 10


def _load_share(limits: Limits, load: float) -> float:
    return load / (limits.most_load if load > 0 else limits.least_load)


class Straining(esper.Processor):
    def process(self) -> None:
        for entity, (stress, airframe, air, wheels) in local(
            esper.get_components(Stress, Airframe, Airflow, Wheels)
        ):
            if wheels.on_ground:
                continue
            if air.load > stress.most_load:
                stress.most_load = air.load
            elif air.load < stress.least_load:
                stress.least_load = air.load
            load = _load_share(airframe.limits, air.load)
            speed = air.indicated / airframe.limits.top_speed
            by_load = (load - 1) / _LOAD_TOUGHNESS
            by_speed = (speed - 1) / _SPEED_TOUGHNESS
            if load > 1 or speed > 1:
                stress.strain += max(by_load, by_speed) * TICK
            elif stress.strain:
                stress.strain = max(stress.strain - TICK / _RECOVERY_SECONDS, 0)
            if stress.strain >= 1 and not esper.has_component(entity, Crashed):
                stress.failure = "overload" if by_load > by_speed else "overspeed"
                place = esper.component_for_entity(entity, Pose).position
                crash(entity, place, reason=Message(stress.failure, load=air.load))


class LimitWarning(esper.Processor):
    def process(self) -> None:
        for entity, (airframe, air, wheels, hud) in esper.get_components(Airframe, Airflow, Wheels, Hud):
            loaded = _load_share(airframe.limits, air.load) > _LOAD_WARNING
            fast = air.indicated > _SPEED_WARNING * airframe.limits.top_speed
            if (loaded or fast) and is_airborne(entity, wheels):
                hud.warnings = (HIGH_LOAD if loaded else HIGH_SPEED,)
