"""The follow, top and cockpit views of a hand-flown aircraft, and the close-up behind a menu."""

import esper

from components.aerobatics import Maneuver
from components.cameras import BIPLANE_EYE, GAZE_TILT, Camera, CameraLag, CameraTrail, Head
from components.motion import Pose, Velocity
from components.real_flight import Airflow, Airframe, Wheels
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
from components.tuning.cameras import CameraTuning
from systems.aerobatics.easing import ease
from systems.cameras.flight import above_ground, chase_pose

_INTRO_OFFSET = Vector(12.5, 2.6, -6.5)
_TOP_TURN_RATE = 90
_MOST_ATTACK = 20


class FollowCameras(esper.Processor):
    def __init__(self, tuning: CameraTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        for entity, (camera, trail, lag, aircraft) in esper.get_components(
            Camera, CameraTrail, CameraLag, Pose
        ):
            camera.zoom = 1  # The view of a crash may have left it narrowed.
            motion = esper.component_for_entity(entity, Velocity).linear
            yaw = attitude_of(aircraft.orientation).yaw
            if camera.fresh:
                self._lay_trail(trail, aircraft, motion, yaw)
                lag.orientation = aircraft.orientation
            self._extend_trail(trail, aircraft, motion, yaw, esper.try_component(entity, Maneuver))
            airframe = esper.try_component(entity, Airframe)
            if camera.view == "cockpit":
                lag.orientation = aircraft.orientation
                camera.now = self._seated(
                    aircraft, airframe, esper.component_for_entity(entity, Head), camera.cut
                )
            elif camera.view != "follow":
                lag.orientation = aircraft.orientation
                camera.now = self._rigid(camera.view, aircraft, trail, yaw)
            elif airframe:  # In real flight the aircraft may stand still, and then leaves no trail to follow.
                camera.now = self._behind(entity, aircraft, lag)
            else:
                camera.now = self._follow(aircraft, trail, lag)

    def _lay_trail(self, trail: CameraTrail, aircraft: Pose, motion: Vector, yaw: float) -> None:
        delay = round(self.tuning.follow.delay_seconds / TICK)
        trail.places = [aircraft.position - motion * (ago * TICK) for ago in range(delay + 1, 0, -1)]
        trail.chase_share = 0
        trail.yaw = yaw

    def _extend_trail(
        self, trail: CameraTrail, aircraft: Pose, motion: Vector, yaw: float, maneuver: Maneuver | None
    ) -> None:
        if motion.length_squared():  # After a crash the eye stays back, to watch.
            trail.places = [*trail.places[1:], aircraft.position]
            change = TICK / self.tuning.follow.blend_seconds
            in_figure = maneuver and maneuver.name
            trail.chase_share = clamp(trail.chase_share + (change if in_figure else -change), 0, 1)
        if not (maneuver and maneuver.aerobatic):  # Over the top of a loop, yaw flips.
            trail.yaw += clamp(wrapped(yaw - trail.yaw), -_TOP_TURN_RATE * TICK, _TOP_TURN_RATE * TICK)

    def _seated(self, aircraft: Pose, airframe: Airframe | None, head: Head, is_cut: bool) -> Pose:
        share = 1 if is_cut else min(TICK / self.tuning.head.lag_seconds, 1)
        right, up = head.shown
        head.shown = (right + (head.right - right) * share, up + (head.up - up) * share)
        gaze = orientation_of(-head.shown[0], head.shown[1] - GAZE_TILT)
        eye = Vector(*(airframe.shape.eye if airframe else BIPLANE_EYE))
        return Pose(aircraft.position + aircraft.orientation.xform(eye), then(gaze, aircraft.orientation))

    def _rigid(self, view: str, aircraft: Pose, trail: CameraTrail, yaw: float) -> Pose:
        if view == "top":
            return Pose(
                aircraft.position + UP * self.tuning.follow.top_height, orientation_of(trail.yaw, -90)
            )
        offset = orientation_of(yaw).xform(_INTRO_OFFSET)
        return Pose(aircraft.position + offset, then(orientation_of(pitch=9), facing(-offset)))

    def _behind(self, entity: int, aircraft: Pose, lag: CameraLag) -> Pose:
        """Looks where the aircraft is going and not where it points, so a raised nose hides nothing."""
        if esper.component_for_entity(entity, Wheels).on_ground:
            raised = attitude_of(aircraft.orientation).pitch
        else:
            raised = clamp(esper.component_for_entity(entity, Airflow).attack, -_MOST_ATTACK, _MOST_ATTACK)
        along_path = then(orientation_of(pitch=-raised), aircraft.orientation)
        return chase_pose(Pose(aircraft.position, along_path), lag, self.tuning.real_chase)

    def _follow(self, aircraft: Pose, trail: CameraTrail, lag: CameraLag) -> Pose:
        past = trail.places[0]
        eye = above_ground(Vector(past.x, aircraft.position.y, past.z))
        if not trail.chase_share:
            lag.orientation = aircraft.orientation
            return Pose(eye, facing(aircraft.position - eye))
        chase = chase_pose(aircraft, lag, self.tuning.chase)
        share = ease(trail.chase_share)
        orientation = slerp(facing(aircraft.position - eye), chase.orientation, share)
        return Pose(above_ground(eye + (chase.position - eye) * share), orientation)
