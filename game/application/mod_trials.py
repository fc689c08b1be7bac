"""Plays a mod for `mod check`: in each of its modes, with no window, pressing each of its buttons."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import fields, replace
from typing import Any

import esper

from components.commands import Axis, Hold, Press
from components.scoring import Score
from components.seats import Action
from components.space import TICK, TICKS_PER_SECOND
from components.view import Frame
from game.errors import UserError
from game.features.aerobatics.library import Library
from game.files.engine_import import import_ursina
from game.files.options import Option
from game.mods.guards import count_ursina_entities
from game.mods.library import Entry, Mods
from game.rounds.feature import Feature
from game.rounds.mod import Mod
from game.rounds.mode import Mode
from game.rounds.script import Script, script_of
from game.rounds.session import Session
from game.rounds.setup import Setup
from systems.phases import all_systems
from systems.replays.components import plain
from systems.replays.recording import state_check
from systems.scoring import score_fields

SECONDS = 20
_RESTART_AT = 16
_LOOK_EVERY_TICKS = 6


def try_mod(mods: Mods, entry: Entry, library: Library) -> Iterator[str]:
    """Yields what it did, and its notes. A fault switches the mod off, as in the game."""
    mod = entry.mod
    tried = False
    used: set[type] = set()
    for name, whole in mods.modes.items():
        mode = _with_only(whole, mod)
        for assignments in _rounds_that_include(mode, mod):
            if mod.running:
                tried = True
                setup = Setup(options=mode.parse_options(assignments), maneuvers=library.maneuvers)
                yield from _try_round(", ".join([name, *assignments]), whole, setup, entry, used)
    if mod.running and not tried:
        mod.switch_off(f"{entry.found.place_of(['needs=', 'modes='])}: no round of its modes meets its needs")
    for system in _systems_defined_by(entry, esper.Processor) if mod.running else ():
        if system not in used:
            yield f"note: {system.__name__} never ran; is it among the systems of a feature?"
    yield from (f"note: {note}" for note in mods.notes if note.startswith(f"{mod.name}/"))


def _try_round(title: str, whole: Mode, setup: Setup, entry: Entry, used: set[type]) -> Iterator[str]:
    mod = entry.mod
    mode = _with_only(whole, mod)
    first = _played(mode, setup, entry, used)
    if mod.running and first != _played(mode, setup, entry, used):
        mod.switch_off(
            f"{mod.file}, line 1: two runs of {mode.name} differ, so its replays would not verify; keep all "
            "state in components, and take chance from random.Random(setup.seed)"
        )
    if not mod.running:
        yield f"{title}: failed"
        return
    yield f"{title}: played for {SECONDS} s, twice alike"
    yield from _shared_keys(whole.suited_to(setup.options), mod)
    yield from _shared_fields(mode, setup, mod)


def _systems_defined_by(entry: Entry, base: type[esper.Processor]) -> Iterator[type]:
    """Less those that are only the bases of others."""
    for system in base.__subclasses__():
        if system.__subclasses__():
            yield from _systems_defined_by(entry, system)
        elif getattr(sys.modules.get(system.__module__), "__file__", None) in entry.found.texts:
            yield system


def _with_only(mode: Mode, mod: Mod) -> Mode:
    """Less the other mods, unless they are needed."""
    needs = {need for feature in mode.features if feature.mod is mod for need in feature.needs}
    kept = (None, mod, mode.mod)
    return replace(mode, features=[each for each in mode.features if each.mod in kept or each.kind in needs])


def _rounds_that_include(mode: Mode, mod: Mod) -> list[list[str]]:
    """For each way of playing: the defaults, or the first change of a word that brings in most of the mod."""
    if mode.mod is mod:  # Its menu offers no other way.
        return [[]]
    changes = [[f"{key}={word}"] for key, option in mode.options.items() for word in _words_of(option)]
    best: dict[str, list[str]] = {}
    most: dict[str, int] = {}
    for assignments in ([], *changes):
        try:
            chosen = mode.parse_options(assignments)
        except UserError:
            continue
        count = sum(feature.mod is mod and bool(feature.when(chosen)) for feature in mode.features)
        way = mode.suited_to(chosen).variant
        if count > most.get(way, 0):
            best[way] = assignments
            most[way] = count
    return list(best.values())


def _words_of(option: Option) -> Iterable[str]:
    """A built-in file counts too, as a lesson chooses its way of flying."""
    return option.loader.built_in() if option.loader else option.words


def _script(features: list[Feature]) -> Script:
    timed: list[tuple[float, Action]] = [(_RESTART_AT, Press("restart"))]
    actions = [control.action for feature in features for control in feature.controls]
    for number, action in enumerate(actions):
        for delay, down in ((0, True), (0.5, False)):
            way = {"+": 1, "-": -1}.get(action[-1])
            command = Axis(action[:-1], way * down) if way else Hold(action, down)
            timed.append((1 + number % 12 + delay, command))
    return script_of(timed)


def _played(mode: Mode, setup: Setup, entry: Entry, used: set[type]) -> list[object]:
    """What could be seen of the round, now and then. It adds the round's kinds of system to `used`."""
    mod = entry.mod
    own = [feature for feature in mode.suited_to(setup.options).active if feature.mod is mod]
    seen: list[object] = []
    with Session(mode, setup, _script(own)) as session:
        used.update(map(type, all_systems()))
        views = _views(own)
        for tick in range(SECONDS * TICKS_PER_SECOND):
            shown = count_ursina_entities()
            session.tick()
            if count_ursina_entities() > shown:
                mod.switch_off(
                    f"{mod.file}, line 1: a system made an Ursina entity, which no replay would show; "
                    "use add_object, and give its looks in models"
                )
            if tick % _LOOK_EVERY_TICKS == 0:
                seen += [session.trace(), state_check()]
                _check_recorded(session.mode, mod)
                if views:
                    step = _LOOK_EVERY_TICKS * TICK
                    views.process(Frame(session.pilots[0], 1, session.clock.seconds, step, 16 / 9, 55))
        if views:
            views.close()
    return seen


