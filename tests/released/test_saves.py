"""Settings and progress that the release saved open whole, and lose nothing when saved again.

No command reads these without a window, so the tests use the two classes that do.
"""

import json
import tomllib

import pytest

from game.features.races.times import BEST_TIMES, best_splits
from game.files.progress import ProgressFile
from game.files.settings import SettingsFile
from game.modes.heli.campaign import CAMPAIGN, campaign_of
from game.rounds.best_scores import BEST_SCORES, best_score
from game.rounds.high_scores import HIGH_SCORES, table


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
    ProgressFile(home, pytest.fail, ()).note_played("heli")
    progress = ProgressFile(home, pytest.fail, (BEST_SCORES, BEST_TIMES, HIGH_SCORES, CAMPAIGN))
    assert best_score(progress, "simulator/gates") == 1422
    assert best_score(progress, "simulator/airshow") == 994
    assert best_splits(progress, "harbour") == [5.229, 10.902, 16.183]
    assert table(progress, "flak/classic/ballistic") == [("Pilot é", 8866), ("Игрок 2", 5120)]
    assert all(map(progress.has_played, ("simulator", "flak", "real flight", "heli")))
    assert campaign_of(progress) == {
        "cash": 370,
        "upgrades": {"engine": 1},
        "finished": ["first_blood", "post_run"],
    }
    assert json.loads((home / "progress.json").read_text(encoding="utf-8"))["layouts"] == layouts
