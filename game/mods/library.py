"""The mods that there are, which of them are running, and the modes that come of that."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.errors import UserError, choose, quoted
from game.files.folders import mod_folder, user_folder
from game.files.settings import mods_switched_off
from game.files.user_code import CodeFolder, Lease
from game.mods.composition import DISPLACED, Composition, in_order_of_need
from game.mods.declarations import Contents, DeclarationError, contents_of
from game.mods.finding import Found, found_in, installed_mods
from game.mods.guards import guarded, isolated
from game.rounds.mod import Mod
from game.rounds.mode import Mode
from game.rounds.replays.header import Header
from systems.aerobatics.system import ManeuverSystem

#: `all`, `none`, or names and paths.
type ModChoice = Iterable[str | os.PathLike[str]]


@dataclass
class Entry:
    found: Found
    mod: Mod
    is_on: bool
    contents: Contents = field(default_factory=Contents)
    #: True where its fault is a clash with something else, which may go away.
    clashed: bool = False

    @property
    def declared_names(self) -> set[str]:
        """Of its features and modes, even if it is not running."""
        names = {feature.kind for feature in self.contents.features} | {m.name for m in self.contents.modes}
        return names | self.found.names_given_to("Feature") | self.found.names_given_to("Mode")


class Mods:
    def __init__(self, choice: ModChoice | None = None, maneuvers: Iterable[ManeuverSystem] = ()) -> None:
        """With no choice, those that Settings has not switched off."""
        self.entries: dict[str, Entry] = {}
        self._untold: list[str] = []
        self._tell: Callable[[str], None] = self._untold.append
        self._maneuvers = tuple(maneuvers)
        self._leases: list[Lease] = []
        self._folder = self._open(mod_folder())
        self._given: dict[Path, CodeFolder] = {}
        self._switched: dict[str, bool] = {}
        self._others_on = True
        self._folder.refresh()
        if choice is None:
            self._switched = dict.fromkeys(mods_switched_off(user_folder()), False)
        else:
            self._choose(choice)
        self._load()

    def tell_faults_to(self, tell: Callable[[str], None]) -> None:
        """Those so far, and all that follow."""
        self._tell = tell
        for line in self._untold:
            tell(line)
        self._untold.clear()

    @property
    def modes(self) -> dict[str, Mode]:
        """All that can be played, by the name to type."""
        if not all(mod.running for mod in self._composed_of):
            self._compose()
        return self._composition.modes

    @property
    def notes(self) -> list[str]:
        return self._composition.notes

    def notes_on(self, mode: Mode) -> list[str]:
        """What a player should know as a round begins."""
        notes = [note for note in self.notes if any(note.startswith(f"{mod.name}/") for mod in mode.mods)]
        if names := [mod.name for mod in mode.changed_by]:
            notes.append(f"This round sets no records, as it is changed by: {', '.join(names)}")
        return notes

    @property
    def idle(self) -> list[Entry]:
        return [entry for entry in self.entries.values() if not entry.mod.running]

    @property
    def faults(self) -> list[str]:
        return [entry.mod.fault for entry in self.idle if entry.mod.fault]

    def refresh(self, maneuvers: Iterable[ManeuverSystem]) -> bool:
        """Take up the files that are new or changed. True if the modes have been made anew."""
        changes = [folder.refresh() for folder in {self._folder, *self._given.values()}]
        known = self._maneuvers
        self._maneuvers = tuple(maneuvers)
        if not any(changes) and (known == self._maneuvers or not self.entries):
            return False
        self._load()
        return True

    def switch(self, name: str, on: bool) -> None:
        """Switching on also gives another try to a mod that has had a fault."""
        self._switched[name] = on
        self.entries.pop(name).mod.running = False
        self._load()

    def switch_on_maker_of(self, mode: str) -> None:
        for entry in self.idle:
            if not entry.is_on and mode.strip().lower() in entry.found.names_given_to("Mode"):
                self.switch(entry.mod.name, True)

    def mode_named(self, typed: str) -> Mode:
        name = typed.strip().lower()
        for entry in self.idle if name not in self.modes else ():
            if name in entry.found.names_given_to("Mode") or (entry.mod.fault and name == entry.mod.name):
                raise UserError(entry.mod.fault or f"{name} is of the mod {entry.mod.name!r}, which is off")
        return self.modes[choose(typed, self.modes, "mode")]

    def present_form(self, mode: Mode) -> Mode:
        """The same mode with the mods as they are now. One whose own mod has gone stays as it was."""
        return next((each for each in self.modes.values() if each.key == mode.key), mode)

    def mode_of(self, header: Header) -> Mode:
        """That of a replay, with those of its mods that are running and no others."""
        named = {each.name for each in header.mods}
        modes = self._composed([entry for entry in self.entries.values() if entry.mod.name in named]).modes
        own = header.mod_mode and modes.get(header.mod_mode.name)
        if own and own.base == header.mode:
            return own
        return modes.get(DISPLACED + header.mode) or modes[header.mode]

    def lacking_for(self, header: Header) -> list[str]:
        """A line for each of a replay's mods that is not here as it was then."""
        lines = []
        for wanted in header.mods:
            entry = self.entries.get(wanted.name)
            if entry is None:
                lack = "is not installed"
            elif not entry.is_on:
                lack = "is switched off"
            elif entry.mod.checksum != wanted.checksum:
                lack = "has been edited"
            elif entry.mod.fault:
                lack = "has a fault"
            else:
                continue
            lines.append(f"the mod {quoted(wanted.name)} {lack}")
        return lines

    def _choose(self, choice: ModChoice) -> None:
        self._others_on = False
        for item in choice:
            word = os.fspath(item).strip()
            path = Path(word).expanduser()
            if word.lower() == "all":
                self._others_on = True
            elif not isinstance(item, str) or path.suffix.lower() == ".py" or path.name != word:
                self._add_path(path.absolute())
            elif word.lower() != "none":
                self._switched[choose(word, [found.name for found in self._found()], "mod")] = True

    def _add_path(self, path: Path) -> None:
        folders = {folder.path: folder for folder in (self._folder, *self._given.values())}
        folder = self._given[path] = folders.get(path.parent) or self._open(path.parent)
        folder.refresh()
        if not any(source.path == path for source in folder.public()):
            raise UserError(f"{path}: {'not a mod' if path.exists() else 'no such file'}")
        self._switched[path.stem.lower()] = True

    def _open(self, path: Path) -> CodeFolder:
        """A round's mods hold this library, through their `tell`, and so keep its folders imported."""
        folder = CodeFolder(path)
        self._leases.append(Lease(folder))
        return folder

    def _found(self) -> Iterator[Found]:
        """Of two with one name, the earlier is the one that counts."""
        for path, folder in self._given.items():
            yield from (found_in(folder, source) for source in folder.public() if source.path == path)
        yield from (found_in(self._folder, source) for source in self._folder.public())
        yield from installed_mods()

    def _load(self) -> None:
        earlier = self.entries
        self.entries = {}
        for found in self._found():
            if found.name in self.entries:
                continue
            entry = earlier.get(found.name)
            if entry is None or entry.clashed or entry.found.identity is not found.identity:
                entry = self._entry_for(found)
            if not (found.is_imported and entry.mod.running and entry.contents == Contents()):
                self.entries[found.name] = entry
        for name, entry in earlier.items():
            if self.entries.get(name) is not entry:
                entry.mod.running = False
        self._compose()

    def _entry_for(self, found: Found) -> Entry:
        is_on = self._switched.get(found.name, self._others_on)
        mod = Mod(found.name, found.file, lambda line: self._tell(line), found.checksum, running=is_on)
        entry = Entry(found, mod, is_on)
        if is_on:
            with _faults_caught(entry):
                with isolated():
                    loaded = found.load()
                features, modes = contents_of(loaded, found.is_imported)
                entry.contents = Contents(
                    tuple(guarded(feature, mod) for feature in features),
                    tuple(
                        replace(mode, mod=mod, features=[guarded(each, mod) for each in mode.features])
                        for mode in modes
                    ),
                )
        return entry

    def _compose(self) -> None:
        entries = list(self.entries.values())
        self._composition = self._composed(entries)
        self._composed_of = [entry.mod for entry in entries if entry.mod.running]

    def _composed(self, entries: Sequence[Entry]) -> Composition:
        """A mod that clashes is switched off, and the rest are composed again without it."""
        running = [entry for entry in entries if entry.mod.running]
        composition = Composition(self._maneuvers)
        known = {name for entry in self.entries.values() for name in entry.declared_names}
        owners = {feature: entry for entry in running for feature in entry.contents.features}
        for entry in running:
            with _faults_caught(entry, is_clash=True):
                for mode in entry.contents.modes:
                    composition.add_mode(mode)
        for feature in in_order_of_need(list(owners)):
            with _faults_caught(owners[feature], is_clash=True):
                composition.add_feature(feature, known)
        return composition if all(entry.mod.running for entry in running) else self._composed(running)


@contextmanager
def _faults_caught(entry: Entry, is_clash: bool = False) -> Iterator[None]:
    try:
        yield
    except DeclarationError as error:
        entry.clashed = is_clash
        entry.mod.switch_off(f"{entry.found.place_of(error.words)}: {error}")
    except UserError as error:
        entry.mod.switch_off(str(error))
    except Exception as error:  # A declaration of a shape that no check foresaw.
        entry.mod.fail(error)
