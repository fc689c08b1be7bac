"""Reads a replay. It is data from a stranger: every value is checked, and nothing in it is ever run."""

from array import array
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, TypedDict

import numpy as np

from components.replays import QW, QZ, SAMPLE_TICKS, Clip, Footage, Result, Track, TrackPart
from components.space import TICKS_PER_SECOND
from game.errors import UserError
from game.files.schema import Between
from game.rounds.core import Points, RecordedMessages, messages_in
from game.rounds.mode import Mode
from game.rounds.replays.clips import decode
from game.rounds.replays.container import Blocks, opened
from game.rounds.replays.format1 import upgraded_clip, upgraded_header
from game.rounds.replays.header import Header
from game.rounds.replays.values import Count, Text, checked
from game.rounds.script import Script
from game.rounds.setup import Entrant, Setup
from game.world.terrain.files import TerrainFile
from systems.aerobatics.system import ManeuverSystem

MOST_HOURS = 3
MOST_TICKS = MOST_HOURS * 3600 * TICKS_PER_SECOND


@dataclass(frozen=True)
class ReplayInfo:
    """What can be known of a replay without unpacking it all."""

    path: Path
    header: Header
    #: None for a recording that was interrupted.
    ticks: int | None
    result: Result | None

    @property
    def name(self) -> str:
        return self.path.stem

    def setup(
        self,
        maneuvers: tuple[ManeuverSystem, ...],
        terrain: TerrainFile | None = None,
        mode: Mode | None = None,
    ) -> Setup:
        """With one seat only, for whoever watches. Without `mode`, it is for the game's own, with no mods."""
        header = self.header
        try:
            options = header.with_terrain(header.chosen(mode), terrain, [self.path.parent])
        except UserError as error:
            raise UserError(f"{self.path}: {error}") from None
        pilots = tuple(
            Entrant(number == header.first_seat, pilot.team, pilot.name, pilot.is_remote, pilot.colour)
            for number, pilot in enumerate(header.pilots)
        )
        return Setup(header.seed, options, maneuvers, draw=header.draw, pilots=pilots, carried=header.carried)


@dataclass(frozen=True)
class Replay:
    info: ReplayInfo
    #: One for each pilot.
    scripts: list[Script]
    checks: array[int]
    footage: Footage


class Summary(TypedDict):
    ticks: Count
    result: tuple[Text, bool, Points, Annotated[float, Between(0, MOST_TICKS)], Count] | None


def read_info(path: Path) -> ReplayInfo:
    with opened(path) as blocks:
        return _info(path, blocks)


def read_replay(path: Path) -> Replay:
    with opened(path) as blocks:
        info = _info(path, blocks)
        mode = info.header.suited_mode()
        shapes = {channel.name: channel.shape for channel in mode.channels}
        clips = []
        checks = array("H")
        scripts: list[Script] = [{} for _ in info.header.pilots]
        for content in blocks.clips():
            clip = decode(upgraded_clip(content) if blocks.version == 1 else content, len(checks), shapes)
            clips.append(clip)
            checks += clip.checks
            _check_length(len(checks))
            for tick, pilot, action in clip.commands:
                scripts[pilot].setdefault(tick, []).append(action)
        if info.ticks not in (None, len(checks)):
            raise ValueError("a part of it is missing")
        if not clips:
            raise UserError("the recording was interrupted before anything was written")
        return Replay(info, scripts, checks, _footage(clips, len(checks), len(scripts), mode))


def _check_length(ticks: int) -> None:
    if ticks > MOST_TICKS:
        raise UserError(f"longer than the limit of {MOST_HOURS} hours")


def _info(path: Path, blocks: Blocks) -> ReplayInfo:
    content = blocks.header()
    header = Header.read(upgraded_header(content) if blocks.version == 1 else content)
    stored = blocks.summary()
    if stored is None:
        return ReplayInfo(path, header, None, None)
    summary: Summary = checked(Summary, stored)
    _check_length(summary["ticks"])
    result = Result(*summary["result"]) if summary["result"] else None
    if result and result.start > summary["ticks"]:
        raise ValueError("its result begins after its end")
    return ReplayInfo(path, header, summary["ticks"], result)


def _footage(clips: list[Clip], ticks: int, pilots: int, mode: Mode) -> Footage:
    parts: dict[int, TrackPart] = {}
    cuts = defaultdict(set)
    effects = defaultdict(list)
    for clip in clips:
        for actor, part in clip.tracks.items():
            whole = parts.setdefault(actor, TrackPart(part.role, part.sort, part.first_sample))
            if part.first_sample != whole.first_sample + len(whole.samples):
                raise ValueError("a track has a gap")
            whole.samples += part.samples
        for tick, actor in clip.cuts:
            cuts[actor].add(tick)
        for kind, rows in clip.effects.items():
            effects[kind].append(rows[rows[:, 3].argsort(kind="stable")])
    tracks = {actor: _track(part, cuts[actor]) for actor, part in sorted(parts.items())}
    throughout = range(ticks - ticks % SAMPLE_TICKS + SAMPLE_TICKS)
    if any(pilot not in tracks or tracks[pilot].ticks != throughout for pilot in range(pilots)):
        raise ValueError("a pilot's track is missing")
    _add_notes(tracks, clips, mode)
    shells = sorted((row for clip in clips for row in clip.shells), key=lambda row: row[0])
    return Footage(ticks, tracks, {kind: np.concatenate(rows) for kind, rows in effects.items()}, shells)


def _track(part: TrackPart, cuts: set[int]) -> Track:
    samples = np.array(part.samples)
    turns = samples[:, QW : QZ + 1]
    # A quaternion and its negative are one orientation, but halfway between them is none.
    turns[1:] *= np.where((turns[1:] * turns[:-1]).sum(axis=1) < 0, -1, 1).cumprod()[:, None]
    return Track(part.role, part.sort, part.first_sample, samples, tuple(sorted(cuts)))


def _add_notes(tracks: dict[int, Track], clips: list[Clip], mode: Mode) -> None:
    worded = {channel.name for channel in mode.channels if channel.shape is RecordedMessages}
    for tick, actor, name, value in sorted(
        (note for clip in clips for note in clip.notes), key=lambda note: note[0]
    ):
        ticks, values = tracks[actor].notes.setdefault(name, ([], []))
        ticks.append(tick)
        values.append(known_messages(value, mode) if name in worded else value)


def known_messages(recorded: list[Any], mode: Mode) -> list[Any]:
    pairs = zip(recorded, messages_in(recorded), strict=True)
    return [stored for stored, message in pairs if mode.wording.can_word(message)]
