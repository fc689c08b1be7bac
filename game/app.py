"""The game as a whole: which scene and menus are up, and the moves between them."""

import random
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from components.hud import Hud
from components.replay import Ghost
from game.authoring.library import Library
from game.devices.bindings import Translator, controls_of
from game.devices.hub import Devices
from game.engine.mixer import Mixer
from game.engine.platform import return_freed_memory
from game.engine.window import Window
from game.files.folders import user_folder
from game.files.player.progress import ProgressFile
from game.files.player.settings import SettingsFile
from game.files.script import Script
from game.loading import Loading
from game.mistakes import Mistake
from game.modes import MODES
from game.modes.mode import DEFAULT_SEED, Control, Mode, Setup
from game.overlay import Notes
from game.replays.ghosts import ghost_for
from game.replays.keeper import Keeper
from game.replays.playback import Playback
from game.replays.replay import Replay
from game.replays.titles import title_of
from game.scene import Scene, view_of
from game.scenery.store import empty_store
from game.screens.menu import Menu
from game.screens.modes import screens_of
from game.screens.modes.flak import Party
from game.screens.pause import error_menu, interruption
from game.screens.title import BACKDROP_OPTIONS, backdrop_script, title_menu
from game.session import Session
from game.terrain.files import TerrainFile
from game.terrain.options import AUTO, terrain_notes
from game.widgets import theme
from systems.piloting.catalogue import Catalogue, install
from systems.queries import any_of, the

_WINDOW_SETTINGS = {"fullscreen", "window_width", "window_height"}


