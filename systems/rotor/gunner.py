"""The one fire button: the gun finds the nearest enemy, on the ground or in the air."""

import esper

from components.actions import Actions
from components.combat import Guns, Health, Team
from components.mission import Unit
from components.motion import Pose, Velocity
from components.rotor import Rotorcraft
from components.space import Vector
from components.touch import DragStick, Screen
from systems.combat.geometry import lead
from systems.queries import the


class DoorGunner(esper.Processor):
    def __init__(self, reach: float) -> None:
        self.reach = reach

    def process(self) -> None:
        actions, drag = the(Actions), the(DragStick)
        firing = (
            "fire" in actions.pressed
            or "fire" in actions.held
            or "fire" in the(Screen).fingers_on_buttons.values()
        )
        # A finger that is steering cannot also press the button, so the gun then fires for it.
        steering = drag.finger is not None and drag.dragged
        if not (firing or steering):
            return
        for _, (craft, guns, pose) in esper.get_components(Rotorcraft, Guns, Pose):
            gun, rockets = guns.mounted
            enemies = [
                ((place.position - pose.position).length(), entity, unit, place, motion)
                for entity, (unit, health, place, motion) in esper.get_components(
                    Unit, Health, Pose, Velocity
                )
                if health.team == Team.THEIRS and abs(place.position.x - pose.position.x) < self.reach
            ]
            if not enemies or (nearest := min(enemies))[0] > self.reach:
                gun.pulled, gun.aim = firing, Vector(craft.facing, -0.3, 0)
                continue
            _, rockets.target, unit, place, motion = nearest
            gun.pulled, rockets.pulled = True, unit.tuning.armoured
            gun.aim = rockets.aim = lead(gun.weapon, place.position - pose.position, motion.linear)
