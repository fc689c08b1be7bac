"""Adds mods' features to modes, and makes a mod's own mode from one of the game's."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from game.errors import UserError, choose, describe_unknown
from game.files.options import Chosen, Option
from game.mods.declarations import DeclarationError
from game.rounds.controls import Control
from game.rounds.feature import Feature
from game.rounds.mode import MODES, Mode
from systems.aerobatics.system import ManeuverSystem

DEFAULT_BASE = "island"
#: This list never grows: a new mode of the game's must not take a name from a user's mod.
RESERVED_MODES = ("simulator", "island", "flak", "heli", "airfield")
#: Before the name of a mode of the game's, where a mod has that name.
DISPLACED = "built_in_"


@dataclass
class Composition:
    """The modes that can be played. A step that raises `DeclarationError` has changed nothing."""

    maneuvers: Sequence[ManeuverSystem]
    modes: dict[str, Mode] = field(default_factory=lambda: dict(MODES))
    #: Of the keys that mods asked for and did not get.
    notes: list[str] = field(default_factory=list)

    def add_mode(self, mode: Mode) -> None:
        holder = self.modes.get(mode.name)
        if mode.name in RESERVED_MODES or (holder and holder.mod):
            owner = f"the mod {holder.mod.name!r}" if holder and holder.mod else "the game"
            raise DeclarationError(f"the name {mode.name!r} is taken by a mode of {owner}", "Mode(")
        whole = _base_of(mode)
        for feature in mode.features:
            whole = self._joined(whole, feature)
        defaults = whole.parse_options()
        for feature in whole.features[len(whole.features) - len(mode.features) :]:
            if not feature.when(defaults):
                problem = f"{feature.kind!r} needs {' and '.join(feature.needs)}, which its mode lacks"
                raise DeclarationError(f"{problem}; see base and base_options", "needs=")
        if holder:
            self.modes = {
                DISPLACED + name if name == mode.name else name: each for name, each in self.modes.items()
            }
        self.modes[mode.name] = whole

    def add_feature(self, feature: Feature, known: Iterable[str]) -> None:
        """`known` are the names of the mods' features and modes, with those that are not running."""
        names = {*known, *(name for mode in self.modes.values() for name in _names_in(mode.features))}
        for what, wanted, valid in (
            ("feature", feature.needs, names),
            ("mode", feature.modes, {*known, *MODES}),
        ):
            for name in wanted:
                if name not in valid:
                    raise DeclarationError(
                        describe_unknown(name, sorted(valid - {""}), what), f'"{name}"', name
                    )
        self.modes = {
            name: self._joined(mode, feature) if _is_for(mode, feature) else mode
            for name, mode in self.modes.items()
        }

    def _joined(self, mode: Mode, feature: Feature) -> Mode:
        self._check_free(mode, feature)
        earlier = tuple(_offering_pilots(each, tuple(feature.pilots)) for each in mode.features)
        pilots_keys = [key for key, option in mode.options.items() if option.names_pilots]

        def meets_needs(chosen: Chosen) -> bool:
            if feature.pilots and not any(chosen[key] in feature.pilots for key in pilots_keys):
                return False  # A pilot that does not fly leaves the round as it is.
            return _names_in(each for each in earlier if each.when(chosen)) >= set(feature.needs)

        controls = feature.controls
        if any(each.flies_maneuvers for each in earlier):
            controls = tuple(self._without_maneuvers_keys(control, feature) for control in controls)
        options = {key: replace(option, shown_if=meets_needs) for key, option in feature.options.items()}
        added = replace(feature, when=meets_needs, controls=controls, options=options)
        return replace(mode, features=(*earlier, added))

    def _check_free(self, mode: Mode, feature: Feature) -> None:
        if any(each.name == feature.name for each in mode.features):
            raise DeclarationError(f"two features are named {feature.kind!r}", f'"{feature.kind}"')
        owners = {"touch": f"the mode {mode.name}"}
        for each in mode.all_features:
            actions = (*(control.action for control in each.controls), *each.unbound_buttons)
            owners |= dict.fromkeys((name.rstrip("+-") for name in actions), _owner_of(each, mode))
        owners |= {system.name: "a maneuver" for system in self.maneuvers}
        for control in feature.controls:
            if owner := owners.get(control.action.rstrip("+-")):
                problem = f"the action {control.action!r} is taken by {owner}"
                raise DeclarationError(problem, f'Control("{control.action}"', control.action)
        named = {word for option in mode.options.values() if option.names_pilots for word in option.words}
        for name in named & feature.pilots.keys():
            raise DeclarationError(f"there is already a pilot named {name!r}", f'"{name}":', name)
        for each in mode.all_features:
            for key in feature.options.keys() & each.options.keys():
                problem = f"the option {key!r} is taken by {_owner_of(each, mode)}"
                raise DeclarationError(problem, f'"{key}":', key)

    def _without_maneuvers_keys(self, control: Control, feature: Feature) -> Control:
        """Those of the user's own maneuvers."""
        owners = {f"key:{system.key}": system.name for system in self.maneuvers if system.source_checksum}
        for source in owners.keys() & set(control.sources):
            owner = f"the maneuver {owners[source]!r}"
            note = f"{feature.name}: {control.action!r} goes without {source}, as {owner} has it"
            if note not in self.notes:
                self.notes.append(note)
        return control._replace(sources=tuple(source for source in control.sources if source not in owners))


