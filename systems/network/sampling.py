"""Takes the samples that other machines follow an actor by."""

import esper

from components.combat import Guns
from components.crashes import Crashed
from components.motion import Pose, Velocity
from components.network import Sample
from components.real_flight import Airflow, Controls
from components.smoke import Smoke


def sample_of(entity: int, tick: int, life: int = 0) -> Sample:
    pose = esper.component_for_entity(entity, Pose)
    controls = esper.try_component(entity, Controls)
    air = esper.try_component(entity, Airflow)
    guns = esper.try_component(entity, Guns)
    smoke = esper.try_component(entity, Smoke)
    return Sample(
        tick,
        life,
        pose.position,
        pose.orientation,
        esper.component_for_entity(entity, Velocity).linear,
        controls.throttle if controls else 0,
        air.load if air else 1,
        firing=bool(guns and any(gun.wait_ticks or gun.burst_left for gun in guns.mounted)),
        crashed=esper.has_component(entity, Crashed),
        smoking=bool(smoke and smoke.on),
    )
