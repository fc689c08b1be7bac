"""Scripts, and the user's maneuvers, courses, missions and aircraft, give the traces that the release gave.

Only the command line is used, so these hold however the code is arranged. A trace may gain fields.
"""

import pytest
from support.released import FOLDER, ROUNDS, command_of, golden_trace, parsed, thinned

#: The golden traces are rounded to five places.
TOLERANCE = 2e-5
_ANGLES = ("yaw", "roll")


def differences(found, released, name=""):
    if isinstance(released, dict) and isinstance(found, dict):
        for key, value in released.items():
            yield from differences(found.get(key, "missing"), value, f"{name}.{key}".lstrip("."))
    elif isinstance(released, list) and isinstance(found, list) and len(found) == len(released):
        for index, pair in enumerate(zip(found, released, strict=True)):
            yield from differences(*pair, f"{name}[{index}]")
    elif not is_same(found, released, name):
        yield f"{name} is {found!r}, and was {released!r}"


def is_same(found, released, name):
    if {type(found), type(released)} <= {int, float}:
        gap = found - released
        if name.endswith(_ANGLES) and abs(released) == 180:
            gap = abs(found) - 180  # 180 and -180 are one direction.
        return abs(gap) <= TOLERANCE
    return type(found) is type(released) and found == released


@pytest.mark.parametrize("name", ROUNDS)
def test_a_round_gives_its_released_trace(name, output_of):
    trace = thinned(parsed(output_of(*command_of(name))))
    for line, released in zip(trace, golden_trace(name), strict=True):
        assert not list(differences(line, released)), f"at {released['t']} s"


@pytest.mark.parametrize(
    "change",
    [{"x": 0.001}, {"message": "Banking"}, {"maneuver": ""}, {"passed": False}, {"gate": None}, {"gate": {}}],
)
def test_the_comparison_sees_a_small_change(change):
    released = golden_trace("simulator-gates")[0]
    assert list(differences(released | change, released))


def test_check_reports_what_it_did_of_every_maneuver(output_of):
    released = (FOLDER / "maneuver-check.txt").read_text(encoding="utf-8").splitlines(keepends=True)
    report = output_of("maneuver", "check", status=1)
    for start in range(0, len(released), 3):
        assert "".join(released[start : start + 3]) in report


def test_the_users_maneuvers_keep_their_names_and_keys(output_of, home):
    rows = [line.split() for line in output_of("maneuver", "list").splitlines() if str(home) in line]
    assert {name: (key, seconds, height) for name, key, seconds, height, *_ in rows} == {
        "porpoise": (";", "3", "0"),
        "sidestep": ("0", "2.5", "0"),
        "lopsided": ("-", "2", "0"),
        "faulty": ("-", "2", "0"),
        "relay": ("-", "2", "0"),
        "tail_slide": ("f2", "open", "0"),
        "tumble": ("t", "9", "20"),
    }
