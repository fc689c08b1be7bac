"""What a `Figure` and the newer segments can do, in exact flight."""

import itertools
import math
import random

import esper
import pytest
from pytest import approx
from support.maneuvers import IMPORTS, figure_class, flown_track, save_maneuver
from support.rounds import flown, fly, run, session

from components.aerobatics import Maneuver
from components.motion import Pose
from components.space import FORWARD, UP, Vector, attitude_of, wrapped
from game.features.aerobatics.declaration import DeclarationError
from game.features.aerobatics.inspection import inspect_track, velocities_of
from game.features.aerobatics.library import BUILT_IN, Library
from systems.aerobatics.rehearsal import rehearse
from systems.maneuvers import (
    ManeuverSystem,
    climb,
    faster_than,
    figure,
    group,
    higher_than,
    hold,
    lower_than,
    on_heading,
    pivot,
    pull,
    roll,
    slide,
    slower_than,
    snap,
    spin,
    throttle,
    turn,
    yaw,
)

NEW = {
    "hammerhead": 180,
    "tailslide": 0,
    "spin": 0,
    "snap_roll": 0,
    "four_point_roll": 0,
    "half_cuban": 180,
    "humpty_bump": 0,
    "knife_edge": 0,
}


def speeds_of(track):
    return [velocity.length() for velocity in velocities_of(track.poses)]


def end_of(track):
    return attitude_of(track.poses[-1].orientation)


@pytest.mark.parametrize(("name", "heading"), NEW.items())
def test_each_new_built_in_is_sound_and_declares_its_depth(name, heading):
    system = Library().systems[name]
    found = inspect_track(rehearse(system))
    assert (found.problems, found.warnings) == ([], [])
    assert wrapped(found.heading_change - heading) == approx(0, abs=1e-6)
    assert -found.lowest <= system.height_needed


def test_a_hammerhead_stops_and_cartwheels_and_a_tailslide_goes_backward():
    systems = Library().systems
    hammerhead = inspect_track(rehearse(systems["hammerhead"]))
    assert hammerhead.slowest < 1
    assert hammerhead.peak_rates[1] > 90 > hammerhead.peak_rates[2]
    poses = rehearse(systems["tailslide"]).poses
    along = [
        step.dot(pose.orientation.xform(FORWARD))
        for step, pose in zip(velocities_of(poses), poses, strict=False)
    ]
    assert min(along) < -10


def test_with_the_throttle_closed_a_climb_costs_the_speed_that_gravity_says():
    track = flown_track(throttle(0), pull(90), hold(until=slower_than(1)), entry_speed=80)
    height = max(pose.position.y for pose in track.poses)
    assert 0.6 * 80**2 / (2 * 9.81) < height < 80**2 / (2 * 9.81)


def test_without_energy_the_speed_never_changes():
    assert speeds_of(flown_track(pull(360), energy=False)) == approx(
        [45] * len(speeds_of(flown_track(pull(360), energy=False)))
    )


def test_a_loop_with_energy_is_round_though_its_speed_is_not_constant():
    track = flown_track(pull(360))
    heights = [pose.position.y for pose in track.poses]
    along = [pose.position.z for pose in track.poses if pose.position.y > max(heights) / 4]
    assert max(along) - min(along) == approx(max(heights), rel=0.03)
    assert heights[-1] == approx(0, abs=1.5)
    assert min(speeds_of(track)) < 30


def test_yaw_is_about_the_aircrafts_own_axis():
    assert end_of(flown_track(yaw(30))) == approx((30, 0, 0), abs=1e-6)
    assert end_of(flown_track(roll(-90), yaw(30))) == approx((0, 30, -90), abs=1e-6)


def test_motion_in_its_own_frame():
    def fly(self, flight):
        flight.aim(yaw=0, roll=90 * min(flight.elapsed, 1))
        flight.move_own(40, up=3)

    last = velocities_of(rehearse(figure_class(fly=fly, duration=2, energy=False)()).poses)[-2]
    assert tuple(last) == approx((-3, 0, -40))


@pytest.mark.parametrize(
    ("segments", "measure", "expected"),
    [
        ((pull(60), hold(until=slower_than(25))), lambda track: speeds_of(track)[-1], 25),
        ((pull(-60), hold(until=faster_than(70))), lambda track: speeds_of(track)[-1], 70),
        ((pull(-30), hold(until=lower_than(800))), lambda track: track.poses[-1].position.y, -200),
        ((pull(10), hold(until=higher_than(1050))), lambda track: track.poses[-1].position.y, 50),
        ((turn(-360, until=on_heading(130)),), lambda track: end_of(track).yaw, -130),
        ((turn(360, seconds=2, until=on_heading(130)),), lambda track: end_of(track).yaw / 3, -130 / 3),
        ((hold(seconds=2.5), roll(360, seconds=4)), lambda track: len(track.poses) / 6, 65),
        ((hold(seconds=3, until=slower_than(1)),), lambda track: len(track.poses) / 6, 30),
    ],
)
def test_a_segment_ends_on_its_condition_or_after_its_seconds(segments, measure, expected):
    assert measure(flown_track(*segments)) == approx(expected, abs=1.5)


