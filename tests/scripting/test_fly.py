"""`wingover.fly`."""

import pytest
from pytest import approx
from support.rounds import ROOT

import wingover
from game.cli import main
from systems.maneuvers import ManeuverSystem, roll, turn
from systems.maneuvers.loop import Loop


class About(ManeuverSystem):
    name = "about"
    message = "About turn"
    duration = 8
    segments = (turn(90),)


def test_a_class_and_an_instance_give_the_findings_and_the_trace():
    report = wingover.fly(About)
    assert report == wingover.fly(About())
    assert report.ok
    assert (report.seconds, abs(report.heading_change)) == approx((8, 90))
    assert len(report.trace) == 8 * 60 + 1
    assert report.trace[0] == {"t": 0, "x": 0, "y": 0, "z": 0, "yaw": 0, "pitch": 0, "roll": 0, "speed": 45}
    assert (report.trace[-1]["t"], report.trace[-1]["yaw"]) == approx((8, report.heading_change))
    assert [line["speed"] for line in report.trace] == approx([45] * 481, rel=0.01)


def test_a_name_gives_what_check_prints(capsys):
    report = wingover.fly("Loop")
    assert report == wingover.fly(Loop)
    assert main(["maneuver", "check", "loop"]) == 0
    printed = capsys.readouterr().out
    assert f"{report.seconds:.1f} s" in printed
    assert f"to +{report.highest:.0f})" in printed


def test_a_bad_figure_is_not_ok():
    class Inverted(About):
        segments = (roll(180),)

    class Faulty(About):
        def fly(self, flight):
            raise KeyError("rudder")

    assert not wingover.fly(Inverted).ok
    assert "does not end level" in wingover.fly(Inverted).problems[0]
    assert "test_fly.py, line" in wingover.fly(Faulty).problems[0]


@pytest.mark.parametrize(
    ("maneuver", "words"),
    [
        ("lop", "did you mean 'loop'"),
        (42, "subclass of ManeuverSystem"),
        (type("Long", (About,), {"duration": -1}), "duration must be above 0"),
        (type("Taken", (About,), {"name": "loop"}), "the name 'loop' is already taken"),
    ],
)
def test_what_cannot_be_flown_is_raised(maneuver, words):
    with pytest.raises(wingover.UserError, match=words):
        wingover.fly(maneuver)


def test_an_installed_file_is_flown_by_name_and_does_not_clash_with_its_class(home):
    assert main(["maneuver", "new", "about"]) == 0
    (home / "maneuvers" / "broken.py").write_text("oops(\n")
    assert wingover.fly("about").heading_change != wingover.fly(About).heading_change
    with pytest.raises(wingover.UserError, match=r"broken\.py, line 1: SyntaxError"):
        wingover.fly("broken")


@pytest.mark.parametrize("kind", [str, lambda path: path], ids=["text", "path"])
def test_an_aircraft_may_be_a_file_in_any_folder(kind, tmp_path):
    trainer = (ROOT / "assets/aircraft/1-trainer.toml").read_text()
    (tmp_path / "cub.toml").write_text(trainer.replace('"Trainer"', '"Cub"'))
    assert "the Cub" in wingover.fly("loop", aircraft=kind(tmp_path / "cub.toml")).problems[0]
