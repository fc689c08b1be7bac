import copy
import re
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from support.gym_pilots import episode, fighter_pilot, idle_pilot, landing_pilot, named, ring_pilot
from support.rounds import ROOT
from support.scripts import output_of_script, run_python

import wingover.gym
from game.cli import main

RINGS = "Wingover/Rings-v0"
LANDING = "Wingover/Landing-v0"
DOGFIGHT = "Wingover/Dogfight-v0"
every_task = pytest.mark.parametrize("task", [RINGS, LANDING, DOGFIGHT])

#: The parent draws first, which a forked worker must survive.
VECTORS = """
import warnings
import gymnasium, numpy as np, wingover.gym
from gymnasium.utils.env_checker import check_env

def run(task, mode, **how):
    envs = gymnasium.make_vec(task, 2, mode, vector_kwargs=how, render_mode="rgb_array", max_episode_steps=9)
    envs.reset(seed=5)
    ends = 0
    for _ in range(12):
        seen, _, _, truncated, _ = envs.step(np.ones(envs.action_space.shape, np.float32))
        ends += truncated.sum()
    pictures = np.array(envs.render())
    envs.close()
    assert ends == 2 and pictures.shape == (2, 360, 640, 3) and pictures.std() > 10
    return seen

if __name__ == "__main__":
    with warnings.catch_warnings(action="error"):
        check_env(gymnasium.make("TASK", render_mode="rgb_array").unwrapped)
    seen = run("TASK", "sync")
    assert not np.array_equal(*seen)
    for context in ("fork", "spawn"):
        assert np.array_equal(run("TASK", "async", context=context), seen)
"""


@every_task
def test_gymnasiums_checks_give_no_warning(task):
    with gymnasium.make(task) as env, warnings.catch_warnings(action="error"):
        check_env(env.unwrapped, skip_render_check=True)


@pytest.mark.slow
@every_task
def test_vector_environments_agree_and_render(task, tmp_path):
    output_of_script(tmp_path, VECTORS.replace("TASK", task))


@pytest.mark.slow
def test_a_scripted_pilot_wins_a_race_and_its_replay_verifies(tmp_path, capsys, home):
    with gymnasium.make(RINGS, course="tour") as env:
        total, info = episode(env, ring_pilot, seed=0)
        env.unwrapped.save_replay(tmp_path / "won.wgr")
    assert info == {"is_success": True, "rings": 8}
    assert total == pytest.approx(8 + 3030 / 500, abs=0.1)  # The course is 3,030 m long.
    assert not home.exists()
    assert main(["replay", str(tmp_path / "won.wgr"), "--verify"]) == 0


def test_every_episode_of_a_vector_environment_is_saved_in_the_folder_for_replays(tmp_path, capsys):
    envs = gymnasium.make_vec(LANDING, 2, "sync", max_episode_steps=3, replays=tmp_path / "episodes")
    envs.reset(seed=0)
    for _ in range(3 + 1 + 2):  # The step after an episode's end begins the next.
        envs.step(envs.action_space.sample())
    envs.close()
    for path in sorted((tmp_path / "episodes").iterdir()):
        assert main(["replay", str(path), "--verify"]) == 0
    assert re.findall(r"all (\d+) ticks", capsys.readouterr().out) == ["18", "18", "12", "12"]


def test_a_scripted_pilot_lands():
    with gymnasium.make(LANDING) as env:
        total, info = episode(env, landing_pilot, seed=0)
    assert info == {"is_success": True, "grade": "perfect"}
    assert total == pytest.approx(10 + 2.08, abs=0.2)  # It begins 2,080 m from the aiming point.


@pytest.mark.slow
@pytest.mark.parametrize("course", ["arch", "cliffs"])
def test_the_harder_courses_can_be_won(course):
    with gymnasium.make(RINGS, course=course) as env:
        assert any(episode(env, ring_pilot, seed)[1]["is_success"] for seed in range(6))


@pytest.mark.slow
def test_a_scripted_pilot_lands_in_any_wind():
    with gymnasium.make(LANDING) as env:
        assert all(episode(env, landing_pilot, seed)[1]["is_success"] for seed in range(1, 5))


@pytest.mark.slow
def test_a_pilot_that_sees_only_the_observation_wins_a_duel_whose_replay_verifies(tmp_path):
    with gymnasium.make(DOGFIGHT, aircraft="turner") as env:
        total, info = episode(env, fighter_pilot, seed=6)  # It wins about one in six.
        env.unwrapped.save_replay(tmp_path / "duel.wgr")
    assert info["is_success"] and info["kills"] == 1
    assert total == pytest.approx(5 + 0.1 * info["hits"] - (1 - info["health"] / 100), abs=0.3)
    assert main(["replay", str(tmp_path / "duel.wgr"), "--verify"]) == 0


@pytest.mark.parametrize("task", [RINGS, LANDING])
def test_a_dive_ends_the_episode_at_a_loss(task):
    with gymnasium.make(task) as env:
        env.reset(seed=1)
        for _ in range(300):
            _, reward, terminated, _, info = env.step(np.float32([0, 1, 0, 1]))
            if terminated:
                break
        assert (terminated, info["is_success"]) == (True, False)
        assert reward == -1
        with pytest.raises(gymnasium.error.ResetNeeded):
            env.step(env.action_space.sample())


