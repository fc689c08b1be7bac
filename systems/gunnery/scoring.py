"""Counts hits and kills, and ends the round."""

import esper

from components.challenge import Score
from components.combat import Casualties, Guns, Wreck
from components.gunnery import Kill, Sortie, Tally
from components.hud import Hud
from components.motion import Pose
from systems.flight.messages import post_notice
from systems.queries import player_entity, player_place, the


class KillScoring(esper.Processor):
    def __init__(self, kill_points: int, counts_jets: bool) -> None:
        self.kill_points, self.counts_jets = kill_points, counts_jets

    def process(self) -> None:
        score, tally, casualties = the(Score), the(Tally), the(Casualties)
        player = player_entity()
        tally.hits += sum(hit.shooter == player for hit in casualties.landed)
        if guns := esper.try_component(player, Guns):
            tally.fired = guns.mounted[0].fired
        for kill in casualties.kills:
            if kill.target == player:
                score.results, score.task_ticks = [False], 0
                post_notice(the(Hud), "The gun is knocked out", 5)
                continue
            esper.try_remove_component(kill.target, Sortie)
            metres = round((esper.component_for_entity(kill.target, Pose).position - player_place()).length())
            tally.kills.append(Kill(metres, self.kill_points + metres))
            score.points += self.kill_points + metres
            score.results += [True] * self.counts_jets
            post_notice(the(Hud), f"Hit at {metres} m   +{self.kill_points + metres}")
        # The results wait until the last wreck is on the ground.
        falling = any(entity != player for entity, _ in esper.get_component(Wreck))
        score.task_ticks = 0 if falling or not score.outcome else score.task_ticks + 1
