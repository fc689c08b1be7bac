"""Hosting and joining from the menus, with other players in this process."""

import socket

import esper
import pytest

from components.cameras import Camera
from components.motion import Pose
from components.network import Player as Flier
from components.real_flight import Airframe
from components.seats import Touch
from components.view import Model
from game.application.bench.loopback_game import LoopbackGame
from game.application.headless_player import HeadlessPlayer
from game.input.signals import Signal
from game.interface.screens import together
from game.modes import MODES
from game.mods.library import Mods
from game.network.client import Client
from game.network.messages import PROTOCOL, Hello
from game.rounds.replays.replay import read_replay
from systems.dogfight.harm import eliminate

FRAME = 0.05


class Evening:
    """The window's player and whatever else is on the network, on one clock."""

    def __init__(self, player):
        self.player = player
        self.now = 0.0
        self.others = []
        player.app.link.clock = lambda: self.now

    def run(self, seconds, until=lambda: False):
        for _ in range(round(seconds / FRAME)):
            if until():
                return
            self.now += FRAME
            self.player.wait()
            for other in self.others:
                other.update(self.now)

    def invite(self, name):
        server = self.player.app.link.server
        client = Client(
            server.bound, Hello(PROTOCOL, server.admission.code, name), self.now, lambda note: None
        )
        self.others.append(HeadlessPlayer(client, Mods(["none"]), server.plan.maneuvers, {}))
        return self.others[-1]


@pytest.fixture
def evening(player, monkeypatch):
    monkeypatch.setattr(together, "DEFAULT_PORT", 0)
    evening = Evening(player)
    yield evening
    for other in evening.others:
        other.close()


def shown_players(app):
    app.scene.session.activate()
    return sorted(flier.name for _, (flier, _) in esper.get_components(Flier, Model))


def test_no_socket_is_opened_until_the_player_asks_and_none_stays_after(player, evening, monkeypatch):
    opened = []
    real = socket.socket.__init__
    monkeypatch.setattr(
        socket.socket, "__init__", lambda self, *a, **k: opened.append(self) or real(self, *a, **k)
    )
    player.tap("Fly together")
    evening.run(0.3)
    assert opened == []
    player.tap("Host")
    evening.run(0.5)
    player.press("key:escape")
    evening.run(0.1)
    assert opened and all(each.fileno() == -1 for each in opened)


def test_a_host_starts_pauses_nobody_ends_the_round_and_has_a_replay_of_all(player, evening, home):
    app = player.app
    player.tap("Fly together", "Host")
    evening.run(0.3)
    ann = evening.invite("Ann")
    evening.run(0.5)
    player.tap("Start")
    evening.run(1.5)
    assert shown_players(app) == ["Ann", "Pilot"]
    player.press("key:escape")
    before = ann.trace()["others"][0]["z"]
    evening.run(1)
    assert before - ann.trace()["others"][0]["z"] == pytest.approx(48, abs=8)
    player.tap("End the round")
    evening.run(0.5)
    assert player.menu.title == "Lobby"
    player.tap("Stop hosting")
    (path,) = home.glob("replays/recent/*.wgr")
    app.watch(read_replay(path))
    player.wait(25)
    assert shown_players(app) == ["Ann", "Pilot"]
    assert not (home / "replays/best").exists()


@pytest.fixture
def second_player(player, evening):
    """The window's player has joined after Ann, and so does not have the first place."""
    with LoopbackGame("island") as game:
        evening.others = [game.server, game.join("Ann")]
        evening.run(0.5)
        player.app.link.join(game.server.bound, game.server.admission.code, "Bo", None)
        player.loop.together.show_lobby()
        evening.run(0.5)
        player.tap("Ready")
        evening.run(0.5)
        game.server.start(evening.now)
        evening.run(1.5)
        assert player.app.round.first_seat == 1
        yield player
        evening.others = []


def test_one_who_joins_steers_their_own_aircraft_by_key_and_by_finger(second_player, evening):
    round_ = second_player.app.round
    second_player.send(Signal("key:arrow_left", 1))
    evening.run(1)
    assert round_.trace(1)["roll"] > 25
    assert evening.others[1].trace()["roll"] == 0
    second_player.press("key:escape")
    evening.run(1.5)
    assert round_.trace(1)["roll"] == pytest.approx(0, abs=1), "a menu lets go of the keys"
    second_player.press("key:escape")
    second_player.send(Touch(0, "down", 0.4, 0.5), Touch(0, "move", 0.6, 0.5))
    evening.run(1)
    assert round_.trace(1)["roll"] < -25