def _owner_of(feature: Feature, mode: Mode) -> str:
    return f"the mod {feature.mod.name!r}" if feature.mod else f"the mode {mode.name}"


def _offering_pilots(feature: Feature, names: tuple[str, ...]) -> Feature:
    """With a mod's pilots among the words of its options that name pilots."""
    offers = tuple((name, name.replace("_", " ").capitalize()) for name in names)
    widened = {
        key: replace(option, words=option.words + names, offered=option.offered + offers)
        for key, option in feature.options.items()
        if option.names_pilots and names
    }
    return replace(feature, options={**feature.options, **widened}) if widened else feature


def in_order_of_need(features: Sequence[Feature]) -> list[Feature]:
    """Each after those that it needs, and else by name, so that no round depends on what was saved last."""
    waiting = sorted(features, key=lambda feature: feature.name)
    ordered = []
    while waiting:
        ready = (each for each in waiting if not any(o is not each and o.kind in each.needs for o in waiting))
        ordered.append(next(ready, waiting[0]))
        waiting.remove(ordered[-1])
    return ordered


def _names_in(features: Iterable[Feature]) -> set[str]:
    return {name for feature in features for name in (feature.kind, "" if feature.mod else feature.name)}


def _is_for(mode: Mode, feature: Feature) -> bool:
    if any((each.origin, each.kind) == (feature.origin, feature.kind) for each in mode.features):
        return False  # The mode lists it, or another mod has imported it.
    is_named = not feature.modes or mode.name in feature.modes
    return is_named and _names_in(mode.features) >= set(feature.needs)


def _base_of(mode: Mode) -> Mode:
    """The game's own mode under the mod's name, with none of its options in the menu."""
    try:
        base = MODES[choose(str(mode.base or DEFAULT_BASE), MODES, "base")]
        given = {choose(key, base.options, f"{base.name} option"): v for key, v in mode.base_options.items()}
        values = base.parse_options(f"{key}={value}" for key, value in given.items())
    except UserError as error:
        raise DeclarationError(str(error), "base_options=", "base=") from None

    def hidden(key: str, option: Option) -> Option:
        if key not in given:
            return replace(option, label="")
        check = _fixed(key, values[key], f"{mode.name} is always played with {key}={given[key]}")
        return replace(option, label="", default=values[key], for_player=None, check=check)

    features = tuple(
        replace(each, options={key: hidden(key, option) for key, option in each.options.items()})
        for each in base.features
        if not each.keep  # What can be earned in passing, as the island's finds, is no part of another mode.
    )
    return replace(
        base,
        name=mode.name,
        title=mode.title,
        blurb=mode.blurb,
        features=features,
        base=base.name,
        mod=mode.mod,
        intro=(),
        screens=None,
        title_scene=None,
    )


def _fixed(key: str, value: object, refusal: str) -> Callable[[Chosen], None]:
    def check(chosen: Chosen) -> None:
        if chosen[key] != value:
            raise UserError(refusal)

    return check
