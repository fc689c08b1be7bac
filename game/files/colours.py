"""Colours as people type them."""

import re
from typing import Annotated

from game.errors import UserError, describe_unknown, quoted
from game.files.content import one_line

#: A paint program may add the opacity, which paint has no use for.
_HEX = re.compile(r"(?:#|0x)?(?:([0-9a-f]{3})[0-9a-f]?|([0-9a-f]{6})(?:[0-9a-f]{2})?)")
_TRIPLE = re.compile(r"(?:rgb)?[(\[]?(\d{1,3})[, ]+(\d{1,3})[, ]+(\d{1,3})[)\]]?")
_FORMS = '"#ff8800", "#f80", [255, 136, 0] or a name such as "orange"'


def read_colour(value: object) -> str:
    """As `#rrggbb`. The names are those of CSS."""
    import webcolors  # The game's own files name no colours.

    typed = one_line(value).lower()
    if digits := _HEX.fullmatch(typed):
        return webcolors.normalize_hex(f"#{digits[1] or digits[2]}")
    triple = _TRIPLE.fullmatch(typed)
    if triple and max(map(int, triple.groups())) <= 255:
        return "#" + bytes(map(int, triple.groups())).hex()
    name = re.sub(r"[ _-]", "", typed)
    if not name.isalpha():
        raise UserError(f"{quoted(typed)} is no colour; write {_FORMS}")
    if name not in webcolors.names():
        raise UserError(describe_unknown(name, webcolors.names(), "colour", most_listed=8))
    return webcolors.name_to_hex(name)


type Colour = Annotated[str, read_colour]
