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


def fighter_pilot(seen):
    """It rolls until the target is above, and pulls. Close to the lead, it trims its aim."""
    pull = 1.6 * (0.75 - seen.aoa)
    if seen.height < 2 + 0.6 * -seen.climb_rate or not seen.target_seen:
        roll = -2 * np.arctan2(seen.bank_sine, seen.bank_cosine)
        return roll, -min(pull, 0.3 - 0.5 * seen.pitch), 0, 1, -1
    is_near = seen.target_ahead > 0.9
    right, above = (seen.lead_right, seen.lead_above) if is_near else (seen.target_right, seen.target_above)
    roll = 1.2 * np.arctan2(right, above + 0.4 * is_near) - 0.1 * seen.roll_rate
    wanted = 0.8 * above - 0.15 * seen.pitch_rate if is_near else 0.6
    fires = np.hypot(seen.lead_right, seen.lead_above) < 0.4 and seen.target_distance < 0.5
    return roll, -min(pull, wanted), right * is_near, 1, 1 if fires else -1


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
