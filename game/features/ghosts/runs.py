"""Finds the earlier flight to fly against."""

import os
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from components.ghosts import GhostRun
from components.replays import SAMPLE_TICKS, Result
from components.space import TICKS_PER_SECOND
from game.errors import UserError
from game.files.options import Chosen
from game.rounds.replays.archive import SUFFIX, best_path, replay_folder, replays_in
from game.rounds.replays.replay import ReplayInfo, read_info, read_replay


@dataclass(frozen=True)
class GhostRules:
    """Which replays can be ghosts, for one kind of round."""

    mode: str
    #: What is flown, such as "course"; and one flight of that, such as "race".
    kind: str
    flight: str
    #: Equal for rounds that can be compared, and None for one that has no ghost.
    task_of: Callable[[Chosen], Hashable]
    name_of: Callable[[Chosen], str]
    #: What the player's best is filed under.
    challenge_of: Callable[[Chosen], str]
    is_finished: Callable[[Result], bool]
    #: For the list of them.
    score_of: Callable[[ReplayInfo], str]

    def finished_in(self, info: ReplayInfo) -> Chosen | None:
        """The options of a replay that holds a finished flight."""
        header = info.header
        if header.mode != self.mode or header.is_changed or header.is_shared or header.mod_mode:
            return None
        with suppress(UserError):
            if info.result and self.is_finished(info.result) and self.task_of(header.chosen()) is not None:
                return header.chosen()
        return None

    def offered(self, chosen: Chosen, tell: Callable[[str], None]) -> list[tuple[str, str]]:
        """The player's best, none, and the saved flights of the same task."""
        listed = [
            (str(info.path), f"{self.score_of(info)} {info.name}")
            for info in replays_in("", tell)
            if (theirs := self.finished_in(info)) and self.task_of(theirs) == self.task_of(chosen)
        ]
        return [("best", "Your best"), ("none", "None"), *listed]

    def ghost_for(self, chosen: Chosen) -> GhostRun | None:
        """The option `ghost` is `best`, `none`, or a replay: its path, or its name in the user's folder."""
        wanted = chosen.get("ghost", "none")
        if chosen.get("terrain") or wanted.lower() == "none":
            return None
        if wanted.lower() == "best":
            with suppress(UserError):
                if self.task_of(chosen) is not None:
                    return self._ghost(best_path(self.mode, self.challenge_of(chosen)), chosen)
            return None
        return self._ghost(_replay_named(wanted), chosen)

    def friends_flight(self, chosen: Chosen) -> ReplayInfo | None:
        """The replay which has been chosen as the ghost, unless that is the player's best."""
        if (wanted := chosen.get("ghost", "none")).lower() not in ("none", "best"):
            with suppress(UserError):
                if self.finished_in(info := read_info(_replay_named(wanted))):
                    return info
        return None

    def _ghost(self, path: Path, chosen: Chosen) -> GhostRun:
        info = read_info(path)
        theirs = self.finished_in(info)
        if info.header.is_changed or info.header.mod_mode:
            raise UserError(f"{path}: a mod changed that round, so it cannot be raced")
        if info.result is None or theirs is None:
            raise UserError(f"{path}: it holds no finished {self.flight}")
        if self.task_of(theirs) != self.task_of(chosen):
            raise UserError(f"{path}: it is a run of another {self.kind}, {self.name_of(theirs)!r}")
        track = read_replay(path).footage.tracks[0]
        start = info.result.start
        finish = start + round(info.result.seconds * TICKS_PER_SECOND)
        samples = track.samples[: finish // SAMPLE_TICKS + 1].copy()
        return GhostRun(replace(track, samples=samples), start, finish)


def _replay_named(wanted: str) -> Path:
    places = (Path(wanted), replay_folder() / wanted, replay_folder() / f"{wanted}{SUFFIX}")
    return next((each for each in places if os.path.isfile(each)), places[0])  # noqa: PTH113
