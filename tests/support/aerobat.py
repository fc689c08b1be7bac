"""Puts an aircraft in any state, high over the island, and moves its controls by hand."""

from contextlib import contextmanager
from dataclasses import replace

import esper

from components.commands import Axis
from components.motion import Pose, Velocity
from components.space import FORWARD, TICK, Vector, orientation_of, rotation
from game.rounds.session import Session
from support.flight_tests import real
from systems.real_flight.air import AirSensing


class Flight:
    """`turned` and `rolled` count degrees to the left, about the vertical and about the nose."""

    def __init__(self, round_):
        self.round = round_
        (self.entity, (self.pose, self.velocity)), *_ = esper.get_components(Pose, Velocity)
        self.turned = self.rolled = 0
        self.lines = []

    @property
    def line(self):
        return self.lines[-1]

    def part(self, kind):
        return esper.component_for_entity(self.entity, kind)

    def place(self, speed, pitch=0, roll=0, attack=0, height=1600):
        along = orientation_of(0, pitch, roll)
        self.pose.position = Vector(0, height, 5000)
        self.pose.orientation = rotation(Vector(attack, 0, 0)) * along
        self.velocity.linear = along.xform(FORWARD) * speed
        AirSensing().process()
        self.lines = [self.round.trace()]

    def hold(self, seconds, pull=0, right=0, pedal=0, throttle=0, until=lambda: False):
        axes = {"stick_y": -pull, "stick_x": right, "rudder": pedal, "throttle": throttle}
        self.round.send([Axis(name, value) for name, value in axes.items()])
        for _ in range(round(seconds / TICK)):
            self.round.tick()
            self.lines.append(self.round.trace())
            self.turned += self.pose.orientation.xform(self.velocity.angular).y * TICK
            self.rolled += self.velocity.angular.z * TICK
            if until():
                break

    def seen(self, field):
        return [line[field] for line in self.lines]


@contextmanager
def flight(speed, pitch=0, roll=0, attack=0, height=1600, aircraft="aerobat", **options):
    with real(aircraft=aircraft, **options) as watched:
        unwatched = replace(watched.setup, watched=False)
    with Session(watched.mode, unwatched, *watched.scripts) as round_:
        flying = Flight(round_)
        flying.place(speed, pitch, roll, attack, height)
        yield flying
