"""Draws the pieces of each broken machine in place of its model, and hands on their smoke and fire."""

import math
from array import array
from collections.abc import Callable
from typing import NamedTuple

import esper
from panda3d.core import LMatrix4f, LQuaternionf, NodePath

from components.combat import Wreck
from components.formation import Wingman
from components.motion import Spawn
from components.obstacles import Obstacles
from components.pilots import Actor, Pilot
from components.space import FORWARD, TICK, Vector, attitude_of, clamp, orientation_of, slerp
from components.terrain import HeightField
from components.view import Frame, Model, Shadow
from components.wreckage import Breakup, Debris, Fragment, Puff, Wreckage
from systems.crashes import surface_normal
from systems.resources import resource
from systems.view.sync import origin_near
from systems.wreckage.breakups import LASTING_TICKS, breakup_of, is_lasting, machine_name
from systems.wreckage.debris import poses_at, puffs_at, thrown

#: Parts that are about to go shrink away over so many ticks.
_FADING_TICKS = 40
#: In metres: how high a piece still has a shadow, how far off that is drawn, and how far over the land.
_SHADOW_HEIGHT = 10
_SHADOW_RANGE = 90
_SHADOW_LIFT = 0.12
_SCORCH_RADIUS = 4
_SCORCH_TICKS = 15
_FIRELIGHT_RADIUS = 9
#: A wingman takes up this climb, in degrees, in about so many seconds.
_CLIMB = 20
_PULL_UP_SECONDS = 0.3


class WreckNodes(NamedTuple):
    """A node for each fragment and for its shadow, all under a root that is one of the stage's machines."""

    root: NodePath
    fragments: list[Fragment]
    parts: list[NodePath]
    shadows: list[NodePath]
    #: The burnt ground where it came down.
    scorch: NodePath
    #: The ground that its fire lights, after dark.
    firelight: NodePath | None


class BrokenMachines(esper.Processor):
    def __init__(
        self,
        breaks: Callable[[str], bool],
        make: Callable[[str], WreckNodes],
        destroy: Callable[[NodePath], None],
    ) -> None:
        """The first two take a machine's name."""
        self.breaks = breaks
        self.make = make
        self.destroy = destroy
        self._wrecks: dict[Breakup, tuple[Debris, WreckNodes]] = {}
        self._stashed: set[NodePath] = set()

    def process(self, frame: Frame) -> None:
        breakups = [each for each in resource(Wreckage).breakups if self.breaks(each.machine)]
        if not (breakups or self._wrecks or self._stashed):
            return
        for breakup in self._wrecks.keys() - breakups:
            self.destroy(self._wrecks.pop(breakup)[1].root)
        puffs: list[Puff] = []
        for breakup in breakups:
            if breakup not in self._wrecks:
                nodes = self.make(breakup.machine)
                self._wrecks[breakup] = thrown(breakup, nodes.fragments), nodes
            debris, nodes = self._wrecks[breakup]
            _place(debris, nodes, frame)
            puffs += puffs_at(debris, frame.seconds)
        for second, kind, place, size in sorted(puffs):
            frame.effects.setdefault(kind, array("d")).extend((*place, second, size))
        self._hide_whole_ones()

    def _hide_whole_ones(self) -> None:
        """By stashing, as other systems show and hide the same nodes."""
        stashed = set()
        for entity, (_, model) in esper.get_components(Actor, Model):
            is_pilot = esper.has_component(entity, Pilot)
            broken = breakup_of(entity) if is_pilot else esper.has_component(entity, Wreck)
            broken = bool(broken) and self.breaks(machine_name(entity))
            if broken:
                stashed.add(model.node)
            if (shadow := esper.try_component(entity, Shadow)) and (broken or _leaders_crash(entity)):
                stashed.add(shadow.node)
        for node in stashed - self._stashed:
            node.stash()
        for node in self._stashed - stashed:
            if not node.is_empty():
                node.unstash()
        self._stashed = stashed


class WingmenClimbAway(esper.Processor):
    """The rules stop a formation when its leader crashes. It is drawn flying on."""

    def process(self, frame: Frame) -> None:
        for entity, (_, model, spawn) in esper.get_components(Wingman, Model, Spawn):
            if not (breakup := _leaders_crash(entity)):
                continue
            seconds = max(frame.seconds - breakup.tick * TICK, 0)
            pulled = 1 - math.exp(-seconds / _PULL_UP_SECONDS)
            yaw = attitude_of(model.shown.orientation).yaw
            climbing = orientation_of(yaw, _CLIMB)
            lag = model.shown.orientation.xform(FORWARD) - climbing.xform(FORWARD)
            way = climbing.xform(FORWARD) * seconds + lag * (_PULL_UP_SECONDS * pulled)
            place = model.shown.position + way * spawn.speed
            place.y = max(place.y, resource(HeightField).surface_at(place.x, place.z) + 2 * pulled)
            turn = slerp(model.shown.orientation, climbing, pulled)
            x, y, z = place - origin_near(frame.eye.position)
            model.node.set_pos_quat((x, y, z), LQuaternionf(*turn))


def _leaders_crash(entity: int) -> Breakup | None:
    wingman = esper.try_component(entity, Wingman)
    return breakup_of(wingman.leader) if wingman else None


def _place(debris: Debris, nodes: WreckNodes, frame: Frame) -> None:
    obstacles = resource(Obstacles)
    ticks = frame.seconds / TICK - debris.breakup.tick
    origin = origin_near(frame.eye.position)
    size = 1 if is_lasting(debris.breakup) else clamp((LASTING_TICKS - ticks) / _FADING_TICKS, 0.01, 1)
    scorched = _SCORCH_RADIUS * size * clamp(ticks / _SCORCH_TICKS, 0.01, 1)
    _lay_disc(nodes.scorch, Vector(*debris.breakup.pose[:3]), scorched, obstacles.ground, origin)
    poses = poses_at(debris, ticks, obstacles)
    for pose, fragment, part, shadow in zip(poses, nodes.fragments, nodes.parts, nodes.shadows, strict=True):
        place = pose.position - origin
        turn = pose.orientation
        part.set_pos_quat_scale(
            (place[0], place[1], place[2]),
            LQuaternionf(turn[0], turn[1], turn[2], turn[3]),
            (size, size, size),
        )
        if (pose.position - frame.eye.position).length() < _SHADOW_RANGE:
            _lay_disc(shadow, pose.position, fragment.radius * size, obstacles.ground, origin)
        else:
            shadow.hide()
    if nodes.firelight is not None:
        flicker = 1 + 0.06 * math.sin(ticks * 0.5) * math.sin(ticks * 0.19)
        fire = poses[0].position  # The parts that burn come first.
        _lay_disc(nodes.firelight, fire, _FIRELIGHT_RADIUS * size * flicker, obstacles.ground, origin)


def _lay_disc(disc: NodePath, place: Vector, radius: float, terrain: HeightField, origin: Vector) -> None:
    x, y, z = place
    land = terrain.land_at(x, z)
    if land <= terrain.water_level or y - land > _SHADOW_HEIGHT:
        disc.hide()
        return
    normal = surface_normal(terrain, place)
    radius *= 1.25 - (y - land) / _SHADOW_HEIGHT
    east = (radius, -radius * normal.x / normal.y, 0, 0)
    south = (0, -radius * normal.z / normal.y, radius, 0)
    disc.show()
    disc.set_mat(LMatrix4f(*east, 0, 1, 0, 0, *south, x - origin.x, land + _SHADOW_LIFT, z - origin.z, 1))
