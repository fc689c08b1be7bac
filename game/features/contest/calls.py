"""The caller's words, with the key to press on the device in hand."""

from collections.abc import Callable

from components.contest import Cue, Move, Programme, Roll
from components.sequences import Bend, Custom, Reversal, Turn
from components.space import UP, Quaternion
from components.view import KeyCap, Prompt
from game.files.settings import Settings
from game.rounds.units import speed_text
from systems.contest.help import Stick, is_flown_for_you, stick_for
from systems.contest.moves import frame_after_move
from systems.sequences.geometry import slope_of

_OBSTACLES = {
    "turn_round": "Take a break: turn to the card's direction",
    "roll_inverted": "Roll inverted to begin",
    "roll_upright": "Roll upright to begin",
    "climb_first": "Take a break: too low for this figure",
    "no_room": "Take a break: no room in the box",
}
_TURNS = {
    45: "an eighth",
    90: "a quarter",
    180: "a half",
    270: "three quarters",
    360: "one turn",
    720: "two turns",
}
#: A move is under way after so many degrees.
_UNDER_WAY = 30
_QUARTERS = ("", "¼", "½", "¾")
_DRAGS = {Stick(pull=1): "down", Stick(pull=-1): "up", Stick(left=1): "left", Stick(left=-1): "right"}
_ACTIONS = {
    Stick(pull=1): "stick_y-",
    Stick(pull=-1): "stick_y+",
    Stick(left=1): "stick_x-",
    Stick(left=-1): "stick_x+",
}
#: Degrees before its end at which a spin or a snap is called off, with time for a person to answer.
_RECOVERY = {"spin": 185, "snap": 130}
#: The seconds by which a call comes early, for the time that a person takes to answer it.
CALL_AHEAD = 0.3


def prompt_for(cue: Cue, programme: Programme, key_for: Callable[[str], str], settings: Settings) -> Prompt:
    if cue.obstacle:
        return Prompt((_OBSTACLES[cue.obstacle],))
    plan = programme.plans[cue.figure]
    move = plan.moves[cue.move]
    words = _words_for(move, cue)
    if cue.wait > CALL_AHEAD:
        speed = speed_text(settings.units, plan.speed)
        at_speed = f" from {speed}" if cue.move == 0 and programme.help == "none" else ""
        return Prompt((f"Next: {words}{at_speed}",))
    call = words[0].upper() + words[1:]
    if programme.is_automatic or (
        programme.help != "none" and is_flown_for_you(move) and cue.done > _UNDER_WAY
    ):
        return Prompt((call,))
    if programme.help == "none" and is_flown_for_you(move):
        return Prompt((f"{call}: {_technique(move, cue)}",), urgent=True)
    stick = stick_for(move)
    stick = Stick(-stick.pull if settings.invert_pitch else stick.pull, stick.left * _side_of(cue))
    key = key_for(_ACTIONS[stick])
    verb = (
        ("Press" if is_flown_for_you(move) else "Hold", KeyCap(key))
        if key
        else ("Drag", KeyCap(_DRAGS[stick]))
    )
    is_noun = isinstance(move.part, Custom) or (isinstance(move.part, Turn) and move.part.kind != "turn")
    return Prompt((*verb, f"{'for the' if is_noun else 'to'} {words}"), urgent=True)


def _side_of(cue: Cue) -> int:
    """A pilot may go either way, and once under way is called on that way."""
    return cue.side if cue.done > _UNDER_WAY else 1


def _words_for(move: Move, cue: Cue) -> str:
    way = "left" if stick_for(move).left * _side_of(cue) > 0 else "right"
    match move.part:
        case Bend(degrees, rotations):
            goal = (
                "a whole loop"
                if abs(degrees) == 360
                else _line_name(frame_after_move(cue.frame, move), degrees)
            )
            on_top = f", with a {rotations[0].kind}" if rotations else ""
            return f"{'pull' if degrees > 0 else 'push'} {goal}{on_top}"
        case Roll(rotation, degrees):
            turns, quarters = divmod(round(abs(degrees) / 90), 4)
            amount = _TURNS.get(round(abs(degrees)), f"{turns}{_QUARTERS[quarters]} turns")
            return f"{rotation.kind} {way}, {amount}"
        case Reversal(kind):
            return "pivot" if kind == "pivot" else "slide back"
        case Turn(kind, degrees):
            name = {"turn": "turn", "rolling": "rolling turn", "wingover": "wingover"}[kind]
            return f"{name} {way}, {abs(degrees)}°"
        case Custom(name):
            return name.replace("_", " ")
    raise TypeError(f"{move.part!r} is no move")


def _line_name(frame: Quaternion, degrees: int) -> str:
    slope = slope_of(frame)
    through = "round to" if abs(degrees) > 180 else "to"
    if not slope:
        return f"{through} {'level' if frame.xform(UP).y > 0 else 'inverted'}"
    return f"{through} {'straight' if abs(slope) == 90 else '45°'} {'up' if slope > 0 else 'down'}"


def _technique(move: Move, cue: Cue) -> str:
    match move.part:
        case Roll(rotation, degrees) if abs(degrees) - cue.done < _RECOVERY[rotation.kind]:
            return "recover now"
        case Roll(rotation):
            stall = "idle, then " * (rotation.kind == "spin")
            return f"{stall}full {'push' if rotation.negative else 'pull'} and rudder"
        case Reversal("pivot"):
            return "full rudder"
        case Reversal():
            return "close the throttle"
    return "now"
