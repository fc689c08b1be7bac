"""The air that a battle keeps to: near the line of its route, and below the cloud."""

from components.dogfight import Battle
from components.sky import CloudDeck
from components.space import Vector, clamp
from systems.resources import optional_resource, resource

#: Metres from the route: where the game's pilots turn back, where a pilot is warned, and where one has left.
TURNING_BACK = 2300
WARNED = 3200
LEFT = 4400
#: The game's pilots keep below this in a clear sky. A person is warned at twice the height.
_CEILING = 1700
_UNDER_CLOUD = 25


def way_back(place: Vector) -> Vector:
    """The level offset to the nearest point of the route."""
    start, end = resource(Battle).plan.route
    along = end - start
    nearest = start + along * clamp((place - start).dot(along) / (along.length_squared() or 1), 0, 1)
    return Vector(nearest.x - place.x, 0, nearest.z - place.z)


def closed_deck() -> CloudDeck | None:
    deck = optional_resource(CloudDeck)
    return deck if deck and deck.cover == 1 else None


def ceiling() -> float:
    deck = closed_deck()
    return deck.base - _UNDER_CLOUD if deck else _CEILING
