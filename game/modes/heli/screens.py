"""The helicopter campaign's screens: briefing, hangar and debriefing."""

import textwrap
from functools import partial
from typing import NamedTuple

from components.hud import Message
from components.missions import Mission, MissionState
from components.scoring import Score
from game.interface.screens.host import Host, Screens
from game.interface.screens.menu import Menu, Row
from game.interface.screens.settings import choice_row, tilt_rows
from game.modes.heli.campaign import TOP_LEVEL, buy, campaign_of, collect, deal, fee_for, price_of
from game.modes.heli.missions import FREE_FLIGHT, MISSIONS, heli_tuning
from game.rounds.mode import Mode
from game.rounds.session import Session
from game.rounds.wording import DOT
from systems.resources import resource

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


def open_missions(host: Host) -> tuple[list[Mission], Mission]:
    """The campaign as far as its first unfinished mission, then the user's own; and the one to fly next."""
    missions = MISSIONS.usable(host.tell)
    campaign = list(MISSIONS.built_in())
    ahead = [name for name in campaign if name not in campaign_of(host.progress)["finished"]]
    offered = [mission for mission in missions if mission.name not in ahead[1:]] + [FREE_FLIGHT]
    return offered, next((mission for mission in missions if mission.name in ahead), FREE_FLIGHT)


def briefing_menu(host: Host, mode: Mode, is_intro: bool = False) -> Menu:
    offered, following = open_missions(host)
    chosen = host.options_for(mode)

    longest = max(len(textwrap.wrap(mission.briefing, _LINE)) for mission in offered)

    def pick(mission: Mission) -> None:
        shown[0] = mission
        menu.title = mission.title
        fee = (
            f"{mission.kind.title()}{DOT}pays {fee_for(campaign_of(host.progress), mission)}"
            if mission.pay
            else ""
        )
        # Always as many lines, so that the rows stay under the finger.
        menu.lines = (fee, *[*textwrap.wrap(mission.briefing, _LINE), *[""] * longest][:longest])

    def fly() -> None:
        chosen["mission"] = shown[0]
        host.start_round(mode)

    def rows() -> list[Row]:
        return [
            Row("Fly", fly),
            choice_row(
                "Mission",
                [(mission, f"{at} of {len(offered)}") for at, mission in enumerate(offered, 1)],
                shown[0],
                pick,
            ),
            _hangar_row(host),
            *([tilt] if host.window.mobile else []),
        ]

    tilt = Row(
        "Fly by tilting", lambda: host.open(Menu("Tilt", lambda: tilt_rows(host), host.back, width=_WIDTH))
    )
    menu = Menu("", rows, host.leave if is_intro else host.back, width=0.82, aside=is_intro)
    shown = [following]
    pick(chosen["mission"] if chosen["mission"] and is_intro else following)
    return menu


def _hangar_row(host: Host) -> Row:
    return Row(
        "Hangar", lambda: host.open(hangar_menu(host)), value=f"Cash: {campaign_of(host.progress)['cash']}"
    )


def hangar_menu(host: Host) -> Menu:
    def purchase(upgrade: str) -> None:
        price = price_of(campaign_of(host.progress), upgrade)
        if price is None or price > campaign_of(host.progress)["cash"]:
            host.mixer.play("fail", 0.5)
            host.tell("That is as good as it gets" if price is None else "Not enough cash")
        else:
            host.mixer.play("pass", 0.5)
            deal(host.progress, partial(buy, upgrade))

    def rows() -> list[Row]:
        campaign = campaign_of(host.progress)
        listed = []
        menu.lines = (f"Cash: {campaign['cash']}",)
        for name, tuning in heli_tuning().upgrades.items():
            level = campaign["upgrades"].get(name, 0)
            price = price_of(campaign, name)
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

    menu = Menu("Hangar", rows, host.back, width=_WIDTH)
    return menu


class _Debriefing(NamedTuple):
    mission: Mission
    won: bool
    fee: int
    bounty: int
    failure: Message | None


def _pay(host: Host, session: Session) -> _Debriefing:
    won = session.seated(Score).outcome == "won"
    mission = resource(Mission)
    state = resource(MissionState)
    fee = fee_for(campaign_of(host.progress), mission)
    if won:
        deal(host.progress, partial(collect, mission, state.bounty))
        host.options_for(session.mode)["mission"] = None
    return _Debriefing(mission, won, fee, state.bounty, state.failure)


def _debriefing_menu(host: Host, mode: Mode, report: _Debriefing) -> Menu:
    if report.won:
        title = "Mission complete"
        pay = f"Fee {report.fee} + bounties {report.bounty} = {report.fee + report.bounty}"
        lines = (report.mission.title, pay)
        first = Row("Next mission", lambda: host.open(briefing_menu(host, mode)))
    else:
        title = "Mission failed"
        lines = (mode.wording.text(report.failure), "No pay")
        first = Row("Retry", lambda: host.start_round(mode))
    return Menu(title, lambda: [first, _hangar_row(host), Row("Leave", host.leave)], lines=lines, width=0.9)


SCREENS = Screens(briefing_menu, _pay, _debriefing_menu)
