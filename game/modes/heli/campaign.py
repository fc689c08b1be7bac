"""The helicopter campaign's cash, upgrades and finished missions, and what changes them."""

from collections.abc import Callable, Sequence
from typing import Annotated, TypedDict

from components.missions import Mission
from game.files.progress import ProgressFile, Section
from game.files.schema import Between
from game.modes.heli.missions import heli_tuning

TOP_LEVEL = 3


class Campaign(TypedDict):
    cash: Annotated[int, Between(0, 1e18)]
    upgrades: dict[str, Annotated[int, Between(0, TOP_LEVEL)]]
    finished: list[str]


class _Saved(TypedDict):
    campaign: Campaign


CAMPAIGN = Section(_Saved, _Saved(campaign=Campaign(cash=0, upgrades={}, finished=[])))


def campaign_of(progress: ProgressFile) -> Campaign:
    return progress.read(CAMPAIGN)["campaign"]


def update_campaign(progress: ProgressFile, change: Callable[[Campaign], None]) -> None:
    """Earn or spend, and save the whole change in one step."""
    progress.update(CAMPAIGN, lambda saved: change(saved["campaign"]))


def open_missions(campaign: Campaign, missions: Sequence[Mission]) -> list[Mission]:
    """Those that are finished, and the first that is not."""
    ahead = [mission for mission in missions if mission.name not in campaign["finished"]]
    return [mission for mission in missions if mission not in ahead[1:]]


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
