"""What the host's copy of a round and a player's have in common."""

import esper

from components.network import Remote, Rulings
from components.respawn import Respawn
from game.rounds.mode import Mode
from game.rounds.session import Session
from game.rounds.setup import Setup
from game.rounds.together import Together
from systems.network.following import Following, Ruling
from systems.phases import Phase, add_systems
from systems.resources import add_resource


class SharedSession(Session):
    def __init__(self, mode: Mode, setup: Setup, number: int) -> None:
        """The host numbers its rounds."""
        assert mode.together
        self.together: Together = mode.together
        self.number = number
        super().__init__(mode, setup)
        self.has_player = True  # So that no key restarts it.

    def _build_world(self) -> None:
        super()._build_world()
        add_resource(Rulings())
        add_systems(Phase.STEERING, Ruling())
        add_systems(Phase.INTEGRATION, Following())
        for entity, _ in esper.get_component(Remote):
            esper.try_remove_component(entity, Respawn)  # Its samples say when it starts again.

    def recover_from(self, error: Exception) -> None:
        """A shared round cannot begin again on one machine alone."""
        raise error
