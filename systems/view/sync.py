"""The rendering sync: copies poses to nodes, whose root mirrors them into Ursina's left-handed frame."""

import math

import esper
from panda3d.core import Lens, LQuaternionf, NodePath, PTA_float, PTA_LVecBase3f

from components.cameras import Camera
from components.motion import LastPose, Pose
from components.space import FORWARD, Quaternion, Vector, rotation, then
from components.view import CameraShake, Frame, Model
from systems.view.visibility import set_visible

_SHAKE_DECAY = 3.5
_ORIGIN_STEP = 512
#: Metres from the eye.
_IN_THE_WAY = 12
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
    start = last.orientation
    end = now.orientation
    if start is end:  # Integration leaves it alone for what is not turning.
        return Pose(position, end)
    # Over one tick's turn, a straight line is as good as the arc, and several times quicker.
    orientation = start * (1 - blend) + end * math.copysign(blend, start.dot(end))
    orientation.normalize()
    return Pose(position, orientation)


class RenderSync(esper.Processor):
    def __init__(self, camera_node: NodePath, lens: Lens, world: NodePath, sun: Vector) -> None:
        self.camera_node = camera_node
        self.lens = lens
        self.world = world
        self.sun = sun
        # Written in place: setting an input anew would make Panda3D compose every node's state again.
        self._eye, self._sun_in_view = (PTA_LVecBase3f.empty_array(1) for _ in range(2))
        self._seconds, self._blend = (PTA_float.empty_array(1) for _ in range(2))
        world.get_parent().set_shader_inputs(
            eye=self._eye, sun_in_view=self._sun_in_view, seconds=self._seconds, blend=self._blend
        )
        self._origin = Vector(0)
        self._lens_shape = (0.0, 0.0, 0.0)

    def process(self, frame: Frame) -> None:
        camera = esper.component_for_entity(frame.seat, Camera)
        blend = 1 if camera.cut else frame.blend
        view = camera.view
        frame.eye = between(camera.before, camera.now, blend)
        frame.pilot = esper.component_for_entity(frame.seat, Pose).position
        if (origin := origin_near(frame.eye.position)) != self._origin:
            self._origin = origin
            self.world.set_pos(-origin.x, 0, -origin.z)
        for _, (model, pose, last) in esper.get_components(Model, Pose, LastPose):
            model.shown = shown = between(last, pose, blend)
            if model.hidden_in:
                set_visible(model.node, view not in model.hidden_in)
            elif model.makes_way:
                set_visible(model.node, (shown.position - frame.eye.position).length() >= _IN_THE_WAY)
            place, turn = shown.position - origin, shown.orientation  # Unpacking them is three times slower.
            model.node.set_pos_quat(
                (place[0], place[1], place[2]), LQuaternionf(turn[0], turn[1], turn[2], turn[3])
            )
        self._place_eye(frame, origin)
        self._shape_lens(frame, camera.zoom)
        self._seconds[0] = frame.seconds
        self._blend[0] = frame.blend

    def _place_eye(self, frame: Frame, origin: Vector) -> None:
        eye = frame.eye.position
        turn = _shaken(frame)
        # The camera is outside the mirror, so its pose is mirrored here.
        self.camera_node.set_pos_quat(
            (eye.x - origin.x, eye.y, origin.z - eye.z), LQuaternionf(turn[0], -turn[1], -turn[2], turn[3])
        )
        sun = turn.conjugate().xform(self.sun)
        self._eye[0] = (eye.x, eye.y, eye.z)
        self._sun_in_view[0] = (sun.x, sun.y, sun.z)

    def _shape_lens(self, frame: Frame, zoom: float) -> None:
        widening = max(1, _NARROWEST_ASPECT / frame.aspect)
        height = math.tan(math.radians(frame.field_of_view / 2)) / zoom * widening
        frame.focal_length = 0.5 / height
        if (shape := (height, frame.aspect, frame.shift)) != self._lens_shape:
            self._lens_shape = shape
            self.lens.set_fov(
                *(2 * math.degrees(math.atan(side)) for side in (height * frame.aspect, height))
            )
            self.lens.set_film_offset(-frame.shift * self.lens.get_film_size().x, 0)


def _shaken(frame: Frame) -> Quaternion:
    shake = esper.component_for_entity(frame.seat, CameraShake)
    if shake.strength < 0.01:
        return frame.eye.orientation
    shake.strength *= math.exp(-_SHAKE_DECAY * frame.step)
    wobble = Vector(*(math.sin(frame.seconds * rate) for rate in (61, 47, 37)))
    return then(rotation(wobble * shake.strength * frame.shake), frame.eye.orientation)


def in_sight(frame: Frame, centre: Vector, radius: float) -> bool:
    """False only if all of a ball lies outside the cone around the screen's corners."""
    offset = centre - frame.eye.position
    gaze = frame.eye.orientation.xform(FORWARD)
    spread = math.hypot(frame.aspect * (1 + 2 * frame.shift), 1) / 2 / frame.focal_length
    return offset.cross(gaze).length() < offset.dot(gaze) * spread + radius * math.hypot(1, spread)
