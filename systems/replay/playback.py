"""Makes a world look as the footage says, at the clock's tick. No rule of the game has a part in it."""

from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterable
from typing import Any

import esper
import numpy as np

from components.aero import Airflow, Controls, Surfaces
from components.camera import Camera, Smoke
from components.challenge import Airshow, GateCourse, Score
from components.combat import Guns, Health, Shell, Shells, Team
from components.effects import Effects
from components.hud import Hud, Restart
from components.maneuver import Maneuver
from components.motion import Clock, LastPose, Pose, Spawn, Velocity
from components.replay import FLAPS, PLAYER, SAMPLE_TICKS, THROTTLE, WRECKED, Cast, Footage, Track, Transport
from components.rotor import Rotorcraft
from components.space import FORWARD, TICK, Vector, rotation_between
from components.walking import Walker
from systems.combat.effects import LONGEST_SECONDS
from systems.flight.restart import motion_at
from systems.flight.smoke import EVERY_TICKS, MOST_PUFFS
from systems.queries import any_of, the
from systems.replay.tracks import places_at, pose_at, sample_at

#: A track's kind, to the components by which the view knows what to draw.
type Costume = Callable[[str], Iterable[object]]


class Casting(esper.Processor):
    """Brings each actor on at its first sample, and takes it off after its last."""

    def __init__(self, costume: Costume, standing: dict[int, int]) -> None:
        #: The entities that the mode itself has made, such as the player. They never leave.
        self.costume, self.standing = costume, standing
        tracks = the(Footage).tracks
        self._actors = np.array(list(tracks))
        self._spans = np.array([(track.ticks.start, track.ticks.stop) for track in tracks.values()]).T

    def process(self) -> None:
        entities, tick = the(Cast).entities, the(Clock).ticks
        due = {*self._actors[(self._spans[0] <= tick) & (tick < self._spans[1])].tolist(), *self.standing}
        for actor in entities.keys() - due:
            esper.delete_entity(entities.pop(actor), immediate=True)
        for actor in due - entities.keys():
            entities[actor] = self.standing.get(actor) or esper.create_entity(
                *motion_at(Spawn(Vector(0), 0, 0)), *self.costume(the(Footage).tracks[actor].kind)
            )


class TrackPlayback(esper.Processor):
    def process(self) -> None:
        tracks, tick = the(Footage).tracks, the(Clock).ticks
        for actor, entity in the(Cast).entities.items():
            now, before = pose_at(tracks[actor], tick), pose_at(tracks[actor], tick, ticks_before=1)
            pose, last, velocity = (esper.component_for_entity(entity, kind) for kind in _MOTION)
            pose.position, pose.orientation = now.position, now.orientation
            last.position, last.orientation = before.position, before.orientation
            velocity.linear = (now.position - before.position) / TICK
            velocity.angular = rotation_between(before.orientation, now.orientation, TICK)
            _set_details(entity, now, velocity, sample_at(tracks[actor], tick).tolist())


_MOTION: tuple[Any, ...] = (Pose, LastPose, Velocity)


def _set_details(entity: int, pose: Pose, velocity: Velocity, sample: list[float]) -> None:
    if sample[WRECKED]:
        esper.try_remove_component(entity, Health)
    elif not esper.has_component(entity, Health):
        esper.add_component(entity, Health(Team.OURS, 1, 1))
    if craft := esper.try_component(entity, Rotorcraft):
        craft.throttle, craft.facing = sample[THROTTLE], 1 if pose.orientation.xform(FORWARD).x > 0 else -1
    if found := esper.try_components(entity, Controls, Surfaces, Airflow):
        controls, surfaces, airflow = found
        controls.throttle, surfaces.flaps = sample[THROTTLE], sample[FLAPS]
        airflow.speed = airflow.indicated = velocity.linear.length()
    if walker := esper.try_component(entity, Walker):
        walker.look_at = pose.position + pose.orientation.xform(FORWARD)


def note_at(name: str, tick: int, otherwise: Any) -> Any:
    ticks, values = the(Footage).notes.get(name, ((), ()))
    return values[at - 1] if (at := bisect_right(ticks, tick)) else otherwise


class NotePlayback(esper.Processor):
    def process(self) -> None:
        tick, hud, camera, player = the(Clock).ticks, the(Hud), the(Camera), the(Cast).entities[PLAYER]
        for name in ("message", "warning", "notice", "objective"):
            setattr(hud, name, note_at(name, tick, ""))
        view = note_at("view", tick, "")
        if the(Transport).as_flown and view != camera.view and view in camera.views:
            camera.view, camera.placed = view, False
        if maneuver := esper.try_component(player, Maneuver):
            maneuver.name, maneuver.aerobatic = (
                note_at("maneuver", tick, "") or None,
                note_at("aerobatic", tick, False),
            )
        if guns := esper.try_component(player, Guns):
            guns.mounted[0].fired = note_at("fired", tick, 0)
        if restart := any_of(Restart):
            restart.crashed = note_at("crashed", tick, False)
        if score := any_of(Score):
            score.points, score.results = note_at("points", tick, 0), [True] * note_at("tasks", tick, 0)
        if show := any_of(Airshow):
            show.box = note_at("box", tick, None)
        if tick in the(Footage).tracks[PLAYER].cuts:
            camera.placed = False


def restore_gates() -> None:
    """As they stood then, wherever today's rules would put them."""
    for entity, course in esper.get_component(GateCourse):
        esper.add_component(entity, GateCourse(note_at("gates", 0, ()) or course.gates))


class EffectPlayback(esper.Processor):
    def process(self) -> None:
        now, recent = the(Clock).seconds, the(Effects).recent
        for kind, rows in the(Footage).effects.items():
            first, last = rows[:, 3].searchsorted((now - LONGEST_SECONDS, now - TICK / 2))
            recent[kind] = array("d", rows[first:last].tobytes())


class ShellPlayback(esper.Processor):
    """Each shell flies straight on from where it was last noted."""

    def process(self) -> None:
        if (shells := any_of(Shells)) is None:
            return
        noted, tick = the(Footage).shells, the(Clock).ticks
        first, last = (
            bisect_right(noted, at, key=lambda row: row[0]) for at in (tick - tick % SAMPLE_TICKS - 1, tick)
        )
        shells.flying = [
            Shell((x + east * ago, y + up * ago, z + south * ago), (east, up, south), Team(team), seconds=1)
            for ago, rows in (((tick - at) * TICK, rows) for at, _, rows in noted[first:last])
            for x, y, z, east, up, south, team in rows.tolist()
        ]


class SmokeRecall(esper.Processor):
    """After a jump in time, lays each trail as it was."""

    def process(self) -> None:
        if not the(Camera).fresh:
            return
        for actor, entity in the(Cast).entities.items():
            if smoke := esper.try_component(entity, Smoke):
                smoke.puffs = _trail(the(Footage).tracks[actor], the(Clock).ticks)


def _trail(track: Track, tick: int) -> array[float]:
    since = max((cut + SAMPLE_TICKS for cut in track.cuts if cut <= tick), default=0)
    ticks = np.arange(max(since + SAMPLE_TICKS, tick - MOST_PUFFS * EVERY_TICKS), tick, EVERY_TICKS)
    # A few ticks back along the path is about where the nozzle is.
    return array("d", np.column_stack([places_at(track, ticks - 5), ticks * TICK]).tobytes())
