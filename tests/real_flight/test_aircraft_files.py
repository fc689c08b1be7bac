import pytest
from pytest import approx
from support.flight_tests import real
from support.rounds import ROOT, run

from game.cli import main
from game.features.real_flight.aircraft import offered_aircraft

SAMPLE = (ROOT / "tests/samples/aircraft-1.toml").read_text()


@pytest.fixture
def save(home):
    (home / "aircraft").mkdir(parents=True)
    return lambda text, name="mine": (home / "aircraft" / f"{name}.toml").write_text(text)


def test_a_users_aircraft_cruises_at_its_own_speed(save):
    save(SAMPLE)
    with real(aircraft="Mine") as round_:
        first, *_, last = run(round_, 2)
    assert (last["airspeed"], last["y"]) == approx((38.5, first["y"]))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("mass = 600", "", "mass must be given"),
        ("mass = 600", "mass = nan", "mass must be a number from 100 to 10000"),
        ("mass = 600", "mass = 150", "mass divided by the wing's area"),
        ("span = 10.7", "spam = 10.7", "wing: unknown key 'spam'; did you mean 'span'?"),
        ("[engine]", "[engine]\nturn = 90", "engine: turn belongs at the top of the file"),
        ("[engine]", "[engine]\nSpins = true", "engine: spins belongs under wing"),
        ("mass = 600", "mass = 600\ndamping = 1", "damping belongs under pitch or under roll or under yaw"),
        ("mass = 600", "mass = 600\nmass = 700", "gives a key or a table a second time"),
        ("[engine]", "[wing]\n[engine]", "gives a key or a table a second time"),
        ("span = 10.7", "span = -1", "wing: span must be a number from 4 to 30"),
        ('"trainer"', '"biplan"', "did you mean 'biplane'?"),
        ("38.5", "20", "too near the stall"),
        ("kilowatts = 110", "kilowatts = 10", "too weak"),
        ("[engine]", "[pitch]\ncontrol = 0.1\nstability = 3\n[engine]", "cannot be trimmed"),
        ("[engine]", "symmetric = true\n[engine]", "level_lift = 0"),
        ("[engine]", "spins = 2\n[engine]", "spins"),
        ("[engine]", "[limits]\ntop_speed = 30\n[engine]", "above top_speed"),
        ("[engine]", "[limits]\nleast_load = 3\n[engine]", "least_load must be a number from -20 to -0.5"),
        ("[engine]", "[engine]\ntorque = 20000", "cannot hold the torque"),
        ("version = 1", "version = 2", "newer Wingover"),
    ],
)
def test_a_mistake_is_one_line_with_its_cause(save, capsys, old, new, cause):
    save(SAMPLE.replace(old, new).replace("38.5", "60" if "[pitch]" in new else "38.5"))
    assert main(["sim", "island", "--set", "flight=real", "--set", "aircraft=mine", "--seconds", "0"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "mine.toml" in line
    assert cause in line


def test_a_users_aerobat_keeps_its_name(save):
    save(SAMPLE, "Aerobat")
    told = []
    assert [title for _, title in offered_aircraft(told.append)] == [
        "Trainer",
        "Biplane",
        "Bush plane",
        "Glider",
    ]
    assert told == []
    with real(aircraft="aerobat") as round_:
        assert round_.trace()["airspeed"] == approx(38.5)


def test_the_menu_offers_the_good_files_and_tells_of_the_bad(save):
    save(SAMPLE)
    save("mass = ", "broken")
    told = []
    assert [title for _, title in offered_aircraft(told.append)] == [
        "Trainer",
        "Biplane",
        "Aerobat",
        "Glider",
        "Bush plane",
    ]
    assert len(told) == 1
    assert "broken.toml" in told[0]
