"""A player's copy of a round. It flies their own aircraft at once, and follows everything else."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import esper

from components.combat import Hit
from components.hud import Gauge, Hud, verbatim
from components.network import Player, Remote, Rulings, Sample, Strike
from components.pilots import Actor
from components.space import TICKS_PER_SECOND, Triple
from game.network.messages import Lobby, News
from game.network.shared_session import SharedSession
from game.rounds.core import RecordedMessages
from game.rounds.mode import Mode
from game.rounds.replays.replay import known_messages
from game.rounds.replays.values import checked
from game.rounds.setup import Setup
from systems.events import events
from systems.network.following import SEND_TICKS, add_sample, place_as
from systems.network.sampling import sample_of
from systems.phases import remove_systems
from systems.remote import is_remote
from systems.resources import resource
from systems.respawn import has_spawned

#: An actor that has left the host's world is still being followed here, so it stays for so many ticks.
_STAYING_TICKS = TICKS_PER_SECOND // 2
_MOST_ACTORS = 100


class GuestRound(SharedSession):
    def __init__(self, mode: Mode, setup: Setup, number: int) -> None:
        super().__init__(mode, setup, number)
        remove_systems(self.together.host_systems)
        for entity, actor in esper.get_component(Actor):
            if actor.role in self.together.arrivals:
                esper.delete_entity(entity, immediate=True)
        self.own = self.pilots[self.first_seat]
        self.is_watching = is_remote(self.own)
        #: It waits after its first tick until the host says go.
        self.is_running = False
        self.is_over = False
        #: For the client to send. The first is at the start, from which a race is timed.
        self.samples = [] if self.is_watching else [sample_of(self.own, 0)]
        self.claims: list[tuple[int, Triple]] = []
        self._life = 0
        self._gauges: tuple[Gauge, ...] = ()
        #: By the host's serial numbers. One that has been announced is made at its first sample.
        self._entities = {esper.component_for_entity(each, Actor).serial: each for each in self.pilots}
        self._announced: dict[int, tuple[str, str]] = {}
        self._leaving: dict[int, int] = {}
        self._notes: defaultdict[int, dict[str, Any]] = defaultdict(dict)
        channels = (*self.together.public_channels, *self.together.private_channels)
        self._channels = {channel.name: channel for channel in channels}

    def advance(self, frame_seconds: float) -> int:
        if self.is_running or not self.clock.ticks:
            return super().advance(frame_seconds if self.is_running else 0)
        return 0

    @property
    def pace(self) -> float:
        return self.is_running

    def take_over(self, start: Sample) -> None:
        """An aircraft that is in flight already."""
        self.activate()
        self.samples.clear()
        place_as(self.own, start)
        self.together.taken_over(self.own)

    def count_down(self, seconds: float) -> None:
        self.is_running = seconds <= 0
        if not self.is_running:
            flier = f"{self.setup.pilots[self.first_seat].name} flies" if self.is_watching else "Your turn"
            words = flier if self.together.in_turns else "Go"
            self.seated(Hud).message = verbatim(f"{words} in {math.ceil(seconds)}")

    def tick(self) -> None:
        super().tick()
        self._write_notes()
        self._let_leave()
        self.seated(Hud).gauges += self._gauges
        if self.is_watching:
            return
        self._life += has_spawned(self.own)
        serials = {entity: serial for serial, entity in self._entities.items()} if events(Strike) else {}
        for strike in events(Strike):
            if strike.shooter == self.own and strike.target in serials:
                x, y, z = (round(part, 2) for part in strike.place)
                self.claims.append((serials[strike.target], (x, y, z)))
        if self.clock.ticks % SEND_TICKS == 0 or has_spawned(self.own):
            self.samples.append(sample_of(self.own, self.clock.ticks, self._life))

    def follow_lobby(self, lobby: Lobby) -> None:
        self.activate()
        members = lobby.members
        players = {member.slot: Player(member.name, member.colour) for member in members}
        stand_in = Player("", 0) if self.together.stand_in else None
        for slot, entity in enumerate(self.pilots):
            if player := players.get(slot, stand_in):
                esper.add_component(entity, player)
            else:
                esper.try_remove_component(entity, Player)
        scores = {each.slot: each.standing for each in members if each.standing and each.slot is not None}
        self._gauges = ()
        if self.is_watching:
            self._gauges = (Gauge("WATCHING", self.setup.pilots[self.first_seat].name),)
        elif len(set(scores.values())) > 1 and (own := scores.get(self.first_seat)):
            ahead = sum(other > own for other in scores.values())
            self._gauges = (Gauge("PLACE", f"{ahead + 1} of {len(scores)}"),)
        if lobby.seconds_left is not None:
            self._gauges += (Gauge("ENDS IN", f"{lobby.seconds_left} s"),)

    def take_samples(self, samples: Sequence[tuple[int, Sample]]) -> None:
        self.activate()
        for serial, sample in samples:
            if serial in self._announced:
                self._make(serial, sample)
            if (entity := self._entity(serial)) and (remote := esper.try_component(entity, Remote)):
                add_sample(remote, sample)

    def take_news(self, news: News) -> None:
        """Raises `ValueError` for a note that does not fit its channel."""
        self.activate()
        for serial, role, sort in news.arrivals:
            has_room = len(self._entities) + len(self._announced) < _MOST_ACTORS
            if role in self.together.arrivals and serial not in self._entities and has_room:
                self._announced[serial] = (role, sort)
        for serial in news.departures:
            self._announced.pop(serial, None)
            if (entity := self._entities.get(serial)) and entity not in self.pilots:
                self._leaving[serial] = self.clock.ticks + _STAYING_TICKS
        for target, shooter, damage, spot in news.hits:
            if entity := self._entity(target):
                resource(Rulings).hits.append(Hit(entity, self._entity(shooter), damage, spot))
        for serial, name, value in news.notes:
            if (channel := self._channels.get(name)) and (
                serial in self._entities or serial in self._announced
            ):
                value = checked(channel.shape, value, name)
                is_worded = channel.shape is RecordedMessages
                self._notes[serial][name] = known_messages(value, self.mode) if is_worded else value

    def forget_arrivals(self) -> None:
        """After a drop the host announces again those that are still there."""
        self._announced.clear()
        self._leaving |= {serial: 0 for serial, entity in self._entities.items() if entity not in self.pilots}
        self.activate()
        self._let_leave()

    def _entity(self, serial: int | None) -> int:
        """0 for one that is not here."""
        entity = self._entities.get(-1 if serial is None else serial, 0)
        return entity if esper.entity_exists(entity) else 0

    def _make(self, serial: int, sample: Sample) -> None:
        role, sort = self._announced.pop(serial)
        if entity := self.together.arrivals[role](sort):
            self._entities[serial] = entity
            esper.add_component(entity, Remote())
            place_as(entity, sample)

    def _write_notes(self) -> None:
        """After the tick in which the hits that came with them have done their damage."""
        for serial in self._notes.keys() - self._announced.keys():
            entity = self._entity(serial)
            for name, value in self._notes.pop(serial).items():
                if entity and esper.has_component(entity, self._channels[name].holder):
                    self._channels[name].write(entity, value)

    def _let_leave(self) -> None:
        for serial in [serial for serial, tick in self._leaving.items() if tick <= self.clock.ticks]:
            if entity := self._entity(serial):
                esper.delete_entity(entity, immediate=True)
            del self._leaving[serial], self._entities[serial]
