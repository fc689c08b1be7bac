"""Records a round of any mode, from the components that it has."""

import zlib
from array import array
from collections.abc import Callable
from typing import Any

import esper
import numpy as np

from components.actions import Actions
from components.aero import Controls, Surfaces
from components.camera import Camera
from components.challenge import Airshow, GateCourse, Race, Score
from components.combat import Guns, Health, Shells, Wreck
from components.effects import EFFECT_WIDTH, Effects
from components.gunnery import Sortie
from components.hud import Hud, Player, Restart
from components.maneuver import Maneuver, Wingman
from components.mission import Unit
from components.motion import Clock, LastPose, Pose, Velocity
from components.replay import PLAYER, SAMPLE_TICKS, Clip, Ghost, Result, Take, Tape
from components.rotor import Rotorcraft
from components.space import TICK, facing
from components.walking import Walker
from systems.queries import any_of, the

#: A crash of the game loses this much at most.
CLIP_TICKS = 180
#: Added to each number before it is cut to 32 bits, so that another processor's last digits do not count.
_OFFSET = 4096


def state_check() -> int:
    """Sixteen bits that change with anything that matters to a round."""
    figures: list[float] = []
    for _, (pose, _) in sorted(esper.get_components(Pose, Velocity)):
        place, turn = pose.position, pose.orientation
        figures += (place[0], place[1], place[2], turn[0], turn[1], turn[2], turn[3])
    figures += sorted(health.points for _, health in esper.get_component(Health))
    if score := any_of(Score):
        figures += (score.points, len(score.results))
    if shells := any_of(Shells):
        figures.append(len(shells.flying))
    return zlib.crc32(array("f", [figure + _OFFSET for figure in figures])) & 0xFFFF


class Recording(esper.Processor):
    """Runs last in a tick, and hands each finished clip to `keep`."""

    def __init__(self, keep: Callable[[Clip], None]) -> None:
        self.keep = keep

    def process(self) -> None:
        tape, tick, restart = the(Tape), the(Clock).ticks, any_of(Restart)
        tape.clip.actions += [(tick - 1, action) for action in the(Actions).taken]
        tape.clip.checks.append(state_check())
        if restart and restart.just_reset:
            tape.clip.cuts.append(tick)
        _note_result(tape, tick)
        _note_shells(tape, tick)
        if tick % SAMPLE_TICKS == 0:
            self.sample()
        if len(tape.clip.checks) >= CLIP_TICKS:
            self.finish_clip()

    def sample(self) -> None:
        tape, tick = the(Tape), the(Clock).ticks
        present = {}
        for entity, (pose, _) in esper.get_components(Pose, LastPose):
            actor, kind = present[entity] = tape.actors.get(entity) or _new_actor(tape, entity)
            if actor not in tape.clip.takes:
                tape.clip.takes[actor] = Take(kind, tick // SAMPLE_TICKS)
            tape.clip.takes[actor].samples.append(_sample(entity, pose))
        tape.actors = present
        for name, value in _notes().items():
            if value != tape.noted.get(name, ""):
                tape.noted[name] = value
                tape.clip.notes.append((tick, name, value))

    def carry_on(self) -> None:
        """In a world that has been built anew."""
        tape = the(Tape)
        tape.actors, tape.shells_in_flight = {}, 0
        tape.clip.cuts.append(the(Clock).ticks + 1)

    def finish_clip(self) -> None:
        tape = the(Tape)
        clip, tape.clip = tape.clip, Clip()
        since = (the(Clock).ticks - len(clip.checks) - 0.5) * TICK
        for kind, noted in the(Effects).recent.items():
            rows = np.array(noted).reshape(-1, EFFECT_WIDTH)
            if len(fresh := rows[rows[:, 3] > since]):
                clip.effects[kind] = fresh
        if clip.checks or clip.takes:
            self.keep(clip)


def _new_actor(tape: Tape, entity: int) -> tuple[int, str]:
    if esper.has_component(entity, Player):
        return PLAYER, "player"
    tape.last_actor += 1
    if unit := esper.try_component(entity, Unit):
        return tape.last_actor, f"{'target' if unit.target else 'unit'} {unit.type}"
    kinds = ((Wingman, "wingman"), (Sortie, "jet"), (Ghost, "ghost"))
    return tape.last_actor, next((kind for mark, kind in kinds if esper.has_component(entity, mark)), "other")


def _sample(entity: int, pose: Pose) -> tuple[float, ...]:
    place, turn = pose.position, pose.orientation
    if walker := esper.try_component(entity, Walker):
        turn = facing(walker.look_at - place)
    engine = esper.try_component(entity, Rotorcraft) or esper.try_component(entity, Controls)
    surfaces = esper.try_component(entity, Surfaces)
    return (
        *(place[0], place[1], place[2], turn[0], turn[1], turn[2], turn[3]),
        esper.has_component(entity, Wreck),
        engine.throttle if engine else 0,
        surfaces.flaps if surfaces else 0,
    )


def _notes() -> dict[str, Any]:
    player, (_, hud) = esper.get_components(Player, Hud)[0]
    notes: dict[str, Any] = {
        name: getattr(hud, name) for name in ("message", "warning", "notice", "objective")
    }
    notes["view"] = the(Camera).view
    if maneuver := esper.try_component(player, Maneuver):
        notes["maneuver"], notes["aerobatic"] = maneuver.name or "", maneuver.aerobatic
    if guns := esper.try_component(player, Guns):
        notes["fired"] = guns.mounted[0].fired
    if restart := any_of(Restart):
        notes["crashed"] = restart.crashed
    if score := any_of(Score):
        notes["tasks"], notes["points"] = len(score.results), score.points
    if course := any_of(GateCourse):
        notes["gates"] = course.gates
    if show := any_of(Airshow):
        notes["box"] = show.box
    return notes


def _note_shells(tape: Tape, tick: int) -> None:
    if (shells := any_of(Shells)) is None:
        return
    before, tape.shells_in_flight = tape.shells_in_flight, len(shells.flying)
    # New shells are noted between samples too, or a fast one would first be seen far from its gun.
    joins = tick % SAMPLE_TICKS != 0
    if rows := [(*shell.place, *shell.motion, shell.team) for shell in shells.flying[before * joins :]]:
        tape.clip.shells.append((tick, joins, np.array(rows)))


def _note_result(tape: Tape, tick: int) -> None:
    """Of several tries in one recording, the best."""
    score, race = any_of(Score), any_of(Race)
    was_decided, tape.decided = tape.decided, bool(score and score.outcome)
    if score and tape.decided and not was_decided:
        seconds, start = (race.splits[-1], tick - race.ticks) if race else (tick * TICK, 0)
        result = Result(score.challenge, score.outcome == "won", score.points, seconds, start)
        if tape.result is None or merit(result) > merit(tape.result):
            tape.result = result


def merit(result: Result) -> tuple[int, bool, float]:
    return result.points, result.won, -result.seconds
