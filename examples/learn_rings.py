"""Learns to fly through rings, with numpy alone. It needs Wingover's `gym` extra.

A pilot is one small matrix, from two observations to the four controls. Each generation draws some pilots
at random, flies them all, and draws the next generation from around the best. This is the cross-entropy
method.
"""

import argparse
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from wingover.gym import RingsEnv

#: Where the next ring is. With more to look at, a pilot takes longer to learn.
SEEN = [RingsEnv.observation_names.index(name) for name in ("ring_right", "ring_above")]
PILOTS = 20
BEST = 5
FIRST_SPREAD = 2.0
#: Added in each generation, so that the search does not settle too soon.
EXTRA_SPREAD = 0.25
#: Flights begin short, as a pilot who misses the first ring learns little from the rest.
FIRST_STEPS = 150
MORE_STEPS_A_GENERATION = 40
#: Training draws its seeds above those on which the pilot is judged.
FIRST_TRAINING_SEED = 1000

type Numbers = NDArray[Any]
type Env = gymnasium.Env[Numbers, Numbers]
type Pilot = Callable[[Numbers], Numbers]


def pilot_of(weights: Numbers) -> Pilot:
    return lambda observation: np.tanh(observation[SEEN] @ weights)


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


def train(env: Env, generations: int, chance: np.random.Generator) -> Numbers:
    mean = np.zeros((len(SEEN), len(RingsEnv.action_names)))
    spread = np.full_like(mean, FIRST_SPREAD)
    for generation in range(generations):
        # A generation has one course and one wind, so that only its pilots differ.
        seed = int(chance.integers(FIRST_TRAINING_SEED, 2**31))
        steps = FIRST_STEPS + MORE_STEPS_A_GENERATION * generation
        pilots = chance.normal(mean, spread, (PILOTS, *mean.shape))
        rewards = np.array([fly(env, pilot_of(weights), seed, steps)[0] for weights in pilots])
        best = pilots[np.argsort(rewards)[-BEST:]]
        mean = best.mean(axis=0)
        spread = best.std(axis=0) + EXTRA_SPREAD
        print(
            f"generation {generation + 1}: reward {rewards.mean():.1f}, at best {rewards.max():.1f}",
            flush=True,
        )
    return mean


def judge(env: Env, name: str, pilot: Pilot, episodes: int) -> None:
    rewards, rings = np.array([fly(env, pilot, seed) for seed in range(episodes)]).T
    print(f"{name}: {rings.mean():.1f} rings, reward {rewards.mean():.1f} +- {rewards.std():.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn to fly through rings.")
    parser.add_argument("--generations", type=int, default=12)
    parser.add_argument("--episodes", type=int, default=12, help="on which each pilot is judged")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--replay", default="learned.wgr", help="where the last flight is saved")
    options = parser.parse_args()

    with gymnasium.make("Wingover/Rings-v0") as env:
        weights = train(env, options.generations, np.random.default_rng(options.seed))
        env.action_space.seed(options.seed)
        judge(env, "random", lambda observation: env.action_space.sample(), options.episodes)
        judge(env, "learned", pilot_of(weights), options.episodes)
        env.get_wrapper_attr("save_replay")(options.replay)
    print(f"Watch its last flight with: wingover replay {options.replay}")


if __name__ == "__main__":
    main()
