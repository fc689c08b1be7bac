"""The chance of what happens in a round. What is laid out once, such as a course, may use the seed itself."""

from dataclasses import dataclass, field
from random import Random


@dataclass(slots=True)
class Chance:
    """A resource. Each use has a generator of its own, so that drawing for one never changes another."""

    seed: int
    #: Varies what happens, in the same world.
    draw: int = 0
    generators: dict[str, Random] = field(default_factory=dict)

    def __getitem__(self, use: str) -> Random:
        if use not in self.generators:
            self.generators[use] = Random(f"{self.seed} {self.draw} {use}")
        return self.generators[use]
