import errno
import json
import os
import shutil
import subprocess
import sys
import tomllib
from dataclasses import asdict
from pathlib import Path
from typing import TypedDict

import filelock
import pytest
from support.progress import progress_in
from support.rounds import ROOT

from game.features.paint import paint_of
from game.features.races.times import best_splits, note_race
from game.files import saved
from game.files.progress import ProgressFile, Section
from game.files.settings import Settings, SettingsFile
from game.modes.heli.campaign import campaign_of, update_campaign
from game.rounds.best_scores import best_score, note_score
from game.rounds.high_scores import table
from game.rounds.logbook import logbook_of

SETTINGS = (ROOT / "tests/samples/settings-1.toml").read_text()
PROGRESS = (ROOT / "tests/samples/progress-1.json").read_text()


@pytest.fixture
def told(home):
    home.mkdir()
    return []


def writer(home, name, count):
    code = (
        "import sys, pathlib; from game.files.progress import ProgressFile\n"
        "from game.rounds.best_scores import BEST_SCORES, note_score\n"
        "import game.files.saved; game.files.saved._LOCK_PATIENCE_SECONDS = 120\n"
        "file = ProgressFile(pathlib.Path(sys.argv[1]), sys.exit, [BEST_SCORES])\n"
        f"for n in range(1, {count} + 1):\n"
        f"    print(flush=True); note_score(file, '{name}' + str(n % 50), n)"
    )
    process = subprocess.Popen([sys.executable, "-c", code, str(home)], cwd=ROOT, stdout=subprocess.PIPE)
    process.stdout.readline()
    return process


def test_version_1_files_open_whole(home, told):
    (home / "settings.toml").write_text(SETTINGS)
    (home / "progress.json").write_text(PROGRESS)
    expected, values = tomllib.loads(SETTINGS), asdict(SettingsFile(home, told.append).values)
    assert {name: values[name] for name in expected if name != "version"} | {"version": 1} == expected
    progress = progress_in(home, told.append)
    assert table(progress, "flak/classic/ballistic") == [("<red>Zo\u00eb", 7200)]
    assert campaign_of(progress) == {"cash": 420, "upgrades": {"gun": 1}, "finished": ["first_blood"]}
    assert best_splits(progress, "tour") == [7.5, 15.25]
    assert (best_score(progress, "simulator/gates"), progress.has_played("simulator"), told) == (
        1420,
        True,
        [],
    )


def test_a_career_and_the_later_settings_open_whole(home, told):
    shutil.copy(ROOT / "tests/samples/settings-1-later.toml", home / "settings.toml")
    shutil.copy(ROOT / "tests/samples/progress-1-career.json", home / "progress.json")
    values = SettingsFile(home, told.append).values
    assert (values.render_scale, values.music_volume, values.mods_off) == (0.7, 0.2, ["fuel"])
    assert (values.pilot_name, values.pilot_colour, values.last_address) == ("Zo\u00eb", 3, "localhost:4000")
    stored = json.loads((home / "progress.json").read_text())
    progress = progress_in(home, told.append)
    progress.note_played("island")
    saved = json.loads((home / "progress.json").read_text())
    assert {key: saved[key] for key in stored} == stored | {"played": ["island", "school"]}
    assert (logbook_of(progress)["landings"], paint_of(progress)["livery"], told) == (4, "sunrise", [])


def test_saving_goes_on_after_an_error_in_a_round_that_saves_nothing(home, told):
    progress = progress_in(home, told.append)
    with pytest.raises(KeyError), progress.frozen():
        progress.note_played("flak")
        raise KeyError
    progress.note_played("heli")
    assert json.loads((home / "progress.json").read_text())["played"] == ["heli"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "retype",
    [
        str.upper,
        lambda text: text.replace("version = 1", 'version = "1"').replace("= 70", '= "70"'),
        lambda text: text.replace("\n", "\r\n\r\n").replace(" = ", "\t=\t"),
        lambda text: (
            text.replace("0.5", "0,5").replace("true", "True").replace('"low"', "low # slow machine")
        ),
        lambda text: text.replace('"aviation"', "\u201caviation\u201d"),
    ],
)
def test_settings_read_the_same_however_they_are_typed(home, told, retype, encoding):
    (home / "settings.toml").write_text(SETTINGS)
    clean = SettingsFile(home, told.append).values
    (home / "settings.toml").write_bytes(retype(SETTINGS).encode(encoding))
    file = SettingsFile(home, told.append)
    assert file.values == clean
    file.change(curve=3.0)
    assert (SettingsFile(home, told.append).values, told) == (file.values, [])


