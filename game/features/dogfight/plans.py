"""Lays out each kind of battle: who starts where, and what it is about."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from components.dogfight import FIGHTERS, MOST_AIRCRAFT, SKILLS, Entry, Plan
from components.motion import Spawn
from components.pilots import OURS, THEIRS, Team
from components.space import UP, Vector, heading_vector, orientation_of, yaw_of
from components.terrain import HeightField
from game.features.dogfight.choices import BOMBERS, Forces, forces_of, kind_of
from game.features.dogfight.machines import airframe_of
from game.features.island import plan as island
from game.files.options import Chosen
from systems.dogfight.pilots import formation_offset

#: Above the island's summit, and below its cloud.
ALTITUDE = 600
#: In metres: from the middle of a fight to each side's start, and how far the two are to the side.
_HALF_APART = 850
_ASIDE = 170
_BOMBERS_ROUTE = 7500
#: Long enough to beat the escort first, and still catch up.
_RAIDERS_ROUTE = 11_000
_RUN_IN = 2600
_WAVE_REST = 5
#: The enemy's pilots get better after so many waves.
_WAVES_TO_A_SKILL = 3
_SORTIE_SECONDS = 300


class _Planner:
    def __init__(self, chosen: Chosen, chance: Random, forces: Forces) -> None:
        self.chosen = chosen
        self.chance = chance
        self.forces = forces
        self._first_sort = chance.randrange(len(FIGHTERS))

    def start(self, place: Vector, toward: Vector) -> Spawn:
        """With the speed of the player's aircraft."""
        level = Vector(place.x, ALTITUDE, place.z)
        yaw = yaw_of(toward - place)
        return Spawn(level, yaw, airframe_of(self.chosen["aircraft"]).cruise_speed)

    def wingmen(self, leader: Spawn) -> Iterator[Entry]:
        for place in range(self.forces.allies):
            sort = FIGHTERS[(FIGHTERS.index(self.chosen["aircraft"]) + place // 2) % len(FIGHTERS)]
            yield Entry(sort, OURS, in_formation(leader, place + 1, sort), pilot=self.chosen["ally_skill"])

    def enemies(self, leader: Spawn, count: int, at: float = 0, skill: str = "") -> list[Entry]:
        entries = []
        for place in range(count):
            sort = self.chosen["against"]
            if sort == "mixed":
                sort = FIGHTERS[(self._first_sort + place) % len(FIGHTERS)]
            entries.append(
                Entry(sort, THEIRS, in_formation(leader, place, sort), at, skill or self.chosen["skill"])
            )
        return entries

    def bombers(self, team: Team, route: tuple[Vector, Vector]) -> list[Entry]:
        leader = self.start(*route)
        spawns = (in_formation(leader, place, "bomber", spread=1.6) for place in range(BOMBERS))
        return [Entry("bomber", team, spawn, pilot=SKILLS[-1], is_objective=True) for spawn in spawns]


def in_formation(leader: Spawn, place: int, sort: str, spread: float = 1) -> Spawn:
    """Place 0 is the leader's."""
    offset = orientation_of(leader.yaw).xform(formation_offset(place - 1)) * spread if place else Vector(0)
    return Spawn(leader.position + offset, leader.yaw, airframe_of(sort).cruise_speed)


def plan_for(chosen: Chosen, seed: int, draw: int) -> Plan:
    """A sortie is the same at every try, so that it can be briefed. Other battles vary with the `draw`."""
    if given := chosen.get("plan"):
        return given
    kind = kind_of(chosen, seed)
    chance = Random(f"{seed} {chosen['number'] if chosen['round'] == 'sortie' else draw} {kind}")
    planner = _Planner(chosen, chance, forces_of(chosen, kind))
    match kind:
        case "intercept":
            return _intercept(planner)
        case "escort":
            return _escort(planner)
        case "balloons" | "strike":
            return _raid(planner, kind, island.island(seed, real=True))
    return _meeting(planner, kind)


def target_range(start: Spawn, targets: Sequence[tuple[str, Vector]]) -> Plan:
    """Targets and no fighters. A bomber among them flies on the pilot's heading."""
    entries = []
    for sort, place in targets:
        spawn = Spawn(place, start.yaw, airframe_of(sort).cruise_speed if sort == "bomber" else 0)
        entries.append(Entry(sort, THEIRS, spawn, pilot=SKILLS[-1], is_objective=True))
    end = start.position + heading_vector(start.yaw) * 2 * _BOMBERS_ROUTE
    return Plan("range", (start, start), tuple(entries), (start.position, end))


def _meeting(planner: _Planner, kind: str) -> Plan:
    """The two sides are alike in all but their bearing."""
    middle = heading_vector(planner.chance.uniform(120, 240)) * planner.chance.uniform(700, 1100)
    turn = orientation_of(planner.chance.uniform(0, 360))
    along = turn.xform(Vector(0, 0, _HALF_APART))
    aside = turn.xform(Vector(_ASIDE, 0, 0))
    ours, theirs = (planner.start(middle + (along + aside) * side, middle + aside * side) for side in (1, -1))
    entries = (*planner.wingmen(ours), *planner.enemies(theirs, planner.forces.enemies))
    return Plan(kind, (ours, theirs), entries, (middle, middle))


def _bombers_route(planner: _Planner, metres: float = _BOMBERS_ROUTE) -> tuple[Vector, Vector]:
    village = Vector(island.VILLAGE[0], ALTITUDE, island.VILLAGE[1])
    return village + heading_vector(planner.chance.uniform(0, 360)) * metres, village


def _intercept(planner: _Planner) -> Plan:
    start, end = route = _bombers_route(planner, _RAIDERS_ROUTE)
    along = (end - start).normalized()
    ours = planner.start(start + along * _RUN_IN + along.cross(UP) * planner.chance.uniform(-700, 700), start)
    theirs = planner.start(start - along * 700, end)
    escorts = planner.enemies(theirs, planner.forces.enemies)
    return Plan(
        "intercept",
        (ours, theirs),
        (*planner.wingmen(ours), *planner.bombers(THEIRS, route), *escorts),
        route,
    )


def _escort(planner: _Planner) -> Plan:
    """The enemy comes in two waves, from either side."""
    start, end = route = _bombers_route(planner)
    along = (end - start).normalized()
    aside = along.cross(UP) * planner.chance.choice((-1, 1))
    ours = planner.start(start - along * 250 + aside * 160, end + aside * 160)
    first = planner.start(start + along * _RUN_IN + aside * 1100, start + along * 900)
    second = planner.start(start + along * 5200 - aside * 1500, start + along * 4000)
    early = math.ceil(planner.forces.enemies / 2)
    raiders = (
        *planner.enemies(first, early),
        *planner.enemies(second, planner.forces.enemies - early, at=45),
    )
    entries = (
        *planner.wingmen(ours),
        *planner.bombers(OURS, route),
        *(replace(each, raids=True) for each in raiders),
    )
    return Plan("escort", (ours, first), entries, route)


def _raid(planner: _Planner, kind: str, ground: HeightField) -> Plan:
    """Its defenders come when the alarm has been raised."""
    chance = planner.chance
    targets = _balloons(chance, ground) if kind == "balloons" else _ground_targets(chance, ground)
    site = targets[0].spawn.position
    seaward = Vector(site.x, 0, site.z).normalized()
    approach = orientation_of(chance.uniform(-50, 50)).xform(seaward)
    ours = planner.start(site + approach * _RUN_IN, site)
    theirs = planner.start(site - approach * 1800, site)
    defenders = planner.enemies(theirs, planner.forces.enemies, at=25)
    entries = (*planner.wingmen(ours), *targets, *defenders)
    return Plan(
        kind, (ours, theirs), entries, (ours.position, Vector(site.x, ALTITUDE, site.z)), _SORTIE_SECONDS
    )


def _balloons(chance: Random, ground: HeightField) -> list[Entry]:
    """They are moored along the south coast, with a gun under every other one."""
    first = chance.uniform(125, 175)
    balloons = []
    guns = []
    for number in range(4):
        foot = _on_ground(ground, heading_vector(first + 20 * number) * chance.uniform(1170, 1230))
        place = foot + UP * chance.uniform(190, 290)
        balloons.append(Entry("balloon", THEIRS, Spawn(place, 100, 0), is_objective=True))
        if number % 2:
            guns.append(Entry("flak", THEIRS, Spawn(foot + Vector(14, 0, 0), 180, 0)))
    return balloons + guns


def _ground_targets(chance: Random, ground: HeightField) -> list[Entry]:
    """The enemy holds the airstrip, or has gunboats off the coast."""
    if chance.random() < 0.5:
        middle = heading_vector(chance.uniform(0, 360)) * 1850
        places = (middle + heading_vector(120 * number) * chance.uniform(150, 260) for number in range(3))
        boats = (Spawn(_on_ground(ground, place), chance.uniform(0, 360), 0) for place in places)
        return [Entry("boat", THEIRS, spawn, is_objective=True) for spawn in boats]
    sorts = ["flak", "depot", "radar", "flak", "depot", "flak"]
    chance.shuffle(sorts)
    strip = island.LONG_STRIP
    entries = []
    for number, sort in enumerate(sorts):
        place = strip.centre + Vector((number - 2.5) * 110, 0, chance.uniform(-12, 16))
        spawn = Spawn(_on_ground(ground, place), chance.uniform(0, 360), 0)
        entries.append(Entry(sort, THEIRS, spawn, is_objective=sort != "flak"))
    return sorted(entries, key=lambda entry: not entry.is_objective)


def _on_ground(ground: HeightField, place: Vector) -> Vector:
    return Vector(place.x, ground.surface_at(place.x, place.z) + 3, place.z)


def next_wave(chosen: Chosen, chance: Random, plan: Plan, wave: int, seconds: float) -> list[Entry]:
    """Every other wave has one more aircraft than the last."""
    forces = forces_of(chosen, "survival")
    planner = _Planner(chosen, chance, forces)
    skill = chosen["skill"]
    if skill in SKILLS:
        skill = SKILLS[min(SKILLS.index(skill) + (wave - 1) // _WAVES_TO_A_SKILL, len(SKILLS) - 1)]
    middle = plan.route[0]
    leader = planner.start(middle + heading_vector(chance.uniform(0, 360)) * 2200, middle)
    count = min(forces.enemies + wave // 2, MOST_AIRCRAFT - 1 - forces.allies)
    return planner.enemies(leader, count, seconds + _WAVE_REST, skill)
