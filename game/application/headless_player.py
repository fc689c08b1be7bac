"""A player with no window, who is always ready, and flies by a script."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from components.space import TICK
from game.errors import UserError
from game.files.options import Chosen
from game.mods.library import Mods
from game.network.client import Client
from game.network.guest_round import GuestRound
from game.network.invitations import made_personal, round_for
from game.network.messages import Invitation, Member
from game.rounds.mode import Mode
from game.rounds.replays.recorder import RoundRecorder
from game.rounds.script import Script
from game.rounds.session import LONGEST_FRAME
from systems.aerobatics.system import ManeuverSystem


class HeadlessPlayer:
    def __init__(
        self,
        client: Client,
        mods: Mods,
        maneuvers: tuple[ManeuverSystem, ...],
        own_options: Chosen,
        recorder: RoundRecorder | None = None,
    ) -> None:
        self.client = client
        self.mods = mods
        self.maneuvers = maneuvers
        self.own_options = own_options
        self.recorder = recorder
        self.script_for: Callable[[Mode], Script] = lambda mode: {}
        #: It is also called once before the first.
        self.after_tick: Callable[[HeadlessPlayer], None] = lambda player: None
        #: Of all its rounds together.
        self.ticks = 0
        self.most_ticks = float("inf")
        self._has_begun = False
        self._simulated_to = 0.0

    @property
    def is_done(self) -> bool:
        return self._has_begun and self.ticks >= self.most_ticks

    def update(self, now: float) -> None:
        client = self.client
        client.update(now)
        if client.failure:
            raise UserError(client.failure)
        if client.round and client.round.is_over:
            self._leave_round()
        me = client.me
        if me and not me.is_ready:
            client.change(is_ready=True)
        if me and client.invitation and not client.round:
            self._enter(client.invitation, me)
        if client.round and client.round.is_running:
            self._fly(client.round, now)
        else:
            self._simulated_to = now

    def trace(self) -> dict[str, Any]:
        round_ = self.client.round
        assert round_
        assert self.client.lobby
        line = round_.trace()
        players = [_row_of(member) for member in self.client.lobby.members]
        return {"others": [], **line, "watching": round_.is_watching, "players": players}

    def close(self) -> None:
        self._leave_round()
        self.client.close()

    def _enter(self, invitation: Invitation, me: Member) -> None:
        mode, setup = round_for(invitation, self.mods, self.maneuvers)
        is_seen = self.recorder is not None
        setup = replace(
            made_personal(mode, setup, me.name, me.colour, self.own_options),
            watched=is_seen,
            touchable=is_seen,
        )
        script = self.script_for(mode)
        round_ = GuestRound(mode, setup, invitation.round)
        round_.scripts = [{}] * round_.first_seat + [script]
        if self.recorder:
            self.recorder.begin(round_)
        self.client.enter(round_)

    def _fly(self, round_: GuestRound, now: float) -> None:
        if not self._has_begun:
            self._has_begun = True
            self.after_tick(self)
        self._simulated_to = max(self._simulated_to, now - LONGEST_FRAME)
        while self._simulated_to + TICK <= now + 1e-6 and not self.is_done:
            self._simulated_to += TICK
            round_.tick()
            round_.requests.clear()
            self.ticks += 1
            self.after_tick(self)

    def _leave_round(self) -> None:
        if round_ := self.client.round:
            self.client.round = None
            if self.recorder:
                self.recorder.end(round_)
            round_.close()


def _row_of(member: Member) -> dict[str, Any]:
    standing = member.standing
    return {
        "name": member.name,
        "team": member.team,
        "flying": member.slot is not None,
        "score": standing.points if standing else None,
        "passed": standing.passed if standing else None,
        "seconds": -standing.less_seconds if standing and standing.has_won else None,
    }
