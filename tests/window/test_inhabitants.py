"""The island's inhabitants and the airshow's crowd, judged by their pixels."""

import numpy as np
from support.player import pixels_of

from components.cameras import Camera
from components.crowd import Applause
from components.motion import Pose
from components.space import Vector, facing
from game.application.bench.census import census
from game.features.crowd import Crowd
from game.features.island.traffic import inhabitants_of
from game.modes import MODES
from systems.resources import resource
from systems.traffic import travellers_at


def where_drawn(player, name, place, offset):
    """The rows and columns of the pixels that a part of the stage has, with a place in mid-screen."""
    scene = player.app.scene
    camera = scene.session.seated(Camera)
    camera.now = camera.before = Pose(Vector(*place) + offset, facing(-offset))
    scene.stage.hud.hide()
    scene.draw(0, 1)
    node = scene.stage.world.find(f"**/{name}")
    pictures = []
    for change in (node.hide, node.show):
        change()
        pictures.append(pixels_of(player.app.window))
    return np.nonzero(np.abs(pictures[1] - pictures[0]).max(axis=2) > 25)


def test_the_ferry_is_drawn_where_the_timetable_says_and_the_birds_move(player):
    player.app.start_round(MODES["island"])
    player.wait(2)
    round_ = player.app.round
    inhabitants = inhabitants_of(round_.setup)
    ferry = [each.vehicle.kind for each in inhabitants.travellers].index("ferry")
    birds = []
    for seconds in (100, 3):  # As a replay may jump.
        round_.clock.ticks = seconds * 60
        place = travellers_at(inhabitants.timetable, seconds)[ferry, :3]
        assert (90, 160) in zip(*where_drawn(player, "traffic", place, Vector(0, 200, 1)), strict=True)
        flock = inhabitants.flocks[0].centre
        birds.append({*zip(*where_drawn(player, "birds", flock, Vector(0, 60, 20)), strict=True)})
    assert min(map(len, birds)) > 20 > len(birds[0] & birds[1])


def test_the_aircraft_in_the_circuit_has_a_shadow_beside_it_as_it_comes_in(player):
    player.app.start_round(MODES["island"])
    player.wait(2)
    inhabitants = inhabitants_of(player.app.round.setup)
    aircraft = [each.vehicle.kind for each in inhabitants.travellers].index("aircraft")
    places = [travellers_at(inhabitants.timetable, second)[aircraft, :3] for second in range(200)]
    final = min(range(200), key=lambda second: places[second][1]) - 3
    player.app.round.clock.ticks = final * 60
    rows, columns = where_drawn(player, "traffic shadow", places[final], Vector(0, 40, 1))
    assert len(rows) > 20
    assert np.hypot(rows.mean() - 90, columns.mean() - 160) < 60


def test_a_cheer_sends_balloons_up_from_the_crowd(player):
    player.app.options_for(MODES["simulator"]).update(challenge="airshow")
    player.app.start_round(MODES["simulator"])
    player.wait(2)
    round_ = player.app.round
    centre = resource(Crowd).enclosures[0].centre
    quiet, _ = where_drawn(player, "crowd", centre, Vector(400, 120, 0))
    round_.seated(Applause).began = round_.clock.seconds - 6
    cheering, _ = where_drawn(player, "crowd", centre, Vector(400, 120, 0))
    assert len(quiet) > 300
    assert np.percentile(cheering, 5) < np.percentile(quiet, 5) - 25


def test_at_night_only_the_travellers_in_sight_are_drawn(player):
    island = MODES["island"]
    player.app.options_for(island).update(island.parse_options(["time=night"], for_player=True))
    player.app.start_round(island)
    player.wait(2)
    round_ = player.app.round
    inhabitants = inhabitants_of(round_.setup)
    ferry = [each.vehicle.kind for each in inhabitants.travellers].index("ferry")
    place = travellers_at(inhabitants.timetable, round_.clock.seconds)[ferry, :3]
    rows, _ = where_drawn(player, "traffic", place, Vector(0, 60, 1))
    with_traffic = census(player.app.window.output).draw_calls
    player.app.scene.stage.world.find("**/traffic").hide()
    player.app.window.screenshot()
    assert len(rows) > 100
    # A hull, a wake and lamps each.
    assert 3 <= with_traffic - census(player.app.window.output).draw_calls <= 9
