"""Finds the model that an aircraft is drawn with."""

from collections.abc import Callable
from contextlib import suppress

from components.liveries import Livery
from components.real_flight import Airframe
from game.errors import UserError
from game.world.cache import cached
from game.world.machines.aerobat import aerobat
from game.world.machines.airframe import Aircraft
from game.world.machines.biplane import biplane
from game.world.machines.bomber import bomber
from game.world.machines.climber import climber
from game.world.machines.glider import glider
from game.world.machines.imported import imported
from game.world.machines.trainer import trainer
from game.world.machines.turner import turner
from systems.real_flight.wheels import resting_pitch, standing_height

#: Those that an aircraft's file may name.
BUILT_IN: dict[str, Callable[[Livery], Aircraft]] = {
    "trainer": trainer,
    "biplane": biplane,
    "aerobat": lambda livery: aerobat(livery, close_up=True),
    "glider": glider,
}
#: With the warplanes, which are not made to land.
MODELS = BUILT_IN | {"turner": turner, "climber": climber, "bomber": bomber}


@cached
def model_of(airframe: Airframe | None) -> Aircraft:
    """What flies with no airframe is the biplane. A built-in model stands in for a file that is not here."""
    if airframe is None:
        return biplane()
    if airframe.model_file is None:
        return MODELS[airframe.shape.model](airframe.livery)
    pitch = resting_pitch(airframe.shape)
    stance = (pitch, standing_height(airframe.shape, pitch))
    with suppress(UserError):
        return imported(airframe.model_file, airframe.wing.span, stance, airframe.livery)
    return BUILT_IN[airframe.shape.model](airframe.livery).standing_at(stance[1])
