"""What a host does with strangers, junk and floods, and what a player's game does with a bad host."""

import itertools
import json
import random
import socket
import struct
from contextlib import ExitStack, suppress

import pytest
from support.network import apart, framed, heard_on, peer_of, place_seen, raw_connection, say_hello

from components.network import Sample
from components.space import Quaternion, Vector
from game.application.bench.loopback_game import LoopbackGame
from game.errors import UserError
from game.network import messages as m
from game.network.datagrams import pack_sample, samples_in, send_samples, unpack_samples
from game.network.discovery import QUESTION, Search
from game.network.sockets import datagram_socket, listening, resolve

MEMBER = m.Member(1, "Ann", 2, 0, standing=m.Standing(5))
EXAMPLES = [
    m.Hello(m.PROTOCOL, "1234", "Ann", 3, "ab"),
    m.Profile("Ann", 1, 0, True),
    m.Claims(1, [(3, (0.5, 0, -1))]),
    m.Lobby("Island", [("Wind", "Calm")], False, True, [MEMBER]),
    m.News(
        2, [(4, "combatant", "turner 1")], [5], [(4, None, 6.0, (0, 0, 0))], [(4, "state", [1, None, False])]
    ),
    m.Go(1, "00ff"),
    m.Ping(),
]
KINDS = (*m.FROM_PLAYER, *m.FROM_HOST)
SAMPLE = Sample(7, 1, Vector(100, 200, -300), Quaternion(1, 0, 0, 0), Vector(10, 0, -48), 1, 2.5, True)


@pytest.fixture
def game():
    with LoopbackGame("island") as game:
        game.join("Ann")
        game.run(0.3)
        game.join("Bo")
        game.start()
        yield game


def is_smooth(game, meanwhile=tuple, seconds=2):
    """Whether Ann sees Bo fly on at 48 m/s in every tick."""
    game.run(1)
    places = []
    for _ in range(seconds * 60):
        meanwhile()
        game.run(1 / 60)
        places.append(place_seen(game.players[0], 1))
    return all(apart(*pair) == pytest.approx(0.8, abs=0.1) for pair in itertools.pairwise(places))


@pytest.mark.parametrize("message", EXAMPLES, ids=lambda message: type(message).__name__)
def test_a_message_is_read_as_it_was_written(message):
    assert m.decode(m.encode(message), KINDS) == message


def test_a_sample_is_read_as_it_was_written():
    assert unpack_samples(pack_sample(9, SAMPLE)) == [(9, SAMPLE)]


def mutated(value, chance):
    odd = (None, -1, 1e308, 10**400, float("nan"), "", "\ud800", "x" * 5000, [], {}, True, [[[]]], {"a": 1})
    if chance.random() < 0.15:
        return chance.choice(odd)
    if isinstance(value, dict):
        return {key: mutated(each, chance) for key, each in value.items() if chance.random() < 0.95}
    return [mutated(each, chance) for each in value] if isinstance(value, list) else value


@pytest.mark.parametrize("seed", range(3))
def test_the_decoders_give_a_message_or_a_value_error(seed):
    chance = random.Random(seed)
    read = 0
    for _ in range(1500):
        data = bytearray(m.encode(chance.choice(EXAMPLES)))
        if chance.random() < 0.7:
            data = json.dumps(mutated(json.loads(data), chance)).encode()
        else:
            data[chance.randrange(len(data))] = chance.randrange(256)
        with suppress(ValueError):
            assert type(m.decode(bytes(data), KINDS)) in KINDS
            read += 1
        for _, sample in samples_in(bytes(9) + chance.randbytes(chance.choice((0, 35, 36, 72))), 0):
            assert sample.position.length() < 1e6
    assert 100 < read < 1400
    with pytest.raises(ValueError, match="nested"):
        m.decode(b"[" * 100_000, KINDS)


def test_without_the_code_a_stranger_learns_nothing(game):
    with say_hello(game, "000000x") as stream:
        assert heard_on(stream) == [m.Refusal("code")]
    with raw_connection(game) as silent:
        game.run(5)
        assert silent.recv(100) == b""


def test_after_five_wrong_codes_even_the_right_one_waits(game):
    def answer(code=None):
        with say_hello(game, code) as stream:
            return heard_on(stream)[0]

    assert [answer(f"wrong{number}").reason for number in range(7)] == ["code"] * 5 + ["guesses"] * 2
    assert answer().reason == "guesses"
    game.run(12)
    assert isinstance(answer(), m.Welcome)


def test_another_version_is_named(game):
    with say_hello(game, version="0.0.9/7") as stream:
        assert heard_on(stream) == [m.Refusal("version", m.PROTOCOL)]