def test_flying_on_past_the_strip_is_no_landing():
    with gymnasium.make(LANDING, wind=0) as env:
        total, info = episode(env, idle_pilot, seed=0)
    assert info == {"is_success": False, "grade": ""}
    assert total < 2.08 - 0.8  # At most the way there, less the loss.


def test_observations_count_right_and_up_as_positive():
    with gymnasium.make(LANDING, wind=0) as env:
        start = named(env, env.reset(seed=0)[0])
        early = named(env, [env.step(np.float32([1, -1, 0, 1]))[0] for _ in range(5)][-1])
        late = named(env, [env.step(np.float32([1, -1, 0, 1]))[0] for _ in range(25)][-1])
    assert (start.to_go, start.right_of_line, start.above_path) == pytest.approx(
        (2.08, 0, 5.2 / 15), abs=1e-3
    )
    assert min(early.roll_rate, early.pitch_rate, late.yaw_rate, late.bank_sine, late.right_of_line) > 0
    assert late.strip_right < 0


@every_task
def test_the_seed_decides_the_episode_unless_an_option_does(task):
    def flown(seed, **options):
        env.reset(seed=seed, options=options)
        return [env.step(0 * env.action_space.high)[0].tolist() for _ in range(3)]

    with gymnasium.make(task) as env:
        assert flown(1) == flown(1) != flown(1, wind=7.5)
        assert flown(1) != flown(2)


@pytest.mark.parametrize(
    ("task", "options", "words"),
    [
        (RINGS, {"course": "tuor"}, "did you mean 'tour'"),
        (RINGS, {"course": "none"}, "needs a course"),
        (RINGS, {"flight": "arcade"}, "flight cannot be changed"),
        (LANDING, {"Start": "strip"}, "start cannot be changed"),
    ],
)
def test_a_wrong_option_names_the_cause(task, options, words):
    with pytest.raises(wingover.UserError, match=words):
        gymnasium.make(task, **options).reset()


@pytest.mark.parametrize("action", [[0, 0], [0, 0, 0, np.nan], "left"])
def test_a_wrong_action_names_the_cause(action):
    with wingover.gym.RingsEnv() as env:
        env.reset(seed=0)
        with pytest.raises(wingover.UserError, match="a number for each of stick_x"):
            env.step(action)


@pytest.mark.slow
def test_a_short_training_beats_random_flying_on_seeds_that_it_has_not_seen(tmp_path):
    done = run_python(tmp_path, ROOT / "examples/learn_rings.py", "--generations", 4, "--episodes", 3)
    rings = {name: float(count) for name, count in re.findall(r"(\w+): (\S+) rings", done.stdout)}
    assert rings["learned"] >= rings["random"] + 2, done.stdout
    assert main(["replay", str(tmp_path / "learned.wgr"), "--verify"]) == 0


UPDRAUGHT = """
import esper
import wingover as wg

class Lifting(esper.Processor):
    def process(self):
        wg.add_wind(wg.Vector(0, 5, 0))
        assert wg.resource(wg.Clock).seconds < 1.05

LIFT = wg.Feature("lift", systems={wg.Phase.PILOTS: [Lifting]})
"""


def test_an_environment_finds_its_files_after_the_program_has_changed_folder(tmp_path, monkeypatch):
    (tmp_path / "mine.toml").write_text((ROOT / "tests/samples/aircraft-1.toml").read_text())
    monkeypatch.chdir(tmp_path)
    with gymnasium.make(LANDING, aircraft="mine.toml", replays="episodes") as env:
        (tmp_path / "logs").mkdir()
        monkeypatch.chdir("logs")
        env.reset(seed=1)
        env.step(np.zeros(4, np.float32))
    assert len(list((tmp_path / "episodes").iterdir())) == 1


def test_a_mod_changes_a_task_and_its_fault_is_raised(tmp_path):
    (tmp_path / "lift.py").write_text(UPDRAUGHT)
    with gymnasium.make(LANDING) as plain, gymnasium.make(LANDING, mods=[tmp_path / "lift.py"]) as lifted:
        climbs = []
        for env in (plain, lifted):
            env.reset(seed=1)
            for _ in range(10):
                observation = env.step(np.zeros(4))[0]
            climbs.append(observation[env.unwrapped.observation_names.index("climb_rate")])
        assert climbs[1] > climbs[0] + 0.1
        with pytest.raises(wingover.UserError, match=r"lift\.py, line 8"):
            lifted.step(np.zeros(4))


def test_a_seed_given_to_make_is_sent_to_reset():
    with pytest.raises(wingover.UserError, match=r"reset\(seed=1\)"):
        gymnasium.make(RINGS, seed=3)


def test_a_copy_of_an_environment_goes_on_alike():
    with gymnasium.make(RINGS) as env:
        env.reset(seed=1)
        env.step(np.ones(4))
        with copy.deepcopy(env) as twin:
            assert np.array_equal(twin.step(np.zeros(4))[0], env.step(np.zeros(4))[0])
