"""The helicopter campaign's cash, upgrades and finished missions, and the deals that change them."""

from typing import Annotated, TypedDict

from components.mission import Mission
from game.files.content.missions import heli_tuning
from game.files.schema import Between

TOP_LEVEL = 3


class Campaign(TypedDict):
    cash: Annotated[int, Between(0, 1e18)]
    upgrades: dict[str, Annotated[int, Between(0, TOP_LEVEL)]]
    finished: list[str]


def new_campaign() -> Campaign:
    return Campaign(cash=0, upgrades={}, finished=[])


def price_of(campaign: Campaign, upgrade: str) -> int | None:
    """None at the top level."""
    level = campaign["upgrades"].get(upgrade, 0)
    return None if level >= TOP_LEVEL else heli_tuning().upgrades[upgrade].price * (level + 1)


def buy(upgrade: str, campaign: Campaign) -> None:
    price = price_of(campaign, upgrade)
    if price is not None and price <= campaign["cash"]:
        campaign["cash"] -= price
        campaign["upgrades"][upgrade] = campaign["upgrades"].get(upgrade, 0) + 1


def fee_for(campaign: Campaign, mission: Mission) -> int:
    """A job already done pays half."""
    return mission.pay // 2 if mission.name in campaign["finished"] else mission.pay


def collect(mission: Mission, bounty: int, campaign: Campaign) -> None:
    campaign["cash"] += fee_for(campaign, mission) + bounty
    if mission.name not in campaign["finished"]:
        campaign["finished"].append(mission.name)
