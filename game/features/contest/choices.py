"""A contest's options, and what follows from them."""

from collections.abc import Callable
from functools import cache

from components.judging import FULL_MARKS, AerobaticBox
from game.errors import UserError
from game.features.contest.marks import percent_text
from game.features.sequences.library import (
    SEQUENCES,
    NamedSequence,
    find_sequence,
    first_sequence,
    usable_sequences,
)
from game.features.sequences.models import checked_models
from game.files.options import Chosen, Option
from game.rounds.setup import is_automatic
from systems.sequences.reading import MOST_FIGURES

HELP_TITLES = {"full": "Full help", "some": "Some help", "none": "No help"}
#: In metres: 1,500 ft for Primary and Sportsman, and 1,200 ft for a sequence of more K than any of theirs.
_HIGH_FLOOR = 457
_LOW_FLOOR = 366
_MOST_SPORTSMAN_K = 150

_usual_sequence = cache(first_sequence)


def chosen_sequence(chosen: Chosen) -> NamedSequence:
    return chosen["sequence"] or _usual_sequence()


def box_for(sequence: NamedSequence) -> AerobaticBox:
    return AerobaticBox(_LOW_FLOOR if sequence.k > _MOST_SPORTSMAN_K else _HIGH_FLOOR)


def has_own_hands(chosen: Chosen) -> bool:
    return chosen["help"] == "none" and not is_automatic(chosen)


def percent_of(points: int, chosen: Chosen) -> float:
    return 100 * points / (FULL_MARKS * chosen_sequence(chosen).k)


def score_text(chosen: Chosen, points: int) -> str:
    level = "autopilot" if is_automatic(chosen) else HELP_TITLES[chosen["help"]].lower()
    return "Practice" if chosen["practice"] else f"{percent_text(percent_of(points, chosen))}, {level}"


def challenge_name(chosen: Chosen, help: str | None = None) -> str:
    """Each level of help has best scores of its own."""
    return f"{chosen_sequence(chosen).checksum:08x}/{help or chosen['help']}"


def _find(typed: str) -> NamedSequence:
    sequence = find_sequence(typed)
    checked_models(sequence.figures)
    return sequence


def _offered(tell: Callable[[str], None]) -> list[tuple[NamedSequence, str]]:
    return [(sequence, sequence.title) for sequence in usable_sequences(tell)]


def _check_practice(chosen: Chosen) -> None:
    count = len(chosen_sequence(chosen).figures)
    if chosen["practice"] > count:
        raise UserError(f"practice names figure {chosen['practice']}, and the sequence has only {count}")


OPTIONS = {
    "sequence": Option(
        None, label="Sequence", find=_find, list_offers=_offered, loader=SEQUENCES, fallback=_usual_sequence
    ),
    "pilot": Option("player", ("player", "auto")),
    "help": Option(
        "none",
        ("full", "some", "none"),
        label="Help",
        offered=(("full", "Full"), ("some", "Some"), ("none", "None")),
        for_player="full",
    ),
    "practice": Option(0, limits=(0, MOST_FIGURES), check=_check_practice),
    "ribbon": Option.of_words("Ribbon", ("on", "off")),
}
