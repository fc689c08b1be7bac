"""Air combat: who takes part, what each pilot knows, the harm that is done, and how a battle stands."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from components.combat import Hull, Weapon
from components.hud import Message
from components.motion import Spawn
from components.obstacles import Outline
from components.pilots import Team
from components.real_flight import Airframe
from components.space import Quaternion, Vector, orientation_of
from components.tuning.dogfight import Skill

MOST_AIRCRAFT = 16
FIGHTERS = ("turner", "climber")
#: From the least to the best.
SKILLS = ("rookie", "veteran", "ace")
#: What a leader can tell wingmen: to choose for themselves, to go for the leader's target, or to stay close.
ORDERS = ("engage", "attack", "cover")

type Fate = Literal["shot", "wing", "crash", "collision", "left"]


class Blueprint(NamedTuple):
    """One sort of combatant."""

    hull: Hull
    health: float
    weapon: Weapon | None = None
    #: Only an aircraft has these two.
    airframe: Airframe | None = None
    outline: Outline | None = None


@dataclass(frozen=True, slots=True)
class Entry:
    """One of the game's own combatants, as a battle's plan has it. It is that entity's component too."""

    sort: str
    team: Team
    spawn: Spawn
    #: The second at which it appears, and the name of its pilot.
    at: float = 0
    pilot: str = ""
    #: True for what the sortie is about.
    is_objective: bool = False
    #: True for a fighter that goes for the objectives before all else.
    raids: bool = False


@dataclass(slots=True)
class Combatant:
    sort: str
    is_objective: bool = False
    #: How it was put out of the fight, and the share of its health that it had until then.
    fate: Fate | None = None
    last_health: float = 1.0


@dataclass(slots=True)
class Harm:
    """What has been done to a combatant."""

    #: An aircraft as it was built.
    whole: Airframe | None = None
    #: From 0 for whole to 1 for ruined.
    engine: float = 0.0
    left_wing: float = 0.0
    right_wing: float = 0.0
    #: -1 for the left, and 1 for the right.
    lost_wing: int = 0
    #: Who last hit it, and at which second.
    attacker: int = 0
    hit_at: float = -1e9


@dataclass(slots=True)
class Record:
    """What one fighter has done."""

    kills: int = 0
    hits: int = 0
    fired: int = 0
    #: The seconds of its last hit and its last kill.
    hit_at: float = -1e9
    killed_at: float = -1e9
    #: True once a tactic from the tray has flown for a person.
    was_helped: bool = False


@dataclass(frozen=True, slots=True)
class Downed:
    """An event: a combatant is out of the fight."""

    entity: int
    #: Who earned it; 0 for nobody.
    victor: int


@dataclass(slots=True)
class Greyout:
    """From 0 for clear sight to 1 for nearly none."""

    level: float = 0.0


class Sighting(NamedTuple):
    """An enemy, as a pilot last saw it."""

    entity: int
    sort: str
    second: float
    position: Vector
    velocity: Vector
    acceleration: Vector
    #: Its hull's, and the speed that its sort cruises at.
    radius: float
    cruise_speed: float
    is_objective: bool


@dataclass(slots=True)
class Lookout:
    """All that a pilot knows of the enemy."""

    skill: Skill
    seen: dict[int, Sighting] = field(default_factory=dict)
    #: The one that it is after, and the one that is after it; 0 for none.
    target: int = 0
    threat: int = 0
    next_look: float = 0.0
    #: True from a look until the pilot has thought it over.
    has_news: bool = False
    #: How far its aim is off, for each metre of range.
    aim_error: Vector = field(default_factory=lambda: Vector(0))


@dataclass(slots=True)
class Mind:
    """One of the game's pilots, or a mod's, has the controls."""

    pilot: str
    #: The tactic that it is flying, and since which second.
    tactic: str = ""
    since: float = 0.0
    #: What that tactic, or a mod's pilot, has asked to remember.
    memory: dict[type, Any] = field(default_factory=dict)
    dithers_until: float = 0.0
    no_figure_until: float = 0.0
    firing: bool = False
    raids: bool = False
    #: True where a person has chosen the tactic from the tray, and keeps the trigger.
    is_lent: bool = False


@dataclass(slots=True)
class Roster:
    """A resource: the game's own pilots by name."""

    skills: dict[str, Skill]
    #: The tactics that have had a fault, and are not flown again until they are saved.
    faulty: list[object] = field(default_factory=list)


@dataclass(slots=True)
class Leader:
    """A pilot who chooses targets, and whose wingmen take orders."""

    order: str = ORDERS[0]
    #: The second at which it last stepped to a target, and the best one that it has stepped past.
    chosen_at: float = -1e9
    passed: int = 0


@dataclass(frozen=True, slots=True)
class Follower:
    leader: int
    #: Its place in the formation, counted from 0.
    place: int


@dataclass(slots=True)
class Ring:
    """Assisted steering: the pilot moves a ring, and the autopilot brings the nose to it."""

    #: It looks through the ring, and comes upright by itself.
    frame: Quaternion
    #: True where it is drawn to the target's lead.
    helps: bool
    #: It grows to the stick's deflection while that is held, so that a tap of a key is a small move.
    push: float = 0.0
    #: The seconds for which it has been left alone, with no target in it.
    idle: float = 0.0


@dataclass(slots=True)
class Gaze:
    """Where a seat's eye looks, smoothed."""

    orientation: Quaternion = field(default_factory=orientation_of)
    #: 1 while it watches the target. It falls to 0 as the eye comes back.
    away: float = 0.0
    zoom: float = 1.0


@dataclass(slots=True)
class Spectator:
    """A seat that watches a friend once its own aircraft is out."""

    ticks_out: int = 0
    friend: int = 0
    orientation: Quaternion = field(default_factory=orientation_of)


@dataclass(slots=True)
class Finger:
    """Marks a seat that can be flown with one finger."""

    #: True since a finger last steered, until something else does. The guns then fire by themselves.
    in_use: bool = False


class Plan(NamedTuple):
    """A battle, before it begins."""

    #: `duel`, `team` or `survival`, or the kind of sortie.
    kind: str
    #: For the first pilot of each of the two teams.
    starts: tuple[Spawn, Spawn]
    entries: tuple[Entry, ...]
    #: The fight keeps near the line between these. Bombers fly along it.
    route: tuple[Vector, Vector]
    seconds: float | None = None


@dataclass(slots=True)
class Battle:
    """A resource."""

    plan: Plan
    waiting: list[Entry]
    #: The clock's second at which it began.
    began: float
    wave: int = 1
    #: Of the objectives: how many have been destroyed, and how many have reached the route's end.
    destroyed: int = 0
    arrived: int = 0
    #: By team, how many fighters have been put out of the fight.
    losses: dict[int, int] = field(default_factory=dict)
    #: Why the first team has lost.
    failure: Message | None = None
