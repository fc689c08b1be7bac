"""The island's boats, cars, balloons and birds."""

from collections.abc import Iterator

from game.features.island.traffic import inhabitants_of
from game.features.traffic.view import show_inhabitants
from game.rendering.stage import View
from game.rounds.setup import Setup


def _prepare(setup: Setup) -> Iterator[float]:
    yield 0.95
    inhabitants_of(setup)


VIEW = View(_prepare, lambda stage: show_inhabitants(stage, inhabitants_of(stage.setup)))
