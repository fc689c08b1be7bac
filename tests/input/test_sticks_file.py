import pytest
from support import controllers as c
from support.controllers import Rig
from support.rounds import ROOT

from game.files.sticks import AxisBinding

SAMPLE = (ROOT / "tests/samples/sticks-1.json").read_text()


def test_the_format_1_sample_opens_whole(home):
    home.mkdir()
    (home / "sticks.json").write_text(SAMPLE)
    rig, stick, pedals = Rig(), c.t16000_on_linux(), c.pedals_on_linux()
    rig.plug(stick, pedals)
    assert (rig.told, rig.sticks.unseen()) == ([], [])
    assert rig.move(stick, "lever", -1) == {"throttle": 1}
    assert rig.move(pedals, "bar", -1) == {"rudder": -1}
    assert rig.move(stick, "fore and aft", 1) == {}


@pytest.mark.parametrize(
    ("good", "bad", "label"),
    [
        ('"version": 1', '"version": 2', "newer"),
        ('"axis": 2', '"axis": "two"', "damaged"),
        ('"rudder"', '"flaps"', "damaged"),
        ('"seen": [', '"seen": [[], ', "damaged"),
        ('"device": "068e:00f2 CH PRO PEDALS USB #1"', '"device": []', "damaged"),
        (SAMPLE, "[]", "damaged"),
        (SAMPLE, SAMPLE[:90], "damaged"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_set_aside_and_the_stick_still_flies(home, good, bad, label):
    home.mkdir()
    (home / "sticks.json").write_text(SAMPLE.replace(good, bad))
    rig, stick = Rig(), c.t16000_on_linux()
    rig.plug(stick)
    assert rig.move(stick, "sideways", 1) == {"stick_x": 1}
    assert (len(rig.told), (home / f"sticks.json.{label}-1").read_text()) == (1, SAMPLE.replace(good, bad))


def test_two_running_copies_keep_each_others_axes():
    one, other = Rig(), Rig()
    one.sticks.bind(AxisBinding("roll", "a", 0))
    other.sticks.bind(AxisBinding("pitch", "a", 1))
    assert [binding.role for binding in Rig().sticks.file.values.axes] == ["pitch", "roll"]
