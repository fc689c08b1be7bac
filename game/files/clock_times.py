"""A time of day, as people type it."""

import re
import unicodedata

from game.errors import UserError, quoted

NAMED_TIMES = {
    "dawn": "05:45",
    "sunrise": "06:00",
    "morning": "08:00",
    "noon": "12:00",
    "midday": "12:00",
    "day": "14:00",
    "afternoon": "15:30",
    "evening": "17:20",
    "sunset": "18:05",
    "dusk": "18:35",
    "twilight": "18:55",
    "night": "23:00",
    "midnight": "00:00",
}
_TYPED = re.compile(
    r"(?P<hour>[0-9]{1,2})(?:[:.,h ]?(?P<minute>[0-5][0-9])(?::[0-5][0-9])?)?"
    r" ?(?:h|(?P<half>[ap])\.? ?m?\.?)?"
)


class ClockTime(str):
    """Written as HH:MM. It is text, so that a replay keeps it as it does any other option."""

    @property
    def hours(self) -> float:
        return int(self[:2]) + int(self[3:]) / 60


def read_clock_time(typed: str) -> ClockTime | None:
    """None for the word `default`."""
    text = unicodedata.normalize("NFKC", typed).strip().lower()
    if text == "default":
        return None
    if found := _TYPED.fullmatch(NAMED_TIMES.get(text, text)):
        hour = int(found["hour"])
        minute = int(found["minute"] or 0)
        if found["half"] and 1 <= hour <= 12:
            return ClockTime(f"{hour % 12 + 12 * (found['half'] == 'p'):02}:{minute:02}")
        if not found["half"] and (hour, minute) <= (24, 0):
            return ClockTime(f"{hour % 24:02}:{minute:02}")
    raise UserError(
        "time must be a time of day such as 06:30, 18:45 or 6pm, "
        f"or a word such as dawn, noon, dusk or night, not {quoted(typed)}"
    )
