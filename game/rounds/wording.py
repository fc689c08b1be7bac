"""Makes words of messages.

A message's words are a format string, such as "Hit at {range:length}". Beside Python's own formats there
are `length`, `speed` and `sink`, for metres and metres a second in the player's units;
`clock` and `short_clock`, for seconds; and `title`.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from string import Formatter
from typing import Any

from components.hud import Message
from game.rounds.units import (
    clock_text,
    length_text,
    short_clock_text,
    sink_text,
    speed_text,
)

#: Between things that stand side by side.
DOT = "   ·   "


class _Formatter(Formatter):
    def __init__(self, units: str) -> None:
        self.units = units

    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec:
            case "length":
                return length_text(self.units, value)
            case "speed":
                return speed_text(self.units, value)
            case "sink":
                return sink_text(self.units, value)
            case "clock":
                return clock_text(value)
            case "short_clock":
                return short_clock_text(value)
            case "title":
                return str(value).title()
        return format(value, format_spec)


@lru_cache(maxsize=64)
def _formatted(template: str, units: str, *values: tuple[str, str | float]) -> str:
    """A message mostly stays the same from frame to frame."""
    return _Formatter(units).vformat(template, (), dict(values))


class Wording:
    def __init__(self, templates: Mapping[str, str]) -> None:
        self.templates = templates

    def text(self, message: Message | None, units: str = "metric") -> str:
        if message is None:
            return ""
        if message.id not in self.templates:
            raise KeyError(f"no feature of this mode has the message {message.id!r} in its `messages`")
        try:
            return _formatted(self.templates[message.id], units, *message.values.items())
        except KeyError as error:
            raise KeyError(f"the message {message.id!r} was given no {error}, which its words have") from None

    def warnings(self, messages: Iterable[Message], units: str = "metric") -> str:
        return ". ".join(self.text(message, units) for message in messages)

    def objective(self, messages: Iterable[Message], units: str = "metric") -> str:
        return DOT.join(self.text(message, units) for message in messages)

    def can_word(self, message: Message) -> bool:
        """For a message from a replay, which may be of a feature that is not here, or damaged."""
        try:
            self.text(message)
        except (KeyError, TypeError, ValueError, ArithmeticError):
            return False
        return True
