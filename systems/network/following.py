"""Moves each remote actor along its samples, a little behind the newest, so that a late one leaves no gap."""

import esper

from components.commands import Commands
from components.crashes import Crashed
from components.motion import LastPose, Pose, Spawn, Velocity
from components.network import Remote, Rulings, Sample
from components.pilots import Pilot
from components.real_flight import Airflow, Controls
from components.smoke import Smoke
from components.space import TICK, Vector, attitude_of, clamp, rotation_between, slerp
from systems.crashes import crash
from systems.events import send
from systems.resources import resource
from systems.respawn import put_at_start

#: Each actor's sample is sent once in so many ticks.
SEND_TICKS = 3
#: In ticks: the lag that rides out one lost sample and some jitter, and a gap that is jumped.
_LAG = 8
_LONGEST_GAP = 120
#: After a stall of this machine, it catches up from such a lag at such a pace, and so skips no ring.
_FAR_BEHIND = 30
_HURRY = 5
#: The share by which the measured lag moves in a tick; and the change of pace for each tick that it is off.
_LAG_SMOOTHING = 0.04
_PACE_GAIN = 0.01
#: With no samples it flies on for so many ticks, and then waits.
_MOST_GUESSED = 30
#: After a guess: the share of the error that is left after each tick, and the metres beyond which it jumps.
_FADE = 0.92
_WORST_GUESS = 60
_EASING_TICKS = 8
_MOST_KEPT = 200


def add_sample(remote: Remote, sample: Sample) -> None:
    """One that comes late is put in its place. One from far in the past is of a new sender."""
    samples = remote.samples
    if samples and sample.tick < samples[-1].tick - _LONGEST_GAP:
        samples.clear()
        remote.playhead = None
    if not samples or sample.tick > samples[-1].tick:
        samples.append(sample)
        del samples[:-_MOST_KEPT]
    elif samples[0].tick < sample.tick and all(sample.tick != each.tick for each in samples):
        samples.append(sample)
        samples.sort(key=lambda each: each.tick)


class Following(esper.Processor):
    """It comes after `Integration`, whose step is the guess where there is no sample."""

    def process(self) -> None:
        for entity, (remote, pose, last, velocity) in esper.get_components(Remote, Pose, LastPose, Velocity):
            playhead = _advance(remote)
            if playhead is None or playhead < remote.samples[0].tick:
                _wait(pose, last, velocity)
                continue
            start = remote.samples[0]
            if len(remote.samples) > 1 and remote.samples[1].life == start.life:
                _move_between(remote, start, remote.samples[1], playhead, pose, velocity)
                velocity.angular = rotation_between(last.orientation, pose.orientation, TICK)
            else:
                remote.ticks_guessed += 1
                if remote.ticks_guessed > _MOST_GUESSED:
                    _wait(pose, last, velocity)
            _take_state(entity, remote, start)


def _advance(remote: Remote) -> float | None:
    """The playhead runs a little fast or slow to keep its lag, so the two clocks need not agree."""
    samples = remote.samples
    if not samples:
        return None
    newest = samples[-1].tick
    if remote.playhead is None:
        remote.playhead = remote.flown_to = min(newest - _LAG, samples[0].tick)
        remote.lag = _LAG
    coming = next((sample.tick for sample in samples if sample.tick > remote.playhead), newest)
    if coming - remote.playhead > _LONGEST_GAP:
        remote.playhead = coming - _LAG
    if newest - remote.playhead > _FAR_BEHIND:
        pace: float = _HURRY
    else:
        remote.lag += (newest - remote.playhead - remote.lag) * _LAG_SMOOTHING
        pace = 1 + clamp((remote.lag - _LAG) * _PACE_GAIN, -0.5, 0.5)
    is_waiting = remote.ticks_guessed > _MOST_GUESSED  # It goes on from the newest when more come.
    remote.playhead = min(remote.playhead + pace, newest if is_waiting else newest + _MOST_GUESSED)
    remote.ticks_flown = remote.playhead - remote.flown_to
    remote.flown_to = remote.playhead
    while len(samples) > 1 and samples[1].tick <= remote.playhead:
        del samples[0]
    return remote.playhead


def _wait(pose: Pose, last: LastPose, velocity: Velocity) -> None:
    pose.position = last.position
    pose.orientation = last.orientation
    velocity.linear = velocity.angular = Vector(0)


def _move_between(
    remote: Remote, start: Sample, end: Sample, playhead: float, pose: Pose, velocity: Velocity
) -> None:
    """On the cubic Hermite curve, which meets both samples' positions and velocities."""
    share = (playhead - start.tick) / (end.tick - start.tick)
    seconds = (end.tick - start.tick) * TICK
    chord = end.position - start.position
    bend = (start.velocity * seconds - chord) * (1 - share) - (end.velocity * seconds - chord) * share
    position = start.position + chord * share + bend * (share * (1 - share))
    orientation = slerp(start.orientation, end.orientation, share)
    if remote.ticks_guessed:
        error = pose.position - position
        remote.error = error if error.length() < _WORST_GUESS else Vector(0)
        remote.ticks_guessed = 0
        remote.ticks_to_ease = _EASING_TICKS
    if remote.ticks_to_ease:
        orientation = slerp(pose.orientation, orientation, 1 / remote.ticks_to_ease)
        remote.ticks_to_ease -= 1
    remote.error = remote.error * _FADE
    pose.position = position + remote.error
    pose.orientation = orientation
    velocity.linear = start.velocity + (end.velocity - start.velocity) * share


def _take_state(entity: int, remote: Remote, sample: Sample) -> None:
    if sample.life != remote.life:
        _begin_life(entity, remote, sample)
    if sample.crashed and not esper.has_component(entity, Crashed):
        crash(entity, sample.position)
    if commands := esper.try_component(entity, Commands):
        if sample.firing:
            commands.held.add("fire")
        else:
            commands.held.discard("fire")
    if parts := esper.try_components(entity, Controls, Airflow):
        parts[0].throttle = sample.throttle
        parts[1].load = sample.load
    if smoke := esper.try_component(entity, Smoke):
        smoke.on = sample.smoking


def _begin_life(entity: int, remote: Remote, sample: Sample) -> None:
    remote.life = sample.life
    remote.flown_to = sample.tick
    remote.error = Vector(0)
    remote.ticks_guessed = remote.ticks_to_ease = 0
    if esper.has_component(entity, Pilot):
        yaw = attitude_of(sample.orientation).yaw
        esper.add_component(entity, Spawn(sample.position, yaw, sample.velocity.length()))
        put_at_start(entity)
    place_as(entity, sample)


def place_as(entity: int, sample: Sample) -> None:
    """Its components stay the same objects, as a pilot's tasks hold them."""
    for kind in (Pose, LastPose):
        pose: Pose | LastPose = esper.component_for_entity(entity, kind)  # type: ignore[assignment]
        pose.position = sample.position
        pose.orientation = sample.orientation
    esper.component_for_entity(entity, Velocity).linear = sample.velocity


class Ruling(esper.Processor):
    """It comes before `Damage`."""

    def process(self) -> None:
        hits = resource(Rulings).hits
        for hit in hits:
            if esper.entity_exists(hit.target):
                send(hit)
        hits.clear()
