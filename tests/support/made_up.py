"""Flights that are drawn and not flown, with errors of a known size. They use none of the game's shapes."""

import math

from components.judging import AerobaticBox
from components.motion import Pose
from components.space import FORWARD, TICK, Vector, orientation_of, rotation, then
from systems.judging.judge import Judge
from systems.sequences.reading import read_sequence

BOX = AerobaticBox(floor=457)
SPEED = 50


class Drawn:
    """Each method draws on from the last, and returns the flight. Rolls are to the left."""

    def __init__(self, yaw=0, place=(0, 900, 300), wind=(0, 0, 0), inverted=False):
        self.place = Vector(*place)
        self.frame = orientation_of(yaw, 0, 180 * inverted)
        self.wind = Vector(*wind)
        self.poses = []
        self.line(1.5)

    def tick(self, turn=(0, 0, 0), speed=SPEED, attack=0):
        self.frame = then(rotation(Vector(*turn)), self.frame)
        self.place = self.place + (self.frame.xform(FORWARD) * speed + self.wind) * TICK
        self.poses.append(Pose(self.place, then(orientation_of(pitch=attack), self.frame)))

    def turning(self, axis, degrees, rate, speed=SPEED):
        ticks = max(round(abs(degrees) / rate / TICK), 1)
        for _ in range(ticks):
            self.tick(Vector(*axis) * degrees / ticks, speed)
        return self

    def line(self, seconds=1.5, speed=SPEED):
        for _ in range(round(seconds / TICK)):
            self.tick(speed=speed)
        return self

    def pull(self, degrees, radius=100):
        return self.turning((1, 0, 0), degrees, math.degrees(SPEED / radius))

    def oval_loop(self, stretch):
        """An ellipse that is `stretch` times as tall as it is wide."""
        turned = 0
        while turned < 360:
            angle = math.radians(turned)
            radius = 100 * stretch**2 / (math.sin(angle) ** 2 + (stretch * math.cos(angle)) ** 2) ** 1.5
            step = min(math.degrees(SPEED * TICK / radius), 360 - turned)
            self.tick((step, 0, 0))
            turned += step
        return self

    def roll(self, degrees):
        return self.turning((0, 0, 1), degrees, 150)

    def stalled(self, degrees, attack, speed=SPEED):
        """A rotation about the path, with the nose off it: a snap, or on a down line a spin."""
        ticks = round(abs(degrees) / 220 / TICK)
        for tick in range(ticks):
            share = min(tick / 6, (ticks - 1 - tick) / 6, 1)
            self.tick((0, 0, degrees / ticks), speed, attack * share)
        return self

    def pivot(self, speed=3):
        return self.turning((0, 1, 0), 180, 70, speed)

    def turn(self, degrees, bank=60, climb=0):
        self.roll(math.copysign(bank, degrees))
        ticks = round(abs(degrees) / 20 / TICK)
        for _ in range(ticks):
            self.frame = then(self.frame, orientation_of(degrees / ticks))
            self.place = self.place + Vector(0, SPEED * TICK * math.tan(math.radians(climb)), 0)
            self.tick()
        return self.roll(-math.copysign(bank, degrees))

    def marks(self, olan, box=BOX):
        judge = Judge(read_sequence(olan), box)
        return [mark for pose in self.line(6).poses for mark in judge.see(pose)]

    def mark(self, olan):
        (mark,) = self.marks(olan)
        return mark


def reasons(mark):
    return {reason.id: cost for reason, cost in mark.deductions}
