"""The hangar, where cash buys upgrades."""

from functools import partial

from game.interface.screens.cards import Spot
from game.interface.screens.menu import Menu, Row
from game.interface.screens.services import AppServices
from game.modes.heli.campaign import TOP_LEVEL, buy, campaign_of, price_of, update_campaign
from game.modes.heli.hangar_card import HangarCard, level_cells
from game.modes.heli.missions import heli_tuning


def hangar_row(app: AppServices) -> Row:
    cash = campaign_of(app.progress)["cash"]
    return Row("Hangar", lambda: app.open(_hangar_menu(app)), value=f"Cash: {cash}")


def _hangar_menu(app: AppServices) -> Menu:
    names = list(heli_tuning().upgrades)

    def card() -> HangarCard:
        campaign = campaign_of(app.progress)
        levels = tuple((name, campaign["upgrades"].get(name, 0)) for name in names)
        return HangarCard(levels, names[menu.focus], campaign["cash"], menu.age)

    menu = Menu(
        "Hangar",
        lambda: [_upgrade_row(app, name) for name in names],
        app.back,
        card=card,
        width=0.6,
        aside=True,
        previews=True,
    )
    menu.spots = tuple(Spot(cell, f"page {number}") for number, cell in enumerate(level_cells(len(names))))
    return menu


def _upgrade_row(app: AppServices, name: str) -> Row:
    def purchase() -> None:
        app.mixer.play("pass", 0.5)
        update_campaign(app.progress, partial(buy, name))

    campaign = campaign_of(app.progress)
    price = price_of(campaign, name)
    level = f"Level {campaign['upgrades'].get(name, 0)} of {TOP_LEVEL}"
    if price is None:
        return Row(name.title(), value="Complete", detail=level)
    if price > campaign["cash"]:
        refuse = partial(app.mixer.play, "fail", 0.5)
        return Row(
            name.title(),
            refuse,
            value=str(price),
            detail=f"Needs {price - campaign['cash']} more",
            locked=True,
        )
    return Row(name.title(), purchase, value=f"Buy for {price}", detail=level)
