"""Bots that see only the trace, and act only through the player's actions."""

import math

import numpy as np

from components.actions import Axis, Look, Press


def play(round_, bot, seconds):
    """The trace, up to the round's outcome."""
    lines = [round_.trace()]
    while not lines[-1]["outcome"] and lines[-1]["t"] < seconds:
        round_.send(bot(lines[-1]))
        round_.tick()
        lines.append(round_.trace())
    return lines


def idle(line):
    return []


def gates_bot(line):
    gate = line["gate"]
    if line["maneuver"]:
        return []
    turn = math.remainder(gate["yaw"] - line["yaw"], 360)
    if abs(turn) > 1:
        heading = math.radians(gate["yaw"])
        to_the_right = (line["x"] - gate["x"]) * math.cos(heading) - (line["z"] - gate["z"]) * math.sin(
            heading
        )
        radius = 45 / math.radians(15)
        due = -math.copysign(1, turn) * to_the_right <= radius * (1 - math.cos(math.radians(45)))
        return [Press("bank_left" if turn > 0 else "bank_right")] if due else []
    if abs(gate["y"] - line["y"]) > 5:
        return [Press("pitch_up" if gate["y"] > line["y"] else "pitch_down")]
    return []


def prompted_bot(line):
    """Does what the HUD says at the first moment it says so, as a new player would."""
    if line["maneuver"]:
        return []
    if line.get("call"):
        return [Press(line["call"])] if line["objective"].endswith(" now") else []
    advice = line["objective"].partition(": ")[2].removesuffix(" now")
    return (
        [Press(advice.replace(" ", "_"))]
        if advice in ("bank left", "bank right", "pitch up", "pitch down")
        else []
    )


def ring_bot(line):
    """Points the stick at the next ring."""
    ring = line["ring"]
    east, up, south = (ring[axis] - line[axis] for axis in "xyz")
    turn = math.remainder(math.degrees(math.atan2(-east, -south)) - line["yaw"], 360)
    # Rolling level from here takes time, and the turn goes on meanwhile.
    turn -= 1.2 * line["roll"] * abs(line["roll"]) / 30 / 2
    climb = math.degrees(math.atan2(up, math.hypot(east, south)))
    return [Axis("stick_x", max(-1, min(1, -turn / 8))), Axis("stick_y", max(-1, min(1, -climb / 36)))]


class Gunner:
    """Tracks a jet with the mouse, and fires when on aim and between two ranges."""

    def __init__(self, leads=True, ranges=(0, 800), speed=1100, drag=0.0003):
        self.leads, self.ranges, self.speed, self.drag = leads, ranges, speed, drag
        self.last, self.asked = [], (0, 0)

    def __call__(self, line):
        places = [np.array([jet[axis] - line[axis] for axis in "xyz"]) for jet in line["targets"]]
        last, self.last = self.last, places
        if not places:
            return [Press("reload" if line["ammo"] < 48 and not line["reloading"] else "use")]
        if len(last) != len(places):
            return []
        place, before = min(zip(places, last, strict=True), key=lambda pair: np.linalg.norm(pair[0]))
        step = place - before
        yaw, pitch = self.angles(place, step)
        ahead = self.angles(place + step * 3, step)  # The gun trails the mouse by about three ticks.
        look = Look(-math.remainder(ahead[0] - self.asked[0], 360), ahead[1] - self.asked[1])
        self.asked = ahead
        off = math.hypot(math.remainder(yaw - line["yaw"], 360), pitch - line["pitch"])
        fire = off < 0.4 and self.ranges[0] < np.linalg.norm(place) < self.ranges[1]
        return [look, *[Press("fire")] * bool(fire), *[Press("reload")] * (line["ammo"] == 0)]

    def angles(self, place, step):
        aim = place
        for _ in range(4 * self.leads):
            seconds = math.expm1(self.drag * np.linalg.norm(aim)) / (self.drag * self.speed)
            aim = place + step * 60 * seconds + (0, 0.92 * 9.81 * seconds**2 / 2, 0)
        pitch = math.degrees(math.atan2(aim[1], math.hypot(aim[0], aim[2])))
        return math.degrees(math.atan2(-aim[0], -aim[2])), min(max(pitch, -4), 84)
