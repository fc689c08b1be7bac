"""The cockpit and the glide-slope lights, judged by their pixels."""

import math

import numpy as np
import pytest
from pytest import approx
from support.flight_tests import real
from support.player import pixels_of
from support.replays import record
from support.rounds import run

from components.cameras import Camera
from components.motion import Pose
from components.real_flight import Airflow, Controls
from components.space import Vector, facing
from game.application.scene import Scene
from game.files.settings import Settings
from game.rendering.engine.mixer import Mixer
from game.rounds.replays.playback import Playback
from game.rounds.replays.replay import read_replay
from systems.view.cockpit import readings_of


@pytest.fixture
def picture_of(window):
    def picture(round_, units="metric"):
        settings = Settings(quality="low", units=units)
        scene = Scene(round_, window, Mixer(None, settings), settings, lambda action: "")
        scene.draw(0.1, 1)
        scene.stage.hud.hide()
        pixels = pixels_of(window)
        scene.stage.close()
        return pixels

    return picture


def offsets(picture, x, y, radius, wanted):
    """Of the wanted pixels near a place, which is given in screen heights from the middle."""
    height, width, _ = picture.shape
    rows, columns = wanted(*picture.transpose(2, 0, 1)).nonzero()
    found = np.stack([columns + 0.5 - width / 2, rows + 0.5 - height / 2], axis=1) / height - (x, y)
    return found[np.hypot(*found.T) < radius]


def needle(picture, x, y):
    """Degrees clockwise from straight up."""
    found = offsets(picture, x, y, 0.07, lambda red, green, blue: (red > 130) & (blue < red * 0.35))
    right, down = found[np.hypot(*found.T) > 0.047].mean(axis=0)
    return math.degrees(math.atan2(right, -down)) % 360


@pytest.mark.parametrize(
    ("aircraft", "time", "units", "reading"),
    [("trainer", "12:00", "metric", 139), ("aerobat", "23:00", "aviation", 456)],
)
def test_the_altimeters_hand_shows_the_height_by_day_and_night(picture_of, aircraft, time, units, reading):
    with real(aircraft=aircraft, start="approach", camera="cockpit", time=time) as round_:
        round_.seated(Pose).position += Vector(0, 150 if units == "metric" else 100, 0)
        run(round_, 0.1)
        reading += 150 if units == "metric" else 328
        assert needle(picture_of(round_, units), 0.2, 0.19) == approx(reading * 0.36, abs=7)


def test_the_stick_and_the_ball_move_the_right_way(picture_of):
    with real(camera="cockpit") as round_:
        run(round_, 0.1)
        for way in (-1, 1):
            round_.seated(Controls).right = 0.6 * way
            round_.seated(Airflow).slip = 6 * way
            picture = picture_of(round_)
            button = offsets(picture, 0, 0.4, 0.17, lambda red, green, blue: (red > 90) & (green < red * 0.4))
            ball = offsets(picture, 0.045 * way, 0.312, 0.008, lambda red, green, blue: red < 60)
            assert button[np.abs(button[:, 1]) < 0.08][:, 0].mean() * way > 0.06
            assert len(ball) > 3


@pytest.mark.parametrize(("degrees", "reds"), [(2, 4), (3.5, 2), (5, 0)])
def test_the_lights_on_the_ground_show_the_slope(picture_of, degrees, reds):
    with real(start="approach") as round_:
        round_.seated(Pose).position = Vector(116, 9 + 100 * math.tan(math.radians(degrees)), 880)
        round_.tick()
        camera = round_.seated(Camera)
        camera.now = camera.before = Pose(Vector(26, 10, 911), facing(Vector(-1, 0, 0)))
        picture = picture_of(round_)
    lamps = [picture[90, round(160 + 173 * across / 9.7)] for across in (-3, -1, 1, 3)]
    assert [tuple(lamp) == (255, 255, 255) for lamp in lamps] == [True] * (4 - reds) + [False] * reds
    assert sum(red > 200 > 80 > green for red, green, _ in lamps) == reds


def test_a_replay_has_the_instruments_and_the_controls_as_they_were(tmp_path, capsys):
    script = "0 camera;0 camera;.5 stick_y -.3;.5 rudder .5;1.5 look_x 1"
    path, trace = record(tmp_path, capsys, "real", 3, script)
    replay = read_replay(path)
    with Playback(replay, replay.info.setup((), None)) as playback:
        for _ in range(10):
            playback.advance(0.2)
        flown = min(trace, key=lambda line: abs(line["t"] - playback.clock.seconds))
        readings = readings_of(playback.pilots[0])
        assert (readings.airspeed, readings.load) == approx((flown["indicated"], flown["load"]), abs=0.3)
        assert readings.ball * flown["slip"] > 1
        assert (playback.seated(Controls).pull, playback.seated(Controls).pedal) == (0.3, 0.5)
        turn = playback.seated(Camera).now.orientation * playback.seated(Pose).orientation.conjugate()
        assert turn.xform(Vector(0, 0, -1)).x > 0.6
