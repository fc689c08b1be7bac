"""Writes a replay in Tacview's text format, ACMI 2.2."""

import math
import re
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from components.replays import QW, QZ, SAMPLE_TICKS, Track, X, Z
from components.space import TICK, Quaternion, attitude_of
from game import VERSION
from game.files.saved import writing
from game.rounds.core import messages_in
from game.rounds.feature import Identity
from game.rounds.mode import Mode
from game.rounds.replays.ground import Ground
from game.rounds.replays.header import Header
from game.rounds.replays.replay import Replay
from game.rounds.replays.titles import mods_of, title_of
from game.world.terrain.earth import metres_per_degree
from systems.replays.tracks import note_at

_AT_THE_EQUATOR = metres_per_degree(0)
#: The notes that tell of a machine's end.
_ENDINGS = ("wrecked", "lost_wing")


def escaped(text: str) -> str:
    """A backslash protects a comma or a line's end. The format has no way to write a backslash itself."""
    lines = (re.sub(r"[\x00-\x1f\x7f]", " ", line) for line in text.strip().splitlines())
    return "\\\n".join(
        line.replace("\\", "\N{FULLWIDTH REVERSE SOLIDUS}").replace(",", "\\,") for line in lines
    )


def write_acmi(replay: Replay, path: Path) -> None:
    with writing(path), path.open("w", encoding="utf-8-sig", errors="replace", newline="\n") as file:
        file.writelines(f"{line}\n" for line in _lines(replay))


def _lines(replay: Replay) -> Iterator[str]:
    header = replay.info.header
    footage = replay.footage
    mode = header.suited_mode()
    when = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(header.when))
    yield from (
        "FileType=text/acmi/tacview",
        "FileVersion=2.2",
        f"0,ReferenceTime={when}",
        f"0,RecordingTime={when}",
    )
    yield f"0,DataSource=Wingover {escaped(header.game)}"
    yield f"0,DataRecorder=Wingover {VERSION}"
    yield f"0,Title={escaped(title_of(replay.info))}"
    yield f"0,Category={mode.title}"
    yield f"0,Comments={escaped(f'{replay.info.path.name} {mods_of(replay.info)}')}"
    frames: dict[int, list[str]] = defaultdict(list)
    for actor, track in footage.tracks.items():
        if actor < len(header.pilots) and header.pilots[actor].is_remote and "player" not in track.notes:
            continue  # A place that stayed empty.
        introduction = _introduction(actor, track, header, mode)
        role = mode.roles.get(track.role)
        ending = "Destroyed" if role and not role.may_leave else "LeftArea"
        last = footage.ticks // SAMPLE_TICKS
        for sample, line in _actor_lines(actor, track, introduction, ending, header, last):
            frames[sample].append(line)
    for actor, track in footage.tracks.items():
        for tick, recorded in zip(*track.notes.get("message", ((), ())), strict=True):
            for message in messages_in(recorded):
                if text := escaped(mode.wording.text(message)).replace("|", "/"):
                    frames[tick // SAMPLE_TICKS].append(f"0,Event=Message|{actor + 1:x}|{text}")
    for sample in sorted(frames):
        yield f"#{sample * SAMPLE_TICKS * TICK:.2f}"
        yield from frames[sample]


def _actor_lines(
    actor: int, track: Track, introduction: str, ending: str, header: Header, last_sample: int
) -> Iterator[tuple[int, str]]:
    name = f"{actor + 1:x}"  # Object 0 is the recording itself.
    wrecked = False
    for sample, row in enumerate(track.samples.tolist(), track.first_sample):
        x, y, z = row[X : Z + 1]
        turn = Quaternion(*row[QW : QZ + 1])
        yaw, pitch, roll = attitude_of(turn if turn.normalize() else Quaternion(1, 0, 0, 0))
        latitude, longitude = _on_earth(x, z, header.ground)
        heading = round(-yaw, 2) % 360
        # Tacview's roll is to the right, its yaw clockwise, and its flat world's V runs north.
        place = f"{longitude:z.7f}|{latitude:z.7f}|{y:z.2f}|{-roll:z.2f}|{pitch:z.2f}|{heading:z.2f}"
        yield sample, f"{name},T={place}|{x:z.2f}|{-z:z.2f}|{heading:z.2f}{introduction}"
        introduction = ""
        if not wrecked and any(note_at(track, note, sample * SAMPLE_TICKS, False) for note in _ENDINGS):
            wrecked = True
            yield sample, f"0,Event=Destroyed|{name}|"
    if sample < last_sample:
        if not wrecked:
            yield sample + 1, f"0,Event={ending}|{name}|"
        yield sample + 1, f"-{name}"


def _introduction(actor: int, track: Track, header: Header, mode: Mode) -> str:
    role = mode.roles.get(track.role)
    name, tags, friendly = role.identify(track.sort, header.options) if role else Identity(track.role.title())
    pilot = ""
    if actor < len(header.pilots):
        friendly = header.pilots[actor].team == header.pilots[header.first_seat].team
        players = (player[0] for player in track.notes.get("player", ((), ()))[1] if player)
        if flier := next(filter(None, players), header.pilots[actor].name).strip():
            pilot = f",Pilot={escaped(flier)}"
    side = "Coalition=Allies,Color=Blue" if friendly else "Coalition=Enemies,Color=Red"
    return f",Type={tags},Name={escaped(name)}{pilot},{side}"


def _on_earth(x: float, z: float, ground: Ground | None) -> tuple[float, float]:
    """Ground that is nowhere is put on the open sea, where the equator meets the prime meridian."""
    place = None
    if ground and ground.footprint:
        with suppress(ArithmeticError, ValueError):  # A damaged footprint is no place.
            place = ground.footprint.place(x / ground.size[0] + 0.5, z / ground.size[1] + 0.5)
    east, north = _AT_THE_EQUATOR
    latitude, longitude = place or (-z / north, x / east)
    return max(min(latitude, 90), -90), math.remainder(longitude, 360)
