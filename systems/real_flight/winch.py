"""A winch at the far end of the strip pulls a glider into the air."""

import math

import esper

from components.crashes import Crashed
from components.hud import Hud, Message
from components.motion import Pose, Spawn, Velocity
from components.real_flight import Airflow, Airframe, Assist, Controls, Strip, Wheels, WinchCable
from components.respawn import Spawned
from components.space import GRAVITY, TICK, Vector, clamp, heading_vector
from systems.events import events
from systems.real_flight.wing import stall_speed
from systems.remote import local
from systems.resources import optional_resource, resource
from systems.seats.hud import notify

#: The most tension, in weights of the glider. The driver eases it between these many stall speeds.
_TENSION = 1.25
_EASING = (1.75, 2.15)
#: The hook lets go when the cable hangs more steeply than this sine, or goes slack in the air.
_RELEASE = math.sin(math.radians(62))
_SLACK = 0.1
#: The assist steepens the climb by so many degrees for each metre of height.
_ROTATION = 1.2
#: In metres a second.
_STOPPED = 0.5


def winch_place(strip: Strip) -> Vector:
    return strip.centre + heading_vector(strip.yaw) * (strip.half_length + 25)


class Hooking(esper.Processor):
    """A glider that starts on a strip is on the cable. It goes after the trimming."""

    def process(self) -> None:
        for spawned in events(Spawned):
            if cable := esper.try_component(spawned.entity, WinchCable):
                is_parked = not esper.component_for_entity(spawned.entity, Spawn).speed
                cable.hooked = is_parked and optional_resource(Strip) is not None
                controls = esper.component_for_entity(spawned.entity, Controls)
                controls.engine_on = cable.hooked
                controls.throttle = 0


class LaunchPrompts(esper.Processor):
    """A glider that has stopped can go nowhere."""

    def process(self) -> None:
        for entity, (cable, wheels, velocity, hud) in esper.get_components(WinchCable, Wheels, Velocity, Hud):
            is_stranded = wheels.on_ground and not cable.hooked and velocity.linear.length() < _STOPPED
            if is_stranded and not (hud.message or esper.has_component(entity, Crashed)):
                hud.message = Message("launch_again")


class Winching(esper.Processor):
    def process(self) -> None:
        for entity, (cable, controls, pose, air) in local(
            esper.get_components(WinchCable, Controls, Pose, Airflow)
        ):
            if not cable.hooked:
                continue
            strip = resource(Strip)
            way = (winch_place(strip) - pose.position).normalized()
            is_flying = not esper.component_for_entity(entity, Wheels).on_ground
            has_overrun = way.dot(heading_vector(strip.yaw)) < 0.3
            if -way.y > _RELEASE or has_overrun or (is_flying and controls.throttle < _SLACK):
                cable.hooked = controls.engine_on = False
                esper.component_for_entity(entity, Assist).path = 0
                notify(entity, Message("cable_released"))
                continue
            pace = air.indicated / stall_speed(esper.component_for_entity(entity, Airframe))
            tension = (
                _TENSION * controls.throttle * clamp((_EASING[1] - pace) / (_EASING[1] - _EASING[0]), 0, 1)
            )
            velocity = esper.component_for_entity(entity, Velocity)
            velocity.linear = velocity.linear + way * (tension * GRAVITY * TICK)
            if is_flying:
                height = pose.position.y - strip.centre.y
                esper.component_for_entity(entity, Assist).path = 5 + _ROTATION * height
