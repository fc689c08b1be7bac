"""The flak gun's part of the logbook."""

from components.flak import Tally
from components.scoring import Score
from game.files.progress import ProgressFile
from game.rounds.career import Career, Challenge, Feat, scored
from game.rounds.high_scores import table

_LONG_SHOT = 1200


def _record_in(progress: ProgressFile, kind: str, title: str) -> Challenge:
    key = f"flak/{kind}/ballistic"
    record = scored(progress, title, key, f"round={kind}")
    signed = table(progress, key)  # An older game kept a score only there.
    return record._replace(text=record.text or (f"{signed[0][1]} points" if signed else ""))


CAREER = Career(
    lambda progress: [_record_in(progress, "classic", "Five jets"), _record_in(progress, "waves", "Waves")],
    (
        Feat(
            "clean_sweep",
            "Clean sweep",
            "Bring down all five jets with ballistic shells.",
            (Score,),
            lambda score: score.challenge == "classic/ballistic" and score.outcome == "won",
        ),
        Feat(
            "long_shot",
            "Long shot",
            "Bring down a jet from 1,200 m or more.",
            (Tally,),
            lambda tally: any(kill.range >= _LONG_SHOT for kill in tally.kills),
        ),
    ),
)
