"""What happens once the skids are down: boarding, delivery, repair and rearming."""

import math

import esper

from components.combat import Guns, Health
from components.heli import Cabin, Rotorcraft
from components.hud import Hud, Message
from components.missions import PAD_REACH, MissionState, Unit
from components.motion import Pose
from components.space import TICK
from components.tuning.heli import RotorTuning
from systems.effects import add_effect
from systems.resources import resource
from systems.seats.hud import notify

#: A crate cannot run to the door, so it is fetched from further off. In metres.
_DOOR_REACH = 4
_CRATE_REACH = 16


class GroundCrew(esper.Processor):
    def __init__(self, tuning: RotorTuning) -> None:
        self.tuning = tuning

    def process(self) -> None:
        # The first pilot has the first choice of those who are waiting.
        for pilot, (craft, health, guns, pose) in sorted(
            esper.get_components(Rotorcraft, Health, Guns, Pose)
        ):
            if not craft.landed:
                continue
            cabin = esper.component_for_entity(pilot, Cabin)
            self._board(pilot, cabin, pose)
            if abs(pose.position.x) <= PAD_REACH:
                self._unload(pilot, cabin, pose)
                self._service(pilot, health, guns)
            craft.mass = self.tuning.mass + sum(cabin.aboard) * self.tuning.seat_mass

    def _board(self, pilot: int, cabin: Cabin, pose: Pose) -> None:
        for entity, (unit, place) in sorted(esper.get_components(Unit, Pose)):
            gap = abs(place.position.x - pose.position.x)
            seats = unit.tuning.seats
            if not seats or gap > _CRATE_REACH:
                continue
            if seats > cabin.free_seats:
                notify(pilot, Message("no_room"), 1)
            elif gap <= _DOOR_REACH or not unit.tuning.speed:
                cabin.aboard.append(seats)
                esper.delete_entity(entity, immediate=True)
                add_effect("pickup", pose.position)

    def _unload(self, pilot: int, cabin: Cabin, pose: Pose) -> None:
        if cabin.aboard:
            resource(MissionState).delivered += len(cabin.aboard)
            notify(pilot, Message("delivered", count=len(cabin.aboard)), 2)
            cabin.aboard = []
            add_effect("pickup", pose.position)

    def _service(self, pilot: int, health: Health, guns: Guns) -> None:
        gun, rockets = guns.mounted
        if health.points < health.most or gun.ammo < gun.weapon.magazine:
            share = self.tuning.repair_rate * TICK
            health.points = min(health.points + health.most * share, health.most)
            gun.ammo = min(gun.ammo + math.ceil(gun.weapon.magazine * share), gun.weapon.magazine)
            hud = esper.try_component(pilot, Hud)
            if hud and not hud.notice:
                notify(pilot, Message("servicing"), 0.5)
        rockets.ammo = rockets.weapon.magazine
