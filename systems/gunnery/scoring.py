"""Counts hits and kills, ends the round, and says what the gun is doing."""

import math

import esper

from components.challenge import Score
from components.combat import Casualties, Guns, Wreck
from components.gunnery import Kill, Sortie, Tally
from components.hud import Hud, Player
from components.motion import Pose
from components.space import TICK
from systems.flight.messages import age_notice, post_notice
from systems.gunnery.aiming import EMPTY
from systems.gunnery.dispatch import gun_place
from systems.phases import the


class KillScoring(esper.Processor):
    def __init__(self, kill_points: int, counts_jets: bool) -> None:
        self.kill_points, self.counts_jets = kill_points, counts_jets

    def process(self) -> None:
        score, tally, casualties = the(Score), the(Tally), the(Casualties)
        player = esper.get_component(Player)[0][0]
        tally.hits += sum(hit.shooter == player for hit in casualties.landed)
        if guns := esper.try_component(player, Guns):
            tally.fired = guns.mounted[0].fired
        for kill in casualties.kills:
            if kill.target == player:
                score.results, score.task_ticks = [False], 0
                post_notice(the(Hud), "The gun is knocked out", 5)
                continue
            esper.try_remove_component(kill.target, Sortie)
            metres = round((esper.component_for_entity(kill.target, Pose).position - gun_place()).length())
            tally.kills.append(Kill(metres, self.kill_points + metres))
            score.points += self.kill_points + metres
            score.results += [True] * self.counts_jets
            post_notice(the(Hud), f"Hit at {metres} m   +{self.kill_points + metres}")
        # The results wait until the last wreck is on the ground.
        falling = any(entity != player for entity, _ in esper.get_component(Wreck))
        score.task_ticks = 0 if falling or not score.outcome else score.task_ticks + 1


class GunMessages(esper.Processor):
    def process(self) -> None:
        hud = the(Hud)
        age_notice(hud)
        hud.message = hud.notice or ("Round over" if the(Score).outcome else "")
        for _, (_, guns) in esper.get_components(Player, Guns):
            gun = guns.mounted[0]
            if gun.reload_ticks:
                hud.message = f"Reloading {math.ceil(gun.reload_ticks * TICK)}"
            elif not gun.ammo:
                hud.message = hud.message or EMPTY
            hud.locked = bool(gun.reload_ticks or not gun.ammo)
