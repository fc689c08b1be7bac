"""`sticks.json`: which axis of which device works each flight control."""

import json
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from game.errors import UserError
from game.files.saved import SavedFile
from game.files.schema import Between, Length, check_version, load_record

VERSION = 1
#: Of each list. The oldest entries give way.
_MOST_KEPT = 200

type Role = Literal["roll", "pitch", "throttle", "rudder"]
ROLES: tuple[Role, ...] = ("roll", "pitch", "throttle", "rudder")


@dataclass(frozen=True)
class AxisBinding:
    role: Role
    device: str
    #: Its place among the device's axes, from 0.
    axis: Annotated[int, Between(0, 9999)]
    #: True if it reads from -1 to 1, and False if from 0 to 1.
    signed: bool = True
    #: Without this, a high reading is stick right, stick back, full throttle or left rudder.
    inverted: bool = False
    enabled: bool = True

    def replaces(self, other: "AxisBinding") -> bool:
        return self.device == other.device and (self.role == other.role or self.axis == other.axis)


@dataclass
class StickSettings:
    version: int = VERSION
    #: The devices for which the set-up has been offered.
    seen: Annotated[list[str], Length(most=_MOST_KEPT)] = field(default_factory=list)
    #: Newest first. A role goes to the first whose device is plugged in.
    axes: Annotated[list[AxisBinding], Length(most=_MOST_KEPT, item="axis")] = field(default_factory=list)


class SticksFile:
    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self.file = SavedFile(folder / "sticks.json", _parsed, tell)
        self.values = _parsed(self.file.read())

    def bind(self, binding: AxisBinding) -> None:
        def change(values: StickSettings) -> None:
            kept = [other for other in values.axes if not binding.replaces(other)]
            values.axes = [binding, *kept][:_MOST_KEPT]

        self._save(change)

    def note_seen(self, devices: Iterable[str]) -> None:
        newest = list(devices)

        def change(values: StickSettings) -> None:
            values.seen = list(dict.fromkeys([*newest, *values.seen]))[:_MOST_KEPT]

        self._save(change)

    def _save(self, change: Callable[[StickSettings], None]) -> None:
        """The change holds for this run even if the disk refuses it."""

        def edit(text: str | None) -> str:
            stored = _parsed(text)
            change(stored)
            return json.dumps(asdict(stored), indent=2) + "\n"

        change(self.values)
        self.file.update(edit)


def _parsed(text: str | None) -> StickSettings:
    if text is None:
        return StickSettings()
    try:
        stored = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise UserError(str(error)) from None
    if isinstance(stored, dict):
        check_version(stored.get("version"), VERSION)
    return load_record(StickSettings, stored)
