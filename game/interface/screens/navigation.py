"""The keys and buttons that work menus. They are fixed, so no rebinding can lock a player out."""

_SOURCES = {
    "up": ("key:arrow_up", "key:w", "mouse:up", "pad:dpad_up", "pad:left_y+", "stick:hat_up", "stick:pitch-"),
    "down": (
        "key:arrow_down",
        "key:s",
        "key:tab",
        "mouse:down",
        "pad:dpad_down",
        "pad:left_y-",
        "stick:hat_down",
        "stick:pitch+",
    ),
    "left": ("key:arrow_left", "key:a", "pad:dpad_left", "pad:left_x-", "stick:hat_left", "stick:roll-"),
    "right": ("key:arrow_right", "key:d", "pad:dpad_right", "pad:left_x+", "stick:hat_right", "stick:roll+"),
    "accept": ("key:enter", "key:space", "key:e", "pad:face_a", "stick:trigger"),
    "back": (
        "key:escape",
        "key:backspace",
        "mouse:right",
        "pad:face_b",
        "pad:start",
        "stick:joystick2",
        "stick:joystick4",
    ),
}
_COMMANDS = {source: command for command, sources in _SOURCES.items() for source in sources}
_FIRST_REPEAT_SECONDS = 0.45
_REPEAT_SECONDS = 0.14


class Navigation:
    """Turns presses into menu commands, and repeats a direction that is held."""

    def __init__(self) -> None:
        self._held: str | None = None
        self._wait = 0.0

    def press(self, source: str) -> str | None:
        command = _COMMANDS.get(source)
        self._held = source if command in ("up", "down", "left", "right") else None
        self._wait = _FIRST_REPEAT_SECONDS
        return command

    def repeat(self, down: set[str], seconds: float) -> str | None:
        if self._held not in down:
            self._held = None
            return None
        self._wait -= min(seconds, _REPEAT_SECONDS)
        if self._wait > 0 or self._held is None:
            return None
        self._wait = _REPEAT_SECONDS
        return _COMMANDS[self._held]
