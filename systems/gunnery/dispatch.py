"""Sends the jets: five single ones in the classic round, or wave after wave."""

import random

import esper

from components.actions import Actions
from components.challenge import Score
from components.combat import Gun, Guns, Health, Hull, Team, Weapon
from components.gunnery import Dispatch, Sortie, Turret
from components.hud import Hud
from components.maneuver import Maneuver
from components.motion import Spawn
from components.space import TICKS_PER_SECOND, Vector, orientation_of
from components.tuning.flak import RaidTuning, WaveTuning
from systems.flight.messages import post_notice
from systems.flight.restart import motion_at
from systems.queries import player_place, the

#: Metres to the right of the leader, above it and behind it.
_FORMATION = (Vector(0, 0, 0), Vector(34, 5, 30), Vector(-34, 5, 30))


def draw_line(generator: random.Random, gun: Vector, raid: RaidTuning, attack: bool = False) -> Spawn:
    """The start of a straight, level pass. An attack comes low and right overhead."""
    yaw, side = generator.uniform(-180, 180), generator.uniform(-raid.widest, raid.widest)
    height, seconds = (
        generator.uniform(raid.lowest, raid.highest),
        generator.uniform(raid.quickest_seconds, raid.slowest_seconds),
    )
    offset = (
        Vector(side / 20, raid.lowest + height / 10, raid.half_length)
        if attack
        else Vector(side, height, raid.half_length)
    )
    return Spawn(gun + orientation_of(yaw).xform(offset), yaw, 2 * raid.half_length / seconds)


def launch(line: Spawn, hull: Hull, sortie: Sortie) -> int:
    the(Dispatch).launched += 1
    return esper.create_entity(*motion_at(line), hull, Health(Team.THEIRS, 1, 1), sortie, Maneuver())


def _is_due(dispatch: Dispatch) -> bool:
    dispatch.ticks_to_next -= 1
    return dispatch.ticks_to_next <= 0 or ("use" in the(Actions).pressed and not esper.get_component(Sortie))


class ClassicDispatch(esper.Processor):
    def __init__(self, raid: RaidTuning, hull: Hull, generator: random.Random) -> None:
        self.raid, self.hull, self.generator = raid, hull, generator

    def process(self) -> None:
        dispatch = the(Dispatch)
        if dispatch.launched < self.raid.jets and _is_due(dispatch):
            dispatch.ticks_to_next = round(self.raid.every_seconds * TICKS_PER_SECOND)
            launch(
                draw_line(self.generator, player_place(), self.raid),
                self.hull,
                Sortie(2 * self.raid.half_length),
            )
        the(Hud).objective = (
            f"Jet {dispatch.launched} of {self.raid.jets}" if dispatch.launched else "Stand to"
        )


class WaveDispatch(esper.Processor):
    """Each wave has more formations, larger ones, more attacks and more evasion than the last."""

    def __init__(self, raid: RaidTuning, waves: WaveTuning, hull: Hull, generator: random.Random) -> None:
        self.raid, self.waves, self.hull, self.generator = raid, waves, hull, generator

    def process(self) -> None:
        dispatch, hud = the(Dispatch), the(Hud)
        if the(Score).outcome:
            return
        if not dispatch.groups_left and not esper.get_component(Sortie):
            self._begin_wave(dispatch, hud)
        if dispatch.groups_left and _is_due(dispatch):
            dispatch.groups_left -= 1
            dispatch.ticks_to_next = round(self.waves.group_seconds * TICKS_PER_SECOND)
            self._launch_group(dispatch.wave, attack=dispatch.wave > 1 and dispatch.groups_left % 2 == 0)
        hud.objective = f"Wave {dispatch.wave}"

    def _begin_wave(self, dispatch: Dispatch, hud: Hud) -> None:
        dispatch.wave += 1
        dispatch.groups_left = min(1 + dispatch.wave // 2, self.waves.most_groups)
        dispatch.ticks_to_next = round(self.waves.rest_seconds * TICKS_PER_SECOND)
        if dispatch.launched:
            post_notice(hud, "Sky clear. Ammunition is up")
            for _, (_, guns) in esper.get_components(Turret, Guns):
                guns.mounted[0].ammo, guns.mounted[0].reload_ticks = guns.mounted[0].weapon.magazine, 0

    def _launch_group(self, wave: int, attack: bool) -> None:
        line = draw_line(self.generator, player_place(), self.raid, attack)
        # Once the waves have stopped growing, it is their fire that grows heavier.
        cannon = Weapon(
            700,
            self.waves.attack_damage * (1 + wave / 10),
            2,
            burst=6,
            interval=0.08,
            rest=1.4,
            scatter=0.25,
            flash="spark",
        )
        for slot in _FORMATION[: (wave + 2) // 2]:
            place = line.position + orientation_of(line.yaw).xform(slot)
            sortie = Sortie(2 * self.raid.half_length, attack, evasions_left=min(wave // 2, 2))
            jet = launch(Spawn(place, line.yaw, line.speed), self.hull, sortie)
            if attack:
                esper.add_component(jet, Guns([Gun(cannon, Team.THEIRS, cannon.magazine)]))
