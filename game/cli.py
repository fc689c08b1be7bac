"""The `wingover` command line. Each command is imported only when it is run."""

import argparse
import gc
import importlib
import io
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from game import VERSION
from game.errors import UserError, choose, number, quoted, whole_number
from game.files.inputs import inputs_protected
from game.files.standard_output import checked_output
from game.network import DEFAULT_PORT
from game.platform import collector_paused, hide_what_android_lacks

QUALITIES = ("low", "medium", "high")
_LONGEST_SECONDS = 86_400
_WINDOW_SIDES = (64, 8192)
_OUTPUT_OPTIONS = ("output", "record", "acmi")
_INVERTED_FIGURE = re.compile(r"(?!(-|-h|-o|--help|--output(=.*)?)$)-")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see: {self.prog} --help)")

    def _check_value(self, action: argparse.Action, value: object) -> None:
        if action.choices is not None and value not in action.choices:
            nearest = choose(str(value), action.choices, action.dest)
            raise UserError(f"unknown {action.dest} {value!r}; did you mean {nearest!r}?")


def _window_size(typed: str) -> tuple[int, int]:
    sides = re.split("[x\N{MULTIPLICATION SIGN}]", typed.lower())
    if len(sides) != 2:
        raise UserError(f"--size takes WIDTHxHEIGHT, such as 1280x720, not {quoted(typed)}")
    width, height = (whole_number(side, "each side of --size", *_WINDOW_SIDES) for side in sides)
    return width, height


def _seconds(flag: str) -> Callable[[str], float]:
    return lambda typed: number(typed, flag, 0, _LONGEST_SECONDS)


def _count(flag: str, low: int, high: int) -> Callable[[str], int]:
    return lambda typed: whole_number(typed, flag, low, high)


