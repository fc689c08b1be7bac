"""Learns to fly through rings, with numpy alone. It needs Wingover's `gym` extra.

The pilot is one matrix, from observations to controls. It practises with random nudges on the controls,
finds which nudges were followed by more reward than it had expected, and moves toward those. This is the
natural policy gradient, as in Rajeswaran and others (2017), https://arxiv.org/abs/1703.02660.
"""

import argparse
from collections.abc import Callable
from typing import Any, NamedTuple

import gymnasium
import numpy as np
from numpy.typing import NDArray

import wingover.gym

FLIGHTS_A_ROUND = 8
#: A nudge is held for some steps, as one step is too short to change much.
NUDGE = 0.3
STEPS_A_MOVE = 5
MOVES_A_FLIGHT = 80
#: How far each round changes the controls, on average.
STRIDE = 0.15
#: What is left of a reward that comes one move later; and of the credit that a nudge gets for it.
DISCOUNT = 0.95
CREDIT = 0.7
#: Practice draws its seeds above those on which the pilot is judged.
FIRST_PRACTICE_SEED = 1000

type Numbers = NDArray[Any]
type Env = gymnasium.Env[Numbers, Numbers]


class Flight(NamedTuple):
    """A row for each move. `seen` has one more, for the end."""

    seen: Numbers
    nudges: Numbers
    rewards: Numbers
    has_ended: bool


def practise(env: Env, weights: Numbers, chance: np.random.Generator) -> Flight:
    observation, _ = env.reset(seed=int(chance.integers(FIRST_PRACTICE_SEED, 2**31)))
    seen = [observation]
    nudges = chance.normal(0, NUDGE, (MOVES_A_FLIGHT, weights.shape[1]))
    rewards = []
    for nudge in nudges:
        rewards.append(0.0)
        for _ in range(STEPS_A_MOVE):
            observation, reward, has_ended, _, _ = env.step(observation @ weights + nudge)
            rewards[-1] += float(reward)
            if has_ended:
                break
        seen.append(observation)
        if has_ended:
            break
    return Flight(np.array(seen), nudges[: len(rewards)], np.array(rewards), has_ended)


def fitted(inputs: Numbers, outputs: Numbers) -> Numbers:
    """Least squares, kept small where the inputs say little."""
    return np.linalg.solve(inputs.T @ inputs + np.eye(inputs.shape[1]), inputs.T @ outputs)


def features(seen: Numbers) -> Numbers:
    """1, each observation, and each product of two."""
    padded = np.column_stack([np.ones(len(seen)), np.tanh(seen)])
    first, second = np.triu_indices(padded.shape[1])
    return padded[:, first] * padded[:, second]


def advantages(flight: Flight, critic: Numbers) -> Numbers:
    """How much better things went after each move than the critic expected."""
    expected = features(flight.seen) @ critic
    if flight.has_ended:
        expected[-1] = 0
    surprises = flight.rewards + DISCOUNT * expected[1:] - expected[:-1]
    for move in reversed(range(len(surprises) - 1)):
        surprises[move] += DISCOUNT * CREDIT * surprises[move + 1]
    return surprises


def train(env: Env, rounds: int, chance: np.random.Generator) -> Numbers:
    task = wingover.gym.RingsEnv
    weights = np.zeros((len(task.observation_names), len(task.action_names)))
    critic = np.zeros(features(weights.T).shape[1])
    for number in range(1, rounds + 1):
        flights = [practise(env, weights, chance) for _ in range(FLIGHTS_A_ROUND)]
        seen = np.concatenate([flight.seen[:-1] for flight in flights])
        nudges = np.concatenate([flight.nudges for flight in flights])
        gains = np.concatenate([advantages(flight, critic) for flight in flights])
        critic += fitted(features(seen), gains)
        change = fitted(seen, nudges * (gains - gains.mean())[:, None])
        weights += change * STRIDE / np.sqrt(np.mean((seen @ change) ** 2))
        print(
            f"round {number}: reward {np.mean([flight.rewards.sum() for flight in flights]):.2f}", flush=True
        )
    return weights


def judge(env: Env, name: str, pilot: Callable[[Numbers], Numbers], episodes: int) -> None:
    rewards = np.zeros(episodes)
    rings = np.zeros(episodes)
    for seed in range(episodes):
        observation, info = env.reset(seed=seed)
        terminated = truncated = False
        while not (terminated or truncated):
            observation, reward, terminated, truncated, info = env.step(pilot(observation))
            rewards[seed] += float(reward)
        rings[seed] = info["rings"]
    print(f"{name}: {rings.mean():.1f} rings, reward {rewards.mean():.1f} +- {rewards.std():.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn to fly through rings.")
    parser.add_argument("--rounds", type=int, default=40, help="of practice")
    parser.add_argument("--episodes", type=int, default=20, help="on which each pilot is judged")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--replay", default="learned.wgr", help="where the last flight is saved")
    options = parser.parse_args()

    with gymnasium.make("Wingover/Rings-v0") as env:
        weights = train(env, options.rounds, np.random.default_rng(options.seed))
        env.action_space.seed(options.seed)
        judge(env, "random", lambda observation: env.action_space.sample(), options.episodes)
        judge(env, "learned", lambda observation: observation @ weights, options.episodes)
        env.get_wrapper_attr("save_replay")(options.replay)
    print(f"Watch its last flight with: wingover replay {options.replay}")


if __name__ == "__main__":
    main()
