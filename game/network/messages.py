"""All that is said over TCP. Each message is JSON, and is checked against its record as it is read."""

import json
from typing import Annotated, Any, Literal, NamedTuple, get_args

from components.scoring import MOST_TASKS
from game import VERSION
from game.errors import UserError
from game.files.schema import Between, Length
from game.files.settings import LONGEST_NAME
from game.rounds.core import Points
from game.rounds.replays.values import Colour, Count, checked
from game.rounds.together import MOST_PLAYERS

#: The last part counts the changes to the messages.
PROTOCOL = f"{VERSION}/2"
LONGEST_LINE = 80
MOST_OPTION_LINES = 30
MOST_CLAIMS = 30
CODE_LENGTHS = (4, 32)
PHRASES = ("Hello!", "Follow me", "Wait for me", "Help!", "Well flown!", "Once more?")


def plain_text(value: Any) -> Any:
    """One line, with nothing in it that a terminal or the font would take for a command."""
    if not isinstance(value, str):
        return value
    return " ".join("".join(letter if letter.isprintable() else " " for letter in value).split())


def checked_code(typed: str) -> str:
    """Letter case, spaces and dashes do not count."""
    code = "".join(plain_text(typed).replace("-", " ").split()).upper()
    if not CODE_LENGTHS[0] <= len(code) <= CODE_LENGTHS[1]:
        raise UserError("a code has {} to {} letters or digits".format(*CODE_LENGTHS))
    return code


type Name = Annotated[str, plain_text, Length(most=LONGEST_NAME)]
type Line = Annotated[str, plain_text, Length(most=LONGEST_LINE)]
type Team = Annotated[int, Between(0, 1)]
type Slot = Annotated[int, Between(0, MOST_PLAYERS - 1)]
type Phrase = Annotated[int, Between(0, len(PHRASES) - 1)]
type Tasks = Annotated[int, Between(0, MOST_TASKS)]
#: Where a shell struck, in its target's own frame.
type Spot = Annotated[tuple[float, float, float], Between(-100, 100)]
type Hex = Annotated[str, lambda value: bytes.fromhex(str(value)).hex(), Length(most=200)]
type Reason = Literal["version", "code", "guesses", "full", "kicked", "closed", "replaced"]


class Ping(NamedTuple):
    """Either side sends one each second, so that silence means a drop."""


# From a player.


class Hello(NamedTuple):
    version: Line
    code: Line
    name: Name
    colour: Colour | None = None
    #: From the welcome, for one who comes back after a drop.
    key: Hex = ""


class Profile(NamedTuple):
    name: Name
    colour: Colour
    team: Team
    is_ready: bool


class Loaded(NamedTuple):
    round: Count
    tick: Count


class Claims(NamedTuple):
    """The hits that the player has seen."""

    round: Count
    hits: Annotated[list[tuple[Count, Spot]], Length(most=MOST_CLAIMS)]


class Say(NamedTuple):
    phrase: Phrase


class Bye(NamedTuple):
    """The player leaves for good."""


# From the host.


class Refusal(NamedTuple):
    reason: Reason
    version: Line = PROTOCOL


class Welcome(NamedTuple):
    player: Count
    key: Hex
    #: It begins each datagram, both ways.
    token: Hex


class Standing(NamedTuple):
    """A player's best in a round. It sorts from worst to best."""

    points: Points = 0
    has_won: bool = False
    passed: Tasks = 0
    #: Of a win, negative so that the quicker is the greater.
    less_seconds: Annotated[float, Between(-1e6, 0)] = 0.0
    total: Tasks = 0
    #: For a game whose score is not simply points.
    text: Line = ""


class Member(NamedTuple):
    player: Count
    name: Name
    colour: Colour
    team: Team
    is_ready: bool = False
    is_connected: bool = True
    #: The pilot's number, while the player is flying.
    slot: Slot | None = None
    standing: Standing | None = None


class Lobby(NamedTuple):
    title: Line
    #: The labels and values of the host's options.
    options: Annotated[list[tuple[Line, Line]], Length(most=MOST_OPTION_LINES)]
    has_teams: bool
    is_flying: bool
    members: Annotated[list[Member], Length(most=MOST_PLAYERS)]
    #: Once somebody has finished, the time that the others have.
    seconds_left: Count | None = None


class Invitation(NamedTuple):
    round: Count
    #: As a replay has it.
    header: dict[str, Any]
    slot: Slot
    is_watching: bool


class Go(NamedTuple):
    round: Count
    #: For one who takes over an aircraft in flight, its sample.
    start: Hex = ""
    #: Seconds to count down first.
    wait: Annotated[float, Between(0, 10)] = 0.0


class News(NamedTuple):
    """What the host has decided since its last news. Actors go by the host's serial numbers."""

    round: Count
    #: Each with its role and its sort.
    arrivals: Annotated[list[tuple[Count, Line, Line]], Length(most=100)]
    departures: Annotated[list[Count], Length(most=100)]
    #: The target, the shooter if it is still there, the damage and the spot.
    hits: Annotated[
        list[tuple[Count, Count | None, Annotated[float, Between(0, 1e7)], Spot]], Length(most=500)
    ]
    #: The actor, the channel and its value.
    notes: Annotated[list[tuple[Count, Line, Any]], Length(most=500)]


class Said(NamedTuple):
    player: Count
    phrase: Phrase


class End(NamedTuple):
    round: Count


type FromPlayer = Ping | Hello | Profile | Loaded | Claims | Say | Bye
type FromHost = Ping | Refusal | Welcome | Lobby | Invitation | Go | News | Said | End
FROM_PLAYER = get_args(FromPlayer.__value__)
FROM_HOST = get_args(FromHost.__value__)


def hello_from(code: str, name: str, colour: int | None = None) -> Hello:
    return Hello(PROTOCOL, code, plain_text(name)[:LONGEST_NAME], colour)


def _as_tables(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        return {key: _as_tables(each) for key, each in value._asdict().items()}
    return [_as_tables(each) for each in value] if isinstance(value, list) else value


def encode(message: FromPlayer | FromHost) -> bytes:
    return json.dumps([type(message).__name__, _as_tables(message)], separators=(",", ":")).encode()


def decode(data: bytes, kinds: tuple[type, ...]) -> Any:
    """Raises `ValueError` for anything but a well-formed message of one of these kinds."""
    try:
        content = json.loads(data)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    name, fields = checked(tuple[str, dict[str, Any]], content)
    kind = next((kind for kind in kinds if kind.__name__ == name), None)
    if kind is None:
        raise ValueError("it is of no known kind")
    if kind is Hello and fields.get("version") != PROTOCOL:  # Its other fields may be of any form.
        return Hello("", "", "")
    return checked(kind, fields)