def _parser() -> argparse.ArgumentParser:
    set_flag = _Parser(add_help=False)
    set_flag.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="an option")
    mods_flag = _Parser(add_help=False)
    mods_flag.add_argument(
        "--mods",
        type=lambda typed: typed.split(","),
        action="extend",
        metavar="LIST",
        help="all, none, or names and files; default: those that are on in Settings",
    )
    round_flags = _Parser(add_help=False, parents=[set_flag, mods_flag])
    round_flags.add_argument("--seed", type=_count("--seed", 0, 2**32 - 1), metavar="N", help="which world")
    round_flags.add_argument("--terrain", metavar="FILE", help="an elevation file to play over")
    window_flags = _Parser(add_help=False)
    window_flags.add_argument("--size", type=_window_size, metavar="WxH")
    window_flags.add_argument("--quality", type=str.lower, choices=QUALITIES)
    window_flags.add_argument("--mobile", action="store_true", help="run the Android code path")
    scripted = _Parser(add_help=False)
    scripted.add_argument("mode")
    scripted.add_argument("--script", type=Path, metavar="FILE", help="lines of SECONDS ACTION [VALUE...]")

    parser = _Parser(prog="wingover", description="An open flight game. With no command, it plays.")
    parser.add_argument("--version", action="version", version=f"wingover {VERSION}")
    commands = parser.add_subparsers(dest="command", required=True)
    play = commands.add_parser("play", parents=[round_flags, window_flags], help="open the game")
    play.add_argument("mode", nargs="?")
    sim = commands.add_parser(
        "sim", parents=[scripted, round_flags], help="run with no window; print a trace"
    )
    sim.add_argument("--seconds", type=_seconds("--seconds"), required=True, metavar="S")
    sim.add_argument("--every", type=_count("--every", 1, 10**7), default=6, metavar="TICKS")
    sim.add_argument("--record", type=Path, metavar="FILE", help="write a replay")
    shot = commands.add_parser(
        "shot", parents=[scripted, round_flags, window_flags], help="save a screenshot"
    )
    shot.add_argument("--at", type=_seconds("--at"), default=0, metavar="S")
    shot.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.png")

    shared = _Parser(add_help=False)
    shared.add_argument("--headless", action="store_true", help="with no window")
    shared.add_argument(
        "--seconds", type=_seconds("--seconds"), metavar="S", help="with --headless, stop after"
    )
    shared.add_argument("--name", help="your name in the game")
    host = commands.add_parser("host", parents=[round_flags, window_flags, shared], help="let others join")
    host.add_argument("mode")
    host.add_argument("--bind", default="0.0.0.0", metavar="ADDRESS", help="listen on this address alone")
    host.add_argument("--port", type=_count("--port", 0, 65535), default=DEFAULT_PORT, metavar="N")
    host.add_argument("--code", help="what the others must type; default: six random digits")
    join = commands.add_parser(
        "join", parents=[set_flag, mods_flag, window_flags, shared], help="join a host"
    )
    join.add_argument("address", metavar="ADDRESS[:PORT]")
    join.add_argument("--code", required=True)
    join.add_argument("--script", type=Path, metavar="FILE", help="lines of SECONDS ACTION [VALUE...]")
    join.add_argument("--every", type=_count("--every", 1, 10**7), default=6, metavar="TICKS")

    tools = commands.add_parser("maneuver", help="write maneuvers").add_subparsers(dest="tool", required=True)
    tools.add_parser("list", help="show every maneuver and its origin")
    tools.add_parser("new", help="write a file to start from").add_argument("name")
    air_flag = _Parser(add_help=False)
    air_flag.add_argument("--aircraft", metavar="NAME", help="have the autopilot fly it in real air")
    check = tools.add_parser("check", parents=[air_flag], help="fly one, or all, and report")
    check.add_argument("name", nargs="?", help="a maneuver, or a file of them")
    check.add_argument("--strict", action="store_true", help="fail on warnings too")
    plot = tools.add_parser("plot", parents=[air_flag], help="draw the path")
    plot.add_argument("name", help="a maneuver, or its file")
    plot.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.png")

    tools = commands.add_parser("mod", help="write mods").add_subparsers(dest="tool", required=True)
    tools.add_parser("list", help="show every mod, its state and its origin")
    new = tools.add_parser("new", help="write a file to start from")
    new.add_argument("name")
    new.add_argument("--kind", type=str.lower, choices=("system", "mode"), default="system")
    tools.add_parser("check", help="play one, or all, and report").add_argument("name", nargs="?")

    sequence = commands.add_parser("sequence", help="read a competition sequence, and draw its card")
    sequence.add_argument("text", nargs="+", metavar="TEXT|FILE|NAME", help="figures in OLAN")
    sequence.add_argument("-o", "--output", type=Path, metavar="CARD.png")

    duel = commands.add_parser(
        "duel", parents=[set_flag, mods_flag], help="play two pilots against each other"
    )
    duel.add_argument("pilots", nargs=2, metavar="PILOT", help="rookie, veteran, ace, or a mod's")
    duel.add_argument("--rounds", type=_count("--rounds", 1, 100_000), default=10, metavar="N")
    duel.add_argument("--seed", type=_count("--seed", 0, 2**32 - 1), metavar="N", help="the first world")

    terrain = commands.add_parser("terrain", parents=[set_flag], help="show what an elevation file holds")
    terrain.add_argument("file")
    terrain.add_argument("-o", "--output", type=Path, metavar="MAP.png", help="draw a shaded map")

    replay = commands.add_parser(
        "replay", parents=[window_flags, mods_flag], help="watch, verify or export a replay"
    )
    replay.add_argument("file", type=Path)
    replay.add_argument("--verify", action="store_true", help="run its commands again, and compare")
    replay.add_argument("--acmi", type=Path, metavar="OUT", help="write it for Tacview")
    replay.add_argument("--terrain", metavar="FILE", help="its elevation file, if that has moved")

    bench = commands.add_parser("bench", help="measure speed beside an empty Ursina window")
    bench.add_argument("--json", action="store_true")
    bench.add_argument("--frames", type=_count("--frames", 10, 100_000), default=200, metavar="N")
    bench.add_argument("--terrain", metavar="FILE", help="measure the modes that can play over this")
    bench.add_argument("--probe", help=argparse.SUPPRESS)
    commands.add_parser("doctor", help="show versions, GPU, sound, controllers and folders")
    return parser


def _run(words: list[str]) -> int:
    if words[0] == "sequence":  # An inverted figure begins with a dash, and is no flag.
        words = [f" {word}" if _INVERTED_FIGURE.match(word) else word for word in words]
    options = _parser().parse_args(words)
    if getattr(options, "mobile", False):
        hide_what_android_lacks()  # Before any terrain file is read.
    outputs = (getattr(options, name, None) for name in _OUTPUT_OPTIONS)
    with inputs_protected(filter(None, outputs)):
        with collector_paused():
            command = importlib.import_module(f"game.application.commands.{options.command}")
            gc.freeze()  # Modules stay to the end, and the next collection would look through them all.
        status: int = command.run(options)
        return status


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "play")
    sys.stderr = sys.stderr or io.StringIO()  # If it is closed, `print` would send notes to standard output.
    try:
        with checked_output(needed=words[0] != "play"):
            return _run(words)
    except UserError as error:
        print(f"wingover: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # As with `| head`.
        return 0
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from game.files.log import log_error

        print(f"wingover: {log_error(error)}", file=sys.stderr)
        return 1
