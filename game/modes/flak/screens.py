"""The flak mode's screens: results, high scores, and a party's turns and podium."""

from dataclasses import dataclass, field, replace
from functools import partial

from game.interface.screens.host import Host, Screens, Turn
from game.interface.screens.keypad import Keypad
from game.interface.screens.menu import Menu, Row
from game.interface.screens.options import options_menu
from game.interface.screens.results import POINTS, Amount, Result, ResultsMenu
from game.modes.flak.debriefing import Shoot, note_shoot, result_of
from game.rounds.high_scores import is_high_score, note_high_score, table
from game.rounds.mode import Mode
from game.rounds.session import Session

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


def _results(host: Host, mode: Mode, shoot: Shoot) -> Menu:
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
    return ResultsMenu(mode.title, result_of(shoot, host.settings.units), lambda: rows, host.mixer.play)


def _next_turn(party: Party) -> Turn:
    name = party.names[len(party.scores)]

    def record(host: Host, session: Session) -> Shoot:
        shoot = note_shoot(host, session)
        note_high_score(host.progress, shoot.key, name, shoot.points)
        party.scores.append(shoot.points)
        return shoot

    def results(host: Host, mode: Mode, shoot: Shoot) -> Menu:
        rows = [Row("Continue", lambda: host.open(_next_in_party(host, mode, party)))]
        return ResultsMenu(name, result_of(shoot, host.settings.units), lambda: rows, host.mixer.play)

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


def _party_result(party: Party) -> Result:
    standings = party.standings
    winners = [name for place, name, _ in standings if place == 1]
    return Result(
        f"{winners[0]} wins!" if len(winners) == 1 else "A draw",
        won=True,
        amount=Amount(standings[0][2], POINTS),
        podium=tuple(standings[:3]),
        details=tuple((f"{place}.  {name}", str(points)) for place, name, points in standings[3:]),
    )


def _next_in_party(host: Host, mode: Mode, party: Party) -> Menu:
    if len(party.scores) == len(party.names):
        rematch = Row(
            "Rematch", lambda: host.open(_next_in_party(host, mode, Party(party.names, host.new_draw())))
        )
        rows = [rematch, Row("Leave", host.leave)]
        return ResultsMenu("Podium", _party_result(party), lambda: rows, host.mixer.play)

    turn = [Row("Ready", lambda: host.start_round(mode, _next_turn(party))), Row("End the party", host.leave)]
    lines = [f"Turn {len(party.scores) + 1} of {len(party.names)}"]
    lines += [f"To beat: {points}, by {name}" for _, name, points in party.standings[:1]]
    return Menu(party.names[len(party.scores)], lambda: turn, lines=tuple(lines))


SCREENS = Screens(gunner_options, note_shoot, _results)
