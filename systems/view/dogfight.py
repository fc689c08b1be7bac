"""Aircraft in a fight: a lost wing, vapour from the tips in a hard turn, and the sound of one going by."""

import math
from collections.abc import Callable

import esper
import numpy as np
from panda3d.core import NodePath

from components.combat import Health
from components.dogfight import Combatant, Entry, Harm
from components.motion import Pose, Velocity
from components.pilots import Pilot
from components.space import GRAVITY, Vector
from components.terrain import Floats
from components.view import Frame, Model
from systems.view.sound import Speaker, heard_at

#: A trail has so many points, this many seconds apart.
TRAIL_POINTS = 19
_TRAIL_STEP = 0.1
#: Vapour begins at the first of these many g, and is thickest at the second.
_VAPOUR_LOADS = (2.2, 5)
_NO_TRAILS = np.zeros((0, TRAIL_POINTS, 4), np.float32)
_HEARD_WITHIN = 400


class LostWings(esper.Processor):
    """Puts a model without its wing in the whole one's place. A replay may go back to before that."""

    def __init__(self, without_wing: Callable[[int, int], NodePath]) -> None:
        """`without_wing` takes an entity, and the side that it has lost."""
        self.without_wing = without_wing
        self._shown: dict[int, NodePath] = {}

    def process(self, frame: Frame) -> None:
        for entity, (harm, model) in esper.get_components(Harm, Model):
            if harm.lost_wing and entity not in self._shown:
                model.node.get_children().stash()
                self._shown[entity] = self.without_wing(entity, harm.lost_wing).copy_to(model.node)
            elif not harm.lost_wing and entity in self._shown:
                self._shown.pop(entity).remove_node()
                model.node.unstash_all()


class VapourTrails(esper.Processor):
    """Keeps each wing tip's last places, with how thick its vapour was there."""

    def __init__(self, tips: dict[str, Vector], draw: Callable[[Floats], None], are_near: bool) -> None:
        """`tips` has each sort's right one. `draw` takes places and thickness, by tip and then by point.

        The pilots' trails are near, and keep up with their tips in every frame. The others' grow in steps.
        """
        self.tips = tips
        self.draw = draw
        self.are_near = are_near
        self._trails: dict[int, Floats] = {}
        self._step = 0

    def process(self, frame: Frame) -> None:
        step = math.floor(frame.seconds / _TRAIL_STEP)
        if step == self._step and not self.are_near:
            return
        before = self._trails
        is_unbroken = 0 <= step - self._step < TRAIL_POINTS  # A replay may have jumped.
        self._trails = {}
        for entity, (combatant, _, model, velocity) in esper.get_components(
            Combatant, Health, Model, Velocity
        ):
            if combatant.sort in self.tips and esper.has_component(entity, Pilot) == self.are_near:
                trail = before.get(entity) if is_unbroken else None
                if (grown := self._grown(trail, step, combatant.sort, model.shown, velocity)) is not None:
                    self._trails[entity] = grown
        self._step = step
        if before or self._trails:
            self.draw(np.concatenate([_NO_TRAILS, *self._trails.values()]))

    def _grown(
        self, trail: Floats | None, step: int, sort: str, pose: Pose, velocity: Velocity
    ) -> Floats | None:
        """None where there is nothing to see."""
        load = abs(math.radians(velocity.angular.x)) * velocity.linear.length() / GRAVITY
        thickness = (load - _VAPOUR_LOADS[0]) / (_VAPOUR_LOADS[1] - _VAPOUR_LOADS[0])
        if thickness <= 0 and (trail is None or (step != self._step and trail[0, :, 3].max() <= 0)):
            return None
        if trail is None:
            trail = np.zeros((2, TRAIL_POINTS, 4), np.float32)
        elif step != self._step:
            trail[:, 1:] = trail[:, :-1]
        tip = self.tips[sort]
        for side, own in enumerate((tip, Vector(-tip.x, tip.y, tip.z))):
            place = pose.position + pose.orientation.xform(own)
            trail[side, 0] = place.x, place.y, place.z, thickness
        return trail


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
