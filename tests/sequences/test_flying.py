"""A figure in OLAN is flown as its shape says."""

import random

import numpy as np
import pytest
from support.sequences import plainest, random_sequence

from components.space import attitude_of, wrapped
from game.application.maneuver_trials import aircraft_named
from game.features.aerobatics.inspection import inspect_track
from game.features.aerobatics.library import Library
from game.features.autopilot.rehearsal import rehearse_in_air
from systems.aerobatics.rehearsal import rehearse
from systems.maneuvers import Figure, olan
from systems.sequences.catalogue import BASES
from systems.sequences.flying import maneuver_for
from systems.sequences.reading import read_sequence


def routine(text):
    return type("Routine", (Figure,), {"segments": olan(text)})()


def assert_ends_as_read(track, figures, within=0.5):
    yaw, pitch, roll = attitude_of(track.poses[-1].orientation)
    text = " ".join(figure.olan for figure in figures)
    assert track.faults == [], text
    assert abs(wrapped(yaw - figures[-1].exit.direction)) < within, text
    assert abs(pitch) < within and abs(wrapped(roll - 180 * figures[-1].exit.inverted)) < within, text


@pytest.mark.slow
def test_every_base_figure_is_flown_soundly():
    for base in (base for base in BASES if base.aresti):
        figures = read_sequence(plainest(base))
        track = rehearse(maneuver_for(figures[0]))
        assert_ends_as_read(track, figures)
        found = inspect_track(track, [])
        assert found.problems + found.warnings == [], figures[0].olan


def test_a_loop_is_round():
    path = np.array([tuple(pose.position) for pose in rehearse(maneuver_for(*read_sequence("o"))).poses])
    aloft = path[path[:, 1] > 15]
    assert np.ptp(aloft[:, 2]) == pytest.approx(path[:, 1].max(), rel=0.06)
    assert abs(path[-1, 1]) < 10


def test_a_routine_flies_its_figures_in_turn_and_any_maneuver_among_them():
    text = "h4 5s m- -2j- -24 o22 jw aileron_roll=8"
    assert_ends_as_read(rehearse(routine(text), others=Library().systems.values()), read_sequence(text))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_a_random_sequence_ends_in_the_direction_that_it_is_read_to(seed):
    text = f"{random_sequence(random.Random(seed), 8)} // 1"
    assert_ends_as_read(rehearse(routine(text), others=Library().systems.values()), read_sequence(text))


@pytest.mark.slow
def test_the_autopilot_flies_the_primary_in_the_aerobat():
    text = "d iv6s c2 o 2j 1"
    track = rehearse_in_air(routine(text), aircraft_named("aerobat"), [])
    assert_ends_as_read(track, read_sequence(text), within=5)
