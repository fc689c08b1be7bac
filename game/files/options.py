"""The `--set KEY=VALUE` options of a round, which its menu offers too."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from game.errors import UserError, choose, number, quoted, whole_number
from game.files.content import ContentLoader

#: The value of every option, by key.
type Chosen = Mapping[str, Any]


@dataclass(frozen=True)
class Option:
    """A `--set` key: one of some words, or a number in a range."""

    default: str | float | None
    words: tuple[str, ...] = ()
    limits: tuple[float, float] = (0, 0)
    #: For the mode's menu: the option's label, and the values offered with theirs.
    label: str = ""
    offered: tuple[tuple[Any, str], ...] = ()
    #: For text that has a form of its own, such as a time of day: gives the value, which is text too.
    read: Callable[[str], str | None] | None = None
    #: For values that are files: how to load one by name, and how to list them while telling of bad ones.
    find: Callable[[str], Any] | None = None
    list_offers: Callable[[Callable[[str], None]], Sequence[tuple[Any, str]]] | None = None
    #: Where such files come from, if a replay is to carry them.
    loader: ContentLoader[Any] | None = None
    #: Gives the file that a value of None stands for.
    fallback: Callable[[], Any] | None = None
    #: Given all the chosen options, raises for a value that does not fit the others.
    check: Callable[[Chosen], object] | None = None
    #: The key of an option that this one cannot be used with.
    not_with: str = ""
    #: What to say when the menu has nothing else to offer.
    hint: Callable[[], str] | None = None
    #: The default in `play`, where it is not that of `sim` and `shot`.
    for_player: str | float | None = None
    #: True if a value other than the default goes along when a pilot steps from one mode into another.
    inherited: bool = False
    #: True where its words are fighter pilots' names, to which those of mods are added.
    names_pilots: bool = False
    #: From its value, the values of keys that follow from it, and that cannot be set themselves.
    implies: Callable[[Any], Chosen] = lambda value: {}
    #: Given the chosen options, whether the menu shows this one.
    shown_if: Callable[[Chosen], bool] = lambda chosen: True

    @classmethod
    def of_words(cls, label: str, words: tuple[str, ...], **more: Any) -> Self:
        """The first word is the default."""
        return cls(
            words[0], words, label=label, offered=tuple((word, word.title()) for word in words), **more
        )

    def parse(self, key: str, typed: str) -> Any:
        if self.find:
            return self.find(typed)
        if self.read:
            return self.read(typed)
        if self.words:
            return choose(typed, self.words, key)
        if isinstance(self.default, int):
            return whole_number(typed, key, *map(int, self.limits))
        return number(typed, key, *self.limits)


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
            raise UserError(f"--set takes KEY=VALUE, not {quoted(assignment)}")
        key = choose(key, options, f"{owner} option")
        values[key] = options[key].parse(key, typed)
    values = with_implied(options, values)
    for key, option in options.items():
        if values[key] and values.get(option.not_with):
            raise UserError(f"{key} and {option.not_with} cannot be used together")
        if option.check:
            option.check(values)
    return values


def with_implied(options: Mapping[str, Option], chosen: Chosen) -> dict[str, Any]:
    """The options' own values, and those that they imply."""
    values = {key: chosen[key] for key in options}
    for key, option in options.items():
        values |= option.implies(chosen[key])
    return values


def inherited_options(options: Mapping[str, Option], before: Chosen) -> dict[str, Any]:
    """What a mode with these options takes over from the round that a pilot has stepped out of."""
    return {
        key: before[key]
        for key, option in options.items()
        if option.inherited and before.get(key, option.default) != option.default
    }