def test_a_turn_that_ends_early_rolls_out_and_a_spin_stops_on_a_half_turn():
    assert inspect_track(flown_track(turn(360, until=on_heading(270)))).problems == []
    found = inspect_track(flown_track(spin(36_000, until=lower_than(600)), pull(90)))
    assert found.problems == []
    assert abs(found.heading_change) % 180 == approx(0, abs=1e-6)
    assert -600 < found.lowest < -400


def test_seconds_come_out_of_a_duration_and_the_shares_divide_the_rest():
    track = flown_track(roll(180), hold(seconds=2), roll(180, share=2), duration=5)
    upside_down = [tick for tick, pose in enumerate(track.poses) if pose.orientation.xform(UP).y < -1 + 1e-9]
    assert (upside_down[0], upside_down[-1], len(track.poses)) == approx((60, 180, 302), abs=1)


def test_nested_lists_fly_as_flat_ones_and_a_list_can_be_joined_to_a_segment():
    flat = flown_track(roll(90), hold(), roll(90), hold(), roll(180), duration=6)
    nested = flown_track(2 * [roll(90), (hold(),)], [[roll(180)]], duration=6)
    assert nested.poses == flat.poses
    for rolls in ((roll(180), hold(), roll(180)), group(roll(180), hold(seconds=1), roll(180))):
        track = flown_track(turn(90, bank=0) & rolls)
        assert end_of(track) == approx((90, 0, 0), abs=1e-6)
        assert min(pose.orientation.xform(UP).y for pose in track.poses) == approx(-1)


@pytest.mark.parametrize("seed", range(12))
def test_any_chain_of_whole_figures_ends_level_with_no_jolt(seed):
    chance = random.Random(seed)
    way = chance.choice
    out = (hold(until=faster_than(40)), pull(90))
    pieces = [
        roll(way((360, -720))),
        pull(360),
        turn(chance.uniform(-300, 300)),
        climb(chance.uniform(-90, 90)),
        snap(way((360, -360)), negative=way((True, False))),
        (pull(90), roll(90), pivot(way((180, -180))), *out),
        (pull(90), slide(way((180, -180))), *out),
        (spin(way((90, -450, 900))), *out),
    ]
    found = inspect_track(flown_track(*chance.sample(pieces, 3)))
    assert (found.problems, found.warnings) == ([], [])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: spin(2), "one turn is 360"),
        (lambda: pivot(90), "180 or -180"),
        (lambda: hold(until=True), "takes a condition"),
        (lambda: hold(seconds=0), "above 0"),
        (lambda: throttle(80), "from 0 to 1"),
        (lambda: roll(90) & spin(360), "only plain segments"),
        (lambda: snap() & roll(90), "flown alone"),
        (lambda: figure(ManeuverSystem), "name in quotes"),
        (lambda: flown_track(pivot), r"write pivot\(...\)"),
        (lambda: flown_track(roll(1), entry_speed="fast"), "leave out the quotes"),
        (lambda: flown_track(roll(1), hold(seconds=3), duration=3), "leave none"),
    ],
)
def test_a_mistaken_segment_is_refused_with_its_cause(make, cause):
    with pytest.raises((ValueError, TypeError, DeclarationError), match=cause):
        make()


@pytest.mark.parametrize(
    ("segments", "cause"),
    [
        ((pivot(),), "straight up"),
        ((pull(50), spin()), "from level flight"),
        ((figure("nothing"),), "no figure named 'nothing'"),
        ((figure("mine"),), "mine > mine"),
    ],
)
def test_a_segment_that_cannot_begin_is_a_fault(segments, cause):
    assert cause in flown_track(*segments).faults[0]


@pytest.mark.slow
def test_a_routine_outlasts_the_limit_and_each_figure_keeps_its_shape():
    names = ["cuban_eight", "hammerhead", "wingover", "bank_left", "half_cuban"] * 2
    systems = Library().systems
    found = inspect_track(flown_track(*map(figure, names)))
    alone = [inspect_track(rehearse(systems[name])) for name in names]
    assert found.problems == []
    assert found.seconds > 120
    assert wrapped(found.heading_change - sum(one.heading_change for one in alone)) == approx(0, abs=1e-6)
    assert found.height_change == approx(sum(one.height_change for one in alone), abs=1)


def test_a_routine_stops_at_a_figure_that_it_is_too_low_for(home):
    save_maneuver(
        home,
        'class Show(Figure):\n    segments = (figure("aileron_roll"), figure("split_s"), figure("loop"))',
    )
    lines = fly("0 show", 8)
    assert {line["message"][:17] for line in lines} >= {"Aileron roll", "Too low: Split-S "}
    assert (lines[-1]["maneuver"], lines[-1]["y"]) == (None, approx(50))


INVERTED = """
class Over(Figure):
    ends_inverted = True
    segments = pull(180)

class Under(Figure):
    starts_inverted = True
    segments = pull(180)
"""


