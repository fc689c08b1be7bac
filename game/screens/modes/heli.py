"""The helicopter campaign's screens: briefing, hangar and debriefing."""

import textwrap
from functools import partial
from typing import TYPE_CHECKING

from components.challenge import Score
from components.mission import Mission, Progress
from game.files.content.missions import FREE_FLIGHT, MISSIONS, heli_tuning
from game.files.player.campaign import TOP_LEVEL, buy, collect, fee_for, price_of
from game.modes.mode import Mode
from game.screens.menu import Menu, Row
from game.screens.settings import choice_row, tilt_rows
from systems.queries import the

if TYPE_CHECKING:
    from game.app import App

_WIDTH = 1.12
#: Letters in a line of a briefing.
_LINE = 46
_EFFECTS = {
    "engine": "{:.1f} times its weight in thrust, for climb and speed",
    "armour": "{:.0f} points of armour",
    "gun": "{:g} damage a round",
    "rockets": "{:.0f} homing rockets, fired at armour",
    "cabin": "{:.0f} seats",
}


def open_missions(app: "App") -> tuple[list[Mission], Mission]:
    """The campaign as far as its first unfinished mission, then the user's own; and the one to fly next."""
    missions, campaign = MISSIONS.usable(app.tell), list(MISSIONS.built_in())
    ahead = [name for name in campaign if name not in app.progress.campaign["finished"]]
    offered = [mission for mission in missions if mission.name not in ahead[1:]] + [FREE_FLIGHT]
    return offered, next((mission for mission in missions if mission.name in ahead), FREE_FLIGHT)


def briefing_menu(app: "App", mode: Mode, is_intro: bool = False) -> Menu:
    (offered, following), chosen = open_missions(app), app.options_for(mode)

    longest = max(len(textwrap.wrap(mission.briefing, _LINE)) for mission in offered)

    def pick(mission: Mission) -> None:
        shown[0], menu.title = mission, mission.title
        fee = (
            f"{mission.kind.title()}   ·   pays {fee_for(app.progress.campaign, mission)}"
            if mission.pay
            else ""
        )
        # Always as many lines, so that the rows stay under the finger.
        menu.lines = (fee, *[*textwrap.wrap(mission.briefing, _LINE), *[""] * longest][:longest])

    def fly() -> None:
        chosen["mission"] = shown[0]
        app.start_round(mode)

    def rows() -> list[Row]:
        return [
            Row("Fly", fly),
            choice_row(
                "Mission",
                [(mission, f"{at} of {len(offered)}") for at, mission in enumerate(offered, 1)],
                shown[0],
                pick,
            ),
            _hangar_row(app),
            *([tilt] if app.window.mobile else []),
        ]

    tilt = Row(
        "Fly by tilting", lambda: app.open(Menu("Tilt", lambda: tilt_rows(app), app.back, width=_WIDTH))
    )
    menu, shown = Menu("", rows, app.leave if is_intro else app.back, width=0.82, aside=is_intro), [following]
    pick(chosen["mission"] if chosen["mission"] and is_intro else following)
    return menu


def _hangar_row(app: "App") -> Row:
    return Row("Hangar", lambda: app.open(hangar_menu(app)), value=f"Cash: {app.progress.campaign['cash']}")


def hangar_menu(app: "App") -> Menu:
    def purchase(upgrade: str) -> None:
        price = price_of(app.progress.campaign, upgrade)
        if price is None or price > app.progress.campaign["cash"]:
            app.mixer.play("fail", 0.5)
            app.tell("That is as good as it gets" if price is None else "Not enough cash")
        else:
            app.mixer.play("pass", 0.5)
            app.progress.deal(partial(buy, upgrade))

    def rows() -> list[Row]:
        campaign, listed = app.progress.campaign, []
        menu.lines = (f"Cash: {campaign['cash']}",)
        for name, tuning in heli_tuning().upgrades.items():
            level, price = campaign["upgrades"].get(name, 0), price_of(campaign, name)
            effect = _EFFECTS[name].format(tuning.at(min(level + 1, TOP_LEVEL)))
            detail, value = (effect, "Complete") if price is None else (f"Next: {effect}", f"Buy for {price}")
            listed.append(
                Row(
                    f"{name.title()}  {level}/{TOP_LEVEL}",
                    partial(purchase, name),
                    value=value,
                    detail=detail,
                )
            )
        return listed

    menu = Menu("Hangar", rows, app.back, width=_WIDTH)
    return menu


def debriefing_menu(app: "App", mode: Mode, score: Score) -> Menu:
    mission, progress = the(Mission), the(Progress)
    if score.outcome == "won":
        fee = fee_for(app.progress.campaign, mission)
        app.progress.deal(partial(collect, mission, progress.bounty))
        app.options_for(mode)["mission"] = None
        title, lines = (
            "Mission complete",
            (mission.title, f"Fee {fee} + bounties {progress.bounty} = {fee + progress.bounty}"),
        )
        first = Row("Next mission", lambda: app.open(briefing_menu(app, mode)))
    else:
        title, lines = "Mission failed", (progress.failure, "No pay")
        first = Row("Retry", lambda: app.start_round(mode))
    return Menu(title, lambda: [first, _hangar_row(app), Row("Leave", app.leave)], lines=lines, width=0.9)
