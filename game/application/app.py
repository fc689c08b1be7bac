"""The game as a whole: which scene and menus are up, and the moves between them."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.application.chosen_options import ChosenOptions
from game.application.logging_flights import LogbookWriter
from game.application.outcomes import interruption
from game.application.scene import Scene, preparation
from game.errors import UserError
from game.features.aerobatics.library import Library
from game.features.logbook.screens import logbook_menu
from game.files.folders import user_folder
from game.files.options import inherited_options, with_implied
from game.files.progress import ProgressFile
from game.files.settings import SettingsFile
from game.input.bindings import Translator, controls_of
from game.input.hub import Devices
from game.input.labels import first_label
from game.interface.loading import Loading
from game.interface.notes import Notes
from game.interface.screens.menu import Menu
from game.interface.screens.modes import screens_of
from game.interface.screens.pause import error_menu
from game.interface.screens.services import Turn
from game.interface.screens.title import title_menu
from game.interface.widgets import theme
from game.modes import MODES
from game.mods.library import Mods
from game.network.game_plan import GamePlan
from game.network.link import Link
from game.platform import return_freed_memory
from game.rendering.engine.mixer import Mixer
from game.rendering.engine.window import Window
from game.rounds.career import Feat
from game.rounds.controls import Control
from game.rounds.mode import Mode, saved_sections
from game.rounds.replays.playback import Playback
from game.rounds.replays.recorder import RoundRecorder
from game.rounds.replays.replay import Replay
from game.rounds.replays.titles import title_of
from game.rounds.script import Script, script_of
from game.rounds.session import Session
from game.rounds.setup import DEFAULT_SEED, Entrant, Setup
from game.world.cache import clear_cache
from game.world.terrain.files import TerrainFile
from game.world.terrain.options import terrain_notes
from systems.aerobatics.catalogue import figures_among

_WINDOW_SETTINGS = {"fullscreen", "window_width", "window_height"}


def title_mode() -> Mode:
    """The one that is flown behind the title."""
    return next(mode for mode in MODES.values() if mode.title_scene)


class App:
    """It gives every screen its `AppServices`."""

    def __init__(
        self, window: Window, settings_file: SettingsFile, notes: Notes, seed: int, mods: Mods | None = None
    ) -> None:
        self.window = window
        self.settings_file = settings_file
        self.notes = notes
        self.seed = seed
        self.settings = settings_file.values
        self.progress = ProgressFile(user_folder(), self.tell, saved_sections())
        self.mixer = Mixer(window.sound_device, self.settings)
        self.devices = Devices(window, self.settings, self.tell)
        self.library = Library()
        self.mods = mods or Mods()
        self.mods.refresh(self.library.maneuvers)
        self.mods.tell_faults_to(notes.interrupt)
        self.recorder = RoundRecorder(self.tell)
        self.link = Link(self.answer)
        self.log = LogbookWriter(self.progress, self._announce)
        self.scene: Scene | None = None
        self.loading: Loading | None = None
        self.menus: list[Menu] = []
        self.translator = Translator(())
        #: True through a player's first round of a mode, when its controls are shown.
        self.first_play = False
        self.has_shown_a_scene = False
        #: The round from which the present mode was entered, kept so that leaving returns to the same spot.
        self.suspended: Session | None = None
        self.turn: Turn | None = None
        #: The round from whose menus the present replay was opened, and those menus.
        self._before_replay: tuple[Session, list[Menu]] | None = None
        window.app.accept("keystroke", self._type)
        self._cached_mode = ""
        self._options = ChosenOptions()
        self._visit_options: dict[str, dict[str, Any]] = {}

    @property
    def round(self) -> Session | None:
        """The round that the player is in. The title's backdrop is none."""
        return self.scene.session if self.scene and self.scene.has_hud else None

    def answer(self, note: str) -> None:
        self.notes.answer(note)

    def tell(self, note: str) -> None:
        self.notes.add(note)

    def options_for(self, mode: Mode) -> dict[str, Any]:
        if self.suspended and mode.key in self._visit_options:
            return self._visit_options[mode.key]
        return self._options.of(mode)

    def plan_for(self, mode: Mode) -> GamePlan:
        return GamePlan(mode, self.options_for(mode), self.seed, self.library.maneuvers)

    def controls_for(self, mode: Mode) -> list[Control]:
        figures = figures_among(self.library.maneuvers, timed_too=True, tactics_too=mode.flies_tactics)
        return controls_of(mode, figures, self.settings)

    def key_for(self, action: str) -> str:
        """The first key or button for an action, to print on its touch button."""
        if self.round is None or self.devices.in_use == "touch":
            return ""
        control = self.translator.controls.get(action)
        return first_label(self.devices.label_of(control)) if control else ""

    def open(self, menu: Menu) -> None:
        if self.round:
            self._let_go(self.round)
        elif self.scene:
            menu.aside = True  # A backdrop's subject is off to the right.
        self.menus.append(menu)

    def back(self) -> None:
        self.menus.pop()

    def open_options(self, mode: Mode) -> None:
        mode = self.mods.present_form(mode)
        self.open(screens_of(mode).options(self, mode, False))

    def pause(self) -> None:
        if self.round and not self.menus:
            self.log.look_for_feats(self.round)
            self.open(interruption(self, self.round))
            self.log.save()

    def quit(self) -> None:
        self.window.closed = True

    def show_title(self, *menus: Menu) -> None:
        """With any further menus open over it."""
        mode = title_mode()
        flight = mode.title_scene or mode.busy
        self.clear(suspended_too=True)
        setup = self._setup(mode, mode.parse_options(flight.options))
        self._show_backdrop(mode, setup, script_of(flight.actions), title_menu(self, logbook_menu), *menus)

    def enter(self, mode: Mode, suspend: bool = False, options: Sequence[tuple[str, str]] = ()) -> None:
        """Go to a mode's intro, or straight to a round. With `suspend`, leaving it comes back here.

        Any `options` hold until then.
        """
        changed = {key: mode.options[key].parse(key, typed) for key, typed in options}
        if suspend and self.scene:
            changed = inherited_options(mode.options, self.scene.session.setup.options) | changed
        self._visit_options = {mode.key: self.options_for(mode) | changed} if changed else {}
        if suspend and self.scene:
            self.suspended = self._set_aside(self.scene)
        mode = self.mods.present_form(mode)
        if mode.intro:
            self.show_intro(mode, screens_of(mode).options(self, mode, True))
        else:
            self.start_round(mode)

    def show_intro(self, mode: Mode, menu: Menu) -> None:
        self._show_backdrop(mode, replace(self._setup(mode, self.options_for(mode)), intro=True), {}, menu)

    def start_round(self, mode: Mode, turn: Turn | None = None) -> None:
        self._end_round_before_replay()
        mode = self.mods.present_form(mode)
        self.turn = turn
        setup = replace(
            self._setup(mode, self.options_for(mode)), draw=turn.draw if turn else self.new_draw()
        )
        if turn:
            setup = replace(setup, pilots=(Entrant(name=turn.name),))

        def start() -> None:
            session = Session(mode, setup)
            session.has_player = True
            self.recorder.begin(session)
            self.play(session)
            for note in (*terrain_notes(setup.options), *self.mods.notes_on(session.mode)):
                self.notes.add_once(note)
            if session.mode.flies_maneuvers:
                session.faults.unreported += self.library.faults

        self.load(mode.title, mode, setup, start)

    def watch(self, replay: Replay, terrain: TerrainFile | None = None, *, tick: int = 0) -> None:
        mode = self.mods.mode_of(replay.info.header)
        setup = replay.info.setup(self.library.maneuvers, terrain, mode)
        if lacking := self.mods.lacking_for(replay.info.header):
            self.tell(f"Not all may be shown: {'; '.join(lacking)}")
        if self.scene and self.round and not isinstance(self.round, Playback):
            self._before_replay = (self._set_aside(self.scene), self.menus)
        elif self._before_replay is None:
            self.clear(suspended_too=True)
        self.load(title_of(replay.info), mode, setup, lambda: self.play(Playback(replay, setup, mode, tick)))

    def leave_replay(self, otherwise: Menu) -> None:
        if self._before_replay is None:
            self.show_title(otherwise)
            return
        session, menus = self._before_replay

        def resume() -> None:
            self._before_replay = None
            self.play(session)
            self.menus = menus

        self.load(session.mode.title, session.mode, session.setup, resume)

    def new_draw(self) -> int:
        """Each round is different, unless the player has asked for a seed."""
        return random.getrandbits(32) if self.seed == DEFAULT_SEED else 0

    def leave(self) -> None:
        def resume(session: Session) -> None:
            self.suspended = None  # Not before, so that a load that is given up still closes it.
            self.play(session)

        self.turn = None
        if earlier := self.suspended:
            self.load(earlier.mode.title, earlier.mode, earlier.setup, partial(resume, earlier))
        else:
            self.show_title()

    def clear(self, suspended_too: bool = False) -> None:
        scene = self.scene
        self.scene = None
        self.loading = None
        self.menus = []
        self.window.app.set_background_color(theme.INK)
        if scene:
            self.has_shown_a_scene = True
            self.log.end_round()
            if self.link.client:
                self.link.client.round = None
            self.recorder.end(scene.session)
            scene.close()
        if suspended_too:
            self._end_round_before_replay()
            if self.suspended:
                self._end(self.suspended)
                self.suspended = None

    def give_up_loading(self, error: UserError) -> None:
        """A file that was chosen in a menu has turned out to be bad."""
        self._options.drop_terrain_blamed_by(error)
        self.turn = None
        self.clear(suspended_too=True)
        self.open(error_menu(self, str(error)))

    def change(self, **changes: Any) -> None:
        self.settings_file.change(**changes)
        if changes.keys() & _WINDOW_SETTINGS:
            size = (self.settings.window_width, self.settings.window_height)
            self.window.set_fullscreen(self.settings.fullscreen, size)
        if self.scene and "quality" in changes:
            self.scene.rebuild_stage()
        if self.scene and changes.keys() & {"ui_size", "invert_pitch", "field_of_view"}:
            self.scene.fit_screen()

    def rebind(self, mode: Mode, sources: dict[str, list[str] | None]) -> None:
        self.settings_file.rebind(mode.bindings_name, sources)
        self.bind_controls()

    def bind_controls(self) -> None:
        if self.round:
            self.round.send(self.translator.release_all())
            self.translator = Translator(self.controls_for(self.round.controlled_as))

    def _announce(self, feat: Feat) -> None:
        self.tell(f"Feat: {feat.title}")
        self.mixer.play("star", 0.4, 1.5)

    def _set_aside(self, scene: Scene) -> Session:
        """Take a round off the screen, and keep it to come back to."""
        self._let_go(scene.session)
        scene.stage.close()
        self.has_shown_a_scene = True
        self.scene = None
        return scene.session

    def _end_round_before_replay(self) -> None:
        if self._before_replay:
            self._end(self._before_replay[0])
            self._before_replay = None

    def _end(self, set_aside: Session) -> None:
        self.recorder.end(set_aside)
        set_aside.close()

    def _let_go(self, session: Session) -> None:
        """The round is about to stop hearing of keys and fingers."""
        session.send(self.translator.release_all())
        session.lift_fingers()

    def _type(self, letter: str) -> None:
        if self.menus:
            self.menus[-1].type(letter)

    def _setup(self, mode: Mode, options: dict[str, Any]) -> Setup:
        options = with_implied(mode.options, options)
        carried: dict[str, Any] = {}
        for feature in mode.suited_to(options).active:
            carried |= feature.carry(self.progress, options)
        return Setup(self.seed, options, self.library.maneuvers, carried=carried)

    def _show_backdrop(self, mode: Mode, setup: Setup, script: Script, menu: Menu, *further: Menu) -> None:
        def show() -> None:
            self.scene = Scene(Session(mode, setup, script), self.window, self.mixer, self.settings)
            self.menus = [menu, *further]

        self.load(mode.title if setup.intro else menu.title, mode, setup, show)

    def load(self, title: str, mode: Mode, setup: Setup, then: Callable[[], None]) -> None:
        self.clear()
        if mode.name != self._cached_mode:
            self._cached_mode = mode.name
            clear_cache()
            return_freed_memory()
        self.loading = Loading(title, preparation(mode, setup), then)

    def play(self, session: Session) -> None:
        self.scene = Scene(session, self.window, self.mixer, self.settings, self.key_for)
        session.has_player = True
        self.bind_controls()
        name = session.controlled_as.variant
        self.first_play = not self.progress.has_played(name)
        self.progress.note_played(name)
