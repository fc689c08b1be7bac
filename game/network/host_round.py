"""The host's copy of a round. It follows the players, flies the game's own pilots, and decides."""

from dataclasses import dataclass, field

import esper

from components.combat import Health, Hit
from components.hud import Hud
from components.motion import Spawn
from components.network import Remote, Rulings, Sample, Strike
from components.pilots import Actor, Team
from components.scoring import Score
from components.space import Triple
from game.network.datagrams import pack_sample
from game.network.messages import News, Standing
from game.network.news import HitRow, SentState, hit_rows, notes_on, serial_of
from game.network.referee import Referee
from game.network.shared_session import SharedSession
from game.rounds.mode import Mode
from game.rounds.setup import Setup
from systems.events import events
from systems.network.following import add_sample
from systems.network.sampling import sample_of
from systems.pilots import equip
from systems.remote import is_remote
from systems.resources import resource


@dataclass
class Place:
    """One pilot's aircraft, whoever flies it."""

    entity: int
    start: Spawn
    referee: Referee | None = None
    #: Samples are passed on with the host's own ticks and lives, so that one flier follows another smoothly.
    tick_offset: int = 0
    life_offset: int = 0
    newest_life: int = 0
    fresh: list[Sample] = field(default_factory=list)


class HostRound(SharedSession):
    def __init__(self, mode: Mode, setup: Setup, number: int) -> None:
        super().__init__(mode, setup, number)
        self.places = [Place(each, esper.component_for_entity(each, Spawn)) for each in self.pilots]
        self._hits: list[HitRow] = []
        for slot, entity in enumerate(self.pilots):
            if any(channel.holder is Hud for channel in self.together.private_channels):
                equip(entity, Hud())
            self.vacate(slot)

    def team_of(self, slot: int) -> int:
        return int(self.setup.pilots[slot].team)

    def can_be_taken(self, slot: int) -> bool:
        """An aircraft that has been shot down cannot."""
        return not self.together.stand_in or self.component(Health, slot) is not None

    def vacate(self, slot: int) -> None:
        self.activate()
        place = self.places[slot]
        if self.together.stand_in and esper.try_remove_component(place.entity, Remote):
            self.together.stand_in(place.entity, self.setup.options)
            place.referee = None

    def occupy(self, slot: int, tick: int, now: float, is_back: bool) -> Sample | None:
        """A player whose clock is at `tick` takes a place. It returns where a stand-in has flown to."""
        self.activate()
        place = self.places[slot]
        if is_back and place.referee:
            return None
        is_taken_over = bool(self.together.stand_in)
        first = sample_of(place.entity, tick)
        if not is_taken_over:
            first = first._replace(position=place.start.position)
        start = None if self.together.in_turns else place.start.position
        place.referee = Referee(place.entity, first, start, now)
        place.tick_offset = self.clock.ticks - tick
        place.life_offset = 0 if is_taken_over else place.newest_life + 1
        equip(place.entity, Remote())
        return first if is_taken_over and self.clock.ticks else None

    def take_sample(self, slot: int, sample: Sample, now: float) -> None:
        self.activate()
        place = self.places[slot]
        if self.together.stand_in:
            sample = sample._replace(life=0)  # Nobody starts again where the game's pilots stand in.
        if place.referee and place.referee.believes(sample, now):
            place.newest_life = sample.life + place.life_offset
            own = sample._replace(tick=sample.tick + place.tick_offset, life=place.newest_life)
            add_sample(esper.component_for_entity(place.entity, Remote), own)
            place.fresh.append(own)

    def take_claims(self, slot: int, claims: list[tuple[int, Triple]], now: float) -> None:
        self.activate()
        entities = {actor.serial: entity for entity, (actor, _) in esper.get_components(Actor, Team)}
        referee = self.places[slot].referee
        for serial, spot in claims:
            if referee and serial in entities and (hit := referee.ruling(entities[serial], spot, now)):
                resource(Rulings).hits.append(hit)

    def tick(self) -> None:
        self.step()
        self._hits += hit_rows(events(Hit))
        for strike in events(Strike):
            if not (esper.entity_exists(strike.shooter) and is_remote(strike.shooter)):
                resource(Rulings).hits.append(Hit(strike.target, strike.shooter, strike.damage, strike.place))

    def take_packed_samples(self) -> list[tuple[int, bytes]]:
        """Those since the last call, each with its actor's serial number. A flood of them is cut short."""
        self.activate()
        samples = [(place.entity, sample) for place in self.places for sample in place.fresh[-2:]]
        for place in self.places:
            place.fresh.clear()
        own = (entity for entity in (*self.pilots, *self._arrived()) if not is_remote(entity))
        samples += [(entity, sample_of(entity, self.clock.ticks)) for entity in own]
        return [(serial := serial_of(entity), pack_sample(serial, sample)) for entity, sample in samples]

    def take_news(self, readers: list[tuple[int, SentState]]) -> list[News | None]:
        """For each reader, who is a slot and what has been told there."""
        self.activate()
        arrived = self._arrived()
        actors = {serial_of(entity): esper.component_for_entity(entity, Actor) for entity in arrived}
        public = notes_on([*self.pilots, *arrived], self.together.public_channels)
        hits = self._hits
        self._hits = []
        return [
            told.news(
                self.number,
                actors,
                hits,
                public | notes_on([self.pilots[slot]], self.together.private_channels),
            )
            for slot, told in readers
        ]

    def standing_of(self, slot: int) -> Standing | None:
        score = self.component(Score, slot)
        if score is None:
            return None
        has_won = score.outcome == "won"
        seconds = round(score.seconds or 0, 2) if has_won else 0
        text = "".join(feature.score_text(self.setup.options, score.points) for feature in self.mode.active)
        return Standing(score.points, has_won, sum(score.results), -seconds, score.total, text)

    def is_decided_for(self, slot: int) -> bool:
        score = self.component(Score, slot)
        return bool(score and score.outcome)

    def _arrived(self) -> list[int]:
        return [
            entity for entity, actor in esper.get_component(Actor) if actor.role in self.together.arrivals
        ]
