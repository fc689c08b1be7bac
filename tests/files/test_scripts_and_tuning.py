import pytest
from support.rounds import ROOT

from components.commands import Axis, Press
from components.seats import Touch
from components.tuning.walking import WalkTuning
from game.errors import UserError
from game.files.tuning import load_tuning
from game.rounds.script import LIMIT, read_script

SCRIPT = (ROOT / "tests/samples/script.txt").read_text()
NAMES = ("bank_left", "pitch_up")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"])
@pytest.mark.parametrize(
    "retype",
    [
        str.upper,
        lambda text: text.replace("\n", " # caf\u00e9\r\n\r\n"),
        lambda text: text.replace("\n", "\r").replace(" ", "\t").replace(".", ","),
        lambda text: "\n".join(reversed(text.splitlines())).replace(" ", "\u00a0"),
    ],
)
def test_a_script_reads_the_same_however_it_is_saved(tmp_path, retype, encoding):
    (tmp_path / "s").write_bytes(retype(SCRIPT).encode(encoding))
    assert read_script(tmp_path / "s", NAMES) == {
        0: [Press("bank_left")],
        210: [Press("pitch_up")],
        240: [Axis("stick_x", -0.5)],
        420: [Touch(0, "down", 0.5, 0.5)],
        435: [Touch(0, "up", 0.8, 0.5)],
    }


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("1 bank_lfet", "did you mean 'bank_left'"),
        ("soon fire", "the time must be"),
        ("nan fire", "the time must be"),
        ("-1 fire", "the time must be"),
        ("1", "an action must follow"),
        ("1 stick_x", "one value"),
        ("1 throttle -1", "from 0 to 1"),
        ("1 touch 0 down 2 0", "touch position"),
        ("1 touch 0 dwon 0 0", "'down'"),
    ],
)
def test_a_mistake_names_its_file_line_and_cause(tmp_path, line, cause):
    (tmp_path / "s").write_text(f"# first\n{line}")
    with pytest.raises(UserError, match=f"s, line 2: .*{cause}"):
        read_script(tmp_path / "s", NAMES)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"#" * (LIMIT + 1), "limit of 16 MB"), (b"1 fire\0\n2 fire\n3 fire", "not a text")],
    ids=["big", "binary"],
)
def test_what_is_no_script_is_refused(tmp_path, content, cause):
    (tmp_path / "s").write_bytes(content)
    with pytest.raises(UserError, match=cause):
        read_script(tmp_path / "s", NAMES)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("1.7", "-1", "eye_height must be"),
        ("eye_height", "eye_hieght", "did you mean"),
        ("eye_height = 1.7", "", "eye_height must be given"),
    ],
)
def test_tuning_is_checked_on_load(tmp_path, old, new, cause):
    (tmp_path / "t.toml").write_text((ROOT / "assets/tuning/walking.toml").read_text().replace(old, new))
    with pytest.raises(UserError, match=cause):
        load_tuning(WalkTuning, "t", tmp_path)
