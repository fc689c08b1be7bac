"""The card that lists a shared game's players, best first, under the way to join it."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from components.liveries import TEAM_COLOURS
from game.network.link import Link
from game.network.messages import Lobby, Member, Standing
from game.network.sockets import address_text
from game.rounds.units import clock_text

TEAMS = ("Blues", "Reds")
LINE_HEIGHT = 0.056
HEADING_HEIGHT = 0.2
CODE_HEIGHT = 0.16
#: With more players than this, they stand in two columns.
_ONE_COLUMN = 8
_LEAST_LINES = 4


class Line(NamedTuple):
    name: str
    colour: int
    team: str
    status: str
    is_own: bool


@dataclass(frozen=True)
class Scoreboard:
    title: str
    options: str
    #: Only the host's has these two.
    code: str
    way_in: str
    lines: tuple[Line, ...]

    @property
    def columns(self) -> int:
        return 1 if len(self.lines) <= _ONE_COLUMN else 2

    @property
    def size(self) -> tuple[float, float]:
        lines = max(math.ceil(len(self.lines) / self.columns), _LEAST_LINES)
        width = 0.8 if self.columns == 1 else 1.1
        code = CODE_HEIGHT if self.code else 0
        return width, code + HEADING_HEIGHT + LINE_HEIGHT * lines + 0.03


def _score_text(standing: Standing) -> str:
    if standing.text:
        return standing.text
    if standing.points or standing.total == 1:
        return f"{standing.points} points"
    return (
        clock_text(-standing.less_seconds) if standing.has_won else f"{standing.passed} of {standing.total}"
    )


def _status_of(member: Member, lobby: Lobby) -> str:
    score = _score_text(member.standing) if member.standing else ""
    if not member.is_connected:
        return "Dropped"
    if member.slot is not None:
        return score or "Flying"
    if not member.is_ready:
        return score or "In the lobby"
    state = "Waiting" if lobby.is_flying else "Ready"
    return f"{score}, {state}" if score else state


def _heading(lobby: Lobby, ranked: list[Member]) -> str:
    """After a round, it names the winner."""
    scored = [(member, member.standing) for member in ranked if member.standing]
    if lobby.is_flying or not scored:
        return lobby.title
    best, standing = scored[0]
    if standing.total == 1 and lobby.has_teams:
        winners = [TEAMS[member.team] for member, each in scored if each.has_won]
        return f"The {winners[0]} won" if winners else "Defeat"
    if standing.has_won or standing.points:
        return f"{best.name} came first"
    return lobby.title


def scoreboard_of(link: Link) -> Scoreboard | None:
    client = link.client
    if client is None or (lobby := client.lobby) is None:
        return None
    own = client.me
    ranked = sorted(lobby.members, key=lambda member: member.standing or Standing(points=-1), reverse=True)
    lines = tuple(
        Line(
            member.name,
            TEAM_COLOURS[member.team] if lobby.has_teams else member.colour,
            TEAMS[member.team] if lobby.has_teams else "",
            _status_of(member, lobby),
            member is own,
        )
        for member in ranked
    )
    options = "; ".join(f"{label}: {value}" for label, value in lobby.options)
    code = way_in = ""
    if server := link.server:
        code = server.admission.code
        action = "press Find, or type" if server.can_be_found else "type"
        way_in = f"Others {action} {address_text(server.address)}"
    return Scoreboard(_heading(lobby, ranked), options, code, way_in, lines)
