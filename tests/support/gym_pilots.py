"""Scripted pilots for the Gymnasium tasks. They see only the observation, as a learner does."""

from types import SimpleNamespace

import numpy as np


def named(env, observation):
    return SimpleNamespace(**dict(zip(env.unwrapped.observation_names, observation.tolist(), strict=True)))


def ring_pilot(seen):
    turn = 6 * seen.ring_right - 1.2 * seen.bank_sine * abs(seen.bank_sine)
    return turn, -3 * seen.ring_above, 0, -5 * (seen.airspeed + 0.1) + 3 * seen.ring_above


def landing_pilot(seen):
    turn = 0.5 * seen.strip_right - 0.2 * seen.right_of_line
    if seen.on_ground:
        return 0, 0, turn * 2, -1
    height = 10 * np.arctanh(min(seen.above_strip, 0.999)) - 1.3
    sink = min(1.7 + 4 * seen.above_path, 0.4 + 0.3 * height)
    throttle = -4 * (seen.airspeed + 0.5) if height > 3 else -1
    return turn, 0.07 * sink + 0.5 * (sink + 10 * seen.climb_rate), 0, throttle


def idle_pilot(seen):
    return 0, 0, 0, 0


def episode(env, pilot, seed, **options):
    """The sum of the rewards, and the last `info`."""
    observation, info = env.reset(seed=seed, options=options)
    total = 0
    over = False
    while not over:
        assert observation in env.observation_space
        action = np.clip(pilot(named(env, observation)), -1, 1).astype(np.float32)
        observation, reward, terminated, truncated, info = env.step(action)
        total += reward
        over = terminated or truncated
    return total, info
