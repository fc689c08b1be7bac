"""The rendering sync: copies poses to nodes. The one place that knows Ursina's frame is left-handed."""

import math

import esper
from panda3d.core import Lens, LQuaternionf, LVector3f, NodePath

from components.camera import Camera
from components.motion import LastPose, Pose
from components.space import Quaternion, Vector, rotation, slerp, then
from components.view import Frame, Jolt, Model
from systems.phases import any_of, the

_JOLT_DECAY = 3.5
_ORIGIN_STEP = 512
#: The field of view is vertical, but a screen narrower than this sees as wide as this one would.
_NARROWEST_ASPECT = 4 / 3


def world_root(scene: NodePath) -> NodePath:
    """A mirror in z. Everything under it is placed in the game's own right-handed frame."""
    root = scene.attach_new_node("world")
    root.set_scale(1, 1, -1)
    return root


def origin_near(eye: Vector) -> Vector:
    """The GPU's 32-bit numbers step by 4 mm at 50 km, enough to shake a cockpit. So it counts from here."""
    return Vector(round(eye.x / _ORIGIN_STEP) * _ORIGIN_STEP, 0, round(eye.z / _ORIGIN_STEP) * _ORIGIN_STEP)


def between(last: Pose | LastPose, now: Pose, blend: float) -> Pose:
    position = last.position + (now.position - last.position) * blend
    if last.orientation is now.orientation:  # Integration leaves it alone for what is not turning.
        return Pose(position, now.orientation)
    return Pose(position, slerp(last.orientation, now.orientation, blend))


class RenderSync(esper.Processor):
    def __init__(self, camera_node: NodePath, lens: Lens, world: NodePath, sun: Vector) -> None:
        self.camera_node, self.lens, self.world, self.sun = camera_node, lens, world, sun

    def process(self, frame: Frame) -> None:
        camera = the(Camera)
        frame.eye = between(camera.before, camera.now, 1 if camera.cut else frame.blend)
        origin = origin_near(frame.eye.position)
        self.world.set_pos(-origin.x, 0, -origin.z)
        for _, (model, pose, last) in esper.get_components(Model, Pose, LastPose):
            if camera.view in model.hidden_in:
                model.node.hide()
                continue
            shown = between(last, pose, 1 if camera.cut else frame.blend)
            model.node.show()
            if model.pilot:
                (model.pilot.hide if camera.view == "cockpit" else model.pilot.show)()
            place, turn = shown.position - origin, shown.orientation  # Unpacking them is three times slower.
            model.node.set_pos_quat(
                (place[0], place[1], place[2]), LQuaternionf(turn[0], turn[1], turn[2], turn[3])
            )
        self._place_eye(frame, origin, camera.zoom)

    def _place_eye(self, frame: Frame, origin: Vector, zoom: float) -> None:
        orientation = _shaken(frame)
        (x, y, z), (w, i, j, k) = frame.eye.position, orientation
        # The camera is outside the mirror, so its pose is mirrored here.
        self.camera_node.set_pos_quat(LVector3f(x - origin.x, y, origin.z - z), LQuaternionf(w, -i, -j, k))
        height = (
            math.tan(math.radians(frame.field_of_view / 2)) / zoom * max(1, _NARROWEST_ASPECT / frame.aspect)
        )
        frame.focal_length = 0.5 / height
        self.lens.set_fov(*(2 * math.degrees(math.atan(side)) for side in (height * frame.aspect, height)))
        right, up, back = orientation.conjugate().xform(self.sun)
        self.world.get_parent().set_shader_inputs(
            eye=(x, y, z), seconds=frame.seconds, sun_in_view=(right, up, back)
        )


def _shaken(frame: Frame) -> Quaternion:
    jolt = any_of(Jolt)
    if jolt is None or jolt.strength < 0.01:
        return frame.eye.orientation
    jolt.strength *= math.exp(-_JOLT_DECAY * frame.step)
    wobble = Vector(*(math.sin(frame.seconds * rate) for rate in (61, 47, 37)))
    return then(rotation(wobble * jolt.strength * frame.shake), frame.eye.orientation)
