import copy
import os
import random
import struct
from contextlib import suppress

import pytest
from support.replays import record, repack, unpack

from game.cli import main
from game.errors import UserError
from game.features.aerobatics.library import Library
from game.rounds.replays.acmi import write_acmi
from game.rounds.replays.playback import Playback
from game.rounds.replays.replay import read_replay
from game.rounds.replays.titles import details_of, outcome_of, title_of
from game.rounds.replays.verify import verify

ODDITIES = (
    None,
    True,
    -1,
    0,
    7,
    10**9,
    -(10**18),
    10**400,
    0.5,
    1e300,
    float("nan"),
    "",
    "x",
    "\ud800",
    "../../a",
    "tray page x",
    [],
    {},
    [[]],
    [1, 2],
)


def refusal(path, capsys):
    assert main(["replay", str(path), "--verify"]) == 2
    error = capsys.readouterr().err
    assert error.count("\n") == 1 and path.name in error
    return error


def test_each_kind_of_bad_file_is_refused_for_its_own_reason(tmp_path, capsys):
    path, _ = record(tmp_path, capsys, "island", 7)
    whole, blocks = path.read_bytes(), unpack(path)
    huge = struct.pack("<II", 1, 3_900_000) + b"x"
    for content, reason in (
        (b"", "empty"),
        (b"\x80\x04cos\nsystem\n" * 3, "not a Wingover replay"),
        (whole[:20], "damaged"),
        (whole[:-200], "cut short"),
        (whole[:16] + struct.pack("<I", 3) + whole[20:], "newer Wingover"),
        (whole + bytes(32_000_000), "limit"),
        (whole[:20] + bytes(4) + whole[24:] + huge * 30, "limit"),
    ):
        path.write_bytes(content)
        assert reason in refusal(path, capsys)
    repack(path, [blocks[0], *blocks[2:]])
    assert "damaged" in refusal(path, capsys)


def test_no_changed_byte_changes_what_is_read(tmp_path, capsys):
    path, _ = record(tmp_path, capsys, "island", 4)
    whole, good, generator = path.read_bytes(), read_replay(path), random.Random(1)
    for _ in range(300):
        changed = bytearray(whole)
        changed[generator.randrange(len(whole))] ^= 1 << generator.randrange(8)
        path.write_bytes(changed)
        with suppress(UserError):
            read = read_replay(path)
            assert (read.checks, read.scripts, read.info.header) == (
                good.checks,
                good.scripts,
                good.info.header,
            )


def test_an_interrupted_recording_opens_up_to_its_last_whole_clip(tmp_path, capsys):
    path, _ = record(tmp_path, capsys, "simulator", 12)
    whole = path.read_bytes()
    summary_at = struct.unpack_from("<I", whole, 20)[0]
    path.write_bytes(whole[:20] + bytes(4) + whole[24 : summary_at - 9])
    assert read_replay(path).footage.ticks == 9 * 60
    assert main(["replay", str(path), "--verify"]) == 0


def mutated(blocks, generator):
    blocks = holder = copy.deepcopy(blocks)
    while True:
        key = generator.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key]) or generator.random() < 0.12:
            break
        holder = holder[key]
    if generator.random() < 0.15:
        del holder[key]
    else:
        holder[key] = generator.choice(ODDITIES)
    return blocks


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["simulator", "real", "flak", "heli"])
def test_a_well_packed_file_with_any_value_wrong_is_refused_or_harmless(kind, tmp_path, capsys):
    path, _ = record(
        tmp_path, capsys, kind, 1.5, "0 fire;0 use;.2 stick_x .5;.3 touch 0 down .4 .4;.5 bank_left"
    )
    blocks, generator, opened = unpack(path), random.Random(int(os.environ.get("FUZZ_SEED", 0))), 0
    maneuvers = Library().maneuvers
    for _ in range(int(os.environ.get("FUZZ_ROUNDS", 80))):
        repack(path, mutated(blocks, generator))
        with suppress(UserError):
            replay = read_replay(path)
            assert title_of(replay.info) + details_of(replay.info) + outcome_of(replay.info)
            write_acmi(replay, tmp_path / "a.acmi")
            setup = replay.info.setup(maneuvers)
            verify(replay, setup)
            with Playback(replay, setup) as playback:
                for _ in range(7):
                    playback.advance(0.25)
            opened += 1
    assert opened
