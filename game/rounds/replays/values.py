"""The shapes of the values in a replay. It is data from a stranger, so each is checked as it is read."""

from typing import Annotated, Any

from components.liveries import PLAYER_COLOURS
from game.errors import UserError
from game.files.schema import Between, Length, load_value

#: No place in any world is further out, in metres.
FARTHEST = 1e8


def _whole_characters(value: Any) -> Any:
    """JSON can spell half a character."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


type Text = Annotated[str, _whole_characters, Length(most=2000)]
type Count = Annotated[int, Between(0, 2**32)]
type Colour = Annotated[int, Between(0, len(PLAYER_COLOURS) - 1)]
type Real = Annotated[float, Between(-FARTHEST, FARTHEST)]


def checked(shape: Any, value: Any, name: str = "") -> Any:
    """Raises `ValueError`, which the container reports as damage."""
    try:
        return load_value(shape, value, name, warn=lambda doubt: None)
    except UserError as error:
        raise ValueError(str(error)) from None
