"""A figure that reads its aircraft's components, and has an entity of its own fly a maneuver."""

from copy import deepcopy
from dataclasses import dataclass

import esper

from systems.maneuvers import Flight, Maneuver, ManeuverSystem, Pose, Velocity


@dataclass
class Companion:
    entity: int | None = None


class Relay(ManeuverSystem):
    name = "relay"
    message = "Relay"
    duration = 2

    def fly(self, flight: Flight) -> None:
        pose = esper.component_for_entity(flight.entity, Pose)
        velocity = esper.component_for_entity(flight.entity, Velocity)
        companion = flight.state(Companion)
        if companion.entity is None:
            maneuver = Maneuver()
            maneuver.requested = "sidestep"
            companion.entity = esper.create_entity(deepcopy(pose), deepcopy(velocity), maneuver)
        if flight.progress == 0.75:
            gap = esper.component_for_entity(companion.entity, Pose).position - pose.position
            flight.say(f"Companion {gap.y:.1f} m up, at {velocity.linear.length():.0f} m/s")
        if flight.progress == 1:
            esper.delete_entity(companion.entity)
