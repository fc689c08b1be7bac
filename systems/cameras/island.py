"""The follow, top and cockpit views of a hand-flown aircraft, and the intro's."""

import esper

from components.aero import Airflow, Airframe, Wheels
from components.camera import Camera, CameraLag, Wake
from components.hud import Player
from components.maneuver import Maneuver
from components.motion import Pose, Velocity
from components.space import (
    TICK,
    UP,
    Vector,
    attitude_of,
    clamp,
    facing,
    orientation_of,
    slerp,
    then,
    wrapped,
)
from components.tuning.common import CameraTuning
from components.tuning.island import FollowTuning
from systems.cameras.flight import above_ground, chase_pose
from systems.piloting.easing import ease
from systems.queries import the

_PILOTS_EYE = Vector(0, 0.93, -0.6)
_INTRO_OFFSET = Vector(12.5, 2.6, -6.5)
_TOP_TURN_RATE = 90
_MOST_ATTACK = 20


class IslandCameras(esper.Processor):
    def __init__(self, tuning: FollowTuning, chase: CameraTuning) -> None:
        self.tuning, self.chase = tuning, chase

    def process(self) -> None:
        camera, wake, lag = the(Camera), the(Wake), the(CameraLag)
        for entity, (_, aircraft, velocity, maneuver) in esper.get_components(
            Player, Pose, Velocity, Maneuver
        ):
            airframe = esper.try_component(entity, Airframe)
            yaw = attitude_of(aircraft.orientation).yaw
            if camera.fresh:
                delay = round(self.tuning.delay_seconds / TICK)
                wake.places = [
                    aircraft.position - velocity.linear * (ago * TICK) for ago in range(delay + 1, 0, -1)
                ]
                wake.chase_share, wake.yaw, lag.orientation = 0, yaw, aircraft.orientation
            if velocity.linear.length_squared():  # After a crash the eye stays back, to watch.
                wake.places = [*wake.places[1:], aircraft.position]
                change = TICK / self.tuning.blend_seconds
                wake.chase_share = clamp(wake.chase_share + (change if maneuver.name else -change), 0, 1)
            if not maneuver.aerobatic:  # Over the top of a loop, yaw flips.
                wake.yaw += clamp(wrapped(yaw - wake.yaw), -_TOP_TURN_RATE * TICK, _TOP_TURN_RATE * TICK)
            if camera.view == "follow":
                # In real flight the aircraft may stand still, and then leaves no wake to follow.
                camera.now = (
                    self._behind(entity, aircraft, lag) if airframe else self._follow(aircraft, wake, lag)
                )
                continue
            lag.orientation = aircraft.orientation
            if camera.view == "top":
                camera.now = Pose(
                    aircraft.position + UP * self.tuning.top_height, orientation_of(wake.yaw, -90)
                )
            elif camera.view == "cockpit":
                eye = Vector(*airframe.shape.eye) if airframe else _PILOTS_EYE
                camera.now = Pose(aircraft.position + aircraft.orientation.xform(eye), aircraft.orientation)
            else:
                offset = orientation_of(yaw).xform(_INTRO_OFFSET)
                camera.now = Pose(aircraft.position + offset, then(orientation_of(pitch=9), facing(-offset)))

    def _behind(self, entity: int, aircraft: Pose, lag: CameraLag) -> Pose:
        """Looks where the aircraft is going and not where it points, so a raised nose hides nothing."""
        if esper.component_for_entity(entity, Wheels).on_ground:
            raised = attitude_of(aircraft.orientation).pitch
        else:
            raised = clamp(esper.component_for_entity(entity, Airflow).attack, -_MOST_ATTACK, _MOST_ATTACK)
        along_path = then(orientation_of(pitch=-raised), aircraft.orientation)
        return chase_pose(Pose(aircraft.position, along_path), lag, self.chase)

    def _follow(self, aircraft: Pose, wake: Wake, lag: CameraLag) -> Pose:
        past = wake.places[0]
        eye = above_ground(Vector(past.x, aircraft.position.y, past.z))
        if not wake.chase_share:
            lag.orientation = aircraft.orientation
            return Pose(eye, facing(aircraft.position - eye))
        chase, share = chase_pose(aircraft, lag, self.chase), ease(wake.chase_share)
        orientation = slerp(facing(aircraft.position - eye), chase.orientation, share)
        return Pose(above_ground(eye + (chase.position - eye) * share), orientation)
