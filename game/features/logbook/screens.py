"""The logbook: totals, each mode's records, the feats, and the paint that has been earned."""

from functools import partial

from game.features.logbook.cards import FeatCard, PaintCard, TotalsCard
from game.features.logbook.feats import all_feats
from game.features.paint import SCHEMES, paint_of, wear
from game.interface.screens.menu import Menu, Row, choice_row
from game.interface.screens.services import AppServices
from game.interface.screens.title import start_goal
from game.rounds.career import career_of
from game.rounds.logbook import logbook_of
from game.rounds.mode import MODES, Mode


def _hours(seconds: float) -> str:
    hours, minutes = divmod(int(seconds // 60), 60)
    return f"{hours} h {minutes:02} min"


def logbook_menu(app: AppServices) -> Menu:
    progress = app.progress
    logbook = logbook_of(progress)
    feats = all_feats()
    done = sum(feat.name in logbook["feats"] for feat in feats)
    careers = [career_of(mode) for mode in MODES.values()]
    totals = TotalsCard(
        tuple(record.medal for career in careers for record in career.records(progress)),
        (
            ("Time flown", _hours(sum(logbook["seconds"].values()))),
            ("Landings", str(logbook["landings"])),
            ("Feats", f"{done} of {len(feats)}"),
            *(line for career in careers for line in career.totals(progress)),
        ),
    )
    rows = [
        Row("Records", lambda: app.open(_modes_menu(app))),
        Row("Feats", lambda: app.open(_feats_menu(app)), value=f"{done} of {len(feats)}"),
        Row("Paint and smoke", lambda: app.open(_paint_menu(app))),
    ]
    return Menu("Logbook", lambda: rows, app.back, card=lambda: totals, width=0.62)


def _modes_menu(app: AppServices) -> Menu:
    def row(mode: Mode) -> Row:
        records = career_of(mode).records(app.progress)
        flown = _hours(logbook_of(app.progress)["seconds"].get(mode.key, 0))
        earned = f"{sum(bool(record.medal) for record in records)} of {len(records)} medals"
        return Row(mode.title, lambda: app.open(_records_menu(app, mode)), value=earned, detail=flown)

    rows = [row(mode) for mode in MODES.values() if mode.career]
    return Menu("Records", lambda: rows, app.back)


def _records_menu(app: AppServices, mode: Mode) -> Menu:
    """Each row flies its challenge."""
    rows = [
        Row(record.title, partial(start_goal, app, mode, record), value=record.text, medals=(record.medal,))
        if record.options
        else Row(record.title, locked=True)
        for record in career_of(mode).records(app.progress)
    ]
    return Menu(mode.title, lambda: rows, app.back, width=0.95)


def _feats_menu(app: AppServices) -> Menu:
    feats = all_feats()
    done = logbook_of(app.progress)["feats"]
    rows = [Row(feat.title, value="Done" if feat.name in done else "") for feat in feats]
    menu = Menu("Feats", lambda: rows, app.back, width=0.72)
    menu.card = lambda: FeatCard(
        feats[menu.focus].title, feats[menu.focus].hint, feats[menu.focus].name in done
    )
    return menu


def _paint_menu(app: AppServices) -> Menu:
    def rows() -> list[Row]:
        paint = paint_of(app.progress)
        earned = {name: scheme for name, scheme in SCHEMES.items() if name in paint["earned"]}
        liveries = [("", "As built"), *((name, scheme.title) for name, scheme in earned.items())]
        smokes = [("", "White"), *((name, scheme.smoke_title) for name, scheme in earned.items())]
        return [
            choice_row(
                "Livery", liveries, paint["livery"], lambda name: wear(app.progress, name, paint["smoke"])
            ),
            choice_row(
                "Smoke", smokes, paint["smoke"], lambda name: wear(app.progress, paint["livery"], name)
            ),
        ]

    def card() -> PaintCard:
        paint = paint_of(app.progress)
        return PaintCard(paint["livery"], paint["smoke"])

    return Menu(
        "Paint and smoke", rows, app.back, ("Each licence at the school earns more.",), card=card, width=0.72
    )
