"""Makes a world look as the footage says, at the clock's tick. No rule of the game has a part in it."""

from array import array
from collections.abc import Callable, Sequence

import esper
import numpy as np

from components.cameras import Camera
from components.effects import Effects
from components.motion import Clock, LastPose, Pose, Spawn, Velocity
from components.replays import Channel, Footage, Replayed, Track
from components.space import TICK, Vector, rotation_between
from systems.effects import LONGEST_SECONDS
from systems.pilots import add_actor
from systems.replays.tracks import note_at, pose_at
from systems.resources import optional_resource, resource


class ActorSpawning(esper.Processor):
    """Makes an entity for each actor at its first sample, and deletes it after its last."""

    def __init__(self, actors: Sequence[int], components_for: Callable[[Track], Sequence[object]]) -> None:
        """`actors` are those that come and go. `components_for` tells the views what each one is."""
        tracks = resource(Footage).tracks
        self.components_for = components_for
        self.passing = set(actors)
        self.actors = np.array(actors, int)
        self.starts = np.array([tracks[actor].ticks.start for actor in actors])
        self.ends = np.array([tracks[actor].ticks.stop for actor in actors])

    def process(self) -> None:
        tick = resource(Clock).ticks
        due = set(self.actors[(self.starts <= tick) & (tick < self.ends)].tolist())
        for entity, replayed in esper.get_component(Replayed):
            if replayed.actor in due:
                due.remove(replayed.actor)
            elif replayed.actor in self.passing:
                esper.delete_entity(entity, immediate=True)
        for actor in due:
            track = resource(Footage).tracks[actor]
            components = (Replayed(actor, track), *self.components_for(track))
            add_actor(track.role, Spawn(Vector(0), 0, 0), *components, sort=track.sort)


class TrackPlayback(esper.Processor):
    def process(self) -> None:
        tick = resource(Clock).ticks
        for _, (replayed, pose, last, velocity) in esper.get_components(Replayed, Pose, LastPose, Velocity):
            now = pose_at(replayed.track, tick)
            before = pose_at(replayed.track, tick, ticks_before=1)
            pose.position = now.position
            pose.orientation = now.orientation
            last.position = before.position
            last.orientation = before.orientation
            velocity.linear = (now.position - before.position) / TICK
            velocity.angular = rotation_between(before.orientation, now.orientation, TICK)
        for _, (replayed, camera) in esper.get_components(Replayed, Camera):
            if tick in replayed.track.cuts:
                camera.placed = False


class ChannelPlayback(esper.Processor):
    def __init__(self, channels: Sequence[Channel]) -> None:
        self.channels = channels

    def process(self) -> None:
        tick = resource(Clock).ticks
        for channel in self.channels:
            holders: list[tuple[int, tuple[Replayed, object]]] = esper.get_components(
                Replayed, channel.holder
            )
            for entity, (replayed, _) in holders:
                value = note_at(replayed.track, channel.name, tick, channel.default)
                if channel.name not in replayed.shown or value != replayed.shown[channel.name]:
                    replayed.shown[channel.name] = value
                    channel.write(entity, value)


class EffectPlayback(esper.Processor):
    def process(self) -> None:
        effects = optional_resource(Effects)
        if effects is None:
            return
        now = resource(Clock).seconds
        for kind, rows in resource(Footage).effects.items():
            first, last = rows[:, 3].searchsorted((now - LONGEST_SECONDS, now - TICK / 2))
            effects.recent[kind] = array("d", rows[first:last].tobytes())
