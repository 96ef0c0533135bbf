"""The list of games, and the queue."""

from collections import Counter

from bot.club.matching import Field, parties
from bot.table.deadlines.clock import DAY
from storage.club.seekers import Seeker
from tests.harness.playing import start_battle
from tests.harness.server import buttons, labels, text


async def test_a_newcomer_in_the_parent_channel_is_shown_the_lobbies_and_joins(server, cy):
    hosts = [server.member(f"Host {n}") for n in range(7)]
    for host in hosts:
        await host.slash("game new", game="siege", thread=True)

    await cy.slash("turn")
    await cy.press(cy.panel(), "Open games")
    assert labels(cy.panel()) == [*(f"Join {n}: Siege" for n in range(1, 7)), "More", "New game"]
    await cy.press(cy.panel(), "More")
    assert "Host 0" in cy.told()
    await cy.press(cy.panel(), "Join 1")

    assert "2. Cy" in text(server.last_post(server.threads()[0]))
    await hosts[1].slash("game join")
    assert "Host 6" in hosts[1].told()
    assert "Host 0" not in hosts[1].told()


async def test_the_list_has_only_what_the_asker_may_see(server, ann, bob, cy):
    staff, private = server.new_channel("staff"), server.new_thread(ann, private=True)
    archived = server.new_thread(ann, staff)
    await server.add_bot_to(private)
    await server.close_channel(staff, cy)
    await ann.slash("game new", channel=staff, game="war", thread=True)
    await ann.slash("game new", channel=archived, game="deities")
    await ann.slash("game new", channel=private, game="antares")
    await start_battle(server, ann, bob)
    await server.archive(archived)

    await bob.slash("club games")
    assert labels(bob.panel()) == ["Join 1: Deities", "Join 2: Siege war", "New game"]
    await cy.slash("club games")
    assert labels(cy.panel()) == ["Follow 1: Siege", "New game"]

    hidden = next(b.custom_id for b in buttons(bob.panel()) if b.label == "Join 2: Siege war")
    await cy.click(cy.panel(), hidden)
    assert "no longer have" in cy.told()


async def test_two_who_ask_for_the_same_duel_are_matched_at_once_and_called(server, ann, bob):
    await ann.slash("club find", game="siege", pace="48 hours")
    assert all(words in ann.told() for words in ("in the queue for **Siege**", "2 days a turn"))
    await server.restart()

    await bob.slash("club find", game="siege")

    [thread] = server.threads()
    table = await server.table(thread)
    assert (table.status, table.settings["time"]) == ("running", "2d")
    assert sorted(server.notified(thread)) == [ann.id, bob.id]
    assert server.members_of(thread) == {ann.id, bob.id}


async def test_twenty_who_enter_at_once_get_exactly_one_game_each(server):
    people = [server.member(f"Player {n}") for n in range(20)]
    wishes = [{"game": "deities", "players": 4}] * 8 + [{"game": "antares"}] * 12

    await server.at_once(*(p.slash("club find", **w) for p, w in zip(people, wishes, strict=True)))
    await server.restart()

    tables = [await server.table(thread) for thread in server.threads()]
    assert Counter((t.game, len(t.seats), t.status) for t in tables) == {
        ("deities", 4, "running"): 2,
        ("antares", 2, "running"): 6,
    }
    assert sorted(seat.user_id for t in tables for seat in t.seats) == [p.id for p in people]
    assert sorted(u for t in server.threads() for u in server.notified(t)) == [p.id for p in people]
    assert server.client._services.queue.waiting(server.guild.id) == []


async def test_an_entry_expires_and_one_can_leave(server, ann, bob, cy):
    await ann.slash("club find", game="siege")
    await server.restart(after=2 * DAY + 1)
    assert server.client._services.queue.waiting(server.guild.id) == []
    await bob.slash("club find", game="siege")
    await bob.press(bob.panel(), "Leave the queue")
    await bob.press(bob.panel(), "Yes, leave")

    for _ in range(2):
        await cy.slash("club find", game="siege")

    assert not server.threads()
    await ann.slash("club games")
    assert "- 1 for **Siege** · Any pace" in ann.told()


async def test_nobody_is_matched_into_a_channel_that_they_cannot_see(server, ann, bob):
    staff = server.new_channel("staff")
    await server.close_channel(staff, bob)
    await ann.slash("club find", channel=staff, game="siege")

    await bob.slash("club find", game="siege")

    assert "in the queue" in bob.told()


def matched(*wishes, ratings=None, **known):
    seekers = [Seeker(1, "game", n, "", 1, 0, (), *wish, id=n) for n, wish in enumerate(wishes)]
    found = parties(seekers, range(2, 7), Field(ratings or [1000] * len(wishes), **known))
    return [([seeker.user_id for seeker in party.seekers], party.time) for party in found]


def test_the_nearest_in_rating_are_matched():
    anything = [(None, None)] * 4

    assert matched(*anything, ratings=[1000, 1400, 1390, 1050]) == [([0, 3], None), ([1, 2], None)]


def test_reliability_comes_before_rating():
    found = matched(*[(None, None)] * 4, ratings=[1000, 1000, 1400, 1400], unreliable={0, 2})

    assert found == [([0, 2], None), ([1, 3], None)]


def test_no_two_in_a_party_have_blocked_each_other():
    found = matched(*[(None, 3)] * 4, are_apart=lambda *pair: set(pair) == {1, 2})

    assert found == [([0, 1, 3], None)]


def test_a_party_agrees_on_its_pace_and_its_size():
    wishes = ("1h", 3), ("3d", None), (None, 4), (None, 3), ("1h", None)

    assert matched(*wishes) == [([0, 3, 4], "1h")]
    assert matched((None, 3), ("1h", None), ("3d", None)) == []
