"""A host and its players in one process, on loopback, with a clock that runs as fast as they can."""

from collections.abc import Callable, Sequence
from types import TracebackType
from typing import Self

from components.space import TICK
from game.application.bench.relay import Conditions, Relay
from game.application.bench.stopwatch import work_seconds
from game.application.headless_player import HeadlessPlayer
from game.features.aerobatics.library import Library
from game.files.options import Chosen
from game.modes import MODES
from game.mods.library import Mods
from game.network.client import Client
from game.network.game_plan import GamePlan
from game.network.messages import PROTOCOL, Hello
from game.network.server import Server
from game.network.sockets import LOOPBACK
from game.rounds.script import tick_at


class LoopbackGame:
    def __init__(
        self, mode: str, options: Sequence[str] = (), seed: int = 1, mods: Mods | None = None
    ) -> None:
        self.mods = mods or Mods(["none"])
        found = self.mods.present_form(MODES[mode])
        plan = GamePlan(found, found.parse_options(options), seed, Library().maneuvers)
        self.server = Server(plan, LOOPBACK, 0)
        self.players: list[HeadlessPlayer] = []
        self.relays: dict[HeadlessPlayer, Relay] = {}
        self.told: list[str] = []
        self.now = 0.0
        #: The processor's seconds that the host has taken.
        self.host_seconds = 0.0

    def join(
        self, name: str, conditions: Conditions | None = None, own_options: Chosen | None = None
    ) -> HeadlessPlayer:
        relay = (
            Relay(self.server.bound, conditions, self.server.plan.seed + len(self.players))
            if conditions
            else None
        )
        hello = Hello(PROTOCOL, self.server.admission.code, name)
        client = Client(relay.address if relay else self.server.bound, hello, self.now, self.told.append)
        player = HeadlessPlayer(client, self.mods, self.server.plan.maneuvers, own_options or {})
        self.players.append(player)
        if relay:
            self.relays[player] = relay
        return player

    def start(self) -> None:
        """When all are ready. It returns when the round has begun."""
        peers = self.server.peers
        self.run(10, until=lambda: sum(peer.wants_to_fly for peer in peers) == len(self.players))
        self.server.start(self.now)
        self.run(
            10, until=lambda: all(each.client.round and each.client.round.is_running for each in self.players)
        )

    def run(self, seconds: float, until: Callable[[], object] = lambda: False) -> None:
        for _ in range(tick_at(seconds)):
            if until():
                return
            self.now += TICK
            began = work_seconds()
            self.server.update(self.now)
            self.host_seconds += work_seconds() - began
            parts: list[Relay | HeadlessPlayer] = [
                *self.relays.values(),
                *self.players,
                *self.relays.values(),
            ]
            for part in parts:
                part.update(self.now)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        parts: list[HeadlessPlayer | Relay | Server] = [*self.players, *self.relays.values(), self.server]
        for part in parts:
            part.close()
