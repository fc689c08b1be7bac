"""Bots that see only the trace, and act only through the player's actions."""

import math

from components.actions import Axis, Press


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
