"""The inside of the seat's aircraft, which takes the place of its outside in the cockpit view."""

import esper
from panda3d.core import LQuaternionf, LVector3f, NodePath

from components.cameras import BIPLANE_EYE, GAZE_TILT
from components.real_flight import Airframe, Stress
from components.space import FORWARD, Triple, Vector, orientation_of
from components.view import Frame, Model
from game.features.cameras.panel import Panel
from game.features.paint import worn_livery
from game.rendering.aircraft import assembled
from game.rendering.engine.nodes import node_of, translucent
from game.rendering.stage import Stage, View
from game.world.machines import cabins
from game.world.mesh import Mesh
from systems.view.cockpit import CockpitControls, is_inside, readings_of

#: The instruments lie this many metres in front of the panel, so that the depth test tells them apart.
_PROUD = 0.002
#: At night: the share of their colour that the cabin's lamp gives the controls, and the dials' tint.
_LAMP = 0.22
_NIGHT_TINT = Vector(1, 0.83, 0.62)


class _Cabin:
    def __init__(self, stage: Stage, machine: NodePath) -> None:
        airframe = esper.try_component(stage.seat, Airframe)
        eye = airframe.shape.eye if airframe else BIPLANE_EYE
        model = airframe.shape.model if airframe else "biplane"
        livery = airframe.livery if airframe else worn_livery(stage.setup)
        self.root = assembled(stage, stage.seat, cabins.from_inside(model, livery, eye))
        self.root.reparent_to(machine)
        self._at_eye = self.root.attach_new_node("eye")
        self._at_eye.set_pos(eye)
        self._at_eye.set_shader_input("glow", _LAMP * stage.weather.darkness)
        left, up, aft = cabins.PEDAL_PLACE
        self.controls = CockpitControls(
            self._part(cabins.stick(), cabins.STICK_PIVOT),
            (self._part(cabins.pedal(), (left, up, aft)), self._part(cabins.pedal(), (-left, up, aft))),
            self._part(cabins.throttle(), cabins.THROTTLE_PIVOT),
        )
        self.panel = Panel(stage, self._panel_node(stage), airframe)

    def _part(self, mesh: Mesh, place: Triple) -> NodePath:
        node = node_of(mesh)
        node.reparent_to(self._at_eye)
        node.set_pos(place)
        return node

    def _panel_node(self, stage: Stage) -> NodePath:
        node = translucent(self._at_eye.attach_new_node("panel"))
        gaze = orientation_of(pitch=-GAZE_TILT)
        middle = gaze.xform(FORWARD) * (cabins.PANEL_DISTANCE - _PROUD)
        node.set_pos_quat(LVector3f(*middle), LQuaternionf(*gaze))
        node.set_scale(cabins.PANEL_UNIT)
        node.set_shader(stage.window.shader("plain"))
        node.set_bin("unsorted", 0)  # Layer over layer, as the HUD is drawn.
        tint = Vector(1) + (_NIGHT_TINT - Vector(1)) * stage.weather.darkness
        node.set_color_scale(tint.x, tint.y, tint.z, 1)
        return node


class Cockpit(esper.Processor):
    """The cabin is built when it is first sat in."""

    def __init__(self, stage: Stage, machine: NodePath, outside: NodePath) -> None:
        self.stage = stage
        self.machine = machine
        self.outside = outside
        self._cabin: _Cabin | None = None

    def process(self, frame: Frame) -> None:
        hints = self.stage.hints
        inside = is_inside(frame)
        if inside and self._cabin is None:
            self._cabin = _Cabin(self.stage, self.machine)
        if self._cabin is None:
            return
        if inside != hints.has_panel:
            hints.has_panel = inside
            (self._cabin.root if inside else self.outside).show()
            (self.outside if inside else self._cabin.root).hide()
        if inside:
            self._cabin.controls.process(frame)
            self._cabin.panel.show(readings_of(frame.seat), esper.try_component(frame.seat, Stress))


def _show(stage: Stage) -> None:
    model = esper.try_component(stage.seat, Model)
    if model and model.outside:
        stage.systems.append(Cockpit(stage, model.node, model.outside))


VIEW = View(world=_show)
