"""A test pilot for real flight. It sees only the trace, and has only the stick, pedals and throttle.

From the repository's root, `PYTHONPATH=tests python -m support.flight_tests` prints what it measures.
"""

import itertools
import math
from dataclasses import replace
from statistics import fmean

import numpy as np

from components.commands import Axis, Hold, Press
from components.space import TICK, clamp
from game.rounds.session import Session
from support.rounds import run, session

KNOT = 1852 / 3600


def real(script="", **options):
    return session(script, mode="island", flight="real", **options)


def flown_by(pilot, seconds, until=lambda line: False, script="", **options):
    with real(script, **options) as watched:
        unwatched = replace(watched.setup, watched=False)  # Long flights are quicker with no camera.
    with Session(watched.mode, unwatched, *watched.scripts) as round_:
        lines = [round_.trace()]
        while lines[-1]["t"] < seconds and not until(lines[-1]):
            round_.send(pilot(lines[-1]))
            round_.tick()
            lines.append(round_.trace())
    return lines


class Autopilot:
    """Holds a bank and a pitch, with the assist off."""

    def __init__(self):
        self.last, self.sums = None, {}

    def rate(self, line, key):
        return math.remainder(line[key] - (self.last or line)[key], 360) / TICK

    def summed(self, name, error):
        self.sums[name] = self.sums.get(name, 0) + error * TICK
        return self.sums[name]

    def hold(self, line, bank, pitch, throttle, pedals=True):
        off_bank, off_pitch = line["roll"] - bank, line["pitch"] - pitch
        axes = {
            "stick_x": 0.06 * off_bank
            + 0.03 * self.summed("bank", clamp(off_bank, -2, 2))
            + 0.01 * self.rate(line, "roll"),
            "stick_y": 0.06 * off_pitch
            + 0.015 * self.rate(line, "pitch")
            + 0.04 * self.summed("pitch", off_pitch),
            "rudder": pedals * (0.1 * line["slip"] + 0.1 * self.summed("slip", line["slip"])),
        }
        self.last = line
        return [
            *(Axis(name, clamp(value, -1, 1)) for name, value in axes.items()),
            Axis("throttle", clamp(throttle, 0, 1)),
        ]

    def level(self, line, bank, throttle, pedals=True):
        sink = -self.rate(line, "y")
        pitch = line["aoa"] * math.cos(math.radians(bank)) + 1.2 * sink + 0.5 * self.summed("height", sink)
        return self.hold(line, bank, pitch, throttle, pedals)


def level_turn(bank, pedals=True):
    """Degrees a second, load, speed and climb, once the turn has settled."""
    pilot = Autopilot()

    def fly(line):
        slow, rolled = 53.7 - line["airspeed"], bank * min(line["t"] / 3, 1)
        throttle = 0.38 + 0.15 / math.cos(math.radians(rolled)) ** 2 + slow
        return pilot.level(line, rolled, throttle, pedals)

    lines = flown_by(fly, 22)[-301:]
    turned = math.remainder(lines[-1]["yaw"] - lines[0]["yaw"], 360)
    load, speed = (fmean(line[key] for line in lines) for key in ("load", "airspeed"))
    return turned / 5, load, speed, (lines[-1]["y"] - lines[0]["y"]) / 5


def stall(script=""):
    """The trace of holding height with the engine off, up to the moment that the wing gives way."""
    pilot = Autopilot()
    return flown_by(
        lambda line: pilot.level(line, 0, 0), 90, lambda line: line["warning"].startswith("Stall:"), script
    )


def glide_ratio(knots):
    """Distance over the height lost, at an indicated speed. Speed lost counts as height."""
    pilot = Autopilot()

    def fly(line):
        fast = line["indicated"] - knots * KNOT
        return pilot.hold(line, 0, line["aoa"] - 5.6 + clamp(1.5 * fast, -12, 12), 0)

    first, *_, last = flown_by(fly, 28)[-300:]
    return (first["z"] - last["z"]) / ((energy(first) - energy(last)) / 9.80665)


def energy(line):
    return line["speed"] ** 2 / 2 + 9.80665 * line["y"]


def phugoid():
    """The period after a pulse of the stick, and the height of each peak of speed."""
    with real("1 stick_y -0.15; 2 stick_y 0") as round_:
        lines = run(round_, 66)[300:]
    peaks = [
        line
        for before, line, after in zip(lines, lines[1:], lines[2:], strict=False)
        if before["speed"] < line["speed"] >= after["speed"]
    ]
    period = fmean(later["t"] - peak["t"] for peak, later in itertools.pairwise(peaks))
    return period, [peak["speed"] - 53.7 for peak in peaks]


def climb_rate(knots, **options):
    """At full throttle and an indicated speed, with the height that it was taken at."""
    pilot = Autopilot()

    def fly(line):
        fast = line["indicated"] - knots * KNOT
        return pilot.hold(line, 0, line["aoa"] + 6 + clamp(3 * fast, -12, 18), 1)

    first, *_, last = flown_by(fly, 26, **options)[-181:]
    return (energy(last) - energy(first)) / 9.80665 / 3, last["y"]


def ground_run(knots):
    """Metres and seconds from a standstill."""
    lines = flown_by(
        lambda line: [Axis("throttle", 1)], 30, lambda line: line["indicated"] > knots * KNOT, start="strip"
    )
    return abs(lines[-1]["x"] - lines[0]["x"]), lines[-1]["t"]


def hands_off(script, seconds, **options):
    return flown_by(lambda line: [], seconds, script=script, **options)


def peak_roll_rate(side):
    lines = hands_off(f"0 stick_x {side}", 1.2)
    return max(abs(after["roll"] - before["roll"]) / TICK for before, after in itertools.pairwise(lines))


