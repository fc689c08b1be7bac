"""A feature: one thing that a mode can have, such as guns, races or wind, declared in one place."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from pkgutil import resolve_name
from typing import Any, NamedTuple, Self

import esper

from components.hud import Gauge
from components.pilots import PilotPrograms
from components.replays import Channel
from game.files.options import Chosen, Option
from game.files.progress import ProgressFile, Section
from game.rounds.controls import Control
from game.rounds.mod import Mod
from game.rounds.music import Music
from game.rounds.setup import Setup
from systems.phases import Phase, add_systems
from systems.pilots import equip, pilots
from systems.resources import resource
from systems.respawn import FreshComponents
from systems.seats.gauges import GaugeReadings


def imported(given: object) -> Any:
    """What a feature or a mode gives, or names as "module:NAME" so that only a window imports it."""
    return resolve_name(given) if isinstance(given, str) else given


class Identity(NamedTuple):
    """What an actor is called outside the game."""

    name: str
    #: Tacview's tags for its type.
    tags: str = "Air+FixedWing"
    friendly: bool = True


class Role(NamedTuple):
    """What a replay needs to know of one kind of actor."""

    #: From the actor's sort, and the round's options as they were typed.
    identify: Callable[[str, Mapping[str, str]], Identity]
    #: For actors that come and go: from a sort, the components by which the views know what to draw.
    components: Callable[[str], Sequence[object]] | None = None
    #: False where one goes from the round only by being destroyed.
    may_leave: bool = True


@dataclass(frozen=True, eq=False)
class Feature:
    """Only the name is required. The fields that docs/reference.md lists are public, and stay as they are."""

    name: str
    _: KW_ONLY
    #: What it is one of, where features are alternatives: a "ground", or a way of "flight".
    kind: str = ""
    #: The names or kinds of the features that must come before it.
    needs: Sequence[str] = ()
    #: For a mod's: the names of the modes that it joins. With none, it joins any round that meets its needs.
    modes: Sequence[str] = ()
    #: The mod that it comes from. It is set as the mod is loaded.
    mod: Mod | None = None
    #: It is the same in every copy that `replace` makes.
    origin: object = field(default_factory=object, repr=False)
    #: False for one that only shows things, so that a mod made of such keeps the player's records.
    changes_rules: bool = True

    # Its rules.
    #: Every pilot gets one of each, and a new one at every restart.
    pilot_components: Sequence[Callable[[], object]] = ()
    #: Adds whatever else it needs to the current world. The pilots are there already.
    build: Callable[[Setup], None] = lambda setup: None
    #: By phase, the classes of its systems. One that takes arguments is added by `build` instead.
    systems: Mapping[Phase, Sequence[Callable[[], esper.Processor]]] = field(default_factory=dict)
    options: Mapping[str, Option] = field(default_factory=dict)
    #: Fighter pilots by name. Each is a function that is given a `Fight` ten times a second.
    pilots: Mapping[str, Callable[[Any], object]] = field(default_factory=dict)
    #: Whether a round with these options has it.
    when: Callable[[Chosen], object] = lambda chosen: True
    #: The options and values that `only_if` has named, so that a mode can check them.
    conditions: tuple[tuple[str, str], ...] = ()
    #: A line for each change that has made its rules give other results, oldest first.
    corrections: tuple[str, ...] = ()

    # Its actions.
    controls: Sequence[Control] = ()
    #: Buttons that only a touch or a script can press.
    unbound_buttons: tuple[str, ...] = ()
    #: What to do with a finger or the mouse, and what it does.
    touch_help: tuple[tuple[str, str], ...] = ()
    mouse_help: tuple[str, str] | None = None
    #: Words of other features' controls and help that are wrong beside this one, and what to say instead.
    relabels: Mapping[str, str] = field(default_factory=dict)
    #: True where the mouse turns the view, and so is captured.
    mouse_look: bool = False
    #: True where each maneuver is an action too.
    flies_maneuvers: bool = False
    flies_tactics: bool = False
    #: Names its controls, if they are so unlike the mode's usual ones that a first play should show them.
    variant: str = ""

    # What it tells and shows.
    #: The words of each of its messages, by id. See `Wording`.
    messages: Mapping[str, str] = field(default_factory=dict)
    #: Its fields of a pilot's trace line, and which of the HUD's `warning` and `objective` go there too.
    trace: Callable[[int], dict[str, Any]] = lambda entity: {}
    hud_fields: tuple[str, ...] = ()
    #: For a type of component, what the HUD shows of the seat's.
    gauges: Mapping[type, Callable[[Any], Gauge | None]] = field(default_factory=dict)
    #: For a type of component, the Ursina entity that stands for whatever has one and a `Pose`.
    #: The game's own features name the function as "module:NAME", as they do a view.
    models: Mapping[type, Any] = field(default_factory=dict)
    #: A function that makes Ursina entities; or a `View`; or "module:NAME" of one, so that a run without a
    #: window never imports it.
    view: object = None
    #: The music that it wants. The last feature to ask has its way.
    music: Music | None = None

    # What is recorded of it.
    #: Dataclasses that are kept whole, on pilots and objects. Those in `models` need not be listed.
    recorded: Sequence[type] = ()
    channels: tuple[Channel, ...] = ()
    roles: Mapping[str, Role] = field(default_factory=dict)
    #: The systems that it needs while a replay is watched, when no rule runs.
    playback: Callable[[], Sequence[esper.Processor]] = tuple
    #: What to call a round in the list of replays.
    title: Callable[[Chosen], str] = lambda chosen: ""
    #: Equal for rounds whose results can be compared.
    task_key: Callable[[Chosen], Hashable] = lambda chosen: None
    #: How a replay's points are written, where they are not simply points.
    score_text: Callable[[Chosen, int], str] = lambda chosen, points: ""

    # What is saved of it.
    saved: Section[Any] | None = None
    #: Gives its part of `Setup.carried`.
    carry: Callable[[ProgressFile, Chosen], Mapping[str, Any]] = lambda progress, chosen: {}
    #: Saves, in any frame, what the seat's pilot has earned in a round that has no results to wait for.
    keep: Callable[[ProgressFile, int], None] | None = None
    #: Whether a pilot stands on the ground. The logbook counts landings by it.
    is_landed: Callable[[int], bool] = lambda entity: False

    @property
    def is_plainly_viewed(self) -> bool:
        """Whether it shows anything as plain Ursina entities."""
        return bool(self.models) or callable(self.view)

    def install(self, setup: Setup) -> None:
        """Put its rules into the current world."""
        if self.pilot_components:
            for entity in pilots():
                equip(entity, *(make() for make in self.pilot_components))
            add_systems(Phase.RESET, FreshComponents(self.pilot_components))
        resource(PilotPrograms).by_name |= self.pilots
        self.build(setup)
        for phase, makers in self.systems.items():
            add_systems(phase, *(make() for make in makers))
        if self.gauges and setup.watched:
            add_systems(Phase.HUD, GaugeReadings(self.gauges))

    def only_if(self, key: str, value: str) -> Self:
        """The same feature, for when an option has some value. Otherwise its own options are hidden too."""

        def narrowed(test: Callable[[Chosen], object]) -> Callable[[Chosen], bool]:
            return lambda chosen: chosen[key] == value and bool(test(chosen))

        options = {
            name: replace(option, shown_if=narrowed(option.shown_if)) for name, option in self.options.items()
        }
        conditions = (*self.conditions, (key, value))
        return replace(self, when=narrowed(self.when), options=options, conditions=conditions)
