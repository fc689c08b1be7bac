"""The title screen."""

from functools import partial

from game.interface.screens.host import Host
from game.interface.screens.menu import Menu, Row
from game.interface.screens.replays import replays_menu
from game.interface.screens.settings import settings_menu
from game.rounds.mode import MODES, Mode


def title_menu(host: Host) -> Menu:
    def choose(mode: Mode) -> None:
        if mode.offers_options and mode.options_first and not mode.intro:
            host.open_options(mode)
        else:
            host.enter(mode)

    rows = [Row(mode.title, partial(choose, mode), detail=mode.blurb) for mode in MODES.values()]
    footer = [
        Row("Replays", lambda: host.open(replays_menu(host)), centred=True),
        Row("Settings", lambda: host.open(settings_menu(host)), centred=True),
        Row("Quit", host.quit, centred=True),
    ]
    return Menu("Wingover", lambda: rows + footer, is_title=True, width=0.76, footer=len(footer))