def test_a_figure_may_end_and_begin_upside_down(home):
    save_maneuver(home, INVERTED)
    for name in ("over", "under"):
        assert inspect_track(rehearse(Library().systems[name])).problems == []
    lines = fly("15 over; 29 under", 41, altitude=400)[15 * 60 :]
    assert (lines[13 * 60]["maneuver"], abs(lines[13 * 60]["roll"])) == ("inverted flight", approx(180))
    assert all(abs(line["roll"]) == approx(180) for line in lines[12 * 60 : 14 * 60 + 30])
    assert (lines[-1]["maneuver"], lines[-1]["roll"], lines[-1]["speed"]) == (None, 0, approx(45))


@pytest.mark.parametrize(
    ("mode", "action"), [("simulator", "pitch_up"), ("island", "stick_x 0.5; 29.1 stick_x 0")]
)
def test_inverted_flight_is_left_by_the_stick(mode, action, home):
    save_maneuver(home, INVERTED)
    lines = fly(f"15 over; 29 {action}", 35, mode=mode)[15 * 60 :]
    assert abs(lines[13 * 60]["roll"]) == approx(180)
    assert (lines[-1]["maneuver"], lines[-1]["roll"]) == (None, approx(0, abs=1e-6))


def test_the_tray_queues_the_next_figure_and_a_key_alone_does_not():
    assert flown(fly("0 loop; 2 aileron_roll", 14)) == ["loop"]
    lines = fly("0 loop; 2 tray; 2.1 aileron_roll", 14, wingmen=2)
    assert flown(lines) == ["loop", "aileron_roll"]
    assert lines[200]["message"] == "Loop, then Aileron roll"
    assert flown(fly("0 loop; 2 tray; 2.1 tray_next; 2.2 use", 18)) == ["loop", "immelmann"]


FOLLOWER = """
class Hug(Figure):
    key = "k"
    open_ended = True

    def fly(self, flight):
        ahead = flight.position + flight.nose * 150
        flight.head_for((ahead.x, flight.ground_at(ahead.x, ahead.z) + 60, ahead.z))

class Chase(Figure):
    open_ended = True

    def fly(self, flight):
        if flight.target:
            flight.head_for(flight.target.position, rate=40)

class Mind(Figure):
    duration = 1

    def fly(self, flight):
        flight.say(f"{(flight.leader.position - flight.position).length():.0f}" if flight.leader else "alone")
"""


def test_an_open_ended_figure_senses_the_ground_and_is_left_by_its_own_key(home):
    save_maneuver(home, FOLLOWER)
    lines = fly("0 hug; 40 hug", 44, altitude=300)
    assert all(25 < line["y"] - line["ground"] < 100 for line in lines[25 * 60 : 40 * 60])
    assert (lines[40 * 60]["maneuver"], lines[-1]["maneuver"]) == ("hug", None)


@pytest.mark.slow
def test_the_target_is_the_next_ring_and_the_time_limit_does_not_hold(home):
    save_maneuver(home, FOLLOWER)
    with session("0 chase", mode="island", course="tour") as round_:
        for _ in range(125 * 60):
            round_.tick()
        assert (round_.trace()["passed"], round_.faults.reported) == (8, [])


def test_a_wingman_senses_its_leader(home):
    save_maneuver(home, FOLLOWER)
    with session("0 mind", wingmen=1) as round_:
        run(round_, 0.5)
        assert [one.message for _, one in sorted(esper.get_component(Maneuver))] == [
            "alone",
            f"{math.hypot(11, 7):.0f}",
        ]


def test_after_a_figure_with_energy_the_speed_comes_back_gently_and_wingmen_keep_station():
    with session("0 hammerhead", wingmen=2) as round_:
        lines = run(round_, 40)
        places = [pose.position for _, (pose, _) in sorted(esper.get_components(Pose, Maneuver))]
    assert lines[-1]["speed"] == approx(45)
    after = [line["speed"] for line in lines[14 * 60 :]]
    assert max(abs(second - first) for first, second in itertools.pairwise(after)) < 0.5
    assert (places[1] - places[0]).length() == approx(Vector(11, 0, 7).length(), abs=0.5)


def test_a_users_file_keeps_its_name_and_key_over_a_newer_built_in(home):
    text = 'class Mine(ManeuverSystem):\n    name = "hammerhead"\n    message = "Mine"\n    duration = 2\n'
    path = save_maneuver(
        home, text + '    key = "f3"\n    energy = 0.5\n    entry_speed = 90\n    segments = [roll(360)]'
    )
    library = Library()
    assert (library.faults, library.origins["hammerhead"], library.origins["spin"]) == (
        [],
        str(path),
        BUILT_IN,
    )
    assert (library.systems["hammerhead"].key, library.systems["spin"].key) == ("f3", None)
    assert speeds_of(rehearse(library.systems["hammerhead"])) == approx([45] * 120)
    path.write_text(IMPORTS + "# Thought better of it.\nclass Other(Figure):\n    segments = roll(360)")
    library.refresh()
    assert (library.origins["hammerhead"], library.systems["spin"].key) == (BUILT_IN, "f3")
