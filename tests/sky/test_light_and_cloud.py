"""The light of each hour, the cloud's shape, and the timing of lightning and thunder."""

import itertools

import numpy as np
import pytest
from pytest import approx

from components.real_flight import Strip
from components.sky import CloudDeck
from components.space import Vector
from components.view import Frame
from game.files.clock_times import ClockTime
from game.rendering.engine.synthesis import wav_of
from game.world.conditions import WEATHER_KINDS
from game.world.cumulus import TILE, cumulus_tile
from game.world.daylight import weather_for
from game.world.lights import GREEN, RED, navigation_lights, runway_lights
from game.world.machines.trainer import trainer
from game.world.mesh import rgba
from game.world.sky import dome
from game.world.weather import CLEAR, SUNSET
from systems.view.flak import searchlight_aim
from systems.view.lightning import Thunder, flash_at, strike_near

HALF_HOURS = [ClockTime(f"{hour:02}:{minute:02}") for hour in range(24) for minute in (0, 30)]


def test_with_no_time_the_released_weathers_keep_their_light():
    assert (weather_for({}), weather_for({"weather": "sunset", "time": None})) == (CLEAR, SUNSET)
    overcast = weather_for({"weather": "overcast"})
    assert (overcast.fog, overcast.horizon) == ((400, 800), "#999999")


@pytest.mark.parametrize("kind", WEATHER_KINDS)
def test_at_every_hour_there_is_light_to_fly_by_and_slopes_can_be_told_apart(kind):
    for time in HALF_HOURS:
        weather = weather_for({"weather": kind, "time": time})
        east, _, south = weather.sun
        toward = np.array((east, np.hypot(east, south), south)) / np.hypot(east, south) / 2**0.5
        lit, shaded = (weather.light_on(slope).mean() for slope in (toward, toward * (-1, 1, -1)))
        assert 0.25 < weather.level_light.mean() < 1.15
        assert lit > shaded * 1.1


def test_shadows_fall_west_in_the_morning_and_east_in_the_evening():
    morning, evening = (weather_for({"time": ClockTime(time)}) for time in ("08:00", "16:00"))
    assert morning.sun[0] > 0.7
    assert evening.sun[0] < -0.7


@pytest.mark.parametrize("time", HALF_HOURS[11::6])
def test_the_sky_meets_the_haze_at_every_hour(time):
    weather = weather_for({"time": time})
    sky = dome(weather)
    rim = sky.colours[sky.corners[..., 1] == 0]
    assert len(rim) and np.allclose(rim, rgba(weather.horizon))


def test_cumulus_keeps_within_its_deck_and_covers_the_stated_share():
    kind = WEATHER_KINDS["cloudy"]
    deck = CloudDeck(700, 700 + kind.depth, kind.cover)
    generator = np.random.default_rng(0)
    shares = []
    for _ in range(4):
        tile = cumulus_tile(generator, deck, CLEAR)
        heights = tile.mesh.corners[..., 1]
        assert deck.base <= heights.min() < heights.max() <= deck.top + 0.01
        spots = generator.uniform(0, TILE, (1500, 1, 2))
        shares.append((np.linalg.norm(spots - tile.puffs[:, (0, 2)], axis=-1) < tile.puffs[:, 3]).any(axis=1))
    assert np.mean(shares) == approx(kind.cover, abs=0.07)


@pytest.mark.parametrize("seed", range(3))
def test_lightning_never_strobes(seed):
    seconds = np.arange(0, 180, 1 / 60)
    flashes = np.array([flash_at(second - strike_near(seed, second).second) for second in seconds])
    peaks = seconds[1:-1][(flashes[1:-1] > flashes[:-2]) & (flashes[1:-1] >= flashes[2:])]
    assert len(peaks) > 10
    assert np.diff(peaks).min() > 3
    assert np.abs(np.diff(flashes)).max() < 0.3


def test_each_strike_thunders_once_when_its_sound_has_had_time_to_come():
    heard = []

    class Speaker:
        def play(self, name, volume, pitch):
            heard.append(frame.seconds)

    thunder = Thunder(4, Speaker())
    for tick in range(45 * 30):
        frame = Frame(0, 1, tick / 30, 1 / 30, 1, 55)
        thunder.process(frame)
    strikes = sorted({strike_near(4, second) for second in range(45)})
    assert heard == approx([strike.second + strike.distance / 340 for strike in strikes], abs=0.04)


def test_the_rain_loops_without_a_click_and_thunder_dies_away():
    rain, thunder = (np.frombuffer(wav_of(name)[44:], "<i2").astype(float) for name in ("rain", "thunder"))
    assert abs(rain[0] - rain[-1]) < np.quantile(np.abs(np.diff(rain)), 0.99)
    assert thunder[-2000:].std() < thunder[:20_000].std() / 100


def test_the_left_wing_shows_red_and_the_right_green():
    left, right, *_ = navigation_lights(trainer().body)
    assert (left.colour, right.colour) == (RED, GREEN)
    assert left.place[0] < -5 < 5 < right.place[0]


def test_runway_lights_outline_the_strip_and_leave_it_clear():
    lights = runway_lights(Strip(Vector(100, 9, 0), 90, 300, 20))
    assert all(abs(x - 100) >= 299.9 or abs(z) >= 20 for x, _, z in (light.place for light in lights))
    edge = sorted(light.place[0] for light in lights if light.place[2] > 20)
    assert max(after - before for before, after in itertools.pairwise(edge)) < 35


def test_a_searchlight_sweeps_until_a_jet_is_near_and_then_holds_it():
    far = [Vector(0, 300, 2500)]
    assert (searchlight_aim(0, Vector(0), 0, far) - searchlight_aim(0, Vector(0), 5, far)).length() > 0.3
    assert tuple(searchlight_aim(0, Vector(0), 0, [*far, Vector(400, 300, 0)])) == approx((0.8, 0.6, 0))