@pytest.mark.parametrize("bad", ["900", '"wide"', "wide open", "nan", "", "[1]", "true"])
def test_one_bad_setting_falls_back_alone(home, told, bad):
    (home / "settings.toml").write_text(SETTINGS.replace("= 70", f"= {bad}"))
    values = SettingsFile(home, told.append).values
    assert (values.field_of_view, values.units, values.ui_size) == (Settings().field_of_view, "aviation", 1.2)
    assert len(told) == 1
    assert "field_of_view" in told[0]


def test_saving_keeps_comments_unknown_keys_and_another_copys_changes(home, told):
    (home / "settings.toml").write_text("# mine\nfuture = 3\n")
    first, second = SettingsFile(home, told.append), SettingsFile(home, told.append)
    first.rebind("airfield", {"stick_y+": ["key:i"]})
    second.change(units="aviation")
    values = SettingsFile(home, told.append).values
    assert (values.units, values.bindings) == ("aviation", {"airfield": {"stick_y+": ["key:i"]}})
    assert (home / "settings.toml").read_text().startswith("# mine\nfuture = 3\n")
    first.rebind("airfield", {"stick_y+": None})
    assert SettingsFile(home, told.append).values.bindings == {}


@pytest.mark.parametrize(
    ("content", "label"),
    [
        (PROGRESS[:30].encode(), "damaged"),
        (b"", "damaged"),
        (b"\0" * 99, "damaged"),
        (b"[" * 100_000, "damaged"),
        (b" " * 2_000_000, "damaged"),
        (b'{"version": 1, "best": {"a": "b"}}', "damaged"),
        (b'{"version": 2}', "newer"),
    ],
    ids=range(7),
)
def test_an_unusable_file_is_set_aside_and_the_last_good_copy_used(home, told, content, label):
    note_score(progress_in(home, told.append), "a", 5)
    for number in (1, 2):
        (home / "progress.json").write_bytes(content)
        assert best_score(progress_in(home, told.append), "a") == 5
        aside = home / f"progress.json.{label}-{number}"
        assert aside.read_bytes() == content
        assert any(str(aside) in line for line in told)


def test_newer_settings_are_never_overwritten(home, told):
    (home / "settings.toml").write_text("version = 9\nunits = 'aviation'")
    file = SettingsFile(home, told.append)
    file.change(tilt=True)
    assert file.values.units == "metric"
    assert (home / "settings.toml.newer-1").read_text() == "version = 9\nunits = 'aviation'"


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_loses_nothing(home, told, monkeypatch, code):
    def refuse(descriptor):
        raise OSError(code, os.strerror(code))

    progress = progress_in(home, told.append)
    note_score(progress, "a", 5)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        note_score(progress, "a", 9)
    assert os.strerror(code) in told[0]
    assert (best_score(progress, "a"), best_score(progress_in(home, told.append), "a")) == (9, 5)
    note_score(progress, "b", 1)
    assert best_score(progress_in(home, told.append), "a") == 9


def test_a_user_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    told = []
    file = SettingsFile(tmp_path / "file" / "home", told.append)
    file.change(tilt=True)
    assert file.values.tilt
    assert "could not be saved" in told[0]


def test_a_kill_in_mid_write_leaves_a_whole_file(home, told):
    note_score(progress_in(home, told.append), "kept", 5)
    for attempt in range(6):
        with writer(home, f"w{attempt}", 10**6) as process:
            for _ in range(attempt):  # It does nothing but save, and prints a line as each save begins.
                process.stdout.readline()
            process.kill()
        assert (best_score(progress_in(home, told.append), "kept"), told) == (5, [])


def test_two_copies_lose_none_of_each_others_scores(home, told):
    for process in [writer(home, name, 50) for name in "ab"]:
        assert process.wait() == 0
    assert len(json.loads((home / "progress.json").read_text())["best"]) == 100


