"""Settings and progress that the release saved open whole, and lose nothing when saved again.

No command reads these without a window, so the tests use the two classes that do.
"""

import json
import tomllib

import pytest

from game.files.player.progress import ProgressFile
from game.files.player.settings import SettingsFile


def test_every_setting_and_binding_is_read(home):
    stored = tomllib.loads((home / "settings.toml").read_text(encoding="utf-8"))
    del stored["version"]
    values = SettingsFile(home, pytest.fail).values
    assert len(stored) == 22
    assert {name: getattr(values, name) for name in stored} == stored


def test_changing_a_setting_keeps_every_other_line(home):
    before = (home / "settings.toml").read_text(encoding="utf-8")
    SettingsFile(home, pytest.fail).change(field_of_view=60)
    after = (home / "settings.toml").read_text(encoding="utf-8")
    assert set(before.splitlines()) - set(after.splitlines()) == {"field_of_view = 70"}


def test_all_progress_is_read_and_outlives_a_save(home):
    layouts = json.loads((home / "progress.json").read_text(encoding="utf-8"))["layouts"]
    ProgressFile(home, pytest.fail).note_played("heli")
    progress = ProgressFile(home, pytest.fail)
    assert progress.best("simulator/gates") == 1422
    assert progress.best("simulator/airshow") == 994
    assert progress.best_splits == {"island/harbour": [5.229, 10.902, 16.183]}
    assert progress.table("flak/classic/ballistic") == [("Pilot é", 8866), ("Игрок 2", 5120)]
    assert all(map(progress.has_played, ("simulator", "flak", "real flight", "heli")))
    assert progress.campaign == {
        "cash": 370,
        "upgrades": {"engine": 1},
        "finished": ["first_blood", "post_run"],
    }
    assert json.loads((home / "progress.json").read_text(encoding="utf-8"))["layouts"] == layouts
