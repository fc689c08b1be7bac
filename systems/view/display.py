"""Shows components on widgets."""

from collections.abc import Callable

import esper

from components.view import Frame
from systems.phases import any_of


class Display(esper.Processor):
    """Hands the world's components of some types to a widget, every frame."""

    def __init__(self, show: Callable[..., None], *component_types: type) -> None:
        self.show, self.component_types = show, component_types

    def process(self, frame: Frame) -> None:
        self.show(*(frame if kind is Frame else any_of(kind) for kind in self.component_types))