def test_an_edited_course_starts_with_no_best_time(home):
    def run(seconds, layout):
        return note_race(progress_in(home, print), "mine", [seconds], layout)

    assert [run(20, 1), run(25, 1), run(31, 2), run(33, 2)] == [True, False, True, False]
    assert best_splits(progress_in(home, print), "mine") == [31]


def test_a_missing_file_is_restored_from_its_backup(home, told):
    note_score(progress_in(home, told.append), "a", 5)
    (home / "progress.json").unlink()
    note_score(progress_in(home, told.append), "b", 1)
    for name in ("progress.json", "progress.json.bak"):
        assert json.loads((home / name).read_text())["best"] == {"a": 5, "b": 1}
    assert told == ["progress.json is restored from its last good copy, progress.json.bak"]


def test_a_file_that_goes_missing_in_play_does_not_pay_twice(home, told):
    progress = progress_in(home, told.append)
    for _ in range(2):
        update_campaign(progress, lambda campaign: campaign.update(cash=campaign["cash"] + 10))
        (home / "progress.json").unlink()
    assert campaign_of(progress_in(home, told.append))["cash"] == 20


def test_what_a_later_version_added_to_progress_is_kept(home, told):
    (home / "progress.json").write_text(PROGRESS.replace('"cash"', '"Medals": [1], "cash"'))
    note_score(progress_in(home, told.append), "a", 5)
    assert json.loads((home / "progress.json").read_text())["campaign"]["Medals"] == [1]


@pytest.mark.parametrize(("refusals", "kept"), [(3, 9), (100, 5)])
@pytest.mark.parametrize("operation", ["replace", "open"])
def test_a_save_outlasts_a_scanner_that_holds_the_file(home, told, monkeypatch, operation, refusals, kept):
    progress = progress_in(home, told.append)
    note_score(progress, "a", 5)
    real = getattr(Path, operation)
    left = iter(range(refusals))

    def held(path, *arguments):
        if home / "progress.json" in (path, *arguments) and next(left, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(path, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(saved, "_RETRY_SECONDS", (0,) * 5)
        patch.setattr(Path, operation, held)
        note_score(progress, "a", 9)
    assert (best_score(progress_in(home, pytest.fail), "a"), bool(told)) == (kept, kept == 5)
    assert not list(home.glob("*.tmp"))


def test_left_over_drafts_are_cleared_and_nothing_else(home, told):
    stale = [".progress.json.71.tmp", ".progress.json.bak.71.tmp", ".old.wgr.71.tmp"]
    others = [".being written.wgr.72.tmp", ".notes.wgr.mine.tmp", "notes.tmp"]
    for name in stale + others:
        (home / name).touch()
    for name in (stale[2], *others[1:]):
        os.utime(home / name, (0, 0))
    note_score(progress_in(home, told.append), "a", 5)
    saved.replace_file(home / "new.wgr", b"")
    assert sorted(path.name for path in home.glob("*.tmp")) == others


def test_a_held_lock_is_told_and_a_drive_without_locks_still_saves(home, told, monkeypatch):
    def no_locks(*arguments, **options):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(saved, "_LOCK_PATIENCE_SECONDS", 0)
    progress = progress_in(home, told.append)
    with filelock.FileLock(home / ".progress.json.lock"):
        note_score(progress, "a", 5)
    assert "another copy" in told.pop()
    assert not (home / "progress.json").exists()
    monkeypatch.setattr(filelock.FileLock, "acquire", no_locks)
    note_score(progress, "b", 1)
    assert (best_score(progress_in(home, told.append), "a"), told) == (5, [])


def test_two_sections_with_one_key_are_refused_before_the_file_is_read(tmp_path):
    class Clashing(TypedDict):
        played: int

    (tmp_path / "progress.json").write_text('{"version": 1, "played": []}')
    with pytest.raises(ValueError, match="'played'"):
        ProgressFile(tmp_path, pytest.fail, [Section(Clashing, Clashing(played=0))])
    assert [path.name for path in tmp_path.iterdir()] == ["progress.json"]
