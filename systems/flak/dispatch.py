"""Sends the jets: five single ones in the classic round, or wave after wave."""

import esper

from components.aerobatics import Maneuver
from components.chance import Chance
from components.combat import Gun, Guns, Health, Hull, Weapon
from components.commands import Commands
from components.flak import Jet, Raid, Turret
from components.hud import Message
from components.motion import Spawn
from components.pilots import THEIRS
from components.scoring import Score
from components.space import TICKS_PER_SECOND, Vector, orientation_of
from components.tuning.flak import RaidTuning, WaveTuning
from systems.pilots import add_actor
from systems.resources import resource
from systems.seats.hud import notify, set_objective

#: Metres to the right of the leader, above it and behind it.
_FORMATION = (Vector(0, 0, 0), Vector(34, 5, 30), Vector(-34, 5, 30))


def draw_line(tuning: RaidTuning, attack: bool = False) -> Spawn:
    """The start of a straight, level pass. An attack comes low and right overhead."""
    generator = resource(Chance)["jets"]
    yaw = generator.uniform(-180, 180)
    side = generator.uniform(-tuning.widest, tuning.widest)
    height = generator.uniform(tuning.lowest, tuning.highest)
    seconds = generator.uniform(tuning.quickest_seconds, tuning.slowest_seconds)
    if attack:
        side /= 20
        height = tuning.lowest + height / 10
    offset = orientation_of(yaw).xform(Vector(side, height, tuning.half_length))
    return Spawn(resource(Raid).site + offset, yaw, 2 * tuning.half_length / seconds)


def launch(line: Spawn, hull: Hull, jet: Jet) -> int:
    resource(Raid).launched += 1
    return add_actor("jet", line, jet, hull, THEIRS, Health(1, 1), Commands(), Maneuver())


def _is_due(raid: Raid) -> bool:
    raid.ticks_to_next -= 1
    if raid.ticks_to_next <= 0:
        return True
    gunners = esper.get_components(Turret, Commands)
    return not esper.get_component(Jet) and any("use" in commands.pressed for _, (_, commands) in gunners)


def _tell_gunners(objective: Message) -> None:
    for entity, _ in esper.get_component(Turret):
        set_objective(entity, objective)


class ClassicDispatch(esper.Processor):
    def __init__(self, tuning: RaidTuning, hull: Hull) -> None:
        self.tuning = tuning
        self.hull = hull

    def process(self) -> None:
        raid = resource(Raid)
        if raid.launched < self.tuning.jets and _is_due(raid):
            raid.ticks_to_next = round(self.tuning.every_seconds * TICKS_PER_SECOND)
            launch(draw_line(self.tuning), self.hull, Jet(2 * self.tuning.half_length))
        stage = "jet_count" if raid.launched else "stand_to"
        _tell_gunners(Message(stage, number=raid.launched, total=self.tuning.jets))


class WaveDispatch(esper.Processor):
    """Each wave has more formations, larger ones, more attacks and more evasion than the last."""

    def __init__(self, tuning: RaidTuning, waves: WaveTuning, hull: Hull) -> None:
        self.tuning = tuning
        self.waves = waves
        self.hull = hull

    def process(self) -> None:
        raid = resource(Raid)
        if all(score.outcome for _, score in esper.get_component(Score)):
            return
        if not raid.groups_left and not esper.get_component(Jet):
            self._begin_wave(raid)
        if raid.groups_left and _is_due(raid):
            raid.groups_left -= 1
            raid.ticks_to_next = round(self.waves.group_seconds * TICKS_PER_SECOND)
            self._launch_group(raid.wave, attack=raid.wave > 1 and raid.groups_left % 2 == 0)
        _tell_gunners(Message("wave", number=raid.wave))

    def _begin_wave(self, raid: Raid) -> None:
        raid.wave += 1
        raid.groups_left = min(1 + raid.wave // 2, self.waves.most_groups)
        raid.ticks_to_next = round(self.waves.rest_seconds * TICKS_PER_SECOND)
        if raid.launched:
            for entity, (_, guns) in esper.get_components(Turret, Guns):
                notify(entity, Message("sky_clear"))
                gun = guns.mounted[0]
                gun.ammo = gun.weapon.magazine
                gun.reload_ticks = 0

    def _launch_group(self, wave: int, attack: bool) -> None:
        line = draw_line(self.tuning, attack)
        # Once the waves have stopped growing, it is their fire that grows heavier.
        damage = self.waves.attack_damage * (1 + wave / 10)
        cannon = Weapon(700, damage, seconds=2, burst=6, interval=0.08, rest=1.4, scatter=0.25, flash="spark")
        for slot in _FORMATION[: (wave + 2) // 2]:
            place = line.position + orientation_of(line.yaw).xform(slot)
            jet = Jet(2 * self.tuning.half_length, attack, evasions_left=min(wave // 2, 2))
            entity = launch(Spawn(place, line.yaw, line.speed), self.hull, jet)
            if attack:
                esper.add_component(entity, Guns([Gun(cannon, cannon.magazine)]))
