"""The dogfight's options, and what follows from them."""

from typing import NamedTuple

from components.dogfight import FIGHTERS, MOST_AIRCRAFT, SKILLS
from game.errors import UserError, whole_number
from game.files.options import Chosen, Option

ROUNDS = ("duel", "team", "survival", "sortie")
SORTIES = {
    "intercept": "Intercept",
    "escort": "Escort",
    "balloons": "Balloon raid",
    "strike": "Ground attack",
}
BOMBERS = 3
MOST_SORTIES = 9999
#: By kind: the usual numbers of allies and of enemies.
_USUAL = {
    "duel": (0, 1),
    "team": (3, 4),
    "survival": (0, 1),
    "intercept": (1, 2),
    "escort": (1, 3),
    "balloons": (1, 2),
    "strike": (1, 1),
}


class Forces(NamedTuple):
    """Fighters, besides the first pilot's."""

    allies: int
    enemies: int


def kind_of(chosen: Chosen, seed: int) -> str:
    """The round, or for a sortie its kind. Sorties with following numbers take the kinds in turn."""
    if chosen["round"] != "sortie":
        return str(chosen["round"])
    if chosen["sortie"] != "any":
        return str(chosen["sortie"])
    return list(SORTIES)[(seed + chosen["number"] - 2) % len(SORTIES)]


def room_in(kind: str) -> int:
    return MOST_AIRCRAFT - 1 - BOMBERS * (kind in ("intercept", "escort"))


def forces_of(chosen: Chosen, kind: str) -> Forces:
    """A number that is not given yields to one that is, and both yield to a sortie's bombers."""
    usual_allies, usual_enemies = _USUAL[kind]
    room = room_in(kind)
    if chosen["allies"] is None:
        enemies = min(int(chosen["enemies"] or usual_enemies), room)
        return Forces(min(usual_allies, room - enemies), enemies)
    allies = int(chosen["allies"])
    enemies = int(chosen["enemies"] or usual_enemies)
    while allies + enemies > room:
        allies, enemies = (allies - 1, enemies) if allies >= enemies else (allies, enemies - 1)
    return Forces(allies, enemies)


def _check_count(chosen: Chosen) -> None:
    total = 1 + int(chosen["allies"] or 0) + int(chosen["enemies"] or 1)
    if total > MOST_AIRCRAFT:
        raise UserError(
            f"with your own, those allies and enemies are {total} aircraft; the limit is {MOST_AIRCRAFT}"
        )


def _count(label: str, key: str, least: int, offered: tuple[int, ...]) -> Option:
    def read(typed: str) -> str | None:
        if typed.strip().lower() == "usual":
            return None
        return str(whole_number(typed, key, least, MOST_AIRCRAFT - 2 + least))

    offers = ((None, "Usual"), *((str(count), str(count)) for count in offered))
    return Option(None, read=read, label=label, offered=offers, check=_check_count)


OPTIONS = {
    "round": Option.of_words("Round", ROUNDS),
    "sortie": Option("any", ("any", *SORTIES)),
    "number": Option(1, limits=(1, MOST_SORTIES)),
    "skill": Option.of_words("Enemy pilots", SKILLS, names_pilots=True),
    "aircraft": Option.of_words("Your aircraft", FIGHTERS),
    "enemies": _count("Enemies", "enemies", 1, (1, 2, 3, 4, 6, 8)),
    "allies": _count("Wingmen", "allies", 0, (0, 1, 2, 3, 5, 7)),
    "against": Option.of_words("Enemy aircraft", ("mixed", *FIGHTERS)),
    "pilot": Option.of_words("Pilot", ("player", "auto")),
    "stand_in": Option("ace", SKILLS, names_pilots=True),
    "ally_skill": Option("veteran", SKILLS, names_pilots=True),
}


def challenge_name(chosen: Chosen, seed: int) -> str:
    """Equal for rounds whose scores can be compared."""
    kind = kind_of(chosen, seed)
    allies, enemies = forces_of(chosen, kind)
    return f"{kind}/{chosen['skill']}/{allies + 1}v{enemies}"


def title_of(chosen: Chosen) -> str:
    sortie = SORTIES.get(chosen["sortie"], f"Sortie {chosen['number']}")
    kind = sortie if chosen["round"] == "sortie" else chosen["round"].title()
    return f"{kind}, {chosen['skill']}s" if chosen["skill"] in SKILLS else kind