def dutch_roll_period():
    """After a pulse of the rudder."""
    slips = [line["slip"] for line in hands_off("0 rudder 0.3; 0.5 rudder 0", 6)[40:]]
    steps = [after - before for before, after in itertools.pairwise(slips)]
    turns = [tick for tick, (step, later) in enumerate(itertools.pairwise(steps)) if step * later < 0]
    return (turns[2] - turns[0]) * TICK


def short_period_damping():
    """After a pulse of the stick, a damped wave on a sloping line is fitted to the angle of attack."""
    angles = np.array([line["aoa"] for line in hands_off("0 stick_y -0.15; 0.3 stick_y 0", 1.6)[24::6]])
    count = len(angles) - 2
    terms = np.column_stack([angles[1:-1], angles[:-2], np.ones(count), np.arange(count)])
    last, before_last, *_ = np.linalg.lstsq(terms, angles[2:])[0]
    root = np.log(np.roots([1, -last, -before_last]).astype(complex)[0])
    return -root.real / abs(root)


class CircuitBot:
    """Takes off to the west, flies a left-hand circuit over the sea, lands and stops. No assist."""

    CENTRE_LINE, AIM, FIELD, GLIDE_SLOPE = 880, 10, 9, 0.07

    def __init__(self, approach_speed):
        self.speed, self.pilot, self.leg, self.flaps = approach_speed, Autopilot(), "take-off", 0
        self.track = 90

    def __call__(self, line):
        x, z, last = line["x"], line["z"], self.pilot.last or line
        if math.hypot(x - last["x"], z - last["z"]) > 0.05:
            self.track = math.degrees(math.atan2(last["x"] - x, last["z"] - z))
        self.leg = {
            "take-off": "climb" if line["airspeed"] > self.speed * 0.9 else "take-off",
            "climb": "downwind" if line["y"] > 70 else "climb",
            "downwind": "final" if x > 1500 else "downwind",
            "final": "roll-out" if line["on_ground"] else "final",
        }.get(self.leg, self.leg)
        if self.leg in ("take-off", "roll-out"):
            return self._on_the_ground(line)
        if self.leg == "downwind":
            # The long way round is the right one: always to the left.
            turn = (-90 + clamp((self.CENTRE_LINE + 620 - z) * -0.2, -60, 60) - self.track + 60) % 360 - 60
            return self._steer(
                line, turn, self._climb(line, clamp((130 - line["y"]) * 0.2, -3, 4)), self.speed * 1.25
            )
        turn = (90 + clamp((self.CENTRE_LINE - z) * 0.25, -70, 70) - self.track + 90) % 360 - 90
        if self.leg == "climb":
            return self._steer(line, turn, self._climb(line, 5), self.speed * 1.25)
        height = line["y"] - self.FIELD - 1.3
        slope = clamp((min((x - self.AIM) * self.GLIDE_SLOPE, 120) - height) * 0.3 - 2.2, -4, 2)
        climb = max(slope, -0.35 - 0.4 * height)
        flaps = [Press("flaps_down")] if line["flaps"] < 30 and x < 1500 and abs(turn) < 20 else []
        return [*flaps, *self._steer(line, turn, climb, self.speed if height > 3 else 0)]

    def _climb(self, line, wanted):
        """No more than there is speed for."""
        return min(wanted, 2 + 0.5 * (line["airspeed"] - self.speed))

    def _steer(self, line, turn, climb, speed):
        error = climb - self.pilot.rate(line, "y")
        pitch = min(line["aoa"], 11) + math.degrees(climb / line["airspeed"]) + 2 * error
        return self.pilot.hold(
            line, clamp(turn * 1.2, -30, 30), pitch, 0.4 + 0.3 * (speed - line["airspeed"])
        )

    def _on_the_ground(self, line):
        self.pilot.last, going = line, self.leg == "take-off"
        off_course = line["yaw"] - 90 - clamp(self.CENTRE_LINE - line["z"], -5, 5)
        return [
            Axis("throttle", float(going)),
            Axis("rudder", clamp(0.15 * off_course, -1, 1)),
            Axis("stick_x", 0),
            Axis("stick_y", 0),
            Hold("brake", not going),
        ]


def circuit(approach_speed, **options):
    return flown_by(
        CircuitBot(approach_speed),
        300,
        lambda line: line["message"] == "Crashed" or (line["landing"] and line["speed"] < 0.01),
        start="strip",
        **options,
    )


if __name__ == "__main__":
    for angle in (30, 45, 60):
        print(
            f"Turn at {angle}: "
            + "{:.2f} deg/s, {:.2f} g, at {:.1f} m/s, climbing {:.2f}".format(*level_turn(angle))
        )
    stalled = stall()[-1]
    print(f"Stall: {stalled['indicated'] / KNOT:.1f} kt indicated, {stalled['airspeed'] / KNOT:.1f} kt true")
    print("Glide:", ", ".join(f"{glide_ratio(knots):.2f} at {knots} kt" for knots in (60, 70, 75, 80, 90)))
    seconds, peaks = phugoid()
    print(f"Phugoid: {seconds:.1f} s, each peak {peaks[1] / peaks[0]:.0%} of the last")
    print("Climb at 55 kt: {:.2f} m/s at {:.0f} m".format(*climb_rate(55)))
    print("Ground run to 55 kt: {:.0f} m, {:.1f} s".format(*ground_run(55)))
    print(f"Peak roll rate: {fmean(map(peak_roll_rate, (-1, 1))):.1f} deg/s")
    print(f"Dutch roll: {dutch_roll_period():.2f} s")
    print(f"Short-period damping: {short_period_damping():.2f}")
