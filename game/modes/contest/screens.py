"""The contest's screens: its options with the sequence's card, its results, and its replays."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from operator import setitem
from typing import NamedTuple

from components.contest import Contestant
from components.judging import Mark
from components.races import medal_reaching
from components.scoring import Score
from components.space import TICKS_PER_SECOND
from game.errors import UserError
from game.features.contest.choices import HELP_TITLES, challenge_name, chosen_sequence, percent_of
from game.features.contest.marks import marks_in, percent_text
from game.features.sequences.drawing import SequenceCard
from game.features.sequences.editor import Editor
from game.features.sequences.library import NamedSequence, reread
from game.features.sequences.models import checked_models, models_to_draw
from game.files.options import Chosen
from game.interface.screens.menu import Menu, Row, choice_row
from game.interface.screens.options import option_rows
from game.interface.screens.party import PartyGame, party_menu
from game.interface.screens.results import Amount, Goal, Measure, Record, Result, medal_headline, results_menu
from game.interface.screens.services import AppServices, Choice, Screens
from game.modes.contest.career import MEDAL_PERCENTS
from game.modes.contest.ghosts import GHOST_RULES
from game.modes.contest.score_sheet import sheet_menu
from game.rounds.best_scores import best_score, note_score
from game.rounds.mode import Mode
from game.rounds.replays.playback import Playback
from game.rounds.replays.replay import ReplayInfo, read_replay
from game.rounds.session import Session
from game.rounds.setup import is_automatic

_PERCENT = Measure("score", percent_text, percent_text)
#: A replay opens this many ticks before a figure.
_LEAD_IN = TICKS_PER_SECOND


class _Flight(NamedTuple):
    session: Session
    result: Result


def _best(app: AppServices, chosen: Chosen, level: str | None = None) -> float | None:
    points = best_score(app.progress, f"{GHOST_RULES.mode}/{challenge_name(chosen, level)}")
    return None if points is None else percent_of(points, chosen)


def _card(app: AppServices, chosen: Chosen) -> SequenceCard:
    sequence = chosen_sequence(chosen)
    records = []
    for level, title in HELP_TITLES.items():
        best = _best(app, chosen, level)
        medal = medal_reaching(best or 0, MEDAL_PERCENTS[level])
        records.append((title, "None yet" if best is None else percent_text(best), medal))
    picked = chosen["practice"] - 1 if chosen["practice"] else None
    note = sequence.credit or sequence.olan.replace(" ", "   ")
    return SequenceCard(sequence.title, sequence.figures, note, picked, tuple(records))


def _start(app: AppServices, mode: Mode, **changes: object) -> None:
    chosen = app.options_for(mode)
    try:
        checked_models(chosen_sequence(chosen).figures)
    except UserError as error:
        app.tell(str(error))
        return
    chosen.update(changes)
    app.start_round(mode)


def _options(app: AppServices, mode: Mode, is_intro: bool) -> Menu:
    chosen = app.options_for(mode)
    chosen["sequence"] = chosen_sequence(chosen)
    ghosts = cache(lambda checksum: GHOST_RULES.offered({**chosen, "practice": 0}, app.tell))

    def picked(key: str) -> None:
        if key == "sequence":
            chosen.update(practice=0, ghost="none" if chosen["ghost"] == "none" else "best")

    if (latest := reread(chosen["sequence"])) != chosen["sequence"]:
        chosen["sequence"] = latest
        picked("sequence")
    models_to_draw.cache_clear()

    def made(sequence: NamedSequence) -> None:
        chosen["sequence"] = sequence
        picked("sequence")
        app.back()
        app.open_options(mode)

    def rows_after(key: str) -> list[Row]:
        sequence = chosen["sequence"]
        if key == "help":
            figures = [(at, f"{at}: {figure.name}") for at, figure in enumerate(sequence.figures, 1)]
            practice = choice_row(
                "Practise", [(0, "No"), *figures], chosen["practice"], partial(setitem, chosen, "practice")
            )
            return [practice, Row("New sequence", lambda: app.open(Editor(app, sequence, made)))]
        if key == "ribbon" and not chosen["practice"]:
            return [
                choice_row(
                    "Ghost", ghosts(sequence.checksum), chosen["ghost"], partial(setitem, chosen, "ghost")
                )
            ]
        return []

    options = option_rows(app, mode, rows_after, picked)

    def starts() -> list[Row]:
        only = f"Figure {chosen['practice']} only" if chosen["practice"] else ""
        return [
            Row("Fly", partial(_start, app, mode, pilot="player"), value=only),
            Row("Watch the autopilot", partial(_start, app, mode, pilot="auto")),
        ]

    def open_party() -> None:
        chosen.update(pilot="player", practice=0)
        game = PartyGame("Take turns at the same sequence", _record_turn, _PERCENT, _round_rows)
        app.open(party_menu(app, mode, game))

    def rows() -> list[Row]:
        return [*starts(), *options(), Row("Party", open_party)]

    return Menu(
        mode.title, rows, app.back, card=partial(_card, app, chosen), aside=True, grows=True, width=0.72
    )


def _record(app: AppServices, session: Session) -> _Flight:
    chosen = session.setup.options
    score = session.seated(Score)
    marks = session.seated(Contestant).marks
    percent = Amount(percent_of(score.points, chosen), _PERCENT)
    best = _best(app, chosen)
    note_score(app.progress, f"{GHOST_RULES.mode}/{score.challenge}", score.points)
    counts = session.enters_records
    targets = MEDAL_PERCENTS[chosen["help"]]
    medal = medal_reaching(percent.value, targets) if counts else None
    is_whole = score.outcome == "won"
    penalties = sum(cost for mark in marks for _, cost in mark.penalties)
    details = [
        (
            "Flown",
            "By the autopilot" if is_automatic(chosen) else f"With {HELP_TITLES[chosen['help']].lower()}",
        )
    ]
    if penalties:
        details.append(("Breaks and box-outs", f"-{penalties:g} points"))
    if friends := GHOST_RULES.friends_flight(chosen):
        to_beat = GHOST_RULES.score_of(friends)
        details.append(("The ghost", to_beat))
    result = Result(
        medal_headline(medal, "Sequence flown" if is_whole else "Not this time"),
        won=is_whole or medal is not None,
        amount=percent,
        record=Record(percent, best) if counts and (score.points or best) else None,
        medal=medal,
        medal_targets=tuple(f"{each}%" for each in targets) if counts else (),
        marks=tuple(Goal(mark.value > 0, f"{mark.value:g}") for mark in marks),
        details=tuple(details),
    )
    return _Flight(session, result)


def _record_turn(app: AppServices, session: Session, name: str) -> tuple[float, Result]:
    percent = percent_of(session.seated(Score).points, session.setup.options)
    return percent, replace(_record(app, session).result, record=None)


def _open_sheet(
    app: AppServices,
    mode: Mode,
    chosen: Chosen,
    marks: list[Mark],
    watch: Callable[[int], None] | None,
    in_flight: bool = False,
) -> None:
    """`watch` opens the replay at a tick. Without it, the round cannot be left."""
    sequence = chosen_sequence(chosen)

    def practise(mark: Mark) -> None:
        app.options_for(mode).update(sequence=sequence, ghost="best")
        _start(app, mode, practice=mark.figure + 1, pilot="player")

    choices: list[tuple[str, Callable[[Mark], None]]] = []
    if watch:

        def open_replay(mark: Mark) -> None:
            watch(max(mark.tick - _LEAD_IN, 0))

        choices = [
            ("Watch this figure", open_replay),
            ("Stop and practise it" if in_flight else "Practise it", practise),
        ]
    if marks := [mark for mark in marks if mark.figure < len(sequence.figures)]:
        app.open(sheet_menu(app, sequence, marks, choices))
    else:
        app.tell("No figure has been marked")


def _round_rows(app: AppServices, session: Session) -> list[Row]:
    def watch(tick: int) -> None:
        try:
            app.watch(read_replay(app.recorder.so_far(session)), tick=tick)
        except UserError as error:
            app.tell(str(error))

    marks = session.seated(Contestant).marks
    sheet = partial(
        _open_sheet,
        app,
        session.mode,
        session.setup.options,
        marks,
        None if app.turn else watch,
        session.seated(Score).outcome is None,
    )
    return [Row("Score sheet", sheet)] if marks else []


def _results(app: AppServices, mode: Mode, flight: _Flight) -> Menu:
    menu = results_menu(app, mode, chosen_sequence(flight.session.setup.options).title, flight.result)
    again, *others = menu.rows()
    if flight.session.setup.is_automatic:
        again = Row("Fly it yourself", partial(_start, app, mode, pilot="player"))
    rows = [again, *_round_rows(app, flight.session), *others]
    menu.rows = lambda: rows
    return menu


def _viewer_rows(app: AppServices, playback: Playback) -> list[Row]:
    def watch(tick: int) -> None:
        playback.transport.seek = tick
        playback.transport.playing = True
        app.back()
        app.back()

    marks = marks_in(playback.replay.footage.tracks[playback.first_seat])
    return [
        Row("Score sheet", partial(_open_sheet, app, playback.mode, playback.setup.options, marks, watch))
    ]


def _replay_choices(app: AppServices, mode: Mode, info: ReplayInfo) -> list[Choice]:
    def show_sheet() -> None:
        replay = read_replay(info.path)
        marks = marks_in(replay.footage.tracks[info.header.first_seat])
        _open_sheet(app, mode, info.header.chosen(), marks, lambda tick: app.watch(replay, tick=tick))

    choices: list[Choice] = [("Score sheet", show_sheet)]
    if theirs := GHOST_RULES.finished_in(info):

        def compete() -> None:
            app.options_for(mode).update({key: theirs[key] for key in ("sequence", "wind", "wind_from")})
            _start(app, mode, ghost=str(info.path), practice=0, pilot="player")

        choices.append(("Fly against its ghost", compete))
    return choices


SCREENS = Screens(
    _options, _record, _results, _replay_choices, _round_rows, _viewer_rows, shows_unrecorded=True
)
