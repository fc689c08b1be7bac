"""Plays two fighter pilots against each other, without a window."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

import esper

from components.dogfight import FIGHTERS, Combatant, Entry, Mind
from components.scoring import Score
from components.space import TICKS_PER_SECOND
from game.rounds.mod import raise_faults
from game.rounds.mode import Mode
from game.rounds.session import Session
from game.rounds.setup import LARGEST_SEED, Entrant, Setup
from systems.aerobatics.system import ManeuverSystem
from systems.faults import FaultReports

#: A duel that has lasted so many seconds is a draw.
LONGEST_SECONDS = 300


class Duel(NamedTuple):
    """How one went, for the first of the two pilots."""

    result: Literal["win", "loss", "draw"]
    seconds: float
    #: True where a pilot flew into the ground with no hit on its aircraft.
    was_blunder: bool
    #: For how many seconds each tactic was flown, by either pilot.
    tactics: Counter[str]
    faults: list[str]


def duels(
    mode: Mode,
    pilots: tuple[str, str],
    seed: int,
    maneuvers: Sequence[ManeuverSystem],
    assignments: Sequence[str] = (),
) -> Iterator[Duel]:
    """Each seed is played twice, with the pilots changing places and aircraft. There is no end to them."""
    while True:
        for swapped in (False, True):
            near, far = reversed(pilots) if swapped else pilots
            given = (
                f"aircraft={FIGHTERS[seed % 2]}",
                *assignments,
                "pilot=auto",
                f"stand_in={near}",
                f"skill={far}",
            )
            setup = Setup(
                seed,
                mode.parse_options(given),
                tuple(maneuvers),
                watched=False,
                touchable=False,
                pilots=(Entrant(seated=False),),
            )
            yield _play(mode, setup, swapped)
        seed = (seed + 1) % (LARGEST_SEED + 1)


def _play(mode: Mode, setup: Setup, swapped: bool) -> Duel:
    home = esper.current_world
    try:
        with Session(mode, setup) as session:
            esper.remove_processor(FaultReports)
            return _watch(session, swapped)
    finally:
        esper.switch_world(home)


def _watch(session: Session, swapped: bool) -> Duel:
    score = session.seated(Score)
    own = session.seated(Combatant)
    enemies = [combatant for _, (entry, combatant) in esper.get_components(Entry, Combatant) if entry.team]
    tactics: Counter[str] = Counter()
    while not score.outcome and session.clock.seconds < LONGEST_SECONDS:
        session.tick()
        if session.clock.ticks % TICKS_PER_SECOND == 0:
            raise_faults(session.mode.mods)
        tactics.update(mind.tactic for _, mind in esper.get_component(Mind))
    raise_faults(session.mode.mods)
    result: Literal["win", "loss", "draw"] = "win" if (score.outcome == "won") != swapped else "loss"
    if not score.outcome or (own.fate and all(enemy.fate for enemy in enemies)):
        result = "draw"
    was_blunder = any(each.fate == "crash" and each.last_health == 1 for each in (own, *enemies))
    seconds = Counter({name: round(ticks / TICKS_PER_SECOND) for name, ticks in tactics.items()})
    return Duel(result, session.clock.seconds, was_blunder, seconds, list(session.faults.unreported))
