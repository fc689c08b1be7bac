"""A thing that stands in a landscape. One mesh is both what is drawn and what is hit."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from components.obstacles import Solid
from components.terrain import Floats
from game.world.mesh import Mesh


@dataclass(frozen=True, eq=False)
class Prop:
    #: A word for it, such as `house`.
    kind: str
    #: Unlit, and in its place.
    mesh: Mesh
    #: True for paint, cloth and marker cones, which stop nothing.
    soft: bool = False
    #: True for a landmark, which stays even where a course runs through it.
    lasting: bool = False

    @cached_property
    def solid(self) -> Solid:
        return Solid(self.kind, self.mesh.corners)


def shelters_among(props: Iterable[Prop]) -> list[Floats]:
    """The box around each one that can be seen into."""
    return [prop.solid.box for prop in props if prop.kind == "hangar"]
