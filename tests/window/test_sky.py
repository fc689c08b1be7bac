"""Night, lights, cloud, rain and lightning, judged by their pixels."""

import math

import numpy as np
import pytest
from pytest import approx
from support.player import pixels_of
from support.rounds import session

from components.cameras import Camera
from components.motion import Pose
from components.sky import CloudDeck
from components.space import UP, Vector, orientation_of
from components.terrain import HeightField
from game.application.scene import Scene
from game.features.island.landmarks import landmarks_on
from game.files.settings import Settings
from game.input.signals import Signal
from game.modes.airfield.plan import HANGARS
from game.rendering.engine.mixer import Mixer
from game.rendering.lights import add_lights
from game.world.lights import Light
from systems.resources import resource
from systems.view.lightning import strike_near

#: Over the sea, 2 km south of the island's middle.
OFFSHORE = Vector(0, 200, 2000)


@pytest.fixture
def scene_of(window):
    scenes = []

    def show(mode="island", reduced_shake=False, **options):
        while scenes:
            scenes.pop().close()
        settings = Settings(quality="low", reduced_shake=reduced_shake)
        scenes.append(Scene(session(mode=mode, **options), window, Mixer(None, settings), settings))
        scenes[0].has_hud = True  # Else the picture is shifted, to clear a menu.
        scenes[0].session.tick()
        return scenes[0]

    yield show
    scenes.pop().close()


def picture(scene, eye=None, pitch=0, second=0.1):
    if eye is not None:
        camera = scene.session.seated(Camera)
        camera.now = camera.before = Pose(eye, orientation_of(pitch=pitch))
    scene.session.clock.ticks = round(second * 60)
    scene.draw(0, 1)
    return pixels_of(scene.window)


def differing(one, other):
    return (np.abs(one - other).sum(axis=-1) > 40).nonzero()


def test_night_is_dark_and_still_shows_the_land_the_stars_and_the_windows(scene_of):
    night = picture(scene_of(time="night"), Vector(500, 60, 1400), pitch=8)
    red, green, blue = night.transpose(2, 0, 1)
    assert 20 < night.mean() < 70
    assert (green > blue + 5).mean() > 0.1  # Grass.
    assert ((red > 150) & (red > blue + 50)).sum() > 20
    sky = picture(scene_of(time="night"), OFFSHORE, pitch=60)
    standing_out = sky[1:-1, :, 0] - np.maximum(sky[2:, :, 0], sky[:-2, :, 0])
    assert (standing_out > 30).sum() > 25


@pytest.mark.parametrize(
    ("time", "light", "second", "seen"),
    [
        ("night", {}, 0.1, True),
        ("night", {"period": 2, "duty": 0.25}, 2.3, True),
        ("night", {"period": 2, "duty": 0.25}, 3, False),
        ("noon", {}, 0.1, False),
        ("noon", {"by_day": True}, 0.1, True),
    ],
)
def test_a_light_shows_at_its_place_when_it_should(scene_of, time, light, second, seen):
    scene = scene_of(time=time)
    before = picture(scene, OFFSHORE, second=second)
    add_lights(scene.stage, [Light(OFFSHORE + Vector(40, 20, -100), "#ff0000", 3, **light)])
    rows, columns = differing(before, picture(scene, OFFSHORE, second=second))
    assert bool(len(rows)) == seen
    if seen:  # A pinhole camera with a 55-degree view, on a 320 x 180 screen.
        focal_length = 90 / math.tan(math.radians(27.5))
        assert (columns.mean(), rows.mean()) == approx(
            (160 + focal_length * 0.4, 90 - focal_length * 0.2), abs=2
        )


def test_the_rope_bridge_is_lit_at_night(scene_of):
    scene = scene_of(time="night")
    middle = Vector(*np.mean(landmarks_on(resource(HeightField)).bridge, axis=0))
    red, _, blue = picture(scene, middle + UP * 90, pitch=-90).transpose(2, 0, 1)
    rows, columns = ((red > 150) & (red > blue + 40)).nonzero()
    assert np.ptp(rows) > 100  # A string of lamps, from north to south.
    assert np.median(columns) == approx(160, abs=3)


def test_a_plain_entity_follows_the_light(scene_of):
    from ursina import Entity

    def brightness(time):
        scene = scene_of(time=time)
        Entity(model="cube", position=tuple(OFFSHORE + Vector(0, 0, -30)), scale=10)
        return picture(scene, OFFSHORE)[85:95, 155:165].mean()

    assert 30 < brightness("night") < brightness("noon") / 2