def test_esc_in_a_lobby_with_others_asks_before_it_ends_the_game(player, evening):
    player.tap("Fly together", "Host")
    evening.invite("Ann")
    evening.run(1)
    player.press("key:escape")
    player.tap("Stay")
    evening.run(0.2)
    assert (player.menu.title, len(player.app.link.server.peers)) == ("Lobby", 2)
    player.press("key:escape")
    player.tap("Leave")
    evening.others.clear()
    evening.run(0.2)
    assert player.app.link.server is None


def test_one_who_is_out_of_a_battle_watches_a_friend_and_all_wear_their_teams_colours(player, evening):
    app = player.app
    app.options_for(MODES["dogfight"]).update(round="team", allies=1, enemies=1)
    player.tap("Fly together", "Host")
    evening.run(0.3)
    app.link.server.choose(app.plan_for(MODES["dogfight"]))
    ann = evening.invite("Ann")
    evening.run(0.5)
    assert [line.colour for line in player.menu.card().lines] == [1, 0], "blue and red"
    player.tap("Start")
    evening.run(4)
    liveries = [each.component(Airframe, 0).livery for each in (app.round, ann.client.round)]
    assert liveries[0] == liveries[1] and all(liveries[0])
    hosts = app.link.server.match.round
    hosts.activate()
    eliminate(hosts.pilots[0], "left")
    evening.run(5)
    friend = next(slot for slot, pilot in enumerate(app.round.setup.pilots) if slot and pilot.team == 0)
    eye = app.round.seated(Camera).now.position
    assert (app.round.component(Pose, friend).position - eye).length() == pytest.approx(27, abs=2)
    assert app.round.trace()["message"].startswith("You are out")


def test_a_shared_battle_ends_on_its_results_and_then_in_the_lobby(player, evening):
    app = player.app
    player.tap("Fly together", "Host")
    evening.run(0.3)
    app.link.server.choose(app.plan_for(MODES["dogfight"]))
    evening.invite("Ann")
    evening.run(0.5)
    player.tap("Start")
    evening.run(4)
    hosts = app.link.server.match.round
    hosts.activate()
    eliminate(hosts.pilots[1], "left")
    evening.run(15, until=lambda: app.menus and player.menu.title != "Lobby")
    assert (player.menu.result.headline, player.menu.result.won) == ("The Blues won", True)
    evening.run(0.7)
    player.tap("Continue")
    evening.run(0.5)
    assert (player.menu.title, player.menu.card().title) == ("Lobby", "The Blues won")


def test_saving_a_mod_does_not_end_a_shared_round(second_player, evening, home):
    round_ = second_player.app.round
    (home / "mods").mkdir(parents=True)
    (home / "mods/idle.py").write_text(
        'from wingover import Feature\nIDLE = Feature("idle", trace=lambda entity: {})\n'
    )
    evening.run(1.5)
    assert "idle" in [each.mod.name for each in second_player.app.mods.modes["island"].features if each.mod]
    assert second_player.app.round is round_


def test_a_watched_contest_does_not_hand_a_shared_turn_to_the_autopilot(player, evening):
    player.app.options_for(MODES["contest"])["pilot"] = "auto"
    player.tap("Fly together", "Host")
    evening.run(0.3)
    player.app.link.server.choose(player.app.plan_for(MODES["contest"]))
    player.tap("Start")
    evening.run(0.5)
    assert player.app.round.setup.options["pilot"] == "player"


@pytest.mark.parametrize("mode", ["dogfight", "contest"])
@pytest.mark.slow
def test_a_player_types_the_address_and_the_code_flies_and_hears_that_the_host_has_gone(
    player, evening, mode
):
    def type_in(text):
        for letter in text:
            player.menu.type(letter)
        player.tap("Done")

    with LoopbackGame(mode) as game:
        ann = game.join("Ann")
        evening.others = [game.server, ann]
        player.tap("Fly together", "Type an address")
        type_in(f"localhost:{game.server.bound[1]}")
        type_in("0000")
        evening.run(1, until=lambda: player.menu.title == "Not connected")
        assert player.menu.lines == ("The code is wrong.",)
        player.tap("Try again")
        type_in(game.server.admission.code)
        evening.run(0.5)
        player.tap("Ready")
        evening.run(0.5)
        game.server.start(evening.now)
        evening.run(2)
        assert player.app.round.is_watching == (mode == "contest")
        assert "Ann" in shown_players(player.app)
        evening.others = []
    evening.run(1)
    assert player.menu.lines[0].startswith("The host has closed the game. Your flight is kept")
