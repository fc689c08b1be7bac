"""The screens of a mod's own mode, and the results of a round that enters no records."""

from dataclasses import replace

from components.scoring import Score
from game.interface.screens.challenges import score_result
from game.interface.screens.menu import Menu, Row
from game.interface.screens.options import options_menu
from game.interface.screens.results import TIME, Amount, Result, results_menu
from game.interface.screens.services import AppServices, Screens
from game.rounds.high_scores import note_high_score, table
from game.rounds.mode import Mode
from game.rounds.session import Session
from game.rounds.units import clock_text


def _table_key(app: AppServices, mode: Mode) -> str:
    """There is a table for each choice of the mode's own options."""
    chosen = app.options_for(mode)
    own = (key for feature in mode.features if feature.mod is mode.mod for key in feature.options)
    return "/".join([mode.key, *(f"{key}={chosen[key]}" for key in own)])


def _table_row(app: AppServices, mode: Mode) -> Row:
    def show() -> None:
        entries = enumerate(table(app.progress, _table_key(app, mode)), 1)
        rows = [Row(f"{place}.  {points} points", value=time) for place, (time, points) in entries]
        app.open(Menu("High scores", lambda: rows, app.back, (mode.title if rows else "None yet",)))

    return Row("High scores", show)


def _best(app: AppServices, mode: Mode) -> int | None:
    return next((points for _, points in table(app.progress, _table_key(app, mode))), None)


def _options(app: AppServices, mode: Mode, is_intro: bool) -> Menu:
    best = _best(app, mode)
    menu = options_menu(app, mode, is_intro, lambda: f"Best: {best} points" if best else "")
    return replace(menu, rows=lambda: [*menu.rows(), _table_row(app, mode)])


def _record(app: AppServices, session: Session) -> Result:
    """Nobody signs the table, so each line of it is known by the time that its run took."""
    score = session.seated(Score)
    result = score_result(score, _best(app, session.mode))
    seconds = session.clock.seconds if score.seconds is None else score.seconds
    note_high_score(app.progress, _table_key(app, session.mode), clock_text(seconds), score.points)
    return replace(result, details=(("Time", clock_text(seconds)),))


def _results(app: AppServices, mode: Mode, result: Result) -> Menu:
    menu = results_menu(app, mode, mode.title, result)
    *rows, leave = menu.rows()
    menu.rows = lambda: [*rows, _table_row(app, mode), leave]
    return menu


def _unrecorded(app: AppServices, session: Session) -> tuple[str, Result]:
    """With the title of what was played."""
    score = session.seated(Score)
    result = score_result(score, None)
    is_race = score.seconds is not None and not score.points
    reason = ("No record, as mods are on", ", ".join(mod.name for mod in session.mode.changed_by))
    title = session.mode.subtitle(session.setup.options) or session.mode.title
    return title, replace(
        result,
        headline="Finished" if result.won else result.headline,
        amount=Amount(score.seconds or 0, TIME) if is_race and result.won else result.amount,
        record=None,
        medal=None,
        medal_targets=(),
        details=(("No record", "Flown by the autopilot") if session.setup.is_automatic else reason,),
    )


MOD_MODE_SCREENS = Screens(_options, _record, _results)
UNRECORDED_SCREENS = Screens(
    _options, _unrecorded, lambda app, mode, outcome: results_menu(app, mode, *outcome)
)
