"""The briefing: a mission is chosen on the campaign's map, or from the list of the others."""

import textwrap
from functools import partial

from components.missions import Mission
from game.interface.screens.cards import Spot
from game.interface.screens.menu import Menu, Row
from game.interface.screens.options import option_rows
from game.interface.screens.results import Goal
from game.interface.screens.services import AppServices
from game.interface.screens.settings import tilt_rows
from game.modes.heli.campaign import campaign_of, fee_for, open_missions
from game.modes.heli.campaign_map import CampaignMap, Stop, touch_areas
from game.modes.heli.hangar import hangar_row
from game.modes.heli.missions import FREE_FLIGHT, MISSIONS
from game.modes.heli.records import CAREFUL, Stars, best_of, stars_held
from game.rounds.mode import Mode
from game.rounds.units import clock_text, short_clock_text
from game.rounds.wording import DOT

#: Letters in a line of a briefing.
_LINE = 43
_LIST_WIDTH = 1.05


def goals_of(mission: Mission, stars: Stars, armour: str = "", time: str = "") -> tuple[Goal, ...]:
    return (
        Goal(stars.finished, "Complete the mission"),
        Goal(stars.careful, f"Never fall below {CAREFUL:.0%} armour", armour),
        Goal(stars.quick, f"Finish within {short_clock_text(mission.par)}", time),
    )


class Briefing(Menu):
    def __init__(self, app: AppServices, mode: Mode, is_intro: bool = False) -> None:
        back = app.leave if is_intro else app.back
        super().__init__("", self._rows, back, card=self._map, width=0.74, aside=True, footer=2)
        self.app = app
        self.mode = mode
        missions = MISSIONS.usable(app.tell)
        built_in = MISSIONS.built_in()
        self.campaign = [mission for mission in missions if mission.name in built_in]
        self.others = [FREE_FLIGHT, *(mission for mission in missions if mission.name not in built_in)]
        #: There are always as many, so that the rows stay under the finger.
        self._most_lines = max(len(textwrap.wrap(mission.briefing, _LINE)) for mission in missions)
        areas = touch_areas(len(self.campaign))
        self.spots = tuple(Spot(area, f"mission {number}") for number, area in enumerate(areas))
        campaign = campaign_of(app.progress)
        open_ones = open_missions(campaign, self.campaign)
        ahead = [mission for mission in open_ones if mission.name not in campaign["finished"]]
        named = app.options_for(mode)["mission"] if is_intro else None
        #: One that is named on the command line is open, wherever it comes.
        self._locked = [mission for mission in self.campaign if mission not in (*open_ones, named)]
        self._choose(named or next(iter(ahead), FREE_FLIGHT))

    def command(self, command: str) -> None:
        """Left and right go along the road from any row that has no other use for them."""
        if command.startswith("mission "):
            self._choose(self.campaign[int(command.removeprefix("mission "))])
            self.focus = 0
        elif command in ("left", "right") and not self._in_footer(len(self.rows())):
            self._step(-1 if command == "left" else 1)
        else:
            super().command(command)

    def _step(self, step: int) -> None:
        missions = self.campaign + self.others
        at = missions.index(self.mission) if self.mission in missions else 0
        self._choose(missions[(at + step) % len(missions)])

    def _choose(self, mission: Mission) -> None:
        self.mission = mission
        self.title = mission.title
        fee = fee_for(campaign_of(self.app.progress), mission)
        lines = textwrap.wrap(mission.briefing, _LINE)
        terms = f"{mission.kind.title()}{DOT}pays {fee}" if mission.pay else ""
        self.lines = (terms, *lines, *[""] * (self._most_lines - len(lines)))

    def _number(self) -> int | None:
        return self.campaign.index(self.mission) if self.mission in self.campaign else None

    def _rows(self) -> list[Row]:
        number = self._number()
        fly = Row("Fly", self._fly)
        if self.mission in self._locked:
            refuse = partial(self.app.mixer.play, "fail", 0.5)
            fly = Row("Fly", refuse, value=f"Win mission {number} first", locked=True)
        place = "Extra" if number is None else f"{number + 1} of {len(self.campaign)}"
        return [
            fly,
            Row("Mission", adjust=self._step, value=place),
            hangar_row(self.app),
            Row("More missions", self._list_others, centred=True),
            Row("Options", self._open_options, centred=True),
        ]

    def _fly(self) -> None:
        self.app.options_for(self.mode)["mission"] = self.mission
        self.app.start_round(self.mode)

    def _list_others(self) -> None:
        def choose(mission: Mission) -> None:
            self._choose(mission)
            self.focus = 0
            self.app.back()

        def row(mission: Mission) -> Row:
            stars = "" if mission.endless else f"{sum(stars_held(self.app.progress, mission))} of 3 stars"
            return Row(mission.title, partial(choose, mission), value=stars, detail=mission.briefing)

        rows = [row(mission) for mission in self.others]
        lines = ("Files in your user folder's missions/ are listed here",)
        self.app.open(Menu("More missions", lambda: rows, self.app.back, lines, width=_LIST_WIDTH))

    def _open_options(self) -> None:
        app = self.app
        options = option_rows(app, self.mode)

        def rows() -> list[Row]:
            return options() + (tilt_rows(app) if app.window.mobile else [])

        app.open(Menu("Options", rows, app.back, grows=True, width=_LIST_WIDTH))

    def _map(self) -> CampaignMap:
        progress = self.app.progress
        stops = tuple(
            Stop(mission.look, sum(stars_held(progress, mission)), mission not in self._locked)
            for mission in self.campaign
        )
        if self.mission.endless:
            return CampaignMap(stops, None, ())
        best = best_of(progress, self.mission)
        time = f"best {clock_text(best['seconds'])}" if best else ""
        return CampaignMap(
            stops, self._number(), goals_of(self.mission, stars_held(progress, self.mission), time=time)
        )
