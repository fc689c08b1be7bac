"""How well network play holds up over a bad link, and with a full game."""

import os
from collections import Counter

import numpy as np

from components.commands import Axis
from components.dogfight import Record
from components.motion import Pose
from components.scoring import Score
from game.application.bench.frames import Figures
from game.application.bench.loopback_game import LoopbackGame
from game.application.bench.relay import Conditions
from game.application.headless_player import HeadlessPlayer
from game.rounds.script import script_of
from game.rounds.together import MOST_PLAYERS

POOR = Conditions(round_trip=0.15, jitter=0.02, loss=0.05)
#: For each figure: its label, its form, and the most that it may be.
NETWORK_FIGURES = {
    "path_error_m": ("a turning aircraft's distance from its true path", "{:.2f} m", 2),
    "jump_m": ("its greatest change of step between two ticks", "{:.2f} m", 0.25),
    "hits_refused": ("share of hits seen that the host refused", "{:.1%}", 0.01),
    "near_wins": ("duels won by the near player", "{:.0f}", None),
    "far_wins": ("duels won by the far player", "{:.0f}", None),
    "received_kb_s": ("most received by one of 16 players", "{:.1f} kB/s", 20),
    "host_core_share": ("the host's share of one core, with 16", "{:.0%}", 1),
}
_AUTOMATIC = {"pilot": "auto"}
_LONGEST_DUEL = 180


def network_figures(seconds: int, duels: int) -> Figures:
    os.environ["WINGOVER_NETWORK"] = "loopback"
    return smoothness(seconds) | fairness(duels) | full_game(min(seconds, 15))


def network_misses(figures: Figures) -> dict[str, list[str]]:
    missed = [key for key, (_, _, most) in NETWORK_FIGURES.items() if most and figures[key] > most]
    return {"network": missed} if missed else {}


def smoothness(seconds: int) -> Figures:
    """Both players have the poor link. One turns as hard as a fighter can, one way and then the other."""
    true: list[tuple[float, ...]] = []
    shown: list[tuple[float, ...]] = []

    def note(places: list[tuple[float, ...]], player: HeadlessPlayer) -> None:
        if player.client.round and (pose := player.client.round.component(Pose, 0)):
            places.append(tuple(pose.position))

    with LoopbackGame("dogfight") as game:
        flier, watcher = (game.join(name, POOR) for name in ("Flier", "Watcher"))
        game.start()
        if game.server.peers[0].member.name != "Flier":
            flier, watcher = watcher, flier
        for player in game.players:
            assert player.client.round
            turns = script_of(
                (second, Axis("stick_x", (-1) ** (second // 8))) for second in range(1, seconds, 8)
            )
            player.client.round.scripts = [turns, turns]
        flier.after_tick = lambda player: note(true, player)
        game.run(1)
        watcher.after_tick = lambda player: note(shown, player)
        game.run(seconds)
    path = np.array(true)
    starts = path[:-1]
    steps = np.diff(path, axis=0)
    lengths = np.maximum((steps**2).sum(axis=1), 1e-9)
    errors = []
    for place in np.array(shown):
        shares = np.clip(((place - starts) * steps).sum(axis=1) / lengths, 0, 1)
        offsets = starts + steps * shares[:, None] - place
        errors.append(np.linalg.norm(offsets, axis=1).min())
    jumps = np.linalg.norm(np.diff(shown, 2, axis=0), axis=1)
    return {"path_error_m": float(max(errors)), "jump_m": float(jumps.max())}


def fairness(duels: int) -> Figures:
    """Two aces: one on the host's machine, and one over the poor link. They change sides for each duel."""
    counts: Counter[str] = Counter()
    for seed in range(duels):
        with LoopbackGame("dogfight", seed=1 + seed // 2) as game:
            for name in ("near", "far")[:: (-1) ** seed]:
                game.join(name, POOR if name == "far" else None, _AUTOMATIC)
                game.run(1)
            game.start()
            counts += _fight(game)
    refused = 1 - counts["allowed"] / max(counts["seen"], 1)
    return {"near_wins": counts["near"], "far_wins": counts["far"], "hits_refused": refused}


def _fight(game: LoopbackGame) -> Counter[str]:
    """Hits that are seen after the host has counted the kill are left out."""
    match = game.server.match
    assert match
    round_ = match.round
    game.run(_LONGEST_DUEL, until=lambda: round_.is_decided_for(0))
    counts: Counter[str] = Counter()
    for peer, guest in match.guests.items():
        score = round_.component(Score, guest.slot)
        referee = round_.places[guest.slot].referee
        record = round_.component(Record, guest.slot)
        assert score and referee and record
        counts[peer.member.name] += score.outcome == "won" and record.kills > 0
        counts["allowed"] += record.hits
        counts["seen"] += record.hits + referee.hits_refused
    return counts


def full_game(seconds: int) -> Figures:
    """Eight against eight, measured from when they meet."""
    with LoopbackGame("dogfight", ["round=team", "allies=7", "enemies=8"]) as game:
        for number in range(MOST_PLAYERS):
            game.join(f"Player {number}", POOR, _AUTOMATIC)
        game.start()
        game.run(min(seconds, 5))
        game.host_seconds = 0
        for relay in game.relays.values():
            relay.bytes_to_player = 0
        game.run(seconds)
        most = max(relay.bytes_to_player for relay in game.relays.values())
        return {"received_kb_s": most / seconds / 1000, "host_core_share": game.host_seconds / seconds}
