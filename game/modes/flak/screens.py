"""The flak mode's screens: results, high scores, and a party's turns and podium."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from components.flak import Tally
from components.scoring import Score
from game.interface.screens.host import Host, Screens, Turn
from game.interface.screens.keypad import Keypad
from game.interface.screens.menu import Menu, Row
from game.interface.screens.options import options_menu
from game.modes.flak.high_scores import is_high_score, note_high_score, table
from game.rounds.mode import Mode
from game.rounds.session import Session
from game.rounds.units import height_in

FEWEST_PLAYERS = 2
MOST_PLAYERS = 8


@dataclass
class Party:
    names: list[str]
    #: The same for every turn, so that all face the same jets.
    draw: int
    scores: list[int] = field(default_factory=list)

    @property
    def standings(self) -> list[tuple[int, str, int]]:
        """Place, name and points. Equal points share a place."""
        pairs = sorted(zip(self.names, self.scores, strict=False), key=lambda pair: -pair[1])
        return [(1 + sum(other > points for other in self.scores), name, points) for name, points in pairs]


class _Shoot(NamedTuple):
    #: Of the table of high scores.
    key: str
    points: int
    tally: Tally


def _table_key(host: Host, mode: Mode) -> str:
    chosen = host.options_for(mode)
    return f"{mode.name}/{chosen['round']}/{chosen['shells']}"


def gunner_options(host: Host, mode: Mode, is_intro: bool) -> Menu:
    extras = [Row("Party", lambda: host.open(party_menu(host, mode))), _table_row(host, mode)]
    menu = options_menu(host, mode, is_intro)
    return replace(menu, rows=lambda: [*menu.rows(), *extras])


def _table_row(host: Host, mode: Mode) -> Row:
    return Row("High scores", lambda: host.open(table_menu(host, _table_key(host, mode))))


def table_menu(host: Host, key: str) -> Menu:
    entries = table(host.progress, key)
    rows = [Row(f"{place}.  {name}", value=str(points)) for place, (name, points) in enumerate(entries, 1)]
    kind = "{1} round, {2} shells".format(*key.split("/")).capitalize()
    return Menu("High scores", lambda: rows, host.back, (kind if rows else f"{kind}: none yet",), width=0.9)


def _shoot_of(host: Host, session: Session) -> _Shoot:
    """A lone gunner's score is saved only once it is signed."""
    score = session.seated(Score)
    return _Shoot(f"{session.mode.name}/{score.challenge}", score.points, session.seated(Tally))


def _results(host: Host, mode: Mode, shoot: _Shoot) -> Menu:
    rows = [
        Row("Play again", lambda: host.start_round(mode)),
        _table_row(host, mode),
        Row("Leave", host.leave),
    ]

    def sign(name: str) -> None:
        note_high_score(host.progress, shoot.key, name, shoot.points)
        rows.pop(0)
        host.back()
        host.open(table_menu(host, shoot.key))

    def ask_name() -> None:
        host.open(Keypad("Your name", "", sign, host.back))

    if is_high_score(host.progress, shoot.key, shoot.points):
        rows.insert(0, Row("High score! Enter your name", ask_name))
    return _tally_menu(host, shoot, rows)


def _tally_menu(host: Host, shoot: _Shoot, rows: list[Row]) -> Menu:
    tally = shoot.tally
    accuracy = f"{tally.hits} of {tally.fired} rounds hit ({tally.hits / max(tally.fired, 1):.0%})"
    kills = [
        (f"+{kill.points}", "Jet at {} {}".format(*height_in(host.settings.units, kill.range)))
        for kill in tally.kills
    ]
    return Menu(
        f"{shoot.points} points",
        lambda: rows,
        lines=(f"{len(kills)} down", accuracy),
        help=(lambda: kills) if kills else None,
        width=0.72,
    )


def _next_turn(party: Party) -> Turn:
    name = party.names[len(party.scores)]

    def record(host: Host, session: Session) -> _Shoot:
        shoot = _shoot_of(host, session)
        note_high_score(host.progress, shoot.key, name, shoot.points)
        party.scores.append(shoot.points)
        return shoot

    def results(host: Host, mode: Mode, shoot: _Shoot) -> Menu:
        return _tally_menu(
            host, shoot, [Row("Continue", lambda: host.open(_next_in_party(host, mode, party)))]
        )

    return Turn(name, party.draw, Screens(gunner_options, record, results))


def party_menu(host: Host, mode: Mode) -> Menu:
    names = [f"Player {number + 1}" for number in range(FEWEST_PLAYERS)]

    def rename(at: int) -> None:
        def done(name: str) -> None:
            names[at] = name
            host.back()

        host.open(Keypad(f"Player {at + 1}", "", done, host.back))

    def count(step: int) -> None:
        if step > 0 and len(names) < MOST_PLAYERS:
            names.append(f"Player {len(names) + 1}")
        elif step < 0 and len(names) > FEWEST_PLAYERS:
            names.pop()

    def start() -> None:
        host.open(_next_in_party(host, mode, Party(list(names), host.new_draw())))

    def rows() -> list[Row]:
        players = (Row(name, partial(rename, at), value="Rename") for at, name in enumerate(names))
        return [Row("Start", start), Row("Players", adjust=count, value=str(len(names))), *players]

    return Menu("Party", rows, host.back, ("Take turns against the same jets",), width=0.9)


def _next_in_party(host: Host, mode: Mode, party: Party) -> Menu:
    if len(party.scores) == len(party.names):
        rematch = Row(
            "Rematch", lambda: host.open(_next_in_party(host, mode, Party(party.names, host.new_draw())))
        )
        rows = [rematch, Row("Leave", host.leave)]
        others = [(str(points), f"{place}.  {name}") for place, name, points in party.standings]
        return Menu(
            "Podium", lambda: rows, help=lambda: others, podium=tuple(party.standings[:3]), width=0.72
        )

    turn = [Row("Ready", lambda: host.start_round(mode, _next_turn(party))), Row("End the party", host.leave)]
    lines = [f"Turn {len(party.scores) + 1} of {len(party.names)}"]
    lines += [f"To beat: {points}, by {name}" for _, name, points in party.standings[:1]]
    return Menu(party.names[len(party.scores)], lambda: turn, lines=tuple(lines))


SCREENS = Screens(gunner_options, _shoot_of, _results)
