"""A mode is a list of features with a name. `MODES` holds those that can be played."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, is_dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from components.replays import Channel
from components.seats import Action
from game.files.options import Chosen, Option, parse_options
from game.files.progress import Section
from game.rounds.checks import check_conditions, check_features, check_names
from game.rounds.controls import Control
from game.rounds.core import CORE
from game.rounds.feature import Feature, Role
from game.rounds.logbook import LOGBOOK
from game.rounds.mod import Mod
from game.rounds.music import CALM_MUSIC, Music
from game.rounds.together import Together
from game.rounds.wording import Wording


class Routine(NamedTuple):
    """A scripted round that shows a mode off."""

    #: Each with its second.
    actions: tuple[tuple[float, Action], ...] = ()
    options: tuple[str, ...] = ()
    #: The second from which the scene is at its busiest.
    start: float = 0


@dataclass(frozen=True)
class Mode:
    name: str
    title: str
    blurb: str
    #: They are built in this order, and their options and controls are listed in it.
    features: Sequence[Feature]
    _: KW_ONLY
    #: For a mod's: the game's own mode that its features are added to, and which options of that it fixes.
    base: str = ""
    base_options: Mapping[str, object] = field(default_factory=dict, compare=False)
    #: The mod that it comes from. It is set as the mod is loaded.
    mod: Mod | None = None
    #: For a mode whose options are chosen in front of a scene of its own: the features of that scene.
    intro: tuple[Feature, ...] = ()
    #: Its `Screens`; or "module:NAME". Without them it gets an options menu and a best score.
    screens: object = None
    #: "module:NAME" of its `Career`, which is its part of the logbook.
    career: str = ""
    #: For a mode that can be flown over the network.
    together: Together | None = field(default=None, compare=False)
    #: False to go from the title straight into a round. Its options are then in the pause menu.
    options_first: bool = True
    start_label: str = "Fly"
    #: What `wingover bench` plays, over and over; and what may be flown behind the title.
    busy: Routine = Routine()  # noqa: RUF009 (a named tuple is immutable)
    title_scene: Routine | None = None
    #: A replay's orbit: its least distance in metres, and how many degrees it swings each way.
    nearest_orbit: float = 8
    orbit_swing: float = math.inf
    #: The first pilot's serial number. Serial numbers stagger units and order guns, so replays depend on it.
    first_serial: int = 0
    rebindable: bool = True
    #: For a `variant` of its controls that another mode has too: that mode, whose bindings it shares.
    borrowed_bindings: Mapping[str, str] = field(default_factory=dict, compare=False)
    #: The features of one round, once its options are known.
    resolved: tuple[Feature, ...] | None = None

    def suited_to(self, chosen: Chosen, intro: bool = False) -> Self:
        features = self.intro if intro else self.features
        resolved = (*(feature for feature in features if feature.when(chosen)), CORE)
        check_features(self.name, resolved)
        return replace(self, resolved=resolved)

    @cached_property
    def active(self) -> tuple[Feature, ...]:
        """The features of this round; or, before there is one, of a round with the default options."""
        return self.resolved or self.suited_to(self.parse_options()).active

    def subtitle(self, chosen: Chosen) -> str:
        """What this round is of, such as a race's course, if any of its features says."""
        return next(filter(None, (feature.title(chosen) for feature in self.active)), "")

    @property
    def key(self) -> str:
        """What its records are kept under. A mod's mode may have the name of one of the game's."""
        return mode_key(self.name, self.mod is not None)

    @property
    def all_features(self) -> tuple[Feature, ...]:
        return (*self.features, CORE)

    @cached_property
    def options(self) -> Mapping[str, Option]:
        return {key: option for feature in self.features for key, option in feature.options.items()}

    @property
    def offers_options(self) -> bool:
        return any(option.label for option in self.options.values())

    def parse_options(self, assignments: Iterable[str] = (), for_player: bool = False) -> dict[str, Any]:
        return parse_options(self.options, self.name, assignments, for_player)

    @cached_property
    def controls(self) -> tuple[Control, ...]:
        controls = (control for feature in self.active for control in feature.controls)
        return tuple(control._replace(label=self._relabelled(control.label)) for control in controls)

    @cached_property
    def touch_help(self) -> tuple[tuple[str, str], ...]:
        lines = (line for feature in self.active for line in feature.touch_help)
        return tuple((self._relabelled(touch), self._relabelled(effect)) for touch, effect in lines)

    def _relabelled(self, words: str) -> str:
        return next((feature.relabels[words] for feature in self.active if words in feature.relabels), words)

    @cached_property
    def mouse_help(self) -> tuple[str, str] | None:
        return next((feature.mouse_help for feature in self.active if feature.mouse_help), None)

    @cached_property
    def mouse_look(self) -> bool:
        return any(feature.mouse_look for feature in self.active)

    @cached_property
    def flies_maneuvers(self) -> bool:
        return any(feature.flies_maneuvers for feature in self.active)

    @cached_property
    def flies_tactics(self) -> bool:
        return any(feature.flies_tactics for feature in self.active)

    @cached_property
    def variant(self) -> str:
        """The name under which the first play of these controls is remembered."""
        return next((feature.variant for feature in self.active if feature.variant), self.name)

    @property
    def bindings_name(self) -> str:
        return self.borrowed_bindings.get(self.variant, self.name)

    @cached_property
    def music(self) -> Music:
        return next((feature.music for feature in reversed(self.active) if feature.music), CALM_MUSIC)

    @cached_property
    def wording(self) -> Wording:
        """Where two features word one message, that which is in the round has its way."""
        features = (*self.all_features, *self.active)
        return Wording({key: words for feature in features for key, words in feature.messages.items()})

    @cached_property
    def mods(self) -> list[Mod]:
        """Those that have a part in the round."""
        mods = (self.mod, *(feature.mod for feature in self.active))
        return list(dict.fromkeys(filter(None, mods)))

    @cached_property
    def ruling_mods(self) -> list[Mod]:
        """Those that have rules in the round, and do not only show things."""
        return list(dict.fromkeys(each.mod for each in self.active if each.mod and each.changes_rules))

    @cached_property
    def changed_by(self) -> list[Mod]:
        """The mods that make the round another than its mode's own, so that it enters no records."""
        return [mod for mod in self.ruling_mods if mod is not self.mod]

    @cached_property
    def recorded_types(self) -> dict[str, type]:
        """By their names in a replay. Where a mod names a component of the game's, that has its channels."""
        return {
            f"{feature.name}.{kind.__name__}": kind
            for feature in self.active
            for kind in (*feature.recorded, *feature.models)
            if is_dataclass(kind) and not (feature.mod and kind.__module__.startswith("components."))
        }

    @cached_property
    def channels(self) -> tuple[Channel, ...]:
        return tuple(channel for feature in self.active for channel in feature.channels)

    @cached_property
    def roles(self) -> Mapping[str, Role]:
        return {name: role for feature in self.active for name, role in feature.roles.items()}


def mode_key(name: str, is_mods: bool) -> str:
    return f"mod:{name}" if is_mods else name


#: By name, in the order of the title screen. Importing `game.modes` registers the game's own.
MODES: dict[str, Mode] = {}


def saved_sections() -> list[Section[Any]]:
    """What the registered modes keep in the player's progress."""
    features = (feature for mode in MODES.values() for feature in mode.all_features)
    return [LOGBOOK, *dict.fromkeys(feature.saved for feature in features if feature.saved)]


def register_mode(mode: Mode) -> Mode:
    if mode.name in MODES:
        raise ValueError(f"there is already a mode named {mode.name!r}")
    check_names(mode.name, mode.features)
    check_conditions(mode.name, mode.features)
    MODES[mode.name] = mode
    return mode