def test_a_climb_goes_from_rain_through_blind_cloud_into_sunshine(scene_of):
    scene = scene_of(weather="rain")
    deck = resource(CloudDeck)
    below, within, above = (
        picture(scene, Vector(0, height, 2000)) for height in (200, deck.base + 120, deck.top + 120)
    )
    blueness = [(view[:20, :, 2] - view[:20, :, 0]).mean() for view in (below, above)]
    assert blueness[0] < 40 < 70 < blueness[1]
    greens = [(view[..., 1] > view[..., 2] + 15).sum() for view in (below, within, above)]
    assert greens[0] > 1000
    assert greens[1:] == [0, 0]
    assert within.std(axis=(0, 1)).max() < 12
    assert above[130:].mean() > 190
    # The drops have fallen.
    assert len(differing(below, picture(scene, Vector(0, 200, 2000), second=0.2))[0]) > 100


def test_overcast_keeps_its_fog_and_has_a_sky(scene_of):
    view = picture(scene_of(weather="overcast"), OFFSHORE, pitch=10)
    assert (view[115:125] == 0x99).mean() > 0.98  # The island is lost in it; a balloon may be nearer.
    assert np.ptp(view[:50]) > 30
    red, _, blue = picture(scene_of(weather="overcast"), OFFSHORE, pitch=-80).mean(axis=(0, 1))
    assert blue - red < 75  # A grey sky has a dull sea.


def test_the_dogfights_fog_lets_the_ground_be_seen_from_under_the_cloud(scene_of):
    high = OFFSHORE + UP * 400
    for mode, is_seen in (("island", False), ("dogfight", True)):
        view = picture(scene_of(mode, weather="overcast"), high, pitch=-30)
        assert ((view[len(view) // 2] != 0x99).mean() > 0.5) == is_seen


@pytest.mark.parametrize("weather", ["overcast", "storm"])
def test_the_helicopters_side_view_has_cloud_in_its_sky(scene_of, weather):
    scene = scene_of("heli", weather=weather)
    with_deck = picture(scene)
    scene.stage.world.find("**/deck").stash()
    assert np.abs(with_deck - picture(scene))[:15].mean() > 6


def test_no_rain_falls_in_a_hangar(scene_of):
    scene = scene_of("airfield", weather="storm")
    hangar = HANGARS[0]

    def streaks(x):
        """It looks north, which from the back of the hangar shows nothing outside."""
        eye = Vector(x, resource(HeightField).surface_at(x, hangar.south) + 2, hangar.south - 4)
        return len(differing(picture(scene, eye), picture(scene, eye, second=0.2))[0])

    assert streaks(hangar.west - 40) > 100
    assert streaks(hangar.east - 4) == 0


def test_cloud_never_hides_the_view_from_straight_above(scene_of):
    scene = scene_of(weather="storm", camera="top")
    view = picture(scene, Vector(0, 2500, 0), pitch=-90)
    assert (view[..., 1] > view[..., 2] + 10).mean() > 0.1


@pytest.mark.parametrize(("height", "rains"), [(300, True), (1500, False)])
def test_seen_from_above_it_rains_only_on_an_aircraft_that_is_under_the_cloud(scene_of, height, rains):
    scene = scene_of(weather="storm", camera="top")
    scene.session.seated(Pose).position.y = height
    scene.draw(0, 1)
    assert scene.window.app.render.find("**/rain/+GeomNode").is_hidden() != rains


def test_lightning_leaves_the_billows_of_a_sunlit_deck_to_be_seen(scene_of):
    strike = strike_near(1, 0)
    view = picture(scene_of(weather="storm", time="day"), Vector(0, 1600, 2000), -40, strike.second + 0.08)
    assert (view.min(axis=-1) > 250).mean() < 0.3


def test_lightning_lights_the_land_and_far_less_with_reduced_shake(scene_of):
    struck = strike_near(1, 0).second

    def glare(reduced_shake):
        scene = scene_of(weather="storm", time="night", reduced_shake=reduced_shake)
        before, during = (picture(scene, OFFSHORE, second=struck + late).mean() for late in (-0.1, 0.08))
        return during - before

    full = glare(False)
    assert full > 15
    assert glare(True) < full / 4


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["simulator", "flak", "heli", "airfield"])
def test_every_mode_is_drawn_in_a_storm_at_night(scene_of, mode):
    view = picture(scene_of(mode, weather="storm", time="night"))
    assert 15 < view.mean() < 70
    assert view.max() > 120


@pytest.mark.slow
def test_the_airfields_time_and_weather_are_chosen_in_its_menu_and_go_along_into_a_machine(player):
    player.tap("Airfield")
    player.press("key:escape")
    player.tap("Change round", "Time", "Weather", "Play")
    player.send(Signal("key:w", 1))
    player.wait(40)
    player.press("key:e")
    flown = player.app.round
    assert (flown.mode.name, flown.setup.options["time"], flown.setup.options["weather"]) == (
        "simulator",
        "05:45",
        "overcast",
    )
