import json
import struct
import zlib

from game.cli import main

#: For each kind of round: its arguments, and a script that works most of what it has.
ROUNDS = {
    "simulator": (
        "simulator --set wingmen=2 --set challenge=gates",
        "1 bank_left;5 camera;6 aileron_roll;11 restart;15 pitch_up",
    ),
    "island": (
        "island --set course=tour",
        "1 stick_x .3;3 stick_x 0;4 touch 0 down .5 .5;5 touch 0 move .5 .2",
    ),
    "real": (
        "island --set flight=real --set aircraft=trainer --set wind=5",
        "1 stick_x .3;2 stick_x 0;3 flaps_down;4 throttle .2",
    ),
    "flak": (
        "flak --set round=waves --set wave=6",
        "0 use;1 stick_y -.3;2 stick_y 0;3 fire;9.03 restart;10 use;12 fire",
    ),
    "heli": ("heli --set mission=last_stand", "0 fire 1;.1 stick_y 1;1 stick_x .6;3 stick_y 0;16 restart"),
    "contest": (
        "contest --set help=some --set wind=4",
        "6 stick_y -1;7 stick_y 0;9 ribbon;11 stick_x 1;14 restart",
    ),
    "dogfight": (
        "dogfight --set round=team --set allies=1 --set enemies=2",
        "1 stick_x .4;2 stick_x 0;3 order;4 target;5 lead_pursuit;8 fire 1;15 fire 0;16 restart",
    ),
    "school": ("school --set lesson=glider", "1 throttle 1;9 stick_x .2;11 stick_x 0;16 restart"),
    "rivals": ("island --set course=tour --set rivals=on --set energy=on", "1 boost;3 stick_y .1;9 restart"),
    "airfield": ("airfield", "0 stick_y 1;2 stick_x .5;5 look_y .2"),
}


def record(folder, capsys, kind, seconds=18, script=None, extra=()):
    """Returns the replay's path, and the trace of the same run."""
    arguments, usual = ROUNDS[kind]
    (folder / "script.txt").write_text((usual if script is None else script).replace(";", "\n"))
    path = folder / f"{kind}.wgr"
    call = [
        "sim",
        *arguments.split(),
        *extra,
        "--seconds",
        seconds,
        "--script",
        folder / "script.txt",
        "--record",
        path,
    ]
    assert main(list(map(str, call))) == 0
    return path, [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def unpack(path):
    """The blocks of a replay, read as its documentation describes them."""
    data, at, blocks = path.read_bytes(), 24, []
    while at < len(data):
        length, _ = struct.unpack_from("<II", data, at)
        blocks.append(json.loads(zlib.decompress(data[at + 8 : at + 8 + length])))
        at += 8 + length
    return blocks


def repack(path, blocks, version=2):
    texts = [json.dumps(block).encode() for block in blocks]
    packed = [struct.pack("<II", len(data := zlib.compress(text, 1)), len(text)) + data for text in texts]
    summary_at = 24 + sum(map(len, packed[:-1]))
    path.write_bytes(b"Wingover replay\n" + struct.pack("<II", version, summary_at) + b"".join(packed))
