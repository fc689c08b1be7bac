"""Takes up maneuvers' and mods' files as they are saved, while the game runs."""

from components.hud import Hud
from game.application.app import App
from game.network.guest_round import GuestRound
from game.rounds.mode import Mode
from game.rounds.replays.playback import Playback
from systems.aerobatics.catalogue import Catalogue, install
from systems.resources import optional_resource


def reload_maneuvers(app: App) -> None:
    """Take up any maneuver file that has been saved, added or removed."""
    known = app.library.faults
    if not app.library.refresh() or app.round is None:
        return
    app.round.activate()
    if optional_resource(Catalogue):
        install(app.library.maneuvers)
        app.bind_controls()
        fresh = [fault for fault in app.library.faults if fault not in known] or app.library.faults
        app.round.faults.unreported += fresh
        if not fresh:
            app.round.seated(Hud).notice_ticks = 0  # It may be the fault that has just been mended.
            app.tell("Maneuvers reloaded")


def reload_mods(app: App) -> None:
    """A round that a saved mod has a part in begins again, as its world was built by the old code."""
    faults = set(app.mods.faults)
    if not app.mods.refresh(app.library.maneuvers):
        return
    for mended in faults - set(app.mods.faults):
        app.notes.withdraw(mended)
    session = app.round
    if session is None or isinstance(session, Playback | GuestRound) or app.turn:
        return
    mode = app.mods.present_form(session.mode)
    if _mods_parts(mode.suited_to(app.options_for(mode))) - _mods_parts(session.mode):
        app.tell("Mods reloaded")
        app.start_round(mode)


def _mods_parts(mode: Mode) -> set[object]:
    """A mod is a new object once it has been saved. Its keys may change when a maneuver is."""
    running = (feature for feature in mode.active if feature.mod and feature.mod.running)
    return {(feature.mod, feature.name, feature.controls) for feature in running}