def test_a_name_stays_plain_text_and_is_never_anothers(game):
    with say_hello(game, name="ann"), say_hello(game, name="\x1b[2J{x}\n\x01%s"):
        assert [peer.member.name for peer in game.server.peers][2:] == ["ann 2", "[2J{x} %s"]


def test_a_player_cannot_move_another_nor_can_a_stranger(game):
    match = game.server.match
    near = SAMPLE._replace(position=place_seen(game.players[1]) + Vector(0, 4, 0), life=0)
    with datagram_socket() as sender:

        def forge():
            sample = near._replace(tick=game.players[1].client.round.clock.ticks + 5)
            send_samples(sender, game.server.bound, bytes(8), match.round.number, [pack_sample(1, sample)])

        assert is_smooth(game, forge)
        # With Ann's own token, a sample that names Bo is Ann's.
        own = SAMPLE._replace(tick=game.players[0].client.round.clock.ticks + 3, position=Vector(0, 900, 0))
        send_samples(
            sender, game.server.bound, peer_of(game, "Ann").token, match.round.number, [pack_sample(1, own)]
        )
        game.run(0.1)
    assert [place.referee.samples_refused for place in match.round.places[:2]] == [1, 0]


def test_junk_floods_and_idle_connections_stall_nobody(game):
    chance = random.Random(1)
    with ExitStack() as stack:
        sender = stack.enter_context(datagram_socket())
        talker = stack.enter_context(say_hello(game, name="Talker"))

        def pester():
            for _ in range(50):
                sender.sendto(chance.randbytes(chance.randrange(1400)), game.server.bound)
            stack.enter_context(raw_connection(game))
            stack.enter_context(raw_connection(game)).sendall(
                chance.choice((b"GET / HTTP/1.1", struct.pack("<I", 9) + b"{"))
            )
            with suppress(OSError):
                talker.sendall(framed(m.encode(m.Say(0))) * 50)

        assert is_smooth(game, pester)
        assert not peer_of(game, "Talker").member.is_connected
        assert game.told.count("Talker: Hello!") == 2 * 2
        late = game.join("Cy")
        game.run(1)
        assert late.client.round


def test_a_player_who_stops_reading_is_dropped(game):
    with say_hello(game, name="Deaf"):
        deaf = peer_of(game, "Deaf")
        assert is_smooth(game, lambda: deaf.connection.send_encoded(bytes(100_000)))
        assert not deaf.member.is_connected


def test_one_who_is_removed_is_told_and_cannot_come_back_by_the_code_or_their_key(game):
    code, key = game.server.admission.code, peer_of(game, "Bo").key
    game.server.kick(peer_of(game, "Bo").member.player)
    with pytest.raises(UserError, match="the host has removed you"):
        game.run(1)
    game.players.pop().close()
    with say_hello(game, code, key=key) as stream:
        assert heard_on(stream) == [m.Refusal("code")]


def test_the_seventeenth_is_turned_away(game):
    with ExitStack() as stack:
        streams = [stack.enter_context(say_hello(game)) for _ in range(15)]
        assert [type(heard_on(stream)[0]) for stream in streams] == [m.Welcome] * 14 + [m.Refusal]


def test_a_host_answers_a_search_with_no_more_than_it_was_sent_and_no_name(game):
    search = Search(game.now, game.server.bound[1])
    search.update(game.now)
    game.run(0.1)
    search.update(game.now)
    search.close()
    assert search.games == {game.server.bound: "Island"}
    with datagram_socket() as asker:
        for question in (QUESTION[:20], *[QUESTION] * 100):
            asker.sendto(question, game.server.bound)
        game.run(1 / 60)
        answers = []
        with suppress(BlockingIOError):
            while True:
                answers.append(asker.recv(2000))
    assert set(answers) == {b"Wingover: Island"}
    assert len(answers) <= 30


def test_confined_to_loopback_no_socket_is_anywhere_else():
    with ExitStack() as stack:
        opened = [stack.enter_context(each) for each in (*listening("0.0.0.0", 0), datagram_socket())]
        assert {each.getsockname()[0] for each in opened} == {"127.0.0.1"}


def test_confined_to_loopback_no_other_name_is_even_looked_up(monkeypatch):
    monkeypatch.setattr(socket, "gethostbyname", pytest.fail)
    assert resolve(" LocalHost : 5000 ") == ("127.0.0.1", 5000)
    with pytest.raises(UserError, match=r"allows only 127\.0\.0\.1"):
        resolve("friend.invalid")