def _views(features: list[Feature]) -> Any:
    if not any(feature.is_plainly_viewed for feature in features):
        return None
    import_ursina()
    from game.rendering.engine.plain_views import PlainViews

    return PlainViews(features)


def _check_recorded(mode: Mode, mod: Mod) -> None:
    for kind in (kind for name, kind in mode.recorded_types.items() if name.startswith(f"{mod.name}/")):
        found: list[tuple[int, Any]] = esper.get_component(kind)
        for _, component in found:
            for field in fields(component):
                try:
                    plain(getattr(component, field.name, None))
                except TypeError as error:
                    mod.fail(TypeError(f"{kind.__name__}.{field.name}: {error}"), kind)


def _shared_keys(mode: Mode, mod: Mod) -> Iterator[str]:
    own = [control for feature in mode.active if feature.mod is mod for control in feature.controls]
    for control in own:
        for other in mode.controls:
            for source in sorted({*control.sources} & {*other.sources}) if other not in own else ():
                yield f"note: in {mode.name}, {source} works {other.action!r} as well as {control.action!r}"


def _shared_fields(mode: Mode, setup: Setup, mod: Mod) -> Iterator[str]:
    """The mod's field is the one that is kept, so that no later field of the game's can take its name."""
    with Session(mode, setup) as session:
        score = session.component(Score)
        added_for_it = score_fields(score).items() if score else ()
        traces = (feature.trace(session.pilots[0]) for feature in session.mode.active if feature.mod is mod)
        own = {key for trace in traces for key, value in trace.items() if (key, value) not in added_for_it}
    without = replace(mode, features=[feature for feature in mode.features if feature.mod is not mod])
    with Session(without, setup) as session:
        hidden = own & session.trace().keys()
    for key in sorted(hidden):
        yield f"note: in {mode.name}, its trace field {key!r} hides the game's own"
