"""What the game needs to know of a mode."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from components.actions import Action
from components.replay import Ghost
from game.files.content.shelf import Shelf
from game.mistakes import Mistake, choose, number, quoted, whole_number
from systems.piloting.system import ManeuverSystem

DEFAULT_SEED = 1


@dataclass(frozen=True)
class Setup:
    """Everything that decides a round, apart from the player's actions."""

    seed: int = DEFAULT_SEED
    options: Mapping[str, Any] = field(default_factory=dict)
    maneuvers: tuple[ManeuverSystem, ...] = ()
    #: False leaves out the systems that only serve the picture, such as cameras and smoke.
    watched: bool = True
    #: True for the scene behind a mode's intro screen.
    intro: bool = False
    #: Varies what happens, in the same world.
    draw: int = 0
    upgrades: Mapping[str, int] = field(default_factory=dict)
    best_splits: Mapping[str, list[float]] = field(default_factory=dict)
    ghost: Ghost | None = None


@dataclass(frozen=True)
class Option:
    """A `--set` key: one of some words, or a number in a range."""

    default: str | float | None
    words: tuple[str, ...] = ()
    limits: tuple[float, float] = (0, 0)
    #: For the mode's menu: the option's label, and the values offered with theirs.
    label: str = ""
    offered: tuple[tuple[Any, str], ...] = ()
    #: For values that are files: how to load one by name, and how to list them while telling of bad ones.
    find: Callable[[str], Any] | None = None
    list_offers: Callable[[Callable[[str], None]], Sequence[tuple[Any, str]]] | None = None
    #: Where such files come from, if a replay is to carry them.
    shelf: Shelf[Any] | None = None
    #: The key of an option that this one cannot be used with.
    not_with: str = ""
    #: What to say when the menu has nothing else to offer.
    hint: Callable[[], str] | None = None
    #: The default in `play`, where it is not that of `sim` and `shot`.
    for_player: str | float | None = None
    #: Given the chosen options, whether the menu shows this one.
    shown_if: Callable[[Mapping[str, Any]], bool] = lambda chosen: True

    @classmethod
    def of_words(cls, label: str, words: tuple[str, ...]) -> Self:
        """The first word is the default."""
        return cls(words[0], words, label=label, offered=tuple((word, word.title()) for word in words))

    def parse(self, key: str, typed: str) -> Any:
        if self.find:
            return self.find(typed)
        if self.words:
            return choose(typed, self.words, key)
        if isinstance(self.default, int):
            return whole_number(typed, key, *map(int, self.limits))
        return number(typed, key, *self.limits)


class Control(NamedTuple):
    """Something that the player can bind. An axis is two controls, such as `stick_x+` and `stick_x-`."""

    action: str
    label: str
    sources: tuple[str, ...]


class BusyScene(NamedTuple):
    """What `wingover bench` plays."""

    #: Each with its second. They repeat.
    actions: tuple[tuple[float, Action], ...]
    options: tuple[str, ...] = ()
    #: The second from which frames are measured, when the scene is at its busiest.
    start: float = 0


@dataclass(frozen=True)
class Mode:
    name: str
    title: str
    blurb: str
    options: Mapping[str, Option]
    controls: tuple[Control, ...]
    #: How to play with a finger: what to do, and what it does.
    touch_help: tuple[tuple[str, str], ...]
    #: Fills the current esper world with the mode's entities and systems.
    build: Callable[[Setup], None]
    #: The mode's own fields of a trace line.
    trace: Callable[[], dict[str, Any]]
    busy: BusyScene
    flies_maneuvers: bool = False
    #: True where the mouse turns the view, and so is captured.
    mouse_look: bool = False
    mouse_help: tuple[str, str] | None = None
    #: True for a mode whose options are chosen in front of a scene of its own.
    has_intro: bool = False
    start_label: str = "Fly"
    #: A replay's orbit: its least distance in metres, and how many degrees it swings each way.
    nearest_orbit: float = 8
    orbit_swing: float = math.inf
    rebindable: bool = True
    #: Names a way of playing that has controls of its own, which are shown on its first play.
    variant: str = ""
    #: For a mode whose options change how it is played: the fields that follow from them.
    vary: Callable[[Mapping[str, Any]], dict[str, Any]] | None = None

    def suited_to(self, options: Mapping[str, Any]) -> Self:
        return replace(self, **self.vary(options)) if self.vary else self

    @property
    def offers_options(self) -> bool:
        return any(option.label for option in self.options.values())

    def parse_options(self, assignments: Iterable[str] = (), for_player: bool = False) -> dict[str, Any]:
        return parse_options(self.options, self.name, assignments, for_player)


def parse_options(
    options: Mapping[str, Option], owner: str, assignments: Iterable[str], for_player: bool = False
) -> dict[str, Any]:
    values = {
        key: option.for_player if for_player and option.for_player is not None else option.default
        for key, option in options.items()
    }
    for assignment in assignments:
        key, equals, typed = assignment.partition("=")
        if not equals:
            raise Mistake(f"--set takes KEY=VALUE, not {quoted(assignment)}")
        key = choose(key, options, f"{owner} option")
        values[key] = options[key].parse(key, typed)
    for key, option in options.items():
        if values[key] and values.get(option.not_with):
            raise Mistake(f"{key} and {option.not_with} cannot be used together")
    return values
