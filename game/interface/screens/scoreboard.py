"""The card that lists a shared game's players, best first, under the way to join it."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from components.liveries import TEAM_COLOURS
from game.interface.screens.results import MOST_RANKED, Result, places_of, podium_result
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
        return score if score and not lobby.is_flying else "In the lobby"
    state = "Waiting" if lobby.is_flying else "Ready"
    return f"{score}, {state}" if score else state


def _ranked(lobby: Lobby) -> list[Member]:
    return sorted(lobby.members, key=lambda member: member.standing or Standing(points=-1), reverse=True)


def result_of(lobby: Lobby, own: Member | None) -> Result | None:
    """What the last round came to. None while one is being flown, or if it had no score."""
    scored = [(member, member.standing) for member in _ranked(lobby) if member.standing]
    if lobby.is_flying or not scored:
        return None
    _, best = scored[0]
    own_score = f"You: {_score_text(own.standing)}" if own and own.standing else ""
    if best.total == 1 and lobby.has_teams:
        winners = [member.team for member, standing in scored if standing.has_won]
        details = tuple((member.name, _score_text(standing)) for member, standing in scored[:MOST_RANKED])
        headline = f"The {TEAMS[winners[0]]} won" if winners else "No side won"
        return Result(headline, own is not None and own.team in winners, reason=own_score, details=details)
    # Where there are points, time is not shown and so breaks no tie.
    places = places_of([(each.points,) if each.points else each for _, each in scored])
    standings = [
        (place, member.name, _score_text(standing))
        for place, (member, standing) in zip(places, scored, strict=True)
    ]
    result = podium_result(standings, anyone_scored=bool(best.points or best.passed))
    return replace(result, reason=result.reason or own_score)


def scoreboard_of(link: Link) -> Scoreboard | None:
    client = link.client
    if client is None or (lobby := client.lobby) is None:
        return None
    own = client.me
    lines = tuple(
        Line(
            member.name,
            TEAM_COLOURS[member.team] if lobby.has_teams else member.colour,
            TEAMS[member.team] if lobby.has_teams else "",
            _status_of(member, lobby),
            member is own,
        )
        for member in _ranked(lobby)
    )
    options = "; ".join(f"{label}: {value}" for label, value in lobby.options)
    code = way_in = ""
    if server := link.server:
        code = server.admission.code
        action = "press Find, or type" if server.can_be_found else "type"
        way_in = f"Others {action} {address_text(server.address)}"
    result = result_of(lobby, own)
    return Scoreboard(result.headline if result else lobby.title, options, code, way_in, lines)
