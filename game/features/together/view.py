"""Draws the other players' aircraft, each in one piece, and their name tags."""

from dataclasses import replace
from typing import NamedTuple

import esper
from panda3d.core import NodePath

from components.aerobatics import Target
from components.crashes import Crashed
from components.liveries import NO_LIVERY, TEAM_COLOURS, player_livery
from components.motion import Pose
from components.network import Player, Remote
from components.pilots import OURS, Team
from components.real_flight import Airframe
from components.view import Frame, Model
from game.interface.hud.tags import Tag, Tags
from game.interface.widgets import theme
from game.interface.widgets.scoreboard import player_colour
from game.rendering.aircraft import propeller_disc, whole_mesh
from game.rendering.engine.nodes import node_of
from game.rendering.lights import add_lights
from game.rendering.stage import Stage, View
from game.world.lights import navigation_lights
from game.world.machines.airframe import Aircraft
from game.world.machines.biplane import biplane
from game.world.machines.catalogue import model_of
from systems.wreckage.breakups import machine_name

#: So many of the nearest friends are pointed out, unless they are within so many metres.
_POINTED_OUT = 3
_NEAR = 10


def _aircraft_of(entity: int, colour: int) -> Aircraft:
    """One that has its team's colours, or those of its file, keeps them."""
    airframe = esper.try_component(entity, Airframe)
    if airframe is None:
        return biplane(player_livery(colour))
    is_plain = airframe.livery == NO_LIVERY and airframe.model_file is None
    return model_of(replace(airframe, livery=player_livery(colour)) if is_plain else airframe)


class _PlayerModels(esper.Processor):
    """One is made in a frame, so that a crowd's arrival makes no hitch."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._nodes: dict[int, NodePath] = {}

    def process(self, frame: Frame) -> None:
        present = {entity: player for entity, (player, _) in esper.get_components(Player, Remote)}
        present.pop(self.stage.seat, None)
        for entity in self._nodes.keys() - present.keys():
            esper.remove_component(entity, Model)
            self.stage.window.entities.destroy(self._nodes.pop(entity))
        if entity := min(present.keys() - self._nodes.keys(), default=0):
            self._nodes[entity] = self._make(entity, _aircraft_of(entity, present[entity].colour))

    def _make(self, entity: int, aircraft: Aircraft) -> NodePath:
        holder = NodePath("player")
        node_of(aircraft.rigid().body).reparent_to(holder)
        propeller_disc(aircraft).reparent_to(holder)
        add_lights(self.stage, navigation_lights(aircraft.body), holder)
        self.stage.breakable[machine_name(entity)] = lambda: whole_mesh(aircraft)
        machine = self.stage.machine("player", holder)
        self.stage.attach(entity, machine)
        esper.component_for_entity(entity, Model).makes_way = True
        return machine


def _show(stage: Stage) -> None:
    if stage.setup.is_shared:
        stage.systems.insert(0, _PlayerModels(stage))


class _Other(NamedTuple):
    metres: float
    entity: int
    name: str
    team: Team
    colour: theme.Colour
    pose: Pose


def _show_tags(stage: Stage) -> None:
    def others() -> list[_Other]:
        """Nearest first."""
        here = esper.component_for_entity(stage.seat, Pose).position
        found = []
        for entity, (player, pose, team) in esper.get_components(Player, Pose, Team):
            if player.name and entity != stage.seat and not esper.has_component(entity, Crashed):
                colour = player_colour(TEAM_COLOURS[team != OURS] if has_teams else player.colour)
                found.append(_Other((pose.position - here).length(), entity, player.name, team, colour, pose))
        return sorted(found)

    def tags() -> dict[int, Tag]:
        side = esper.component_for_entity(stage.seat, Team)
        target = esper.try_component(stage.seat, Target)  # Its own label has its name.
        return {
            other.entity: Tag(
                other.name, other.colour, rank < _POINTED_OUT and other.team == side and other.metres > _NEAR
            )
            for rank, other in enumerate(others())
            if not (target and target.entity == other.entity)
        }

    has_teams = stage.setup.has_teams
    if stage.setup.is_shared:
        stage.hints.map_players = lambda: [(other.pose.position, other.colour) for other in others()]
        stage.display(Tags(stage, tags).show, Frame)


VIEW = View(world=_show, hud=_show_tags, replay_hud=_show_tags)
