"""From the host's invitation to a round that this machine can build, or to one line on what it lacks."""

import re
from dataclasses import replace
from typing import Any

from game.errors import UserError
from game.files.options import Chosen
from game.mods.library import Mods
from game.network.messages import Invitation, plain_text
from game.rounds.mode import Mode
from game.rounds.replays.ground import TERRAIN_FLAG_ADVICE
from game.rounds.replays.header import Header
from game.rounds.setup import Entrant, Setup
from game.rounds.together import MOST_PLAYERS, PERSONAL_OPTIONS
from systems.aerobatics.system import ManeuverSystem


def without_paths(header: Header, mode: Mode) -> Header:
    """A file goes by its name alone, so a player learns no folder of the host's, and opens only their own."""

    def names_only(key: str, table: dict[str, Any]) -> dict[str, Any]:
        loader = mode.options[key].loader if key in mode.options else None
        paths = [name for name in table if loader and name.lower() in loader.path_keys]
        return table | {name: re.split(r"[\\/:]", str(table[name]))[-1] for name in paths}

    files = {key: names_only(key, table) for key, table in header.files.items()}
    return replace(header, files=files, ground=header.ground and replace(header.ground, path=""))


def round_for(
    invitation: Invitation, mods: Mods, maneuvers: tuple[ManeuverSystem, ...]
) -> tuple[Mode, Setup]:
    try:
        header = Header.read(invitation.header)
        if lacking := mods.lacking_for(
            replace(header, mods=[mod for mod in header.mods if mod.changed or header.mod_mode])
        ):
            raise UserError("; ".join(lacking))
        mode = mods.mode_of(header)
        if mode.together is None or not invitation.slot < len(header.pilots) <= MOST_PLAYERS:
            raise ValueError("it is no round to fly together")
        header = without_paths(header, mode)
        options = header.with_terrain(header.chosen(mode), None, ())
    except (UserError, ValueError) as error:
        cause = str(error).removesuffix(TERRAIN_FLAG_ADVICE)
        raise UserError(plain_text(f"the host's round cannot be flown here: {cause}")) from None
    pilots = tuple(
        Entrant(
            slot == invitation.slot,
            pilot.team,
            plain_text(pilot.name),
            slot != invitation.slot or invitation.is_watching,
            pilot.colour,
        )
        for slot, pilot in enumerate(header.pilots)
    )
    return mode, Setup(header.seed, options, maneuvers, draw=header.draw, pilots=pilots)


def made_personal(mode: Mode, setup: Setup, name: str, colour: int, own: Chosen) -> Setup:
    """With the player's own name, colour and personal options. One who only watches keeps the flier's."""
    seat = setup.pilots[setup.first_seat]
    if seat.is_remote:
        return setup
    pilots = tuple(
        pilot._replace(name=name, colour=colour) if pilot.seated else pilot for pilot in setup.pilots
    )
    offered = {key: mode.options[key].words for key in PERSONAL_OPTIONS if key in mode.options}
    personal = {key: own[key] for key, words in offered.items() if own.get(key) in words}
    return replace(setup, pilots=pilots, options={**setup.options, **personal})
