"""The screen at the end of a round: a `Result` that is revealed step by step, beside the ways on."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from components.seats import Touch
from components.space import clamp
from game.interface.screens.menu import Menu, Row
from game.interface.screens.options import change_round_rows
from game.interface.screens.services import AppServices
from game.rounds.mode import Mode
from game.rounds.units import clock_text

#: In seconds from when the screen opens.
STAR_TIMES = (0.25, 0.55, 0.85)
COUNT_BEGINS = 0.3
COUNT_ENDS = 1.6
STILL = 4.0
_TICKS = 14
#: A card lists no more players than this.
MOST_RANKED = 8
#: The heights of a card's parts.
TOP_HEIGHT = 0.59
MARKS_HEIGHT = 0.095
MEDALS_HEIGHT = 0.075
LINE_HEIGHT = 0.047


class Measure(NamedTuple):
    """How amounts of one kind are written and compared."""

    name: str
    text: Callable[[float], str]
    gap_text: Callable[[float], str]
    less_is_better: bool = False


POINTS = Measure("score", "{:.0f} points".format, "{:.0f}".format)
TIME = Measure("time", clock_text, "{:.2f} s".format, less_is_better=True)


class Amount(NamedTuple):
    value: float
    measure: Measure


class Record(NamedTuple):
    """An amount, and the player's best before it."""

    amount: Amount
    best: float | None

    @property
    def gain(self) -> float:
        """How much better than the best it is, to a hundredth."""
        if self.best is None:
            return math.inf
        more = round(self.amount.value - self.best, 2)
        return -more if self.amount.measure.less_is_better else more

    @property
    def text(self) -> str:
        measure = self.amount.measure
        if self.best is None:
            return f"A new best {measure.name}!"
        if self.gain > 0:
            return f"A new best {measure.name}, by {measure.gap_text(self.gain)}!"
        if self.gain == 0:
            return "Equal to your best"
        return f"{measure.gap_text(-self.gain)} off your best of {measure.text(self.best)}"


class Goal(NamedTuple):
    """Something that was done, or was not."""

    met: bool
    label: str = ""
    value: str = ""


@dataclass(frozen=True)
class Result:
    """What a round came to. A win shows its podium, stars or medal, or else a chequered flag."""

    headline: str
    won: bool
    #: It is counted up. Without one, `reason` is shown in its place.
    amount: Amount | None = None
    reason: str = ""
    record: Record | None = None
    #: One of `MEDALS`, and what each of those takes.
    medal: str | None = None
    medal_targets: tuple[str, ...] = ()
    #: Up to three goals, each worth a star.
    stars: tuple[Goal, ...] = ()
    #: Up to three of place, name and score.
    podium: tuple[tuple[int, str, str], ...] = ()
    #: The round's tasks, as a row of ticks and crosses.
    marks: tuple[Goal, ...] = ()
    #: Labels and their values.
    details: tuple[tuple[str, str], ...] = ()
    #: One line on how to do better.
    advice: str = ""
    #: The seconds for which it has been shown.
    age: float = STILL

    @property
    def size(self) -> tuple[float, float]:
        lines = (len(self.stars) + len(self.details) + bool(self.advice)) * LINE_HEIGHT
        rows = bool(self.marks) * MARKS_HEIGHT + bool(self.medal_targets) * MEDALS_HEIGHT
        return 0.84, TOP_HEIGHT + rows + lines + 0.02

    @property
    def counted(self) -> str:
        """The amount so far. It slows as it nears the end."""
        if self.amount is None:
            return ""
        left = clamp((COUNT_ENDS - self.age) / (COUNT_ENDS - COUNT_BEGINS), 0, 1)
        return self.amount.measure.text(self.amount.value * (1 - left**2))


def places_of(scores: Sequence[Any]) -> list[int]:
    """The greatest is first. Equal scores share a place."""
    return [1 + sum(other > score for other in scores) for score in scores]


def podium_result(standings: Sequence[tuple[int, str, str]], anyone_scored: bool) -> Result:
    """Each standing is a place, a name and a score. The first three are on the podium."""
    if not anyone_scored:
        return Result("Nobody scored", won=False, reason="There is no winner")
    winners = [name for place, name, _ in standings if place == 1]
    return Result(
        f"{winners[0]} wins!" if len(winners) == 1 else "A draw",
        won=True,
        podium=tuple(standings[:3]),
        details=tuple((f"{place}.  {name}", score) for place, name, score in standings[3:MOST_RANKED]),
    )


def medal_headline(medal: str | None, otherwise: str) -> str:
    return f"{medal.title()} medal!" if medal else otherwise


def shooting_detail(hits: int, fired: int) -> tuple[str, str]:
    return "Rounds that hit", f"{hits} of {fired} ({hits / max(fired, 1):.0%})"


class _Cue(NamedTuple):
    second: float
    sound: str
    volume: float
    pitch: float = 1


def _cues(result: Result) -> Iterator[_Cue]:
    earned = sum(star.met for star in result.stars)
    if not result.won:
        yield _Cue(0, "defeat", 0.6)
    elif result.medal == "gold" or result.podium or 0 < earned == len(result.stars):
        yield _Cue(0, "triumph", 0.7)
    else:
        yield _Cue(0, "fanfare", 0.7)
    for second, pitch in zip(STAR_TIMES[:earned], (1, 1.26, 1.5), strict=False):
        yield _Cue(second, "star", 0.3, pitch)
    if result.amount and result.amount.value:
        for tick in range(_TICKS):
            share = tick / _TICKS
            yield _Cue(COUNT_BEGINS + share * (COUNT_ENDS - COUNT_BEGINS), "click", 0.12, 1.2 + share)
    if result.record and result.record.gain > 0:
        yield _Cue(COUNT_ENDS, "star", 0.35, 2)


class ResultsMenu(Menu):
    """The rows work from the start, so a retry is one press. Any press also ends the count."""

    def __init__(
        self,
        title: str,
        result: Result,
        rows: Callable[[], Sequence[Row]],
        play: Callable[[str, float, float], None],
    ) -> None:
        super().__init__(title, rows, width=0.58, card=self._shown)
        self.result = result
        self._play = play
        self._cues = sorted(_cues(result))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        while self._cues and self._cues[0].second <= self.age:
            _, sound, volume, pitch = self._cues.pop(0)
            self._play(sound, volume, pitch)

    def command(self, command: str) -> None:
        self._skip()
        super().command(command)

    def touch(self, touch: Touch, aspect: float, ui_scale: float) -> bool:
        if touch.phase == "down":
            self._skip()
        return super().touch(touch, aspect, ui_scale)

    def _skip(self) -> None:
        if self.input_delay <= 0:  # Until then, a press is left over from the round.
            self.age = max(self.age, COUNT_ENDS)
            self._cues = [cue for cue in self._cues if cue.second >= COUNT_ENDS]

    def _shown(self) -> Result:
        return replace(self.result, age=min(self.age, STILL))


def usual_rows(app: AppServices, mode: Mode) -> list[Row]:
    again = Row(f"{mode.start_label} again", lambda: app.start_round(mode), restarts=True)
    return [again, *change_round_rows(app, mode), Row("Leave", app.leave)]


def results_menu(app: AppServices, mode: Mode, title: str, result: Result) -> Menu:
    """With the usual rows. `title` names what was played."""
    rows = usual_rows(app, mode)
    return ResultsMenu(title, result, lambda: rows, app.mixer.play)
