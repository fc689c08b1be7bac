"""Bots that see only the trace, and act only through the player's actions."""

import math

import numpy as np

from components.commands import Axis, Hold, Look, Press
from components.space import clamp
from components.terrain import HeightField
from systems.resources import resource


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


def way_to_ring(line):
    """In real flight: degrees to the left, degrees above the flight path, and metres up."""
    east, up, south = (line["ring"][axis] - line[axis] for axis in "xyz")
    turn = math.remainder(math.degrees(math.atan2(-east, -south)) - line["yaw"], 360)
    path = line["pitch"] - line["aoa"] * math.cos(math.radians(line["roll"]))
    climb = math.degrees(math.atan2(up, math.hypot(east, south))) - path
    return turn, climb, up


def real_ring_bot(line):
    """The same with the assist on, and slowly, as a real wing turns wide at speed."""
    turn, climb, up = way_to_ring(line)
    turn -= line["roll"] * abs(line["roll"]) / 250
    return [
        Axis("stick_x", clamp(-turn / 7, -1, 1)),
        Axis("stick_y", clamp(-climb / 3, -1, 1)),
        Axis("throttle", 1 if up > 25 or line["airspeed"] < 36 else 0.1),
    ]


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


class Mercenary:
    """Fights what is near, fetches what is waiting, and goes home when hurt, empty or full."""

    FRIENDS = ("person", "crate", "convoy", "outpost")

    def __init__(self):
        self.last, self.going_home, self.full_health = None, False, None

    def __call__(self, line):
        last, self.last = self.last or line, line
        self.full_health = self.full_health or line["health"]
        enemies = [unit for unit in line["units"] if unit["type"] not in self.FRIENDS]
        near = [unit for unit in enemies if math.dist((unit["x"], unit["y"]), (line["x"], line["y"])) < 71]
        goal, land = self.goal(line, enemies)
        drift, rise = ((line[axis] - last[axis]) / (line["t"] - last["t"] or 1) for axis in "xy")
        gap = goal - line["x"]
        # The bot looks at the hills ahead, as a player does.
        ground = max(resource(HeightField).surface_at(line["x"] + drift * ahead, 0) for ahead in (0, 1, 2))
        climb = ground + 36 + 10 * math.sin(line["t"] * 1.3) - line["y"]
        if land and abs(gap) < 10 and abs(drift) < 6:
            climb = -3.5 - (line["y"] - line["ground"]) / 4
        lean = (max(-40, min(40, gap * 0.5)) - drift) / 5
        sticks = (("stick_x", lean), ("stick_y", (climb * 0.8 - rise) / 4))
        return [*(Axis(name, max(-1, min(1, value))) for name, value in sticks), Hold("fire", bool(near))]

    def goal(self, line, enemies):
        """An x, and whether to land there."""
        fits = [
            unit
            for unit in line["units"]
            if {"person": 1, "crate": 2}.get(unit["type"], 99) <= line["free_seats"]
        ]
        if line["health"] < 0.4 * self.full_health or not line["ammo"] or (line["aboard"] and not fits):
            self.going_home = True
        if (
            line["landed"]
            and abs(line["x"]) < 20
            and line["health"] > 0.95 * self.full_health
            and line["ammo"] > 350
        ):
            self.going_home = False
        wanted = [unit for unit in enemies if unit["target"] or abs(unit["x"] - line["x"]) < 110]
        if self.going_home or not (wanted or fits):
            return 0, True
        chosen = min(wanted or fits, key=lambda unit: abs(unit["x"] - line["x"]))
        return (
            (chosen["x"] - math.copysign(35, chosen["x"] - line["x"]), False)
            if wanted
            else (chosen["x"], True)
        )
