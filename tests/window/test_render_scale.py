"""Drawing the scene smaller than the window."""

import numpy as np
import pytest

from game.files.settings import SettingsFile
from game.rendering.render_scale import AutomaticScale


def scales_used(frame_at, seconds=40, height=1080):
    """For a machine whose frame takes `frame_at(scale)` seconds."""
    automatic = AutomaticScale()
    used = []
    while seconds > 0:
        seconds -= (frame := frame_at(automatic.scale))
        automatic.note_frame(frame, height)
        used.append(automatic.scale)
    return used


@pytest.mark.parametrize(
    ("frame_at", "settled"),
    [
        (lambda scale: 1 / 60, 1),
        (lambda scale: max(0.032 * scale**2, 1 / 60), 0.7),
        (lambda scale: 0.1 * scale**2, 0.5),
        (lambda scale: 0.04 + 0.002 * scale, 1),  # The pixels are not what is slow.
    ],
)
def test_it_settles_on_the_largest_scale_that_helps(frame_at, settled):
    used = scales_used(frame_at)
    assert set(used[len(used) // 4 :]) == {settled}


def test_a_small_window_is_never_scaled():
    assert set(scales_used(lambda scale: 0.1 * scale**2, height=360)) == {1}


def test_it_comes_back_to_full_size_when_the_scene_has_become_lighter():
    weights = iter([0.08] * 200)
    assert scales_used(lambda scale: next(weights, 0.01) * scale**2, seconds=110)[-1] == 1


@pytest.mark.parametrize(("typed", "value"), [('"Auto"', None), ("0,5", 0.5), ("3", None)])
def test_the_setting_is_a_share_or_auto(home, typed, value):
    home.mkdir()
    (home / "settings.toml").write_text(f"render_scale = {typed}")
    told = []
    assert SettingsFile(home, told.append).values.render_scale == value
    assert bool(told) == (typed == "3")


def test_the_scene_stays_the_same_picture_and_the_interface_stays_sharp(player):
    window = player.app.window

    def picture(scale):
        window.render_scale = scale
        window.step()
        width, height = window.size
        window.screenshot()
        data = window.output.get_screenshot().get_ram_image_as("RGB")
        return np.frombuffer(data, np.uint8).reshape(height, width, 3)[::-1].astype(int)

    half, whole = picture(0.5), picture(1)
    left, top, width, height = (
        round(part * window.size[1]) for part in player.menu.layout(window.aspect, 1).rows[0]
    )
    button = np.s_[top + 5 : top + height - 5, left + 5 : left + width - 5]
    assert np.array_equal(half[button], whole[button])
    assert 0.1 < np.abs(half - whole).mean() < 6
