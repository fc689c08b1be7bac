"""A party: players take turns at one round, and end on a podium."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from game.interface.screens.keypad import Keypad
from game.interface.screens.menu import Menu, Row
from game.interface.screens.results import (
    POINTS,
    Amount,
    Measure,
    Result,
    ResultsMenu,
    places_of,
    podium_result,
)
from game.interface.screens.services import AppServices, Screens, Turn
from game.rounds.mode import Mode
from game.rounds.session import Session

FEWEST_PLAYERS = 2
MOST_PLAYERS = 8


@dataclass(frozen=True)
class PartyGame:
    blurb: str
    #: Saves what a turn has earned, given the player's name. It returns the score, and what to show.
    record: Callable[[AppServices, Session, str], tuple[float, Result]]
    measure: Measure = POINTS
    #: What else a turn's results offer.
    more_rows: Callable[[AppServices, Session], Sequence[Row]] = lambda app, session: ()


@dataclass
class Party:
    names: list[str]
    #: The same for every turn, so that all have the same luck.
    draw: int
    #: None for a turn that was passed.
    scores: list[float | None] = field(default_factory=list)

    @property
    def standings(self) -> list[tuple[int, str, float]]:
        """Place, name and points. Equal points share a place."""
        turns = zip(self.names, self.scores, strict=False)
        pairs = sorted(
            ((name, score) for name, score in turns if score is not None), key=lambda pair: -pair[1]
        )
        places = places_of([points for _, points in pairs])
        return [(place, name, points) for place, (name, points) in zip(places, pairs, strict=True)]


def party_menu(app: AppServices, mode: Mode, game: PartyGame) -> Menu:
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

    def rows() -> list[Row]:
        players = (Row(name, partial(rename, at), value="Rename") for at, name in enumerate(names))
        start = Row("Start", lambda: _begin(app, mode, game, names))
        return [start, Row("Players", adjust=count, value=str(len(names))), *players]

    return Menu("Party", rows, app.back, (game.blurb,), grows=True, width=0.9)


def _begin(app: AppServices, mode: Mode, game: PartyGame, names: list[str]) -> None:
    app.open(_next_menu(app, mode, game, Party(list(names), app.new_draw())))


def _next_turn(app: AppServices, mode: Mode, game: PartyGame, party: Party) -> Turn:
    name = party.names[len(party.scores)]

    def give_up() -> None:
        party.scores.append(None)
        app.open(_next_menu(app, mode, game, party))

    def record(app: AppServices, session: Session) -> tuple[Session, Result]:
        score, result = game.record(app, session, name)
        party.scores.append(score)
        return session, result

    def results(app: AppServices, mode: Mode, outcome: tuple[Session, Result]) -> Menu:
        session, result = outcome
        onward = Row("Continue", lambda: app.open(_next_menu(app, mode, game, party)))
        rows = [onward, *game.more_rows(app, session)]
        return ResultsMenu(name, result, lambda: rows, app.mixer.play)

    screens = Screens(lambda app, mode, _: party_menu(app, mode, game), record, results)
    return Turn(name, party.draw, screens, give_up, partial(_end, app, mode, game, party))


def _podium(party: Party, measure: Measure) -> Result:
    standings = [(place, name, measure.gap_text(score)) for place, name, score in party.standings]
    best = max(filter(None, party.scores), default=0)
    result = podium_result(standings, anyone_scored=best > 0)
    return replace(result, amount=Amount(best, measure)) if result.won else result


def _podium_menu(app: AppServices, mode: Mode, game: PartyGame, party: Party) -> Menu:
    rows = [Row("Rematch", partial(_begin, app, mode, game, party.names)), Row("Leave", app.leave)]
    return ResultsMenu("Podium", _podium(party, game.measure), lambda: rows, app.mixer.play)


def _end(app: AppServices, mode: Mode, game: PartyGame, party: Party) -> None:
    """Those who have had their turn still get their podium."""
    if party.standings:
        app.open(_podium_menu(app, mode, game, party))
    else:
        app.leave()


def _next_menu(app: AppServices, mode: Mode, game: PartyGame, party: Party) -> Menu:
    if len(party.scores) == len(party.names):
        return _podium_menu(app, mode, game, party)

    ready = Row("Ready", lambda: app.start_round(mode, _next_turn(app, mode, game, party)))
    turn = [ready, Row("End the party", partial(_end, app, mode, game, party))]
    lines = [f"Turn {len(party.scores) + 1} of {len(party.names)}"]
    for _, name, score in party.standings[:1]:
        lines.append(f"To beat: {game.measure.gap_text(score)}, by {name}")
    return Menu(party.names[len(party.scores)], lambda: turn, lines=tuple(lines))
