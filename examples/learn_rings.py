"""Learns to fly through rings, with numpy alone. It needs Wingover's `gym` extra.

The pilot is one matrix, from observations to controls. In each round of training it is nudged in a few
random directions and flown with each nudge and its opposite; then it moves toward the nudges that did
better. This is random search, as in Mania, Guy and Recht (2018), https://arxiv.org/abs/1803.07055.
"""

import argparse
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import wingover.gym

DIRECTIONS = 6
NUDGE = 0.15
LEARNING_RATE = 0.12
#: Training flights begin short, as a pilot who misses the first ring learns little from the rest.
FIRST_STEPS = 120
MORE_STEPS_A_ROUND = 8
#: Training draws its seeds above the ones that judge it.
FIRST_TRAINING_SEED = 1000

type Numbers = NDArray[Any]
type Env = gymnasium.Env[Numbers, Numbers]
type Pilot = Callable[[Numbers], Numbers]


def pilot_of(weights: Numbers) -> Pilot:
    return lambda observation: np.tanh(weights @ observation)


def fly(env: Env, pilot: Pilot, seed: int, most_steps: int = 10_000) -> tuple[float, int]:
    """One episode's reward, and how many rings it passed."""
    observation, info = env.reset(seed=seed)
    total = 0.0
    for _ in range(most_steps):
        observation, reward, terminated, truncated, info = env.step(pilot(observation))
        total += float(reward)
        if terminated or truncated:
            break
    return total, info["rings"]


def train(env: Env, rounds: int, chance: np.random.Generator) -> Numbers:
    task = wingover.gym.RingsEnv
    weights = np.zeros((len(task.action_names), len(task.observation_names)))
    for number in range(rounds):
        # All of a round's flights have the same course and wind, so that only the nudges differ.
        seed = int(chance.integers(FIRST_TRAINING_SEED, 2**31))
        steps = FIRST_STEPS + MORE_STEPS_A_ROUND * number
        nudges = chance.normal(size=(DIRECTIONS, *weights.shape))
        ahead = np.array([fly(env, pilot_of(weights + NUDGE * each), seed, steps)[0] for each in nudges])
        back = np.array([fly(env, pilot_of(weights - NUDGE * each), seed, steps)[0] for each in nudges])
        spread = np.std([ahead, back]) + 1e-6
        weights += LEARNING_RATE * np.tensordot(ahead - back, nudges, 1) / (DIRECTIONS * spread)
        print(f"round {number + 1:3}: reward {np.mean([ahead, back]):5.2f} in {steps / 10:.0f} s", flush=True)
    return weights


def judge(env: Env, name: str, pilot: Pilot, episodes: int) -> None:
    rewards, rings = np.array([fly(env, pilot, seed) for seed in range(episodes)]).T
    print(f"{name}: {rings.mean():.1f} rings, reward {rewards.mean():.1f} +- {rewards.std():.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn to fly through rings.")
    parser.add_argument("--rounds", type=int, default=50, help="of training")
    parser.add_argument("--episodes", type=int, default=20, help="on which each pilot is judged")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--replay", default="learned.wgr", help="where the last flight is saved")
    options = parser.parse_args()

    with gymnasium.make("Wingover/Rings-v0") as env:
        weights = train(env, options.rounds, np.random.default_rng(options.seed))
        env.action_space.seed(options.seed)
        judge(env, "random", lambda observation: env.action_space.sample(), options.episodes)
        judge(env, "learned", pilot_of(weights), options.episodes)
        env.get_wrapper_attr("save_replay")(options.replay)
    print(f"Watch its last flight with: wingover replay {options.replay}")


if __name__ == "__main__":
    main()
