"""Keeps what each player has been told of a round, and gives what is new to them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import esper

from components.combat import Hit
from components.pilots import Actor
from components.replays import Channel
from game.network.messages import News

#: By an actor's serial number and a channel's name.
type Notes = dict[tuple[int, str], Any]
type HitRow = tuple[int, int | None, float, tuple[float, float, float]]


def serial_of(entity: int) -> int:
    return esper.component_for_entity(entity, Actor).serial


def notes_on(entities: Sequence[int], channels: Sequence[Channel]) -> Notes:
    return {
        (serial_of(entity), channel.name): channel.read(entity)
        for channel in channels
        for entity in entities
        if esper.has_component(entity, channel.holder)
    }


def hit_rows(hits: Sequence[Hit]) -> Iterator[HitRow]:
    for hit in hits:
        if esper.entity_exists(hit.target):
            shooter = serial_of(hit.shooter) if esper.entity_exists(hit.shooter) else None
            x, y, z = (round(part, 2) for part in hit.place)
            yield serial_of(hit.target), shooter, hit.damage, (x, y, z)


class SentState:
    """What one player has been sent, so that only changes need follow."""

    def __init__(self) -> None:
        self._actors: set[int] = set()
        self._notes: Notes = {}

    def news(self, round_: int, actors: Mapping[int, Actor], hits: list[HitRow], notes: Notes) -> News | None:
        """`actors` are those that come and go, by serial number."""
        arrivals = [
            (serial, actors[serial].role, actors[serial].sort) for serial in actors.keys() - self._actors
        ]
        departures = list(self._actors - actors.keys())
        changed = [
            (*key, value)
            for key, value in notes.items()
            if key not in self._notes or self._notes[key] != value
        ]
        self._actors = set(actors)
        self._notes = notes
        if not (arrivals or departures or hits or changed):
            return None
        return News(round_, sorted(arrivals), departures, hits, changed)
