"""Finds the features and modes that a mod declares, and names the slips in them."""

import copy
from collections.abc import Callable, Iterable, Mapping
from dataclasses import is_dataclass, replace
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

import esper

from game.files.options import Option
from game.files.settings import SOURCE
from game.files.user_code import NAME
from game.rounds.controls import Control
from game.rounds.feature import Feature
from game.rounds.mode import MODES, Mode
from game.rounds.music import Music
from systems.aerobatics.system import ManeuverSystem
from systems.phases import Phase

NAME_RULE = "a small letter, then up to 39 small letters, digits or underscores"
MOST_CONTROLS = 8
MOST_OPTIONS = 12

_LONGEST_TITLE = 40
_LONGEST_BLURB = 100


class DeclarationError(Exception):
    def __init__(self, problem: str, *words: object) -> None:
        super().__init__(problem)
        #: What the line at fault may hold, the likeliest first.
        self.words = [str(word) for word in words]


class Contents(NamedTuple):
    #: Those that join modes by themselves. A mode's own are in that mode.
    features: tuple[Feature, ...] = ()
    modes: tuple[Mode, ...] = ()


def contents_of(loaded: Any, is_imported: bool) -> Contents:
    """Of a module, or of the one feature or mode that an entry point names."""
    values = list(vars(loaded).values()) if isinstance(loaded, ModuleType) else [loaded]
    built_in = [part for mode in MODES.values() for part in (mode, *mode.features, *mode.intro)]
    declared = {id(value): value for value in values if isinstance(value, Feature | Mode)}
    own = [value for value in declared.values() if not any(value is part for part in built_in)]
    if not own and not is_imported:
        return Contents(
            tuple(_plain_features(values, getattr(loaded, "__module__", None) or loaded.__name__))
        )
    modes = [value for value in own if isinstance(value, Mode)]
    in_modes = [feature for mode in modes for feature in _listed(mode.features)]
    alone = [value for value in own if isinstance(value, Feature) and (value.modes or value not in in_modes)]
    return Contents(tuple(map(_checked_feature, alone)), tuple(map(_checked_mode, modes)))


def _plain_features(values: Iterable[object], module: str) -> list[Feature]:
    """A mod may be nothing but esper processors."""
    classes = [value for value in values if isinstance(value, type) and issubclass(value, esper.Processor)]
    systems = [each for each in classes if each.__module__.startswith(module) and not each.__subclasses__()]
    if not systems:
        raise DeclarationError("it defines no Feature, no Mode and no esper.Processor")
    if figure := next((system for system in systems if issubclass(system, ManeuverSystem)), None):
        raise DeclarationError("a maneuver belongs in the folder maneuvers", f"class {figure.__name__}")
    features = (
        Feature(
            f"system_{number:03}",
            modes=getattr(system, "modes", ()),
            systems={getattr(system, "phase", Phase.RULES): [system]},
        )
        for number, system in enumerate(systems, 1)
    )
    return list(map(_checked_feature, features))


def _listed(given: Any) -> tuple[Any, ...]:
    """One thing may be given without the brackets."""
    is_many = isinstance(given, list | tuple) and not isinstance(given, Control)
    return tuple(given) if is_many else (given,)


def _each(field: str, given: Any, fits: Callable[[Any], object], wanted: str) -> tuple[Any, ...]:
    items = _listed(given)
    if not all(map(fits, items)):
        raise DeclarationError(f"{field} must be {wanted}", f"{field}=", f"{field} =")
    return items


def _table(field: str, given: Any, key: type, fits: Callable[[Any], object], wanted: str) -> dict[Any, Any]:
    if not isinstance(given, Mapping) or not all(isinstance(k, key) and fits(v) for k, v in given.items()):
        raise DeclarationError(f"{field} must be like {wanted}", f"{field}=", "phase =")
    return dict(given)


def _check_name(what: str, name: object) -> None:
    if not isinstance(name, str) or not NAME.fullmatch(name):
        raise DeclarationError(f"the name of {what} must be {NAME_RULE}, not {name!r}", name)


def _is_text(value: object) -> bool:
    return isinstance(value, str)


def _is_dataclass(value: object) -> bool:
    return isinstance(value, type) and is_dataclass(value)


