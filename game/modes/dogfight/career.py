"""The dogfight's part of the logbook."""

from components.combat import Health
from components.dogfight import SKILLS, Record
from components.scoring import Score
from game.features.dogfight.choices import OPTIONS, SORTIES, challenge_name
from game.files.options import parse_options
from game.files.progress import ProgressFile
from game.rounds.career import Career, Challenge, Feat, scored
from game.rounds.setup import DEFAULT_SEED

_BATTLES = (
    *((f"Duel with {'an' if skill == 'ace' else 'a'} {skill}", (f"skill={skill}",)) for skill in SKILLS),
    ("Team battle", ("round=team",)),
    ("Survival", ("round=survival",)),
    *((title, ("round=sortie", f"sortie={kind}")) for kind, title in SORTIES.items()),
)


def _records(progress: ProgressFile) -> list[Challenge]:
    return [
        scored(
            progress,
            title,
            f"dogfight/{challenge_name(parse_options(OPTIONS, '', given), DEFAULT_SEED)}",
            *given,
        )
        for title, given in _BATTLES
    ]


def _has_won(score: Score, record: Record) -> bool:
    return score.outcome == "won" and not record.was_helped


_FEATS = (
    Feat(
        "ace",
        "Ace in a day",
        "Make five kills in one battle.",
        (Record,),
        lambda own: own.kills >= 5 and not own.was_helped,
    ),
    Feat(
        "giant_killer",
        "Giant killer",
        "Win a duel against an ace.",
        (Score, Record),
        lambda score, record: _has_won(score, record) and score.challenge.startswith("duel/ace/1v"),
    ),
    Feat(
        "untouched",
        "Without a scratch",
        "Make three kills in a battle, and win it unhurt.",
        (Score, Record, Health),
        lambda score, record, health: (
            _has_won(score, record) and record.kills >= 3 and health.points == health.most
        ),
    ),
)
CAREER = Career(_records, _FEATS)
