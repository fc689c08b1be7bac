import math
import random

import esper
import numpy as np
import pytest
from pytest import approx

from components.chance import Chance
from components.combat import Destroyed, FiringOrder, Gun, Guns, Health, Shells, Weapon, Wreck
from components.events import Events
from components.motion import Clock, Pose, Spawn, Velocity
from components.pilots import OURS, THEIRS, Actor
from components.space import Vector, facing, heading_vector, orientation_of
from components.terrain import HeightField
from game.world.machines.jet import jet
from systems.combat.damage import Damage
from systems.combat.geometry import hull_contact, hull_of, lead
from systems.combat.guns import Firing
from systems.combat.shells import ShellFlight
from systems.events import EventExpiry, events
from systems.motion import Integration
from systems.phases import Phase, add_systems
from systems.pilots import motion_at
from systems.resources import resource

pytestmark = pytest.mark.usefixtures("empty_world")


def firing_range(weapon, orientation, ridge=0):
    heights = np.full((81, 81), -1000.0)
    heights[35] = ridge or -1000  # 500 m to the north.
    esper.create_entity(
        HeightField(heights, 100, -2000), Shells(), FiringOrder(), Events(), Chance(0), Clock()
    )
    gun = Guns([Gun(weapon, 99, pulled=True)])
    esper.create_entity(Actor(0, "gun"), OURS, Pose(orientation=orientation), gun)
    add_systems(Phase.INPUT, EventExpiry())
    add_systems(Phase.INTEGRATION, Integration())
    add_systems(Phase.COMBAT, Firing(), ShellFlight(), Damage())


def target(place, yaw=0, speed=0):
    return esper.create_entity(
        *motion_at(Spawn(Vector(*place), yaw, speed)), hull_of(jet().corners), THEIRS, Health(1, 1)
    )


def kills(seconds):
    count = 0
    for _ in range(round(seconds * 60)):
        esper.process()
        count += len(events(Destroyed))
    return count


def test_without_drag_a_shell_follows_the_parabola():
    firing_range(Weapon(1100, 1, 9), orientation_of(pitch=30))
    kills(3)
    assert resource(Shells).flying[0].place == approx(
        [0, 550 * 3 - 9.80665 * 9 / 2, -1100 * math.cos(math.radians(30)) * 3]
    )


def test_drag_slows_a_shell_exponentially_with_distance():
    firing_range(Weapon(1100, 1, 9, drag=0.0003, fall=0), orientation_of())
    kills(2)
    shell = resource(Shells).flying[0]
    assert -shell.motion[2] == approx(1100 * math.exp(0.0003 * shell.place[2]), rel=1e-4)


@pytest.mark.parametrize(("x", "z", "hit"), [(0, 0, 1), (8, 5, 1), (8, -11, 0), (7, 10, 0)])
def test_a_shot_from_below_hits_the_wing_and_misses_the_empty_corner(x, z, hit):
    firing_range(Weapon(1100, 1, 2, fall=0), orientation_of(pitch=90))
    target((-x, 307, -z))
    assert kills(1) == hit


def test_a_fin_that_crosses_the_shell_between_two_ticks_is_hit():
    firing_range(Weapon(1, 1, 2, fall=0), orientation_of())
    esper.component_for_entity(target((2, -3, -8.5)), Velocity).linear = Vector(-240, 0, 0)
    assert kills(1 / 60) == 1


def test_steps_agree_with_a_plane_worked_by_hand():
    hull, generator = hull_of(np.array([[(0, 0, 0), (4, 0, 0), (0, 4, 0)]])), random.Random(2)
    for _ in range(300):
        start, end = (
            Vector(generator.uniform(-2, 5), generator.uniform(-2, 5), side * generator.uniform(1, 9))
            for side in (1, -1)
        )
        share = start.z / (start.z - end.z)
        x, y, _ = start + (end - start) * share
        assert hull_contact(hull, start, end) == (approx(share) if x > 0 and y > 0 and x + y < 4 else None)


@pytest.mark.parametrize("speed", [1100, 180_000])
@pytest.mark.parametrize(("ridge", "hit"), [(-3, 1), (3, 0)])
def test_a_hill_stops_a_shell(ridge, hit, speed):
    firing_range(Weapon(speed, 1, 2, fall=0), orientation_of(), ridge)
    target((0, 0, -900))
    assert kills(2) == hit


def test_many_hits_make_one_kill():
    firing_range(Weapon(1100, 1, 2, burst=8, fall=0), orientation_of())
    victim = target((0, 0, -300))
    assert kills(2) == 1
    assert esper.has_component(victim, Wreck)


@pytest.mark.parametrize("place", [(300, 100, -400), (500, 500, -1100), (0, 60, -1400)])
def test_the_sights_lead_hits_a_crossing_jet(place):
    weapon = Weapon(1100, 1, 4, drag=0.0003)
    firing_range(weapon, facing(lead(weapon, Vector(*place), Vector(-120, 0, 0))))
    target(place, yaw=90, speed=120)
    assert kills(3) == 1


@pytest.mark.parametrize("yaw", [0, 40, 90, -90, 180])
def test_a_shell_finds_its_target_in_a_crowd_whichever_way_it_flies(yaw):
    firing_range(Weapon(3000, 1, 1, fall=0), orientation_of(yaw))
    jets = {bearing: target(heading_vector(bearing) * 410, bearing + 90) for bearing in range(-170, 190, 10)}
    assert kills(0.3) == 1
    assert esper.has_component(jets[yaw], Wreck)