class App:
    def __init__(self, window: Window, settings_file: SettingsFile, notes: Notes, seed: int) -> None:
        self.window, self.settings_file, self.notes, self.seed = window, settings_file, notes, seed
        self.settings, self.tell = settings_file.values, notes.add
        self.progress = ProgressFile(user_folder(), self.tell)
        self.mixer, self.devices, self.library = (
            Mixer(window.sound_device, self.settings),
            Devices(window, self.settings, self.tell),
            Library(),
        )
        self.keeper = Keeper(self.tell)
        self.scene: Scene | None = None
        self.loading: Loading | None = None
        self.menus: list[Menu] = []
        self.translator = Translator(())
        #: True through a player's first round of a mode, when its controls are shown.
        self.first_play = False
        self.has_shown_a_scene = False
        #: The walk from which the present mode was entered, kept so that leaving returns to the same spot.
        self.parked: Session | None = None
        self.party: Party | None = None
        window.app.accept("keystroke", self._type)
        self._stored_mode = ""
        self._options: dict[str, dict[str, Any]] = {}

    @property
    def round(self) -> Session | None:
        """The round that the player is in. The title's backdrop is none."""
        return self.scene.session if self.scene and self.scene.has_hud else None

    def options_for(self, mode: Mode) -> dict[str, Any]:
        return self._options.setdefault(mode.name, mode.parse_options(for_player=True))

    def controls_for(self, mode: Mode) -> list[Control]:
        return controls_of(mode, Catalogue(self.library.systems, all_in_tray=True).figures, self.settings)

    def key_for(self, action: str) -> str:
        """The first key or button for an action, to print on its touch button."""
        if self.round is None or self.devices.in_use == "touch":
            return ""
        control = self.translator.controls.get(action)
        return self.devices.label_of(control).partition(" / ")[0] if control else ""

    def open(self, menu: Menu) -> None:
        if self.round:
            self._let_go(self.round)
        elif self.scene:
            menu.aside = True  # A backdrop's subject is off to the right.
        self.menus.append(menu)

    def back(self) -> None:
        self.menus.pop()

    def open_options(self, mode: Mode) -> None:
        self.open(screens_of(mode).options(self, mode, False))

    def pause(self) -> None:
        if self.round and not self.menus:
            self.open(interruption(self, self.round))

    def quit(self) -> None:
        self.window.closed = True

    def show_title(self, *menus: Menu) -> None:
        """With any further menus open over it."""
        mode = MODES["simulator"]
        self.clear(parked_too=True)
        self._show_backdrop(
            mode,
            self._setup(mode.parse_options(BACKDROP_OPTIONS)),
            backdrop_script(),
            title_menu(self),
            *menus,
        )

    def enter(self, mode: Mode, park: bool = False) -> None:
        """Go to a mode's intro, or straight to a round. With `park`, leaving it comes back here."""
        if park and self.scene:
            self._let_go(self.scene.session)
            self.scene.stage.close()
            self.has_shown_a_scene = True
            self.parked, self.scene = self.scene.session, None
        if mode.has_intro:
            self.show_intro(mode, screens_of(mode).options(self, mode, True))
        else:
            self.start_round(mode)

    def show_intro(self, mode: Mode, menu: Menu) -> None:
        self._show_backdrop(mode, replace(self._setup(self.options_for(mode)), intro=True), {}, menu)

    def start_round(self, mode: Mode) -> None:
        if self.party and len(self.party.scores) == len(self.party.names):
            self.party = None
        setup = replace(
            self._setup(self.options_for(mode)), draw=self.party.draw if self.party else self.new_draw()
        )

        def start() -> None:
            session = Session(mode, replace(setup, ghost=self._ghost(setup)))
            self.keeper.begin(session, self.party.names[len(self.party.scores)] if self.party else "")
            self._play(session)
            for note in terrain_notes(setup.options):
                self.notes.add_once(note)
            if session.mode.flies_maneuvers:
                session.faults.unreported += self.library.faults

        self._load(mode.title, mode, setup, start)

    def watch(self, replay: Replay, terrain: TerrainFile | None = None) -> None:
        mode = MODES[replay.label.header.mode]
        setup = replay.label.setup(tuple(self.library.systems.values()), terrain)
        self.clear(parked_too=True)
        self._load(title_of(replay.label), mode, setup, lambda: self._play(Playback(replay, setup)))

    def new_draw(self) -> int:
        """Each round is different, unless the player has asked for a seed."""
        return random.getrandbits(32) if self.seed == DEFAULT_SEED else 0

    def leave(self) -> None:
        walk, self.parked, self.party = self.parked, None, None
        if walk is None:
            self.show_title()
            return
        self._load(walk.mode.title, walk.mode, walk.setup, lambda: self._play(walk))

    def clear(self, parked_too: bool = False) -> None:
        scene, self.scene, self.loading, self.menus = self.scene, None, None, []
        self.window.app.set_background_color(theme.INK)
        if scene:
            self.has_shown_a_scene = True
            self.keeper.end(scene.session)
            scene.close()
        if parked_too and self.parked:
            self.keeper.end(self.parked)
            self.parked.close()
            self.parked = None

    def give_up_loading(self, mistake: Mistake) -> None:
        """A file that was chosen in a menu has turned out to be bad."""
        for options in self._options.values():
            if options.get("terrain") and str(mistake).startswith(str(options["terrain"].path)):
                options.update(terrain=None, encoding=AUTO)
        self.party = None
        self.clear(parked_too=True)
        self.open(error_menu(self, str(mistake)))

    def change(self, **changes: Any) -> None:
        self.settings_file.change(**changes)
        if changes.keys() & _WINDOW_SETTINGS:
            size = (self.settings.window_width, self.settings.window_height)
            self.window.set_fullscreen(self.settings.fullscreen, size)
        if self.scene and "quality" in changes:
            self.scene.redress()
        if self.scene and changes.keys() & {"ui_size", "invert_pitch"}:
            self.scene.fit_screen()

    def rebind(self, mode: Mode, sources: dict[str, list[str] | None]) -> None:
        self.settings_file.rebind(mode.name, sources)
        self._bind_controls()

    def reload_maneuvers(self) -> None:
        """Take up any maneuver file that has been saved, added or removed."""
        known = self.library.faults
        if not self.library.refresh() or self.round is None:
            return
        self.round.activate()
        if any_of(Catalogue):
            install(self.library.systems.values())
            self._bind_controls()
            fresh = [fault for fault in self.library.faults if fault not in known] or self.library.faults
            self.round.faults.unreported += fresh
            if not fresh:
                the(Hud).notice_ticks = 0  # It may be the fault that has just been mended.
                self.tell("Maneuvers reloaded")

    def _let_go(self, session: Session) -> None:
        """The round is about to stop hearing of keys and fingers."""
        session.send(self.translator.release_all())
        session.lift_fingers()

    def _type(self, letter: str) -> None:
        if self.menus:
            self.menus[-1].type(letter)

    def _ghost(self, setup: Setup) -> Ghost | None:
        try:
            return ghost_for(setup.options)
        except Mistake as mistake:
            self.tell(str(mistake))
            return None

    def _setup(self, options: dict[str, Any]) -> Setup:
        return Setup(
            self.seed,
            dict(options),
            tuple(self.library.systems.values()),
            best_splits=self.progress.best_splits,
            upgrades=dict(self.progress.campaign["upgrades"]),
        )

    def _show_backdrop(self, mode: Mode, setup: Setup, script: Script, menu: Menu, *further: Menu) -> None:
        def show() -> None:
            self.scene = Scene(Session(mode, setup, script), self.window, self.mixer, self.settings)
            self.menus = [menu, *further]

        self._load(mode.title if setup.intro else menu.title, mode, setup, show)

    def _load(self, title: str, mode: Mode, setup: Setup, then: Callable[[], None]) -> None:
        self.clear()
        if mode.name != self._stored_mode:
            self._stored_mode = mode.name
            empty_store()
            return_freed_memory()
        self.loading = Loading(title, view_of(mode).prepare(setup), then)

    def _play(self, session: Session) -> None:
        self.scene = Scene(session, self.window, self.mixer, self.settings, self.key_for)
        session.has_player = True
        self._bind_controls()
        name = session.mode.variant or session.mode.name
        self.first_play = not self.progress.has_played(name)
        self.progress.note_played(name)

    def _bind_controls(self) -> None:
        if self.round:
            self.round.send(self.translator.release_all())
            self.translator = Translator(self.controls_for(self.round.mode))
