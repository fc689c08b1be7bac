"""The contest's part of the logbook."""

from functools import cache

from components.contest import Contestant, Programme
from components.races import MEDALS, medal_reaching
from components.scoring import Score
from game.features.contest.choices import challenge_name, percent_of
from game.features.contest.marks import percent_text
from game.features.sequences.library import NamedSequence, built_in_sequences
from game.files.progress import ProgressFile
from game.rounds.best_scores import best_score
from game.rounds.career import Career, Challenge, Feat

#: For each level of help, the least percentages for gold, silver and bronze.
MEDAL_PERCENTS = {"full": (97, 88, 70), "some": (88, 78, 60), "none": (80, 68, 50)}

_sequences = cache(built_in_sequences)


def _record_in(progress: ProgressFile, sequence: NamedSequence) -> Challenge:
    """The best medal at any level of help."""
    chosen = {"sequence": sequence}
    flights = []
    for level, targets in MEDAL_PERCENTS.items():
        if points := best_score(progress, f"contest/{challenge_name(chosen, level)}"):
            percent = percent_of(points, chosen)
            flights.append((medal_reaching(percent, targets), percent))
    medal, percent = min(
        flights, key=lambda each: ((*MEDALS, None).index(each[0]), -each[1]), default=(None, 0)
    )
    return Challenge(
        sequence.title, percent_text(percent) if percent else "", medal, (f"sequence={sequence.name}",)
    )


def _is_unaided(score: Score, contestant: Contestant, programme: Programme) -> bool:
    is_medal = programme.percent_of(contestant.marks) >= MEDAL_PERCENTS["none"][-1]
    return bool(score.outcome) and programme.help == "none" and len(programme.plans) >= 5 and is_medal


def _has_a_ten(contestant: Contestant, programme: Programme) -> bool:
    return programme.help != "full" and any(mark.value == 10 for mark in contestant.marks)


CAREER = Career(
    lambda progress: [_record_in(progress, sequence) for sequence in _sequences()],
    (
        Feat(
            "ten",
            "A perfect ten",
            "Score 10 for a figure, with some help or none.",
            (Contestant, Programme),
            _has_a_ten,
        ),
        Feat(
            "unaided",
            "Hands and feet",
            "Win a medal with no help, in a sequence of five figures or more.",
            (Score, Contestant, Programme),
            _is_unaided,
        ),
    ),
)
