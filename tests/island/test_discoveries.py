"""Each discovery can be made from the usual start, through the player's actions, with everything solid."""

import cmath
import json
import math

import numpy as np
import pytest
from support.bots import ring_bot
from support.flight_tests import CircuitBot
from support.progress import progress_in
from support.rounds import fly, run, session

from components.commands import Axis, Hold, Press
from components.discoveries import Discoveries
from components.motion import Pose
from components.obstacles import Obstacles
from components.space import Vector, clamp, heading_vector
from components.terrain import HeightField
from game.features.discoveries.records import found_names, note_discoveries
from game.features.island import plan, scenery
from game.features.island.landmarks import landmarks_on
from game.features.races.courses import find_course
from game.modes.island.discoveries import listed
from systems.obstacles.queries import highest_near
from systems.resources import resource

SLOW = pytest.mark.slow
NEAR = ("arch", "arch_inverted", "waves")
TO_THE_ARCH = [(330, 35, 1850), (330, 28, 1440), (330, 60, 1200)]
TO_THE_GORGE = [(1400, 60, 1400), (1900, 50, 100), *find_course("canyon").rings]


class Tourist:
    """Flies from place to place. Toward one whose height is None, it keeps just over whatever is ahead."""

    def __init__(self, route):
        self.route = list(route)

    def __call__(self, line):
        x, y, z = self.route[0]
        gap = math.hypot(x - line["x"], z - line["z"])
        if gap < 25 and len(self.route) > 1:
            self.route.pop(0)
        if y is None:
            ahead = (
                Vector(line["x"], 0, line["z"]) + heading_vector(line["yaw"]) * far
                for far in (0, 45, 90, 135)
            )
            tops = [
                highest_near(resource(Obstacles), at.x, at.z, 20) - 18 * step for step, at in enumerate(ahead)
            ]
            y = line["y"] + (max(tops) + 42 - line["y"]) * gap / 45
        return ring_bot(line | {"ring": {"x": x, "y": y, "z": z}})


def _rolling_through_the_arch():
    tourist = Tourist(TO_THE_ARCH)
    return lambda line: [*tourist(line), *[Press("aileron_roll")] * (1510 < line["z"] < 1520)]


def _over(name, *by_way_of):
    def bot():
        x, _, z = getattr(landmarks_on(resource(HeightField)), name)
        return Tourist([*by_way_of, (x, None, z), (x, None, z - 2000)])

    return bot


def _round_the_lighthouse():
    turns = (cmath.rect(170, math.radians(degrees)) for degrees in range(90, 600, 45))
    return Tourist((plan.LIGHTHOUSE[0] + at.real, 95, plan.LIGHTHOUSE[1] + at.imag) for at in turns)


ARCADE_BOTS = {
    "arch": lambda: Tourist(TO_THE_ARCH),
    "arch_inverted": _rolling_through_the_arch,
    "spire": lambda: Tourist([(520, 50, 1500), (505, 50, 912), (505, 400, 300)]),
    "lighthouse": _round_the_lighthouse,
    "waves": lambda: Tourist([(0, 5, 1900), (0, 4.5, 1400)]),
    "bridge": lambda: Tourist(TO_THE_GORGE),
    "gorge": lambda: Tourist(TO_THE_GORGE),
    "summit": _over("summit"),
    "stones": _over("stones", (-1600, 120, 800), (-1600, 120, -500)),
    "shipwreck": _over("wreck"),
}


def makes(round_, bot, name, seconds):
    while round_.clock.seconds < seconds:
        line = round_.trace()
        assert line["message"] != "Crashed"
        if name in line["discoveries"]:
            return True
        round_.send(bot(line))
        for _ in range(1 if "airspeed" in line else 4):
            round_.tick()
    return False


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[] if name in NEAR else SLOW) for name in ARCADE_BOTS]
)
def test_a_bot_makes_the_discovery(name):
    with session(mode="island", solid="on") as round_:
        assert makes(round_, ARCADE_BOTS[name](), name, 200)


@SLOW
def test_the_gorge_counts_from_the_other_end_too():
    with session(mode="island", solid="on") as round_:
        round_.component(Pose).position = Vector(-600, 30, -1500)
        route = [(-550, 30, -1750), (-340, 25, -1700), *TO_THE_GORGE[:1:-1]]
        assert makes(round_, Tourist(route), "gorge", 90)


class HangarBot(CircuitBot):
    """Lands, and then taxies to the hangar."""

    def __init__(self):
        super().__init__(30)
        self.leg = "final"
        x, _, z = plan.hangar_place(plan.LONG_STRIP)
        self.route = [(x, z + 50), (x, z + 25), (x, z)]
        self.taxiing = False

    def __call__(self, line):
        self.taxiing |= self.leg == "roll-out" and line["speed"] < 3
        if not self.taxiing:
            return super().__call__(line)
        east, south = self.route[0][0] - line["x"], self.route[0][1] - line["z"]
        if math.hypot(east, south) < 7 and len(self.route) > 1:
            self.route.pop(0)
        turn = math.remainder(math.degrees(math.atan2(-east, -south)) - line["yaw"], 360)
        arrived = len(self.route) == 1 and math.hypot(east, south) < 5
        throttle = 0 if arrived else clamp(0.2 + 0.2 * (3.5 - line["speed"]), 0, 1)
        return [Axis("rudder", clamp(-turn / 15, -1, 1)), Axis("throttle", throttle), Hold("brake", arrived)]


