"""Takes up mods' files as they are saved, while the game runs."""

from game.application.app import App
from game.rounds.mode import Mode
from game.rounds.replays.playback import Playback


def reload_mods(app: App) -> None:
    """A round that a saved mod has a part in begins again, as its world was built by the old code."""
    faults = set(app.mods.faults)
    if not app.mods.refresh(app.library.systems.values()):
        return
    for mended in faults - set(app.mods.faults):
        app.notes.withdraw(mended)
    session = app.round
    if session is None or isinstance(session, Playback) or app.turn:
        return
    mode = app.mods.present_form(session.mode)
    if _mods_parts(mode.suited_to(app.options_for(mode))) - _mods_parts(session.mode):
        app.tell("Mods reloaded")
        app.start_round(mode)


def _mods_parts(mode: Mode) -> set[object]:
    """A mod is a new object once it has been saved. Its keys may change when a maneuver is."""
    running = (feature for feature in mode.active if feature.mod and feature.mod.running)
    return {(feature.mod, feature.name, feature.controls) for feature in running}
