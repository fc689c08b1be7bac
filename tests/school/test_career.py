"""The logbook, and what counts toward it."""

import json
import shutil

import pytest
from support.progress import progress_in
from support.released import HOME
from support.rounds import session
from support.school import follower, lesson

from components.scoring import Score
from game.application.logging_flights import LogbookWriter
from game.features.logbook.feats import all_feats
from game.modes import MODES
from game.modes.island.discoveries import DISCOVERY_COUNT, listed
from game.modes.school.grades import note_pass
from game.modes.school.lessons import built_in_lessons
from game.rounds.career import career_of, next_goal
from game.rounds.logbook import logbook_of


def medals(progress, mode):
    return {record.title: record.medal for record in career_of(MODES[mode]).records(progress) if record.medal}


def test_a_released_players_missions_and_medals_count(home):
    shutil.copytree(HOME, home, ignore=shutil.ignore_patterns("replays"))
    saved = json.loads((home / "progress.json").read_text())
    saved["best"] |= {"simulator/gates": 1420, "simulator/airshow": 880}
    saved["splits"]["island/tour"] = [8.5 * ring for ring in range(1, 9)]
    (home / "progress.json").write_text(json.dumps(saved))
    progress = progress_in(home, pytest.fail)
    assert list(medals(progress, "heli").values()) == ["bronze"]
    assert medals(progress, "simulator") == {"Gates": "gold"}  # Six figures alone could give 880 points.
    assert list(medals(progress, "island").values()) == ["silver"]  # 68 s lies between 65 and 69.


def test_the_next_goal_is_the_first_lesson_without_a_medal(home):
    progress = progress_in(home, pytest.fail)
    first, second, *_ = built_in_lessons()
    note_pass(progress, first, 55, is_daily=False)
    assert next_goal(list(MODES.values()), progress)[1].title == second.title


def test_every_record_names_a_round_that_can_be_flown(home):
    progress = progress_in(home, pytest.fail)
    for mode in MODES.values():
        for record in career_of(mode).records(progress):
            assert mode.suited_to(mode.parse_options(record.options, for_player=True)).active


def test_the_totals_that_the_logbook_assumes_are_the_games():
    assert len(listed(1, True)) == DISCOVERY_COUNT
    assert [session(challenge=name).seated(Score).total for name in ("gates", "airshow")] == [10, 7]
    assert len({feat.name for feat in all_feats()}) == len(all_feats()) >= 30


@pytest.mark.parametrize(("pilot", "landings"), [("player", 1), ("auto", 0)])
@pytest.mark.slow
def test_a_flight_is_logged_unless_the_instructor_flies_it(home, pilot, landings):
    progress = progress_in(home, pytest.fail)
    log = LogbookWriter(progress, lambda feat: None)
    with lesson("landing", pilot) as round_:
        pupil = follower(round_) if pilot == "player" else tuple
        while not round_.seated(Score).outcome:
            round_.send(pupil())
            round_.tick()
            log.watch(round_)
        log.save()
    logbook = logbook_of(progress)
    assert logbook["landings"] == landings
    assert logbook["seconds"].get("school", 0) == pytest.approx(round_.clock.seconds * landings, abs=0.5)