def _checked_feature(feature: Feature) -> Feature:
    """The same, with every field in its one proper form."""
    _check_name("a feature", feature.name)
    for field in ("build", "trace", "view"):
        if not callable(getattr(feature, field)) and (field != "view" or feature.view is not None):
            raise DeclarationError(f"{field} must be a function, given without its brackets", f"{field}=")
    phases = _table("systems", feature.systems, Phase, bool, "{Phase.RULES: [MySystem]}")
    options = _table("options", feature.options, str, Option.__instancecheck__, '{"size": Option(...)}')
    controls = _each("controls", feature.controls, Control.__instancecheck__, "a list of Control")
    for field, count, most in (
        ("controls", len(controls), MOST_CONTROLS),
        ("options", len(options), MOST_OPTIONS),
    ):
        if count > most:
            raise DeclarationError(f"a feature may have up to {most} {field}, not {count}", f"{field}=")
    pilots = _table("pilots", feature.pilots, str, callable, '{"my_pilot": fly}')
    for name in pilots:
        _check_name("a pilot", name)
    models = _table("models", feature.models, type, callable, "{MyComponent: make_entity}")
    _each("models", list(models), _is_dataclass, "keyed by dataclasses, so that replays can keep them")
    return replace(
        feature,
        modes=_each("modes", feature.modes, _is_text, 'a list of names, like ["island"]'),
        pilot_components=_each("pilot_components", feature.pilot_components, callable, "a list of classes"),
        systems={phase: tuple(map(_system_maker, _listed(given))) for phase, given in phases.items()},
        options={key: _checked_option(key, option) for key, option in options.items()},
        controls=tuple(map(_checked_control, controls)),
        gauges=_table("gauges", feature.gauges, type, callable, "{MyComponent: read_gauge}"),
        models=models,
        pilots=pilots,
        needs=(
            *_each("needs", feature.needs, _is_text, 'a list of names, like ["real_flight"]'),
            *_needs_of(pilots),
        ),
        recorded=_each("recorded", feature.recorded, _is_dataclass, "a list of dataclasses"),
        music=_checked_music(feature.music),
    )


def _needs_of(pilots: Mapping[str, object]) -> tuple[str, ...]:
    return ("dogfight",) if pilots else ()


def _checked_music(music: object) -> Music | None:
    """A piece alone will do, and a score's path may be text."""
    if music is None:
        return None
    piece, intensity = music if isinstance(music, Music) else Music(music)  # type: ignore[arg-type]
    if not isinstance(piece, str | Path) or not (callable(intensity) or isinstance(intensity, int | float)):
        raise DeclarationError('music must be like Music("combat", 0.8)', "music=")
    return Music(Path(piece) if str(piece).lower().endswith(".toml") else piece, intensity)


def _system_maker(system: Any) -> Callable[[], esper.Processor]:
    if isinstance(system, esper.Processor):  # Each round gets a copy, so that none inherits another's state.
        return partial(copy.deepcopy, system)
    if not (isinstance(system, type) and issubclass(system, esper.Processor)):
        name = getattr(system, "__name__", system)
        raise DeclarationError(f"the system {name} must be a subclass of esper.Processor", name, "systems=")
    if system.process is esper.Processor.process:
        name = system.__name__
        raise DeclarationError(f"the system {name} needs a method process(self)", f"class {name}", name)
    return system


def _checked_control(control: Control) -> Control:
    action = str(control.action)
    _check_name("an action", action[:-1] if action.endswith(("+", "-")) else control.action)
    sources = tuple(str(source).lower() for source in _listed(control.sources))
    for source, typed in zip(sources, _listed(control.sources), strict=True):
        if not SOURCE.fullmatch(source):
            problem = f"the source {typed!r} must name its device, as 'key:f' and 'pad:face_a' do"
            raise DeclarationError(problem, f'"{typed}"', action)
    return Control(action, str(control.label)[:_LONGEST_TITLE], sources)


def _checked_option(key: str, option: Option) -> Option:
    """One with a label and nothing on offer offers its words, or its default and its limits."""
    _check_name("an option", key)
    default = option.default
    if option.words:
        if default not in option.words or not all(NAME.fullmatch(str(word)) for word in option.words):
            raise DeclarationError(f"the words of {key!r} must be names, and its default one of them", key)
        offered: Iterable[tuple[Any, str]] = ((word, word.capitalize()) for word in option.words)
    elif type(default) in (int, float) and option.limits[0] <= default <= option.limits[1]:  # type: ignore[operator]
        values = sorted(map(type(default), {default, *option.limits}))  # type: ignore[type-var]
        offered = ((value, f"{value:g}") for value in values)
    else:
        raise DeclarationError(f"the option {key!r} needs words, or a number between its limits", key)
    return replace(option, offered=option.offered or tuple(offered))


def _checked_mode(mode: Mode) -> Mode:
    _check_name("a mode", mode.name)
    for field, longest in (("title", _LONGEST_TITLE), ("blurb", _LONGEST_BLURB)):
        text = getattr(mode, field)
        if not isinstance(text, str) or not 0 < len(text) <= longest:
            raise DeclarationError(f"a mode's {field} must be text of 1 to {longest} characters", "Mode(")
    if not all(isinstance(feature, Feature) for feature in _listed(mode.features)):
        raise DeclarationError("a mode's features must be a list of Feature", "Mode(")
    _table("base_options", mode.base_options, str, lambda value: True, '{"flight": "real"}')
    return replace(mode, features=tuple(map(_checked_feature, _listed(mode.features))))
