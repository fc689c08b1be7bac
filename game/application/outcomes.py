"""What comes of a round: its earnings, its records, and the menu that stops it."""

from contextlib import nullcontext

from components.scoring import Score
from game.files.progress import ProgressFile
from game.interface.screens.lobby import round_menu
from game.interface.screens.menu import INPUT_DELAY, Menu
from game.interface.screens.modes import screens_of
from game.interface.screens.mods import UNRECORDED_SCREENS
from game.interface.screens.pause import pause_menu
from game.interface.screens.replays import viewer_menu, with_replay_rows
from game.interface.screens.services import AppServices
from game.network.guest_round import GuestRound
from game.rounds.replays.playback import Playback
from game.rounds.session import Session


def keep_earnings(progress: ProgressFile, session: Session) -> None:
    if isinstance(session, Playback) or session.mode.ruling_mods or session.setup.is_automatic:
        return
    for feature in session.mode.active:
        if feature.keep:
            feature.keep(progress, session.pilots[session.first_seat])


def interruption(app: AppServices, session: Session) -> Menu:
    """Once a round is decided, the only way on is through its results, which is when they are saved."""
    if isinstance(session, Playback):
        return viewer_menu(app, session.controlled_as, screens_of(session.mode).viewer_rows(app, session))
    if isinstance(session, GuestRound):
        return with_replay_rows(app, session, round_menu(app, session))
    score = session.component(Score)
    if score is None or not score.outcome:
        extra = screens_of(session.mode).pause_rows(app, session)
        return with_replay_rows(app, session, pause_menu(app, session.mode, extra))
    is_changed = not session.enters_records
    own = screens_of(session.mode)
    usual = UNRECORDED_SCREENS if is_changed and not own.shows_unrecorded else own
    screens = app.turn.screens if app.turn else usual
    app.recorder.note_best(session)
    with app.progress.frozen() if is_changed else nullcontext():  # A party goes on, but saves nothing.
        outcome = screens.record(app, session)
    results = with_replay_rows(app, session, screens.results(app, session.mode, outcome))
    results.input_delay = INPUT_DELAY
    return results
