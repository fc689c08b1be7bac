"""Reads a replay. It is data from a stranger: every value is checked, and nothing in it is ever run."""

from array import array
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from components.replay import PLAYER, QW, QZ, SAMPLE_TICKS, Clip, Footage, Result, Take, Track
from components.space import TICKS_PER_SECOND
from game.files.script import Script
from game.mistakes import Mistake
from game.modes.mode import Setup
from game.replays.checked import flag, listed, real, table, text, whole
from game.replays.clips import decode
from game.replays.container import Blocks, opened
from game.replays.header import Header
from game.terrain.files import TerrainFile
from systems.piloting.system import ManeuverSystem

MOST_HOURS = 3
MOST_TICKS = MOST_HOURS * 3600 * TICKS_PER_SECOND


@dataclass(frozen=True)
class Label:
    """What can be known of a replay without unpacking it all."""

    path: Path
    header: Header
    #: None for a recording that was interrupted.
    ticks: int | None
    result: Result | None

    @property
    def name(self) -> str:
        return self.path.stem

    def setup(self, maneuvers: tuple[ManeuverSystem, ...], terrain: TerrainFile | None = None) -> Setup:
        header = self.header
        try:
            options = header.with_terrain(header.chosen(), terrain, [self.path.parent])
        except Mistake as mistake:
            raise Mistake(f"{self.path}: {mistake}") from None
        return Setup(header.seed, options, maneuvers, draw=header.draw, upgrades=header.upgrades)


@dataclass(frozen=True)
class Replay:
    label: Label
    script: Script
    checks: array[int]
    footage: Footage


def summary_of(ticks: int, result: Result | None) -> dict[str, Any]:
    return {"ticks": ticks, "result": result}


def read_label(path: Path) -> Label:
    with opened(path) as blocks:
        return _label(path, blocks)


def read_replay(path: Path) -> Replay:
    with opened(path) as blocks:
        label, clips, checks, script = _label(path, blocks), [], array("H"), defaultdict(list)
        for content in blocks.clips():
            clips.append(clip := decode(content, len(checks)))
            checks += clip.checks
            if len(checks) > MOST_TICKS:
                raise Mistake(f"longer than the limit of {MOST_HOURS} hours")
            for tick, action in clip.actions:
                script[tick].append(action)
        if label.ticks not in (None, len(checks)):
            raise ValueError("a part of it is missing")
        if not clips:
            raise Mistake("the recording was interrupted before anything was written")
        return Replay(label, dict(script), checks, _footage(clips, len(checks)))


def _label(path: Path, blocks: Blocks) -> Label:
    header, summary = Header.read(blocks.header()), blocks.summary()
    if summary is None:
        return Label(path, header, None, None)
    ticks, result = whole(table(summary)["ticks"]), None
    if ticks > MOST_TICKS:
        raise Mistake(f"longer than the limit of {MOST_HOURS} hours")
    if summary["result"] is not None:
        challenge, won, points, seconds, start = listed(summary["result"], 5)
        result = Result(
            text(challenge), flag(won), whole(points), real(seconds, 0, MOST_TICKS), whole(start, 0, ticks)
        )
    return Label(path, header, ticks, result)


def _footage(clips: list[Clip], ticks: int) -> Footage:
    takes: dict[int, Take] = {}
    notes: dict[str, tuple[list[int], list[Any]]] = defaultdict(lambda: ([], []))
    effects = defaultdict(list)
    for clip in clips:
        for actor, take in clip.takes.items():
            whole_take = takes.setdefault(actor, Take(take.kind, take.first_sample))
            if take.first_sample != whole_take.first_sample + len(whole_take.samples):
                raise ValueError("a track has a gap")
            whole_take.samples += take.samples
        for tick, name, value in sorted(clip.notes, key=lambda note: note[0]):
            notes[name][0].append(tick)
            notes[name][1].append(value)
        for kind, rows in clip.effects.items():
            effects[kind].append(rows[rows[:, 3].argsort(kind="stable")])
    cuts = tuple(sorted({cut for clip in clips for cut in clip.cuts}))
    tracks = {actor: _track(take, cuts) for actor, take in sorted(takes.items())}
    if PLAYER not in tracks or tracks[PLAYER].ticks != range(ticks - ticks % SAMPLE_TICKS + SAMPLE_TICKS):
        raise ValueError("the player's track is missing")
    shells = sorted((row for clip in clips for row in clip.shells), key=lambda row: row[0])
    return Footage(
        ticks, tracks, dict(notes), {kind: np.concatenate(rows) for kind, rows in effects.items()}, shells
    )


def _track(take: Take, cuts: tuple[int, ...]) -> Track:
    samples = np.array(take.samples)
    turns = samples[:, QW : QZ + 1]
    # A quaternion and its negative are one orientation, but halfway between them is none.
    turns[1:] *= np.where((turns[1:] * turns[:-1]).sum(axis=1) < 0, -1, 1).cumprod()[:, None]
    return Track(take.kind, take.first_sample, samples, cuts)
