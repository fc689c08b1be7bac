"""Counts each gunner's hits and kills, and ends the round."""

import esper

from components.combat import Destroyed, Guns, Hit, Wreck
from components.flak import Escaped, Jet, Kill, Tally
from components.hud import Message
from components.motion import Pose
from components.scoring import Score
from systems.events import events
from systems.seats.hud import notify


class KillScoring(esper.Processor):
    def __init__(self, kill_points: int, counts_jets: bool) -> None:
        """With `counts_jets`, each jet is a task, which all the gunners pass if any of them downs it."""
        self.kill_points = kill_points
        self.counts_jets = counts_jets

    def process(self) -> None:
        for hit in events(Hit):
            if tally := esper.try_component(hit.shooter, Tally):
                tally.hits += 1
        for _, (tally, guns) in esper.get_components(Tally, Guns):
            tally.fired = guns.mounted[0].fired
        for kill in events(Destroyed):
            if score := esper.try_component(kill.target, Score):
                score.results = [False]
                notify(kill.target, Message("gun_knocked_out"), 5)
            else:
                self._credit(kill)
        # The results wait until the last wreck is on the ground.
        falling = any(not esper.has_component(entity, Score) for entity, _ in esper.get_component(Wreck))
        for _, score in esper.get_component(Score):
            score.task_ticks = 0 if falling or not score.outcome else score.task_ticks + 1

    def _credit(self, kill: Destroyed) -> None:
        esper.try_remove_component(kill.target, Jet)
        jet = esper.component_for_entity(kill.target, Pose)
        gun = esper.component_for_entity(kill.shooter, Pose)
        metres = round((jet.position - gun.position).length())
        points = self.kill_points + metres
        esper.component_for_entity(kill.shooter, Tally).kills.append(Kill(metres, points))
        esper.component_for_entity(kill.shooter, Score).points += points
        notify(kill.shooter, Message("jet_hit", range=metres, points=points))
        if self.counts_jets:
            for _, score in esper.get_component(Score):
                score.results.append(True)


class MissCounting(esper.Processor):
    def process(self) -> None:
        for _escaped in events(Escaped):
            for _, score in esper.get_component(Score):
                score.results.append(False)
