"""Records a round of any mode: every pilot's commands, every actor's track, and each feature's channels."""

import zlib
from array import array
from collections.abc import Callable, Sequence
from copy import deepcopy

import esper
import numpy as np

from components.combat import Health, Shells
from components.commands import Commands
from components.effects import EFFECT_WIDTH, Effects
from components.motion import Clock, Pose, Velocity
from components.pilots import Actor, Pilot
from components.replays import SAMPLE_TICKS, Channel, Clip, Recording, Result, TrackPart
from components.respawn import Spawned
from components.scoring import Score
from components.space import TICK
from systems.events import events
from systems.resources import optional_resource, resource

#: A crash of the game loses this much at most.
CLIP_TICKS = 180
#: Added to each number before it is cut to 32 bits, so that another processor's last digits do not count.
_OFFSET = 4096


def _numbers_of(pose: Pose) -> tuple[float, ...]:
    place = pose.position
    turn = pose.orientation
    return place[0], place[1], place[2], turn[0], turn[1], turn[2], turn[3]


def state_check(with_strays: bool = False) -> int:
    """Sixteen bits that change with anything that matters to a round.

    Format 1's also covered what moves but is no actor, as an entity that a maneuver has made.
    """
    figures: list[float] = []
    for _, (_, pose, _) in sorted(esper.get_components(Actor, Pose, Velocity)):
        figures += _numbers_of(pose)
    for entity, (pose, _) in sorted(esper.get_components(Pose, Velocity)) if with_strays else ():
        if not esper.has_component(entity, Actor):
            figures += _numbers_of(pose)
    figures += sorted(health.points for _, health in esper.get_component(Health))
    for _, score in sorted(esper.get_component(Score)):
        figures += (score.points, len(score.results))
    if shells := optional_resource(Shells):
        figures.append(len(shells.flying))
    return zlib.crc32(array("f", [figure + _OFFSET for figure in figures])) & 0xFFFF


class Recorder(esper.Processor):
    """Runs last in a tick, and hands each finished clip to `keep`."""

    def __init__(self, channels: Sequence[Channel], keep: Callable[[Clip], None]) -> None:
        self.channels = channels
        self.keep = keep

    def process(self) -> None:
        recording = resource(Recording)
        clip = recording.clip
        tick = resource(Clock).ticks
        for entity, (pilot, commands) in esper.get_components(Pilot, Commands):
            clip.commands += [(tick - 1, pilot.number, command) for command in commands.given]
            if pilot.number == recording.first_seat:
                _note_result(recording, esper.try_component(entity, Score), tick)
        clip.checks.append(state_check())
        for spawned in events(Spawned):
            if spawned.entity in recording.actors:
                clip.cuts.append((tick, recording.actors[spawned.entity]))
        if tick % SAMPLE_TICKS == 0:
            self.sample()
        if len(clip.checks) >= CLIP_TICKS:
            self.finish_clip()

    def sample(self) -> None:
        recording = resource(Recording)
        sample = resource(Clock).ticks // SAMPLE_TICKS
        present = {}
        for entity, (actor, pose) in sorted(esper.get_components(Actor, Pose)):
            number = present[entity] = _number_of(entity, recording)
            if number not in recording.clip.tracks:
                recording.clip.tracks[number] = TrackPart(actor.role, actor.sort, sample)
            recording.clip.tracks[number].samples.append(_numbers_of(pose))
        recording.actors = present
        self._take_notes(recording)

    def carry_on(self) -> None:
        """In a world that has been built anew."""
        recording = resource(Recording)
        recording.actors = {entity: pilot.number for entity, pilot in esper.get_component(Pilot)}
        recording.shells_in_flight = 0
        recording.clip.cuts += [(resource(Clock).ticks + 1, actor) for actor in recording.actors.values()]

    def finish_clip(self) -> None:
        recording = resource(Recording)
        clip = recording.clip
        if not (clip.checks or clip.tracks):
            return
        self._take_notes(recording)  # The recording may end between two samples.
        if effects := optional_resource(Effects):
            since = (resource(Clock).ticks - len(clip.checks) - 0.5) * TICK
            for kind, noted in effects.recent.items():
                rows = np.array(noted).reshape(-1, EFFECT_WIDTH)
                if len(fresh := rows[rows[:, 3] > since]):
                    clip.effects[kind] = fresh
        recording.clip = Clip()
        self.keep(clip)

    def _take_notes(self, recording: Recording) -> None:
        tick = resource(Clock).ticks
        for channel in self.channels:
            holders: list[tuple[int, object]] = esper.get_component(channel.holder)
            for entity, _ in holders:
                actor = recording.actors.get(entity)
                if actor is None:
                    continue
                value = channel.read(entity)
                if value != recording.noted.get((actor, channel.name), channel.default):
                    value = deepcopy(value)  # A rule may change a list in place.
                    recording.noted[actor, channel.name] = value
                    recording.clip.notes.append((tick, actor, channel.name, value))


def _number_of(entity: int, recording: Recording) -> int:
    if entity in recording.actors:
        return recording.actors[entity]
    if pilot := esper.try_component(entity, Pilot):
        return pilot.number
    recording.next_actor += 1
    return recording.next_actor - 1


def _note_result(recording: Recording, score: Score | None, tick: int) -> None:
    """Of several tries in one recording, the best."""
    was_decided = recording.decided
    recording.decided = bool(score and score.outcome)
    if score and recording.decided and not was_decided:
        seconds = tick * TICK if score.seconds is None else score.seconds
        result = Result(score.challenge, score.outcome == "won", score.points, seconds, score.start_tick)
        if recording.result is None or merit(result) > merit(recording.result):
            recording.result = result


def merit(result: Result) -> tuple[int, bool, float]:
    return result.points, result.won, -result.seconds
