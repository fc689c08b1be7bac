import math

import numpy as np
import pytest
from pytest import approx
from support.rounds import fly, run, session

from components.cameras import Camera
from components.combat import Shells
from components.commands import Look
from components.motion import Pose
from components.space import Vector, attitude_of
from systems.resources import resource


def flak(script, seconds, **options):
    return fly(script, seconds, mode="flak", **options)


def test_the_gun_goes_all_round_with_inertia_and_stops_at_its_limits():
    lines = flak("0 stick_x 1; 0 stick_y -1; 3 stick_y 1", 7)
    turned = np.degrees(np.unwrap(np.radians([line["yaw"] for line in lines])))
    assert turned[-1] == approx(-75 * 6.5, rel=0.01)
    assert -0.5 < turned[6] < 0
    assert (lines[180]["pitch"], lines[-1]["pitch"], lines[-1]["roll"]) == approx((85, -5, 0))


@pytest.mark.parametrize(("script", "share"), [("", 1), ("0 camera", 1 / 3)])
def test_the_mouse_aims_finer_when_zoomed_and_the_camera_stays_on_the_line(script, share):
    with session(script, "flak") as round_:
        round_.tick()
        round_.send([Look(30, 12)])
        line = run(round_, 1)[-1]
        assert (
            attitude_of(resource(Camera).now.orientation)[:2]
            == (line["yaw"], line["pitch"])
            == approx((-30 * share, 12 * share))
        )


def test_a_drag_aims_and_a_tap_fires():
    last = flak(
        "0 touch 0 down 0.5 0.6; 0.1 touch 0 up 0.5 0.4; 1 touch 0 down 0.5 0.5; 1.1 touch 0 up 0.5 0.5", 2.5
    )[-1]
    assert (last["pitch"], last["ammo"]) == (approx(14), 64)


def test_five_pulls_of_sixteen_and_then_the_gun_says_it_is_empty():
    lines = flak(";".join(f"{second} fire; {second + 0.3} fire" for second in range(6)), 6)
    assert [line["ammo"] for line in lines[::60]] == [80, 64, 48, 32, 16, 0, 0]
    assert "Out of ammunition" in lines[-1]["message"]


def test_barrels_alternate_and_each_round_follows_the_aim_of_its_own_tick():
    with session("0 stick_y -1; 1 stick_y 0; 1 stick_x 0.3; 2 fire", "flak") as round_:
        run(round_, 2)
        sides = []
        for _ in range(16):
            line, gun = run(round_, 1 / 60)[-1], round_.component(Pose)
            shell = resource(Shells).flying[-1]
            assert math.degrees(math.atan2(-shell.motion[0], -shell.motion[2])) == approx(
                line["yaw"], abs=0.6
            )
            sides.append(gun.orientation.conjugate().xform(Vector(*shell.place) - gun.position).x > 0)
            run(round_, 2 / 60)
    assert sides == [False, True] * 8


def test_reloading_takes_fifteen_seconds_at_any_time_and_blocks_fire():
    lines = flak("0 fire; 0.4 reload; 5 fire; 8 reload", 16)
    reloading = [line for line in lines if line["reloading"]]
    assert len(reloading) / 60 == approx(15, abs=0.02)
    assert ({line["ammo"] for line in reloading}, lines[-1]["ammo"]) == ({72}, 80)
