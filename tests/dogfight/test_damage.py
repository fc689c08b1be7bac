"""Guns, hits on the real shape, and what damage does."""

import esper
import pytest
from pytest import approx
from support.dogfight import battle, play

from components.combat import Guns, Hit
from components.commands import Axis, Commands, Hold
from components.dogfight import Entry
from components.real_flight import Airframe
from components.seats import Screen, Touch
from components.space import Vector
from game.features.dogfight.machines import airframe_of, blueprint_of
from systems.combat.geometry import hull_contact
from systems.events import send
from systems.phases import Phase, add_systems


class Shot(esper.Processor):
    def __init__(self, hit):
        self.hits = [hit]

    def process(self):
        while self.hits:
            send(self.hits.pop())


def hit(session, place, damage):
    ((enemy, _),) = esper.get_component(Entry)
    add_systems(Phase.STEERING, Shot(Hit(session.pilots[0], enemy, damage, place=Vector(*place))))
    session.tick()
    return session.trace()


@pytest.mark.parametrize("sort", ["turner", "climber"])
def test_a_shell_from_above_meets_a_wing_and_passes_between_the_wing_and_the_tail(sort):
    def meets(x, z):
        return hull_contact(blueprint_of(sort).hull, Vector(x, 9, z), Vector(x, -9, z)) is not None

    half_span = airframe_of(sort).wing.span / 2
    assert meets(0, 0) and meets(0.6 * half_span, -0.5) and meets(-0.6 * half_span, -0.5)
    assert not meets(0.6 * half_span, 2.5) and not meets(1.15 * half_span, -0.5)


def test_a_hit_on_the_nose_weakens_the_engine():
    with battle() as session:
        line = hit(session, (0, 0, -2.5), 30)
        power = session.seated(Airframe).engine.kilowatts
    assert (line["health"], line["damage"]) == (70, {"engine": 1, "left_wing": 0, "right_wing": 0})
    assert power == approx(0.4 * airframe_of("turner").engine.kilowatts)


def test_a_wing_that_is_shot_through_comes_off_and_the_aircraft_spirals_down():
    with battle() as session:
        line = hit(session, (-3, 0, -0.5), 46)
        assert (line["fate"], line["outcome"]) == ("wing", "lost")
        rolls = []
        for _ in range(300):
            session.tick()
            rolls.append(session.trace()["roll"])
        assert max(rolls) > 150 and session.trace()["y"] < line["y"] - 50


def test_the_guns_fire_fifteen_rounds_a_second_and_reload_when_empty():
    with battle(against="turner") as session:
        session.send([Hold("fire", True)])
        assert play(session, seconds=2)["ammo"] == approx(300 - 2 * 15, abs=1)
        session.seated(Guns).mounted[0].ammo = 3
        assert play(session, seconds=3)["ammo"] == 0
        session.send([Hold("fire", False)])
        assert play(session, seconds=8.5)["ammo"] == 300


@pytest.mark.parametrize("sort", ["turner", "climber"])
def test_a_hard_turn_costs_speed(sort):
    def energy_height(stick):
        with battle(aircraft=sort) as session:
            session.send([Axis("stick_x", stick)])
            line = play(session, seconds=6)
        return line["y"] + line["speed"] ** 2 / (2 * 9.81)

    assert energy_height(1) < energy_height(0) - 40


def test_a_long_hard_pull_greys_the_sight_and_it_clears_again():
    with battle(aircraft="climber") as session:
        session.send([Axis("stick_x", 1), Axis("stick_y", 0.3)])
        worst = max(play(session, seconds=tenth / 10)["greyout"] for tenth in range(50))
        session.send([Axis("stick_x", 0), Axis("stick_y", 0)])
        assert worst > 0.3
        assert min(play(session, seconds=second)["greyout"] for second in range(5, 14)) == 0


def test_a_held_button_lets_go_even_if_it_has_left_the_screen():
    with battle(watched=True) as session:
        session.tick()
        screen = session.seated(Screen)

        def touch(finger, phase, action):
            x, y = places[action]
            session.send([Touch(finger, phase, x / screen.aspect, y)])
            session.tick()

        places = {button.action: button.rect.centre for button in screen.buttons}
        touch(0, "down", "fire")
        touch(1, "down", "tray")
        touch(1, "up", "tray")
        assert "fire" in session.seated(Commands).held - {button.action for button in screen.buttons}
        touch(0, "up", "fire")
        assert "fire" not in session.seated(Commands).held
