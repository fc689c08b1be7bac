"""Things to find and to dare. A mode lists its own."""

from collections.abc import Callable
from typing import Annotated, Any

import esper

from components.discoveries import Discoveries, Discovery, Explorer
from game.features.discoveries.records import FOUND, found_names, note_discoveries
from game.files.options import Chosen
from game.files.progress import ProgressFile
from game.files.schema import Between, Length, load_value
from game.rounds.feature import Feature
from game.rounds.setup import Setup
from systems.discoveries import Discovering
from systems.phases import Phase
from systems.pilots import equip, pilots
from systems.replays.channels import field_channel
from systems.resources import add_resource

type _Found = Annotated[list[tuple[str, Annotated[int, Between(0, 2**32)]]], Length(most=100)]


def _names(entity: int) -> list[str]:
    return [name for name, _ in esper.component_for_entity(entity, Explorer).found]


def _trace(entity: int) -> dict[str, Any]:
    return {"discoveries": _names(entity)}


def _keep(progress: ProgressFile, entity: int) -> None:
    note_discoveries(progress, _names(entity))


def discoveries(
    listed: Callable[[Setup], tuple[Discovery, ...]], when: Callable[[Chosen], object]
) -> Feature:
    def build(setup: Setup) -> None:
        known = setup.carried.get("discoveries")
        names = None if known is None else frozenset(load_value(list[str], known, "discoveries"))
        add_resource(Discoveries(listed(setup), names))
        for entity in pilots():
            equip(entity, Explorer())

    return Feature(
        "discoveries",
        needs=("ground", "flight"),
        build=build,
        systems={Phase.SCORING: [Discovering]},
        when=when,
        trace=_trace,
        view=f"{__name__}.view:VIEW",
        channels=(field_channel("discoveries", Explorer, "found", _Found, []),),
        saved=FOUND,
        carry=lambda progress, chosen: {"discoveries": found_names(progress)},
        keep=_keep,
    )
