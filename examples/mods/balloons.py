"""A mode: fly through a line of balloons, or throw darts at those you miss."""

import math
from dataclasses import dataclass

import esper
from ursina import Entity, color, time

import wingover as wg

COUNT = 8
COLOURS = ["#e5383b", "#ff9f1c", "#ffd23f", "#3bb273", "#7b61ff"]


@dataclass
class Balloon:
    colour: str


class Launching(esper.Processor):
    """Lays the balloons out ahead of the aircraft, at every start."""

    def process(self):
        for spawned in wg.events(wg.Spawned):
            for old, _ in esper.get_component(Balloon):
                esper.delete_entity(old)
            start = esper.component_for_entity(spawned.entity, wg.Pose).position
            for number in range(COUNT):
                x = start.x + 45 * math.sin(number * 0.8)
                z = start.z - 130 * (number + 1)
                y = max(start.y + 2 * number**2, wg.ground_at(x, z) + 45)
                wg.add_object((x, y, z), Balloon(COLOURS[number % len(COLOURS)]))


class Popping(esper.Processor):
    def process(self):
        for pilot, (score, commands, pose) in esper.get_components(wg.Score, wg.Commands, wg.Pose):
            reach = 70 if "dart" in commands.pressed else 12
            for balloon, (_, place) in esper.get_components(Balloon, wg.Pose):
                gap = (place.position - pose.position).length()
                if gap < reach and esper.entity_exists(balloon) and not score.outcome:
                    points = 100 if gap < 12 else 40
                    esper.delete_entity(balloon)
                    wg.add_effect("spark", place.position, 6)
                    wg.close_task(pilot, points)
                    wg.notify(pilot, f"Pop! +{points}", seconds=1)
            if not score.outcome:
                wg.set_objective(pilot, f"Balloons left: {COUNT - len(score.results)}")


def balloon_model(balloon):
    envelope = Entity(model="sphere", color=balloon.colour, scale=(12, 14, 12))
    Entity(parent=envelope, model="cube", color=color.white, y=-0.6, scale=(0.015, 0.3, 0.015))
    Entity(parent=envelope, model="cube", color=color.brown, y=-0.8, scale=(0.18, 0.12, 0.18))

    def turn():
        envelope.rotation_y += 30 * time.dt

    envelope.update = turn
    return envelope


POPPING = wg.Feature(
    "popping",
    build=lambda setup: wg.add_score(tasks=COUNT),
    systems={wg.Phase.RESET: [Launching], wg.Phase.SCORING: [Popping]},
    controls=[wg.Control("dart", "Dart", ["key:space", "pad:face_b"])],
    models={Balloon: balloon_model},
)

BALLOONS = wg.Mode("balloons", "Balloons", "Fly through them, or throw darts", [POPPING], base="island")
