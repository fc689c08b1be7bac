"""A ribbon along the ideal path, laid afresh from wherever each move begins."""

import numpy as np
from panda3d.core import LVector3f

from components.cameras import Camera
from components.contest import Contestant, Cue, Programme, Ribbon
from components.motion import Pose
from components.space import FORWARD, Vector
from game.rendering.engine.draw_order import Layer, draw_in
from game.rendering.engine.nodes import empty_node, geom_of, translucent
from game.rendering.stage import Stage
from game.world.mesh import Mesh, cut_cells, rgba
from systems.contest.moves import expected_path

#: In metres: its edges from the middle outward, and how far beneath the aircraft it lies.
_EDGES = (-7, -6.2, 6.2, 7)
_BENEATH = 5
#: It leads in over so many metres, and out over so many.
_LEAD_IN = 500
_LEAD_OUT = 120
_STEP = 20
_RAIL = rgba("#ffc238", 0.9)
_BANDS = (rgba("#ffe08a", 0.17), rgba("#ffffff", 0.06))
#: It is laid again when the speed has changed by so many metres a second.
_SPEED_STEP = 6


class RibbonView:
    def __init__(self, stage: Stage) -> None:
        self.node = empty_node("ribbon")
        self.root = stage.entity("ribbon", self.node, "plain")
        translucent(self.node)
        draw_in(self.root, Layer.RIBBON)
        self._laid: tuple[int, int, int] | None = None

    def show(self, programme: Programme, contestant: Contestant, ribbon: Ribbon, camera: Camera) -> None:
        cue = contestant.cue
        if cue is None or cue.obstacle or not ribbon.on or camera.view == "judges":
            self.root.hide()
            return
        laid = (cue.figure, cue.move, round(cue.speed / _SPEED_STEP))
        if laid != self._laid:
            self._laid = laid
            self.node.node().remove_all_geoms()
            self.node.node().add_geom(geom_of(_ribbon(programme, cue)))
        self.root.show()
        self.root.set_pos(LVector3f(*cue.place))


def _ribbon(programme: Programme, cue: Cue) -> Mesh:
    moves = programme.plans[cue.figure].moves[cue.move :]
    path, _ = expected_path(moves, cue.frame, cue.speed, programme.models)
    first = Pose(cue.frame.xform(FORWARD) * -_LEAD_IN, cue.frame)
    last = Pose(path[-1].position + path[-1].orientation.xform(FORWARD) * _LEAD_OUT, path[-1].orientation)
    poses = [first]
    for pose in (*path, last):
        start = poses[-1].position
        steps = max(round((pose.position - start).length() / _STEP), 1)
        poses += [
            Pose(start + (pose.position - start) * (at + 1) / steps, pose.orientation) for at in range(steps)
        ]
    grid = [
        [tuple(pose.position + pose.orientation.xform(Vector(x, -_BENEATH, 0))) for x in _EDGES]
        for pose in poses
    ]
    colours = np.array([(_RAIL, _BANDS[at % 2], _RAIL) for at in range(len(poses) - 1)])
    return Mesh.of(cut_cells(np.array(grid)), colours.reshape(-1, 4).repeat(2, axis=0))
