"""Aircraft in a fight: a lost wing, vapour from the tips in a hard turn, and the sound of one going by."""

import math
from collections.abc import Callable

import esper
import numpy as np
from panda3d.core import NodePath

from components.combat import Health
from components.dogfight import FIGHTERS, Combatant, Entry, Harm
from components.motion import Pose, Velocity
from components.space import GRAVITY, Vector
from components.terrain import Floats
from components.view import Frame, Model
from systems.view.sound import Speaker, heard_at

#: A trail has so many points, this many seconds apart.
TRAIL_POINTS = 26
_TRAIL_STEP = 0.07
#: Vapour begins at the first of these many g, and is thickest at the second.
_VAPOUR_LOADS = (2.2, 5)
_HEARD_WITHIN = 400


class LostWings(esper.Processor):
    """Puts a maimed model in the whole one's place. A replay may go back to before that."""

    def __init__(self, maimed: Callable[[int, int], NodePath]) -> None:
        """`maimed` takes an entity, and the side that it has lost."""
        self.maimed = maimed
        self._shown: dict[int, NodePath] = {}

    def process(self, frame: Frame) -> None:
        for entity, (harm, model) in esper.get_components(Harm, Model):
            if harm.lost_wing and entity not in self._shown:
                model.node.get_children().stash()
                self._shown[entity] = self.maimed(entity, harm.lost_wing).copy_to(model.node)
            elif not harm.lost_wing and entity in self._shown:
                self._shown.pop(entity).remove_node()
                model.node.unstash_all()


class VapourTrails(esper.Processor):
    """Keeps each wing tip's last places, with how thick its vapour was there."""

    def __init__(self, tips: dict[str, Vector], most: int, draw: Callable[[Floats], None]) -> None:
        """`tips` has each sort's right one. `draw` takes places and thickness, by tip and then by point."""
        self.tips = tips
        self.draw = draw
        self._points = np.zeros((2 * most, TRAIL_POINTS, 4), np.float32)
        self._slots: dict[int, int] = {}
        self._step = 0

    def process(self, frame: Frame) -> None:
        points = self._points
        step = math.floor(frame.seconds / _TRAIL_STEP)
        found = [
            each for each in esper.get_components(Combatant, Model, Velocity) if each[1][0].sort in FIGHTERS
        ]
        slots = {entity: slot for slot, (entity, _) in enumerate(sorted(found)[: len(points) // 2])}
        if slots != self._slots or not 0 <= step - self._step < TRAIL_POINTS:
            self._move_to(slots, keep=0 <= step - self._step < TRAIL_POINTS)
        if step != self._step:
            points[:, 1:] = points[:, :-1]
            self._step = step
        heads = [(0.0, 0.0, 0.0, 0.0)] * len(points)
        for entity, (combatant, model, velocity) in found:
            load = abs(math.radians(velocity.angular.x)) * velocity.linear.length() / GRAVITY
            if entity in slots:
                thickness = (load - _VAPOUR_LOADS[0]) / (_VAPOUR_LOADS[1] - _VAPOUR_LOADS[0])
                tip = self.tips[combatant.sort]
                for side, own in enumerate((tip, Vector(-tip.x, tip.y, tip.z))):
                    place = model.shown.position + model.shown.orientation.xform(own)
                    heads[2 * slots[entity] + side] = (
                        place.x,
                        place.y,
                        place.z,
                        thickness * (not combatant.fate),
                    )
        points[:, 0] = heads
        self.draw(points)

    def _move_to(self, slots: dict[int, int], keep: bool) -> None:
        """A new trail has no thickness until it has been laid."""
        before = self._points.copy()
        self._points[..., 3] = -np.inf
        for entity in slots.keys() & self._slots.keys() if keep else ():
            old = 2 * self._slots[entity]
            self._points[2 * slots[entity] : 2 * slots[entity] + 2] = before[old : old + 2]
        self._slots = slots


class PassingEngines(esper.Processor):
    """The nearest other aircraft is heard from where it is."""

    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker

    def process(self, frame: Frame) -> None:
        eye = frame.eye.position
        others = [
            ((pose.position - eye).length(), entity, pose, velocity)
            for entity, (_, _, pose, velocity) in esper.get_components(Entry, Health, Pose, Velocity)
            if velocity.linear.length_squared()
        ]
        if frame.step and others and min(others)[0] < _HEARD_WITHIN:
            _, _, pose, velocity = min(others)
            motion = velocity.linear - esper.component_for_entity(frame.seat, Velocity).linear
            heard = frame.eye.orientation.conjugate().xform(motion * 0.5)
            self.speaker.sustain_at("engine", 0, heard_at(frame, pose.position), heard)
