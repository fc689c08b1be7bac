"""What every round has: pilots and their commands, motion, seats and a clock."""

from collections.abc import Iterable
from typing import Annotated, Any

import esper

from components.cameras import Camera
from components.hud import MOST_GAUGES, MOST_MESSAGES, Gauge, Hud, Message
from components.objects import OBJECT, Recorded
from components.replays import Channel, Transport
from components.scoring import MOST_TASKS, Score
from game.files.schema import Between, Length
from game.rounds.best_scores import BEST_SCORES
from game.rounds.controls import PAUSE
from game.rounds.feature import Feature, Identity, Role
from game.rounds.setup import Setup
from systems.cameras.switch import CameraSwitch
from systems.commands import CommandIntake, RoundRequests
from systems.events import EventExpiry
from systems.faults import FAULT_MESSAGES
from systems.motion import Integration, Timekeeping
from systems.phases import Phase, add_systems
from systems.replays.channels import field_channel
from systems.replays.components import read_components, write_components
from systems.seats.buttons import ButtonGlow, TouchButtons
from systems.seats.hud import HudClearing, Notices
from systems.seats.instruments import Instruments
from systems.seats.intake import SeatIntake, SeatStick
from systems.seats.layout import ButtonClearing

_LONGEST_TEXT = 600
type Points = Annotated[int, Between(-(2**32), 2**32)]
#: A list of messages in a replay, each an id and its values.
type RecordedMessages = Annotated[list[tuple[str, dict[str, Any]]], Length(most=MOST_MESSAGES)]
type _Label = Annotated[str, Length(most=_LONGEST_TEXT)]
type _Gauges = Annotated[
    list[tuple[_Label, _Label, Annotated[float, Between(0, 1)] | None]], Length(most=MOST_GAUGES)
]


def add_core_systems(setup: Setup) -> None:
    """They go in before any feature's, and so run first in their phases."""
    add_systems(Phase.INPUT, EventExpiry(), CommandIntake(), SeatIntake(), HudClearing())
    add_systems(Phase.LAYOUT, ButtonClearing())
    add_systems(Phase.GESTURES, TouchButtons())
    add_systems(Phase.PILOTS, SeatStick())
    add_systems(Phase.INTEGRATION, Integration())
    add_systems(Phase.RULES, RoundRequests())
    add_systems(Phase.HUD, Notices())
    if setup.watched:
        add_systems(Phase.SENSING, Instruments())
        add_systems(Phase.HUD, ButtonGlow())
    add_systems(Phase.CAMERA, CameraSwitch())
    add_systems(Phase.RECORDING, Timekeeping())


def _recorded(messages: Iterable[Message | None]) -> list[tuple[str, dict[str, Any]]]:
    def short(value: str | float) -> str | float:
        return value[:_LONGEST_TEXT] if isinstance(value, str) else value

    return [
        (message.id, {name: short(value) for name, value in message.values.items()})
        for message in messages
        if message and message.id not in FAULT_MESSAGES
    ]


def messages_in(recorded: list[tuple[str, dict[str, Any]]]) -> tuple[Message, ...]:
    return tuple(Message(key, **values) for key, values in recorded)


def _hud_channel(name: str, single: bool) -> Channel:
    def read(entity: int) -> Any:
        shown = getattr(esper.component_for_entity(entity, Hud), name)
        return _recorded([shown] if single else shown)

    def write(entity: int, recorded: Any) -> None:
        messages = messages_in(recorded)
        setattr(
            esper.component_for_entity(entity, Hud), name, next(iter(messages), None) if single else messages
        )

    return Channel(name, Hud, read, write, RecordedMessages, [])


def _write_view(entity: int, view: str) -> None:
    camera = esper.component_for_entity(entity, Camera)
    if (
        esper.component_for_entity(entity, Transport).as_flown
        and view != camera.view
        and view in camera.views
    ):
        camera.view = view
        camera.placed = False


def _write_tasks(entity: int, count: int) -> None:
    esper.component_for_entity(entity, Score).results = [True] * count


def _write_gauges(entity: int, gauges: list[tuple[str, str, float | None]]) -> None:
    esper.component_for_entity(entity, Hud).gauges = tuple(Gauge(*gauge) for gauge in gauges)


CORE = Feature(
    "core",
    controls=(PAUSE,),
    messages={
        "verbatim": "{text}",
        "points": "{points} points",
        "finished": "Finished: {passed} of {total}",
    },
    channels=(
        _hud_channel("message", single=True),
        _hud_channel("notice", single=True),
        _hud_channel("warnings", single=False),
        _hud_channel("objective", single=False),
        field_channel("view", Camera, "view", str, "")._replace(write=_write_view),
        field_channel("points", Score, "points", Points, 0),
        Channel(
            "tasks",
            Score,
            lambda entity: len(esper.component_for_entity(entity, Score).results),
            _write_tasks,
            Annotated[int, Between(0, MOST_TASKS)],
            0,
        ),
        field_channel("gauges", Hud, "gauges", _Gauges, ())._replace(write=_write_gauges),
        Channel("components", Recorded, read_components, write_components, dict[str, dict[str, Any]], {}),
    ),
    roles={
        OBJECT: Role(lambda sort, options: Identity(sort or "Object", "Misc"), lambda sort: (Recorded(),))
    },
    saved=BEST_SCORES,
)
