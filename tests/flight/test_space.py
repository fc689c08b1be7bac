import random

import pytest
from panda3d.core import CS_yup_right, LQuaterniond
from pytest import approx

from components.space import (
    FORWARD,
    RIGHT,
    Quaternion,
    Vector,
    attitude_of,
    orientation_of,
    rotation,
    rotation_between,
    then,
)


def test_signs():
    assert tuple(orientation_of(yaw=90).xform(FORWARD)) == approx((-1, 0, 0)), "yaw is to the left"
    assert tuple(orientation_of(pitch=90).xform(FORWARD)) == approx((0, 1, 0)), "pitch is nose up"
    assert tuple(orientation_of(roll=90).xform(RIGHT)) == approx((0, 1, 0)), "roll is left wing down"


def test_angles_agree_with_panda3d_and_come_back():
    generator = random.Random(3)
    for _ in range(200):
        yaw, pitch, roll = (
            generator.uniform(-179, 179),
            generator.uniform(-89, 89),
            generator.uniform(-179, 179),
        )
        theirs, ours = LQuaterniond(), orientation_of(yaw, pitch, roll)
        theirs.set_hpr((yaw, pitch, -roll), CS_yup_right)
        assert abs(ours.dot(theirs)) == approx(1)
        assert attitude_of(ours) == approx((yaw, pitch, roll))
        start = orientation_of(roll, yaw, pitch)
        assert abs(then(rotation(rotation_between(start, ours)), start).dot(ours)) == approx(1)


@pytest.mark.parametrize("pitch", [90, -90])
def test_the_vertical_has_an_attitude(pitch):
    assert attitude_of(orientation_of(30, pitch)) == approx((30, pitch, 0))


def test_a_turn_that_is_too_small_for_a_float_is_none():
    assert rotation_between(Quaternion(1, 0, 0, 0), Quaternion(1, 5e-324, 0, 0), 1 / 60) == Vector(0)
