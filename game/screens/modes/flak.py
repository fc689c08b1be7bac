"""The flak mode's screens: results, high scores, and a party's turns and podium."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING

from components.challenge import Score
from components.gunnery import Tally
from game.modes.mode import Mode
from game.screens.keypad import Keypad
from game.screens.menu import Menu, Row
from game.screens.options import options_menu
from game.widgets.units import sentence_in
from systems.queries import the

if TYPE_CHECKING:
    from game.app import App

FEWEST_PLAYERS, MOST_PLAYERS = 2, 8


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


def _table_key(app: "App", mode: Mode) -> str:
    chosen = app.options_for(mode)
    return f"{mode.name}/{chosen['round']}/{chosen['shells']}"


def gunner_options(app: "App", mode: Mode, is_intro: bool) -> Menu:
    extras = [Row("Party", lambda: app.open(party_menu(app, mode))), _table_row(app, mode)]
    menu = options_menu(app, mode, is_intro)
    return replace(menu, rows=lambda: [*menu.rows(), *extras])


def _table_row(app: "App", mode: Mode) -> Row:
    return Row("High scores", lambda: app.open(table_menu(app, _table_key(app, mode))))


def table_menu(app: "App", key: str) -> Menu:
    entries = app.progress.table(key)
    rows = [Row(f"{place}.  {name}", value=str(points)) for place, (name, points) in enumerate(entries, 1)]
    kind = "{1} round, {2} shells".format(*key.split("/")).capitalize()
    return Menu("High scores", lambda: rows, app.back, (kind if rows else f"{kind}: none yet",), width=0.9)


def gunner_results(app: "App", mode: Mode, score: Score) -> Menu:
    tally, key, party = the(Tally), f"{mode.name}/{score.challenge}", app.party
    accuracy = f"{tally.hits} of {tally.fired} rounds hit ({tally.hits / max(tally.fired, 1):.0%})"
    kills = [
        (f"+{points}", sentence_in(app.settings.units, f"Jet at {metres} m"))
        for metres, points in tally.kills
    ]
    rows = [
        Row("Play again", lambda: app.start_round(mode)),
        _table_row(app, mode),
        Row("Leave", app.leave),
    ]

    def sign(name: str) -> None:
        app.progress.note_high_score(key, name, score.points)
        rows.pop(0)
        app.back()
        app.open(table_menu(app, key))

    if party:
        app.progress.note_high_score(key, party.names[len(party.scores)], score.points)
        party.scores.append(score.points)
        rows = [Row("Continue", lambda: app.open(_next_in_party(app, mode, party)))]
    elif app.progress.is_high_score(key, score.points):
        rows.insert(
            0, Row("High score! Enter your name", lambda: app.open(Keypad("Your name", "", sign, app.back)))
        )
    lines = (f"{len(tally.kills)} down", accuracy)
    return Menu(
        f"{score.points} points",
        lambda: rows,
        lines=lines,
        help=(lambda: kills) if kills else None,
        width=0.72,
    )


def party_menu(app: "App", mode: Mode) -> Menu:
    names = [f"Player {number + 1}" for number in range(FEWEST_PLAYERS)]

    def rename(at: int) -> None:
        def done(name: str) -> None:
            names[at] = name
            app.back()

        app.open(Keypad(f"Player {at + 1}", "", done, app.back))

    def count(step: int) -> None:
        if step > 0 and len(names) < MOST_PLAYERS:
            names.append(f"Player {len(names) + 1}")
        elif step < 0 and len(names) > FEWEST_PLAYERS:
            names.pop()

    def start() -> None:
        app.open(_next_in_party(app, mode, Party(list(names), app.new_draw())))

    def rows() -> list[Row]:
        players = (Row(name, partial(rename, at), value="Rename") for at, name in enumerate(names))
        return [Row("Start", start), Row("Players", adjust=count, value=str(len(names))), *players]

    return Menu("Party", rows, app.back, ("Take turns against the same jets",), width=0.9)


def _next_in_party(app: "App", mode: Mode, party: Party) -> Menu:
    if len(party.scores) == len(party.names):
        rematch = Row(
            "Rematch", lambda: app.open(_next_in_party(app, mode, Party(party.names, app.new_draw())))
        )
        rows = [rematch, Row("Leave", app.leave)]
        others = [(str(points), f"{place}.  {name}") for place, name, points in party.standings]
        return Menu(
            "Podium", lambda: rows, help=lambda: others, podium=tuple(party.standings[:3]), width=0.72
        )

    def begin() -> None:
        app.party = party
        app.start_round(mode)

    turn = [Row("Ready", begin), Row("End the party", app.leave)]
    lines = [f"Turn {len(party.scores) + 1} of {len(party.names)}"]
    lines += [f"To beat: {points}, by {name}" for _, name, points in party.standings[:1]]
    return Menu(party.names[len(party.scores)], lambda: turn, lines=tuple(lines))
