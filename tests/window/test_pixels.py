"""Smoke, fire, tracers and shadows, judged by their pixels."""

import math
from array import array

import esper
import numpy as np
import pytest
from panda3d.core import NodePath
from pytest import approx
from support.player import pixels_of

from components.combat import Shell, Shells
from components.effects import Effects
from components.hud import Hud
from components.motion import Pose
from components.pilots import THEIRS, Actor
from components.smoke import Smoke
from components.space import Attitude, Vector
from components.view import Model, Shadow
from game.features.smoke.view import VIEW as SMOKE_VIEW
from game.modes import MODES
from game.rendering.outdoors import overlay
from game.world.mesh import fan
from systems.pilots import pilots
from systems.resources import resource
from systems.view.shadows import GroundShadows


def player_place():
    return esper.component_for_entity(pilots()[0], Pose).position


@pytest.fixture
def changed_by(player):
    """The rows and columns of the pixels that change when something is added to the gunner's world."""
    player.app.start_round(MODES["flak"])
    player.wait(2)
    scene, clock = player.app.scene, player.app.round.clock

    SMOKE_VIEW.world(scene.stage)

    def picture():
        scene.draw(0, 1)
        scene.stage.hud.hide()
        return pixels_of(player.app.window)

    def changed(add, seconds_later=0):
        clock.ticks += round(seconds_later * 60)
        before = picture()
        add(clock.seconds - seconds_later)
        return (np.abs(picture() - before).sum(axis=-1) > 20).nonzero()

    return changed


@pytest.mark.slow
@pytest.mark.parametrize(("age", "seen"), [(0.3, True), (2, True), (3.7, False)])
def test_an_explosion_is_seen_where_it_happened_until_it_is_over(changed_by, age, seen):
    def explode(second):
        resource(Effects).recent["explosion"] = array(
            "d", (*player_place() + Vector(60, 20, -150), second, 1)
        )

    rows, columns = changed_by(explode, age)
    assert (len(rows) > 30) == seen
    if seen:  # A pinhole camera with a 55-degree view, on a 320 x 180 screen.
        focal_length = 90 / math.tan(math.radians(27.5))
        assert (columns.mean(), rows.mean()) == approx(
            (160 + focal_length * 0.4, 90 - focal_length / 7.5), abs=9
        )


def test_a_tracer_is_a_streak_behind_its_shell(changed_by):
    def fire(second):
        resource(Shells).flying.append(
            Shell(tuple(player_place() + Vector(0, 10, -50)), (600, 0, 0), THEIRS, 2)
        )

    rows, columns = changed_by(fire)
    assert len(rows) >= 3
    assert 120 < columns.min() < 145 < 158 < columns.max() < 162  # A tick is 10 m, or 35 pixels.
    assert rows.mean() == approx(55, abs=2)


def test_a_trail_is_seen_until_it_has_thinned_away(changed_by):
    def smoke_across(second):
        for entity, _ in esper.get_component(Smoke):
            esper.delete_entity(entity, immediate=True)
        smoke = Smoke()
        for east in range(-20, 21):
            smoke.puffs.extend((*player_place() + Vector(east, 20, -100), second))
        esper.create_entity(smoke, Actor(99, "smoke"))

    rows, columns = changed_by(smoke_across, 2)
    assert (columns.min(), columns.max(), rows.mean()) == approx((160 - 38, 160 + 38, 55), abs=4)
    assert not len(changed_by(smoke_across, 14)[0])


def test_a_shadow_lies_on_the_ground_away_from_the_sun(changed_by, player):
    def hang_a_square(second):
        square = fan([(-1, 0, -1), (1, 0, -1), (1, 0, 1), (-1, 0, 1)], (0, 0, 0, 1))
        stage, place = player.app.scene.stage, player_place() + Vector(2, 2.6, -9)
        shadow = Shadow(overlay(stage, "shadow", square, "plain"))
        esper.create_entity(Model(NodePath("unseen"), shown=Pose(place)), shadow)
        stage.systems[:] = [each for each in stage.systems if not isinstance(each, GroundShadows)]
        stage.systems.append(GroundShadows(Vector(0.4, 1, 1.6)))

    # From 5 m up it falls 2 m west and 8 m north: straight ahead, 17 m off and about 2 m below the eye.
    rows, columns = changed_by(hang_a_square)
    assert (columns.mean(), rows.mean()) == approx((160, 90 + 173 * 2.1 / 17), abs=6)


@pytest.mark.parametrize(("yaw", "east", "north"), [(0, 0, 1), (-90, 1, 0), (90, -1, 0)])
def test_the_maps_arrow_points_the_way_that_the_aircraft_flies(player, yaw, east, north):
    player.app.start_round(MODES["island"])
    player.wait(2)
    scene = player.app.scene
    scene.session.seated(Hud).attitude = Attitude(yaw)
    scene.draw(0, 1)
    arrow = scene.stage.hud.find("**/instruments/map").get_children()[-1]
    middle, tip = (scene.stage.hud.get_relative_point(arrow, (0, y, 0)) for y in (0, 1))
    assert tuple((tip - middle).normalized().xy) == approx((east, north), abs=0.01)