class BeachBot(CircuitBot):
    """Takes off from the strip, and then flies its circuit about a straight stretch of sand instead."""

    def __init__(self):
        super().__init__(28)
        field = resource(HeightField)
        shore = []
        for bearing in np.radians(np.arange(30, 110, 1)):
            line = np.arange(1700, 900, -1) * np.exp(1j * bearing)
            shore.append(line[(field.land_under(line.real, line.imag) > 1.8).argmax()])

        def unevenness(ends):
            run_ = np.linspace(*ends, 30)
            return np.ptp(field.land_under(run_.real, run_.imag))

        self.start, end = min(zip(shore, shore[12:], strict=False), key=unevenness)
        self.turn = (self.start - end) / abs(self.start - end)

    def __call__(self, line):
        if self.leg in ("take-off", "climb"):
            return super().__call__(line)
        place = (complex(line["x"], line["z"]) - self.start) / self.turn + complex(
            self.AIM - 60, self.CENTRE_LINE
        )
        yaw = line["yaw"] + math.degrees(cmath.phase(self.turn))
        return super().__call__(line | {"x": place.real, "z": place.imag, "y": line["y"] + 7.2, "yaw": yaw})


@SLOW
@pytest.mark.parametrize(
    ("name", "bot", "start"), [("hangar", HangarBot, "approach"), ("beach", BeachBot, "strip")]
)
def test_a_bot_makes_the_discovery_in_real_flight(name, bot, start):
    with session(mode="island", flight="real", start=start, solid="on") as round_:
        assert makes(round_, bot(), name, 500)


def test_every_discovery_has_a_bot():
    assert {each.name for each in listed(1, False)} == {*ARCADE_BOTS, "hangar", "beach"}


@pytest.mark.parametrize(
    ("east", "y", "made"), [(0, 30, ["arch"]), (0, 100, []), (110, 30, []), (38, 25, [])], ids=str
)
def test_flying_over_beside_or_into_the_arch_earns_nothing(east, y, made):
    with session(mode="island", solid="on") as round_:
        round_.component(Pose).position = Vector(plan.ARCH[0] + east, y, plan.ARCH[1] + 50)
        assert run(round_, 3)[-1]["discoveries"] == made


def test_a_dare_that_ends_in_the_sea_does_not_count():
    with session("0 stick_y 1", mode="island", solid="on") as round_:
        round_.component(Pose).position = Vector(plan.ARCH[0], 10, plan.ARCH[1] + 25)
        lines = run(round_, 3)
    crash = next(line for line in lines if line["message"] == "Crashed")
    assert crash["z"] < plan.ARCH[1] - 6 and lines[-1]["discoveries"] == []


def test_standing_on_the_strip_or_flying_straight_on_earns_nothing():
    assert fly("", 3, mode="island", flight="real", start="strip")[-1]["discoveries"] == []
    assert fly("", 20, mode="island")[-1]["discoveries"] == []


def test_a_race_has_no_discoveries():
    with session(mode="island", course="arch") as round_:
        assert "discoveries" not in round_.trace()


@pytest.mark.parametrize("seed", [3, *(pytest.param(seed, marks=SLOW) for seed in (101, 104))])
def test_on_any_seed_the_landmarks_stand_where_they_should(seed):
    with session(mode="island", seed=seed):
        field = resource(HeightField)
        _, stones, wreck, ends = landmarks_on(field)
        assert field.is_wet(wreck[0], wreck[2]) and wreck[0] > 500 > -500 > wreck[2]
        assert stones[1] > 20
        assert all(end[1] == pytest.approx(72, abs=4) for end in ends)
        assert field.is_wet(*np.mean(ends, axis=0)[::2])
        spire = next(each.goal for each in resource(Discoveries).listed if each.name == "spire")
        church = next(prop for prop in scenery.landscape(seed, False).props if prop.kind == "church")
        tip = max(church.mesh.corners.reshape(-1, 3), key=lambda corner: corner[1])
        assert math.dist(spire.place, tip) < 1


def test_they_are_saved_in_order_and_once_and_a_later_games_are_kept(home):
    home.mkdir(exist_ok=True)
    (home / "progress.json").write_text('{"version": 1, "discoveries": ["volcano", "arch"]}')
    note_discoveries(progress_in(home, pytest.fail), ["beach", "arch"])
    assert json.loads((home / "progress.json").read_text())["discoveries"] == ["volcano", "arch", "beach"]
    assert found_names(progress_in(home, pytest.fail)) == ["volcano", "arch", "beach"]
