"""What happens once the skids are down: boarding, delivery, repair and rearming."""

import math

import esper

from components.combat import Guns, Health
from components.hud import Hud
from components.mission import PAD_REACH, Progress, Unit
from components.motion import Pose
from components.rotor import Cabin, Rotorcraft
from components.space import TICK
from components.tuning.heli import RotorTuning
from systems.combat.effects import emit
from systems.flight.messages import post_notice
from systems.queries import the

#: A crate cannot run to the door, so it is fetched from further off. In metres.
_DOOR_REACH, _CRATE_REACH = 4, 16


class GroundCrew(esper.Processor):
    def __init__(self, tuning: RotorTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        cabin = the(Cabin)
        for _, (craft, health, guns, pose) in esper.get_components(Rotorcraft, Health, Guns, Pose):
            if not craft.landed:
                continue
            self._board(cabin, pose)
            if abs(pose.position.x) <= PAD_REACH:
                self._service(cabin, health, guns, pose)
            craft.mass = self.tuning.mass + sum(cabin.aboard) * self.tuning.seat_mass

    def _board(self, cabin: Cabin, pose: Pose) -> None:
        for entity, (unit, place) in esper.get_components(Unit, Pose):
            gap, seats = abs(place.position.x - pose.position.x), unit.tuning.seats
            if not seats or gap > _CRATE_REACH:
                continue
            if seats > cabin.free_seats:
                post_notice(the(Hud), "No room: take these home first", 1)
            elif gap <= _DOOR_REACH or not unit.tuning.speed:
                cabin.aboard.append(seats)
                esper.delete_entity(entity, immediate=True)
                emit("pickup", pose.position)

    def _service(self, cabin: Cabin, health: Health, guns: Guns, pose: Pose) -> None:
        if cabin.aboard:
            the(Progress).delivered += len(cabin.aboard)
            post_notice(the(Hud), f"{len(cabin.aboard)} brought home", 2)
            cabin.aboard = []
            emit("pickup", pose.position)
        gun, rockets = guns.mounted
        if health.points < health.most or gun.ammo < gun.weapon.magazine:
            share = self.tuning.repair_rate * TICK
            health.points = min(health.points + health.most * share, health.most)
            gun.ammo = min(gun.ammo + math.ceil(gun.weapon.magazine * share), gun.weapon.magazine)
            if not the(Hud).notice:
                post_notice(the(Hud), "Repairing and rearming", 0.5)
        rockets.ammo = rockets.weapon.magazine
