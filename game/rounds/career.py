"""What a mode gives to a player's career: things to earn a medal in, and feats."""

from collections.abc import Callable, Sequence
from pkgutil import resolve_name
from typing import NamedTuple

from components.races import MEDALS
from game.files.progress import ProgressFile
from game.rounds.best_scores import best_medal, best_score
from game.rounds.mode import Mode


class Challenge(NamedTuple):
    """Something that gives a medal, and how the player stands in it."""

    title: str
    #: The player's best, or "".
    text: str
    medal: str | None
    #: What to `--set` to fly it.
    options: tuple[str, ...]


class Feat(NamedTuple):
    name: str
    title: str
    hint: str
    #: Its test is given the pilot's component or the world's resource of each type, or the `ProgressFile`.
    #: While any is missing, the feat is not done.
    kinds: tuple[type, ...]
    test: Callable[..., object]


class Career(NamedTuple):
    #: In the order in which a player is led through them.
    records: Callable[[ProgressFile], Sequence[Challenge]] = lambda progress: ()
    feats: tuple[Feat, ...] = ()
    #: A challenge for this day only.
    today: Callable[[ProgressFile], Challenge | None] = lambda progress: None
    #: Labels and values for the logbook's first page.
    totals: Callable[[ProgressFile], Sequence[tuple[str, str]]] = lambda progress: ()


def career_of(mode: Mode) -> Career:
    return resolve_name(mode.career) if mode.career and not mode.mod else Career()


def scored(progress: ProgressFile, title: str, key: str, *options: str) -> Challenge:
    """One whose points and medal are kept under a key."""
    points = best_score(progress, key)
    return Challenge(title, f"{points} points" if points else "", best_medal(progress, key), options)


def progress_feat(name: str, title: str, hint: str, test: Callable[[ProgressFile], object]) -> Feat:
    return Feat(name, title, hint, (ProgressFile,), test)


def next_goal(modes: Sequence[Mode], progress: ProgressFile) -> tuple[Mode, Challenge]:
    """The first challenge with no medal; or else with only bronze, and so on."""
    every = [(mode, record) for mode in modes for record in career_of(mode).records(progress)]
    return min(every, key=lambda found: (None, *reversed(MEDALS)).index(found[1].medal))
