"""Telling the actors that are moved here from those that another machine moves."""

import esper

from components.network import Remote


def is_remote(entity: int) -> bool:
    return esper.has_component(entity, Remote)


def ticks_flown(entity: int) -> float:
    """How far its own clock has moved in this tick. A remote one's may lag, and then catch up."""
    remote = esper.try_component(entity, Remote)
    return remote.ticks_flown if remote else 1


def local[T](found: list[tuple[int, T]]) -> list[tuple[int, T]]:
    """A query's result, less the remote actors."""
    if not esper.get_component(Remote):
        return found
    return [each for each in found if not esper.has_component(each[0], Remote)]
